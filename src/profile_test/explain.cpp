#include "profile_test/explain.hpp"

#include <fmt/core.h>

#include <functional>

#include "base/lists.hpp"
#include "base/redact.hpp"
#include "document/write.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/pairing.hpp"
#include "state/workloads.hpp"

namespace belay::profile_test {
namespace {

using Scope = state::EvaluationScope;
// The variables that an expression can name, by slot.
using Variables = std::vector<profile::Variable>;

Variables with_level(Variables outer, const profile::ScopeLayout& level) {
  append(outer, level.variables);
  return outer;
}

// `label` is the value's name or definition, which may show that it is secret.
Node shown_value(const cel::Value& value, std::string_view label) {
  if (!value.is_known()) {
    return fmt::format("(unknown: {})", value.detail());
  }
  const auto& node = value.node();
  if (!node.is_null() && !node.boolean() && (is_secret_key(label) || may_hold_secret(to_json(node)))) {
    return "(hidden)";
  }
  return node;
}

// The value, or `from` and `to` if it differs between the states.
Node on_both_sides(Scope& scope, std::string_view label, const std::function<cel::Value(Scope&)>& read) {
  const auto after = read(scope);
  const auto before = scope.earlier() ? read(*scope.earlier()) : after;
  if (before == after) {
    return shown_value(after, label);
  }
  return Node::map({{"from", shown_value(before, label)}, {"to", shown_value(after, label)}});
}

// Adds the variables that an expression names, and those that they are defined by. Whole documents are left out.
void add_variables(Scope& scope, const Variables& variables, const cel::Expression& expression, Node& found) {
  using enum profile::BuiltIn;
  for (const auto slot : expression.variables()) {
    const auto& variable = variables[slot];
    const auto built_in = static_cast<profile::BuiltIn>(std::min(slot, profile::built_in_names.size()));
    if (found.find(variable.name) != nullptr ||
        contains(std::array{metadata, spec, status, release, catalogue, crd}, built_in)) {
      continue;
    }
    const auto label = variable.name + " " + std::string(variable.definition ? variable.definition->source() : "");
    found = found.with(variable.name, on_both_sides(scope, label, [&](Scope& side) {
                         const auto& value = side.variable(slot);
                         return built_in == own_operator && value.is_known()
                                    ? cel::Value(Node::map({{"version", value.node()["version"]}}))
                                    : value;
                       }));
    if (variable.definition) {
      add_variables(scope, variables, *variable.definition, found);
    }
  }
}

Node with_condition(const Node& entry, std::string_view key, Scope& scope, const Variables& variables,
                    const profile::OptionalExpression& condition) {
  if (!condition) {
    return entry;
  }
  auto found = Node::map();
  add_variables(scope, variables, *condition, found);
  return entry.with(key, Node::map({{"expression", condition->source()},
                                    {"is", shown_value(condition->evaluate(scope), "")},
                                    {"variables", found}}));
}

void explain_rule(Scope& outer, const Variables& variables, const profile::Rule& rule, bool is_asked_for,
                  std::vector<Node>& entries) {
  if (rule.compares_states && outer.earlier() == nullptr) {
    if (is_asked_for) {
      entries.push_back(Node::map({{"rule", rule.id}, {"fires", false}, {"why", "it needs an earlier state"}}));
    }
    return;
  }
  // The same rule for one item, whose scope is already made.
  auto once = rule;
  once.block = {};
  state::for_each_scope(outer, rule.block, [&](Scope& scope) {
    judge::UnplacedFindings findings;
    if (!rule.changes || !rule.block.repeats() || !scope.earlier()->item().value.is_null()) {
      judge::evaluate_rules(scope, {&once, 1}, judge::RuleKind::all, findings);
    }
    if (findings.empty() && !is_asked_for) {
      return;
    }
    const auto path = scope.where(rule.paths).text();
    auto entry = Node::map({{"rule", rule.id}, {"fires", !findings.empty()}, {"path", path}});
    entry = entry.with("value", on_both_sides(scope, path, [&](Scope& side) {
                         return rule.changes ? side.read(*rule.changes) : cel::Value(side.written(rule.paths));
                       }));
    if (!findings.empty()) {
      entry = entry.with("message", findings.front().message);
    }
    entries.push_back(with_condition(entry, "when", scope, with_level(variables, rule.block), rule.when));
  });
}

void explain_rules(Scope& scope, const Variables& variables, std::span<const profile::Rule> rules,
                   std::string_view rule_id, std::vector<Node>& entries) {
  for (const auto& rule : rules) {
    if (rule_id.empty() || rule.id == rule_id) {
      explain_rule(scope, variables, rule, !rule_id.empty(), entries);
    }
  }
}

// The gates of the fields that the resource sets.
void explain_gates(state::Evaluator& evaluator, bool is_asked_for, std::vector<Node>& entries) {
  for (const auto& gate : evaluator.model().gates) {
    for (const auto& place : gate.uses(evaluator.at({}))) {
      if (const bool fires = evaluator.scope().holds(gate.is_shut); fires || is_asked_for) {
        const auto entry = Node::map({{"rule", "feature-gated"}, {"fires", fires}, {"path", place.text()}});
        entries.push_back(
            with_condition(entry, "shut", evaluator.scope(), evaluator.model().block.variables, gate.is_shut));
      }
    }
  }
}

void explain_inputs(Scope& scope, const Variables& variables, std::span<const profile::Input> inputs, bool is_asked_for,
                    std::vector<Node>& entries) {
  for (const auto& input : inputs) {
    const auto& spec = input.reading;
    const auto read = [&](Scope& side) { return !spec.when || side.holds(spec.when) ? side.read(spec) : Node{}; };
    bool differs = false;
    if (scope.earlier() && input.differs) {
      differs = scope.holds(input.differs);
    } else if (scope.earlier()) {
      differs = !judge::is_same(read(*scope.earlier()).node(), read(scope).node(), spec.comparison);
    }
    if (differs || is_asked_for) {
      auto entry =
          Node::map({{"input", spec.name}, {"changes", differs}, {"value", on_both_sides(scope, spec.name, read)}});
      entry = with_condition(entry, "when", scope, variables, spec.when);
      entries.push_back(with_condition(entry, "differs", scope, variables, input.differs));
    }
  }
}

Node explain_datastore(state::Evaluator& evaluator, std::string_view rule_id) {
  const auto& model = evaluator.model();
  std::vector<Node> rules;
  explain_rules(evaluator.scope(), model.block.variables, model.rules, rule_id, rules);
  if (rule_id.empty() || rule_id == "feature-gated") {
    explain_gates(evaluator, !rule_id.empty(), rules);
  }
  std::vector<state::WorkloadInstance> before;
  if (evaluator.earlier()) {
    before = state::workloads_of(*evaluator.earlier());
  }
  auto workloads = Node::map();
  for (const auto& instance : state::workloads_of(evaluator)) {
    const auto* earlier = find_by(before, instance.name, &state::WorkloadInstance::name);
    if (earlier && earlier->workload == instance.workload) {
      instance.scope->set_previous(earlier->scope.get());
    }
    const auto& workload = *instance.workload;
    const auto variables = with_level(model.block.variables, workload.block);
    std::vector<Node> entries;
    if (rule_id.empty() || rule_id == "restart") {
      explain_inputs(*instance.scope, variables, workload.inputs, !rule_id.empty(), entries);
    }
    explain_rules(*instance.scope, variables, workload.rules, rule_id, entries);
    workloads = workloads.with(instance.name, Node::list(std::move(entries)));
  }
  return Node::map({{"datastore", evaluator.object().display_name()},
                    {"profile", evaluator.profile().name},
                    {"rules", Node::list(std::move(rules))},
                    {"workloads", workloads}});
}

}  // namespace

Node explain(const state::State* from, const state::State& to, const Options& options, std::string_view rule_id) {
  const judge::Change change(from ? &from->inventory() : nullptr, to.inventory(), options);
  const judge::Pairing pairing(from, to, change);
  std::vector<Node> datastores;
  for (const auto& pair : pairing.datastores()) {
    if (pair.after) {
      datastores.push_back(explain_datastore(*pairing.evaluators_of(pair).after, rule_id));
    }
  }
  return Node::list(std::move(datastores));
}

}  // namespace belay::profile_test
