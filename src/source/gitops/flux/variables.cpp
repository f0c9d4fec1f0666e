#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/write.hpp"
#include "k8s/secret.hpp"
#include "source/gitops/flux/envsubst.hpp"
#include "source/gitops/flux/flux.hpp"
#include "system/digest.hpp"

namespace belay::source {
namespace {

// The variables of one Kustomization. One whose value belay cannot know gets a placeholder that is the same on both
// sides of a change.
class FluxVariables {
public:
  FluxVariables(const Object& definition, const FindObject& find) {
    const auto& post_build = definition["spec"]["postBuild"];
    for (const auto& reference : post_build["substituteFrom"].items()) {
      if (const auto object = find_referred(reference, definition, find)) {
        add(readable_data(*object));
      } else if (!reference["optional"].is_true()) {
        missing_ += to_json(reference);
      }
    }
    add(post_build["substitute"]);
  }

  bool is_empty() const { return values_.empty() && missing_.empty(); }

  Node substitute(const Node& node) {
    return with_keys_and_texts(
        node, [&](const Text& key) { return expand(key); }, [&](std::string_view text) { return expand_value(text); });
  }

  // By name, what stands for each value that was used but is not known; it is then forgotten.
  std::map<std::string, std::string> take_unknown() { return std::exchange(unknown_, {}); }
  const std::string& used() const { return used_; }
  std::string all() const {
    return join(mapped(values_, [](const auto& variable) { return variable.first + "=" + variable.second; }), "\n");
  }

private:
  void add(const Node& data) {
    for (const auto& [key, value] : data.entries()) {
      values_[std::string(key.view())] = replace_all(value.spelling(), "\n", "");
    }
  }

  // Flux substitutes in YAML text, so a value that stands unquoted there is then read as a number or a list.
  Node expand_value(std::string_view text) {
    if (!text.contains('$')) {
      return text;
    }
    const auto expanded = expand(text);
    const bool is_quoted = text.contains('\n') || text.contains(": ") || text.contains(" #") || text.ends_with(':') ||
                           std::string_view("{[*&!|>'\"%@`#, ").contains(text[0]);
    try {
      return is_quoted ? Node(expanded) : read_document("value: " + expanded, "")["value"];
    } catch (const Error&) {
      return expanded;
    }
  }

  std::string expand(std::string_view text) {
    return expand_variables(text, [&](const std::string& name, bool has_default) -> std::string {
      const auto found = values_.find(name);
      if (found != values_.end() && !is_encrypted(found->second)) {
        used_ += fmt::format("{}={}\n", name, found->second);
        return found->second;
      }
      if (found == values_.end() && (missing_.empty() || has_default)) {
        return "";
      }
      unknown_[name] = found == values_.end() ? missing_ : found->second;
      return lower_case(replace_all(name, "_", "-"));
    });
  }

  std::map<std::string, std::string> values_;
  std::string missing_;  // the references that were not found
  std::map<std::string, std::string> unknown_;
  std::string used_;
};

}  // namespace

bool has_all_variables(const Object& definition, const FindObject& find) {
  return std::ranges::all_of(definition["spec"]["postBuild"]["substituteFrom"].items(), [&](const Node& reference) {
    return find_referred(reference, definition, find).has_value();
  });
}

void substitute_flux_variables(Unit& unit, const FindObject& find) {
  constexpr std::string_view switch_key = "kustomize.toolkit.fluxcd.io/substitute";
  FluxVariables variables(*unit.definition, find);
  if (variables.is_empty() && (*unit.definition)["spec"]["postBuild"]["substituteStrategy"].text() != "Always") {
    return;
  }
  for (auto& object : unit.objects) {
    if (object.label(switch_key) == "disabled" || object.annotation(switch_key) == "disabled") {
      continue;
    }
    const bool has_variable_namespace = object.ns().contains('$');
    const Text ns = has_variable_namespace ? variables.substitute(object.ns()).spelling() : std::string(object.ns());
    object = object.with_root(variables.substitute(object.root())).in_namespace(ns);
    for (const auto& [name, stand_in] : variables.take_unknown()) {
      auto& unread = unit.add_unread(fmt::format("the variable {} is encrypted or not in the repository", name),
                                     "Check that its value changes nothing for the datastore, and accept this",
                                     system::sha256(stand_in));
      unread.is_only_values = true;
      unread.used_by = fmt::format("{} {}", object.kind(), object.display_name());
      unit.depends_on(stand_in);
    }
  }
  unit.depends_on(variables.used());
  // What could not be rendered would have had its variables substituted too.
  for (auto& unread : unit.unread) {
    if (!unread.is_only_values) {
      unread.digest = system::sha256(unread.digest + variables.all());
    }
  }
}

}  // namespace belay::source
