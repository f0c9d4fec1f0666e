#include "set/chart_values.hpp"

#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/quantity.hpp"
#include "document/diff.hpp"
#include "document/write.hpp"
#include "judge/objects/deployer.hpp"
#include "plan/charts/pins.hpp"

namespace belay::set {
namespace {

bool is_same_setting(const Node& got, const Node& asked) {
  const auto size = Quantity::parse(got.spelling());
  return got == asked || (!got.spelling().empty() && got.spelling() == asked.spelling()) ||
         (size && size == Quantity::parse(asked.spelling()));
}

// A chart may take a limit, and work out the request from it.
bool is_request_of_limit(const Path& field, const std::vector<Path>& edited) {
  return field.size() >= 2 && field.steps()[field.size() - 2].key == "requests" &&
         contains(edited, field.first(field.size() - 2).key("limits") / field.after(field.size() - 1));
}

// The first edited field that the render does not have.
std::optional<Path> first_missed(const state::State& now, const state::State& wanted, const state::State& rendered) {
  for (const auto& object : wanted.inventory().objects()) {
    const auto& before = (*now.inventory().find(object.id()))["spec"];
    const auto& after = (*rendered.inventory().find(object.id()))["spec"];
    const auto* running = wanted.as_operator(&object);
    // An operator's chart has its own ways to repeat the version.
    const auto fields = running ? std::vector{running->image_path().after(1)} : differences(before, object["spec"]);
    for (const auto& field : fields) {
      if (!is_same_setting(get(after, field), get(object["spec"], field)) && !is_request_of_limit(field, fields)) {
        return Path().key("spec") / field;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

ChangedValues as_chart_values(const source::Source& source, const state::State& now, const plan::SharedState& wanted) {
  ChangedValues changed{wanted};
  for (const auto& chart : source.charts) {
    const auto values = plan::pins_for(planfile::plan_inputs_of({chart}).own, Inventory(chart->render({})), *wanted,
                                       plan::Pinning::all);
    auto request = chart->request();
    request.values.add(values.is_map() ? values : Node::map());
    const auto& pair = changed.charts.emplace_back(std::make_shared<const helm::Chart>(std::move(request)), chart);
    changed.state = plan::with_objects(*changed.state, pair.own->render({}).objects);
    if (!values.is_empty()) {
      changed.notes.push_back(fmt::format("Add to your values for {}: {}", chart->name(), to_json(values)));
    }
  }
  if (const auto field = first_missed(now, *wanted, *changed.state)) {
    return {.state = wanted, .notes = {fmt::format("No value of the chart was found that sets {}.", field->text())}};
  }
  return changed;
}

std::optional<Finding> first_unwritable(const plan::Ladder& ladder, const state::State& now, const Options& options) {
  const auto stated = options.deployer ? options.deployer : parse_deployer(now.inventory().manifests().deployer);
  if (is_gitops(stated)) {
    return std::nullopt;  // the ladder is for commits, not for `apply`
  }
  for (const auto& rung : ladder.rungs) {
    for (const auto& change : rung.changes) {
      const auto* object = now.inventory().find(change.object().id());
      if (!object || is_crd(*object)) {
        continue;
      }
      const auto marked = judge::deployer_marked_on(*object);
      const bool is_rendered = object->origin().rendered && stated != Deployer::kubectl;
      Finding finding{.rule = "pin-missing", .severity = Severity::blocked};
      if (is_gitops(marked)) {
        finding.message = "a GitOps tool deploys it, so belay apply cannot make this change";
        finding.fix = fmt::format("Pass --deployer {} for a ladder to commit rung by rung", name_of(*marked));
      } else if (rung.charts.empty() && is_rendered) {
        finding.message = "only helm upgrade may change it, and belay found no value of its chart for this change";
        finding.fix =
            "Give the chart as the source, or edit its values and run belay plan. If its render is applied "
            "by hand, pass --deployer kubectl";
      } else if (rung.charts.empty() && marked) {
        finding.message = "only helm upgrade may change it, and the source has no chart";
        finding.fix =
            fmt::format("Give release:{} or the chart as the source", object->annotation("meta.helm.sh/release-name"));
      } else {
        continue;
      }
      return std::move(finding).at(*object);
    }
  }
  return std::nullopt;
}

}  // namespace belay::set
