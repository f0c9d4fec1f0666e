#include <fmt/core.h>

#include "cel/builtin.hpp"
#include "cel/typed.hpp"

namespace belay::cel {
namespace {

const Node null_node;
const Node true_node{true};
const Node false_node{false};

const Node* keep(Value value, Run& run, Node& scratch) {
  return value.is_known() ? &(scratch = value.node()) : run.fail(std::move(value));
}

// Throwing is slow, so it counts against the cost limit.
std::nullptr_t absorb(const EvaluationError& fault, Run& run) {
  run.spend(200);
  return run.fail(fault.why);
}

const Node* join_conditions(bool decider, const Term& term, Run& run) {
  Junction junction(decider, run);
  for (const auto& operand : term.operands) {
    if (junction.is_decided_by(operand.test(run))) {
      return node_of(decider);
    }
  }
  return junction.undecided();
}

const Node* test_equality(bool wanted, const Term& term, Run& run, Node& scratch) {
  Node second;
  const auto* left = term.operands[0].evaluate(run, scratch);
  const auto* right = left ? term.operands[1].evaluate(run, second) : nullptr;
  try {
    return right ? node_of(are_equal(*left, *right, run) == wanted) : nullptr;
  } catch (const EvaluationError& fault) {
    return absorb(fault, run);
  }
}

const Node* evaluate_in(Scope* scope, const Term& term, Run& run, Node& scratch) {
  std::swap(run.scope, scope);
  const auto* value = term.evaluate(run, scratch);
  run.scope = scope;
  return value;
}

std::optional<std::vector<Node>> evaluate_operands(const Term& term, Run& run, Node& scratch) {
  std::vector<Node> values;
  values.reserve(term.operands.size());
  for (const auto& operand : term.operands) {
    const auto* value = operand.evaluate(run, scratch);
    if (!value) {
      return std::nullopt;
    }
    values.push_back(*value);
  }
  return values;
}

// The field of a map, or of the map in an optional.
const Node* find_through_optional(const Node& owner, std::string_view name, Run& run) {
  const auto* content = unwrap(Type::optional, owner);
  const auto& map = content ? content->item(0) : owner;
  run.spend(map.entries().size() / 8);
  return map.find(name);
}

const Node* fall_back(bool unwraps, const Term& term, Run& run, Node& scratch) {
  const auto* optional = term.operands[0].evaluate(run, scratch);
  if (!optional) {
    return nullptr;
  }
  const auto* content = unwrap(Type::optional, *optional);
  if (content ? content->items().empty() : optional->is_null()) {
    return term.operands[1].evaluate(run, scratch);
  }
  return content && unwraps ? content->items().data() : optional;
}

}  // namespace

const Node* node_of(bool truth) { return truth ? &true_node : &false_node; }

std::optional<bool> Term::test(Run& run) const {
  Node scratch;
  const auto* value = evaluate(run, scratch);
  if (!value) {
    return std::nullopt;
  }
  if (run.lenient && value->is_null()) {
    return false;
  }
  if (!value->boolean()) {
    run.fail(fmt::format("a condition is {}, not a boolean", describe(value->kind())));
  }
  return value->boolean();
}

const Node* form::constant(const Term& term, Run& /*run*/, Node& /*scratch*/) { return &term.constant; }

const Node* form::variable(const Term& term, Run& run, Node& /*scratch*/) {
  const auto& value = run.scope->variable(term.index);
  return value.is_known() ? &value.node() : run.fail(value);
}

const Node* form::local(const Term& term, Run& run, Node& /*scratch*/) {
  const auto& [node, unknown_reason] = run.locals[term.index];
  return node ? node : run.fail(*unknown_reason);
}

const Node* form::field(const Term& term, Run& run, Node& scratch) {
  const auto* owner = term.operands[0].evaluate(run, scratch);
  if (!owner) {
    return nullptr;
  }
  if (run.lenient) {
    return &(*owner)[term.constant.text()];
  }
  const auto* value = find_through_optional(*owner, term.constant.text(), run);
  if (unwrap(Type::optional, *owner)) {
    return &(scratch = optional_of(value));
  }
  return value ? value : run.fail(fmt::format("no such key: {}", term.constant.text()));
}

const Node* form::optional_field(const Term& term, Run& run, Node& scratch) {
  const auto* owner = term.operands[0].evaluate(run, scratch);
  return owner ? &(scratch = optional_of(find_through_optional(*owner, term.constant.text(), run))) : nullptr;
}

const Node* form::has_field(const Term& term, Run& run, Node& scratch) {
  const auto* owner = term.operands[0].evaluate(run, scratch);
  return owner ? node_of(find_through_optional(*owner, term.constant.text(), run) != nullptr) : nullptr;
}

const Node* form::has_value(const Term& term, Run& run, Node& scratch) {
  const auto* value = term.operands[0].evaluate(run, scratch);
  return value ? node_of(!value->is_null()) : nullptr;
}

const Node* form::list(const Term& term, Run& run, Node& scratch) {
  auto items = evaluate_operands(term, run, scratch);
  return items ? &(scratch = Node::take_list(*items)) : nullptr;
}

const Node* form::map(const Term& term, Run& run, Node& scratch) {
  const auto parts = evaluate_operands(term, run, scratch);
  if (!parts) {
    return nullptr;
  }
  std::vector<Entry> entries;
  for (std::size_t i = 0; i < parts->size(); i += 2) {
    const auto& key = (*parts)[i];
    if (!key.is_string() && !run.lenient) {
      return run.fail(Value::unknown(UnknownReason::context, "a map whose keys are not strings"));
    }
    run.spend(key.text().size() / 8);
    entries.push_back({key.spelling(), (*parts)[i + 1]});
  }
  return &(scratch = Node::take_map_keeping_last(entries));
}

const Node* form::negation(const Term& term, Run& run, Node& /*scratch*/) {
  const auto truth = term.operands[0].test(run);
  return truth ? node_of(!*truth) : nullptr;
}

const Node* form::conjunction(const Term& term, Run& run, Node& /*scratch*/) {
  return join_conditions(false, term, run);
}

const Node* form::disjunction(const Term& term, Run& run, Node& /*scratch*/) {
  return join_conditions(true, term, run);
}

const Node* form::conditional(const Term& term, Run& run, Node& scratch) {
  const auto truth = term.operands[0].test(run);
  return truth ? term.operands[*truth ? 1 : 2].evaluate(run, scratch) : nullptr;
}

const Node* form::equal(const Term& term, Run& run, Node& scratch) { return test_equality(true, term, run, scratch); }

const Node* form::unequal(const Term& term, Run& run, Node& scratch) {
  return test_equality(false, term, run, scratch);
}

const Node* form::coalesce(const Term& term, Run& run, Node& scratch) {
  for (const auto& operand : term.operands) {
    const auto* value = operand.evaluate(run, scratch);
    if (value == nullptr || (value->is_string() ? !value->text().empty() : !value->is_null())) {
      return value;
    }
  }
  return &null_node;
}

const Node* form::or_value(const Term& term, Run& run, Node& scratch) { return fall_back(true, term, run, scratch); }

const Node* form::or_optional(const Term& term, Run& run, Node& scratch) {
  return fall_back(false, term, run, scratch);
}

const Node* form::bind(const Term& term, Run& run, Node& scratch) {
  Node bound;
  const auto* value = term.operands[0].evaluate(run, bound);
  const auto unknown_reason = value ? Value() : run.unknown_reason;
  run.locals[term.index] = {value, &unknown_reason};
  const auto* result = term.operands[1].evaluate(run, scratch);
  run.locals[term.index] = {};
  return result ? &(scratch = Node(*result)) : nullptr;
}

const Node* form::old(const Term& term, Run& run, Node& scratch) {
  auto* previous = run.scope->previous();
  return previous ? evaluate_in(previous, term.operands[0], run, scratch) : &null_node;
}

const Node* form::changed(const Term& term, Run& run, Node& scratch) {
  auto* previous = run.scope->previous();
  if (!previous) {
    return &false_node;
  }
  Node second;
  const auto* before = evaluate_in(previous, term.operands[0], run, scratch);
  const auto* after = before ? term.operands[0].evaluate(run, second) : nullptr;
  return after ? node_of(*before != *after) : nullptr;
}

const Node* form::crossed(const Term& term, Run& run, Node& scratch) {
  auto* previous = run.scope->previous();
  if (!previous) {
    return &false_node;
  }
  Node second;
  const auto* bound = term.operands[1].evaluate(run, second);
  if (!bound) {
    return nullptr;
  }
  Junction junction(false, run);
  for (const auto& [scope, wanted] : {std::pair(previous, false), std::pair(run.scope, true)}) {
    const auto* version = evaluate_in(scope, term.operands[0], run, scratch);
    const auto* reached = version ? keep(is_at_least(*version, *bound), run, scratch) : nullptr;
    if (junction.is_decided_by(reached ? std::optional(reached->is_true() == wanted) : std::nullopt)) {
      return &false_node;
    }
  }
  return junction.undecided();
}

const Node* form::builtin(const Term& term, Run& run, Node& scratch) {
  std::array<Node, Builtin::max_arguments> made;
  std::array<const Node*, Builtin::max_arguments> arguments{};
  for (std::size_t i = 0; i < term.operands.size(); ++i) {
    arguments[i] = term.operands[i].evaluate(run, made[i]);
    if (!arguments[i]) {
      return nullptr;
    }
    if (!run.lenient && unwrap(Type::opaque, *arguments[i])) {
      return run.fail(Value::unknown(UnknownReason::context, "a timestamp or bytes"));
    }
  }
  try {
    return keep(term.builtin->apply({term, run, std::span(arguments).first(term.operands.size())}), run, scratch);
  } catch (const EvaluationError& fault) {
    return absorb(fault, run);
  }
}

const Node* form::external(const Term& term, Run& run, Node& scratch) {
  const auto arguments = evaluate_operands(term, run, scratch);
  return arguments ? keep(run.scope->call(term.index, *arguments), run, scratch) : nullptr;
}

}  // namespace belay::cel
