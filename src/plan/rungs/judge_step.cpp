#include "plan/rungs/judge_step.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"
#include "judge/judge.hpp"
#include "rules/rule_table.hpp"
#include "state/evaluator.hpp"

namespace belay::plan {
namespace {

constexpr std::string_view stored_version_rule = "crd-stored-version";

// Turns the needs of findings into conditions.
class PreconditionCollector {
public:
  explicit PreconditionCollector(const state::State& state) : state_(&state) {}

  // Records the finding's need as a precondition. Returns whether that adds a fact, so that the step must be judged
  // again.
  bool assume(const Finding& finding, StepVerdict& step) {
    const auto& [fact, value, own_action] = *finding.need;
    const auto* datastore = datastore_with(fact, finding.object);
    const auto* definition = datastore ? datastore->model->fact(fact) : nullptr;
    const bool is_gate = finding.severity == Severity::unknown;
    const bool has_action = definition != nullptr && !(definition->action.empty() && own_action.empty());
    const bool is_action = !is_gate && has_action && !value.empty();
    if (!(is_gate || is_action) || !assumed_.emplace(finding.object, fact).second) {
      return false;
    }
    Precondition condition{.fact = fact, .value = value, .about = fact};
    if (definition) {
      condition.about = definition->about;
      condition.check = definition->check.render(state::Evaluator(*datastore, {&state_->inventory()}).scope());
      condition.action = value.empty() ? "" : replace_all(definition->action, "{value}", value);
      if (!own_action.empty()) {
        condition.action = own_action;
      }
      condition.reversible = definition->reversible;
    }
    auto& conditions = is_gate ? step.gates : step.actions;
    const auto [entry, is_new] =
        indices_.try_emplace(Node::list({is_gate, fact, value, condition.check, own_action}), conditions.size());
    if (is_new) {
      conditions.push_back(std::move(condition));
    }
    conditions[entry->second].objects.push_back(finding.object);
    if (!value.empty()) {
      const bool is_its_own = datastore != nullptr && datastore->object->display_name() == finding.object;
      step.facts.push_back({is_its_own ? finding.object : "", fact, value});
    }
    return !value.empty();
  }

private:
  // The datastore of that name or, for a finding on an operator or a part, the first that knows the fact.
  const state::Datastore* datastore_with(const std::string& fact, const std::string& name) {
    if (by_name_.empty()) {
      for (const auto& datastore : state_->datastores()) {
        for (const auto& definition : datastore.model->facts) {
          by_name_.try_emplace(Node::list({definition.name, datastore.object->display_name()}), &datastore);
          by_name_.try_emplace(definition.name, &datastore);
        }
      }
    }
    auto found = by_name_.find(Node::list({fact, name}));
    if (found == by_name_.end()) {
      found = by_name_.find(fact);
    }
    return found == by_name_.end() ? nullptr : found->second;
  }

  const state::State* state_;
  std::unordered_map<Node, const state::Datastore*> by_name_;
  std::unordered_map<Node, std::size_t> indices_;
  std::set<std::pair<std::string, std::string>> assumed_;
};

}  // namespace

StepVerdict judge_step(const state::State& from, const state::State& to, Options options) {
  StepVerdict step{.facts = options.facts};
  PreconditionCollector collector(to);
  for (bool knows_more = true; knows_more;) {
    options.facts = step.facts;
    step.report = judge::diff(from, to, options);
    knows_more = false;
    for (const auto& finding : step.report.findings) {
      if (is_blocker(finding) && finding.need && finding.rule != stored_version_rule) {
        knows_more |= collector.assume(finding, step);
      }
    }
  }
  for (const auto& finding : step.report.findings) {
    const bool is_gated = finding.need && finding.need->value.empty() && finding.severity == Severity::unknown;
    if (is_blocker(finding) && finding.rule == stored_version_rule) {
      step.unmigrated.push_back(finding.object);
    } else if (is_blocker(finding) && !is_gated) {
      step.blockers.push_back(finding);
    }
  }
  step.unmigrated.erase(std::ranges::unique(step.unmigrated).begin(), step.unmigrated.end());
  return step;
}

std::vector<Finding> new_faults(const Report& deployed, const state::State& state, const Options& options) {
  std::unordered_set<std::string> had;
  for (const auto& finding : deployed.findings) {
    had.insert(finding.change_id());
  }
  auto faults = judge::check(state, options).findings;
  std::erase_if(faults, [&](const Finding& finding) {
    return !is_blocker(finding) || finding.need || had.contains(finding.change_id());
  });
  return faults;
}

bool has_outage(const Report& report) {
  return std::ranges::any_of(report.restarts, &Restart::outage) ||
         std::ranges::any_of(report.findings, [](const Finding& finding) {
           return has_trait(finding.rule, RuleTrait::stops_serving) && finding.status != FindingStatus::preexisting;
         });
}

}  // namespace belay::plan
