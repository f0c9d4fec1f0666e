#include "state/operator_chart.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"
#include "profile/vendor_chart.hpp"

namespace belay::state {
namespace {

// Evaluates the expressions of one chart for one Helm release.
class ChartScope {
public:
  ChartScope(const profile::VendorChart& chart, std::vector<cel::Value> variables) : variables_(std::move(variables)) {
    for (const auto& let : chart.lets) {
      variables_.values.push_back(let.evaluate(variables_));
    }
  }

  // Null if the result is unknown, which `has_failed` then tells.
  Node evaluate(const cel::Expression& expression) {
    const auto value = expression.evaluate(variables_);
    // Many charts pass values through `tpl`, and only Helm can say what comes of a template.
    if (!value.is_known() || to_json(value.node()).contains("{{")) {
      has_failed_ = true;
      return {};
    }
    return value.node();
  }
  bool has_failed() const { return has_failed_; }

private:
  cel::Values variables_;
  bool has_failed_ = false;
};

Node evaluate_or(ChartScope& scope, const cel::Expression& expression, const Node& otherwise) {
  auto value = scope.evaluate(expression);
  return value.is_empty() ? otherwise : value;
}

Node stand_in_container(const profile::Profile& profile, const profile::VendorChart& chart, ChartScope& scope) {
  std::vector<Node> env;
  for (const auto& [name, expression] : chart.env) {
    if (const auto value = scope.evaluate(expression); !value.is_null()) {
      env.push_back(Node::map({{"name", name}, {"value", value.spelling()}}));
    }
  }
  const auto extra = scope.evaluate(chart.extra_env);
  env.insert(env.end(), extra.items().begin(), extra.items().end());
  // The command lets the profile recognise its operator whatever a mirror calls the image.
  const auto command = replace_all(profile.operator_model->images.front(), "*", "");
  return Node::map({{"name", chart.name},
                    {"image", scope.evaluate(chart.image)},
                    {"command", Node::list({command})},
                    {"args", evaluate_or(scope, chart.args, Node::list())},
                    {"env", Node::list(std::move(env))},
                    {"envFrom", evaluate_or(scope, chart.env_from, Node::list())}});
}

// A map or list among the settings is a configuration file.
Node config_map_data(const Node& settings) {
  auto data = Node::map();
  for (const auto& [key, value] : settings.entries()) {
    if (!value.is_null()) {
      data = data.with(key, value.is_map() || value.is_list() ? to_yaml(value) : value.spelling());
    }
  }
  return data;
}

std::vector<Node> stand_ins(const profile::Profile& profile, const profile::VendorChart& chart,
                            std::string_view release_ns, ChartScope& scope) {
  const auto ns = evaluate_or(scope, chart.ns, release_ns);
  const auto config_name = evaluate_or(scope, chart.config_name, chart.name);
  const auto settings = scope.evaluate(chart.config_data);

  auto pod = Node::map({{"containers", Node::list({stand_in_container(profile, chart, scope)})}});
  if (settings.is_map()) {
    const auto volume = Node::map({{"name", "config"}, {"configMap", Node::map({{"name", config_name}})}});
    pod = pod.with("volumes", Node::list({volume}));
  }
  std::vector<Node> manifests{Node::map({{"apiVersion", "apps/v1"},
                                         {"kind", "Deployment"},
                                         {"metadata", Node::map({{"name", chart.name}, {"namespace", ns}})},
                                         {"spec", Node::map({{"replicas", evaluate_or(scope, chart.replicas, 1)},
                                                             {"template", Node::map({{"spec", pod}})}})}})};
  if (settings.is_map()) {
    manifests.push_back(Node::map({{"apiVersion", "v1"},
                                   {"kind", "ConfigMap"},
                                   {"metadata", Node::map({{"name", config_name}, {"namespace", ns}})},
                                   {"data", config_map_data(settings)}}));
  }
  if (scope.has_failed()) {
    return {};
  }
  return manifests;
}

}  // namespace

std::vector<Node> operator_manifests(const profile::Profiles& profiles, std::string_view chart,
                                     std::string_view chart_version, std::string_view ns, const Node& values) {
  if (ns.empty()) {
    ns = "default";  // as in Helm
  }
  for (const auto* profile : profiles.for_chart(chart)) {
    for (const auto& entry : profile->charts) {
      const auto* listed = entry.name == chart ? entry.find(chart_version) : nullptr;
      if (!listed) {
        continue;
      }
      const auto* release = profile->catalogue.release(listed->of_operator);
      ChartScope scope(entry, {values, Node(ns), Node(listed->of_operator.text()), release ? release->entry : Node{},
                               listed->details.with("version", Version::parse(chart_version)->text())});
      return stand_ins(*profile, entry, ns, scope);
    }
  }
  return {};
}

}  // namespace belay::state
