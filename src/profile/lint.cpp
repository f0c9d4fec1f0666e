#include "profile/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "rules/rule_table.hpp"

namespace belay::profile {
namespace {

void lint_needs(const DatastoreProfile& model, std::span<const Rule> rules, std::vector<std::string>& gaps) {
  for (const auto& rule : rules) {
    if (const auto& fact = rule.needed_fact.plain_text(); !fact.empty() && !model.fact(fact)) {
      gaps.push_back(fmt::format("{}: rule {} needs the fact '{}', which is not declared", model.kind, rule.id, fact));
    }
  }
}

std::set<std::string_view> unclassified_fields(const DatastoreProfile& model, std::span<const Object> objects) {
  std::set<std::string_view> fields;
  const auto* classified = model.classified.under_key("spec");
  for (const auto& crd : objects) {
    if (crd["spec"]["group"].text() != model.group || crd["spec"]["names"]["kind"].text() != model.kind) {
      continue;
    }
    for (const auto& version : crd["spec"]["versions"].items()) {
      const auto& spec = version["schema"]["openAPIV3Schema"]["properties"]["spec"];
      if (!version["served"].is_true()) {
        continue;
      }
      for (const auto& field : spec["properties"].entries()) {
        if (!classified || (!classified->is_whole() && !classified->under_key(field.key))) {
          fields.insert(field.key);
        }
      }
    }
  }
  return fields;
}

void lint_model(const DatastoreProfile& model, std::span<const Object> objects, std::vector<std::string>& gaps) {
  lint_needs(model, model.rules, gaps);
  for (const auto& workload : model.workloads) {
    lint_needs(model, workload.rules, gaps);
  }
  if (!model.workloads.empty() &&
      std::ranges::all_of(model.workloads, [](const Workload& workload) { return workload.inputs.empty(); })) {
    gaps.push_back(model.kind + ": no workload has inputs, so nothing would ever restart");
  }
  if (!model.settled.ready) {
    gaps.push_back(model.kind + ": there is no settled.ready, so a rung has no health gate");
  }
  if (const auto fields = unclassified_fields(model, objects); !fields.empty()) {
    gaps.push_back(fmt::format("{}: the CRD has fields that are not classified: {}", model.kind, join(fields, ", ")));
  }
}

void lint_rule_ids(const Profile& profile, std::vector<std::string>& gaps) {
  const auto lint = [&](std::span<const Rule> list) {
    for (const auto& rule : list) {
      if (!find_rule(rule.id) && !contains(profile.own_rules, rule.id)) {
        add_once(gaps, fmt::format("'{}' is not a rule id; fix its spelling, or list it under ownRules", rule.id));
      }
    }
  };
  if (profile.operator_model) {
    lint(profile.operator_model->rules);
  }
  for (const auto& model : profile.models) {
    lint(model.rules);
    lint(model.removed);
    for (const auto& workload : model.workloads) {
      lint(workload.rules);
      lint(workload.removed);
      for (const auto& volume : workload.volumes) {
        lint(volume.growth);
      }
    }
  }
}

}  // namespace

std::vector<std::string> lint_profile(const Profile& profile, std::span<const Object> objects) {
  std::vector<std::string> gaps;
  if (profile.operator_model && profile.catalogue.releases().empty()) {
    gaps.emplace_back("the catalogue lists no release, so no step of the operator can be planned");
  }
  lint_rule_ids(profile, gaps);
  std::set<std::string_view> unknown_knobs;
  for (const auto& release : profile.catalogue.releases()) {
    for (const auto& [name, versions] : release.certified) {
      const auto has_it = [&, knob = name](const DatastoreProfile& model) {
        return contains(model.knobs, knob, &Knob::name);
      };
      if (std::ranges::none_of(profile.models, has_it) && unknown_knobs.insert(name).second) {
        gaps.push_back(fmt::format("the catalogue certifies '{}', which is no knob", name));
      }
    }
  }
  for (const auto& model : profile.models) {
    lint_model(model, objects, gaps);
  }
  return gaps;
}

}  // namespace belay::profile
