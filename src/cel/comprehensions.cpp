#include <fmt/core.h>

#include "cel/builtin.hpp"

namespace belay::cel {
namespace {

// Binds a comprehension's variables to each item of a list, or each key of a map, in turn.
class Loop {
public:
  Loop(const Term& term, Run& run) : term_(&term), run_(&run), range_(term.operands[0].evaluate(run, made_)) {
    if (range_ && !range_->is_list() && !range_->is_map() && !(run.lenient && range_->is_null())) {
      range_ = run.fail(fmt::format("cannot iterate over {}", describe(range_->kind())));
    }
  }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() = default;

  bool is_known() const { return range_ != nullptr; }
  const Node& first_variable() const { return *run_->locals[term_->index].node; }

  bool next() {
    if (at_ == range_->items().size() + range_->entries().size()) {
      return false;
    }
    run_->spend(term_->weight);
    const bool is_map = range_->is_map();
    const auto* value = is_map ? &range_->entries()[at_].value : &range_->items()[at_];
    key_ = is_map ? Node(range_->entries()[at_].key) : Node(at_);
    run_->locals[term_->index].node = is_map || term_->binds_two ? &key_ : value;
    if (term_->binds_two) {
      run_->locals[term_->index + 1].node = value;
    }
    ++at_;
    return true;
  }

private:
  const Term* term_;
  Run* run_;
  Node made_;
  const Node* range_;
  Node key_;
  std::size_t at_ = 0;
};

const Node* quantify(bool decider, const Term& term, Run& run) {
  Loop loop(term, run);
  if (!loop.is_known()) {
    return nullptr;
  }
  Junction junction(decider, run);
  while (loop.next()) {
    if (junction.is_decided_by(term.operands[1].test(run))) {
      return node_of(decider);
    }
  }
  return junction.undecided();
}

// Calls `take(first variable, result)` for each turn that meets the condition. False if anything is unknown.
template <typename Take>
bool collect(const Term& term, Run& run, const Term* condition, const Term* result, Take take) {
  Loop loop(term, run);
  Node scratch;
  while (loop.is_known() && loop.next()) {
    const auto wanted = condition ? condition->test(run) : true;
    if (wanted == false) {
      continue;
    }
    const auto* value = wanted && result ? result->evaluate(run, scratch) : &loop.first_variable();
    if (!wanted || !value) {
      return false;
    }
    take(loop.first_variable(), *value);
  }
  return loop.is_known();
}

const Node* collect_list(const Term& term, Run& run, const Term* condition, const Term* result, Node& scratch) {
  std::vector<Node> items;
  const auto take = [&](const Node& /*key*/, const Node& value) { items.push_back(value); };
  return collect(term, run, condition, result, take) ? &(scratch = Node::take_list(items)) : nullptr;
}

const Term* condition_of_transform(const Term& term) { return term.operands.size() == 3 ? &term.operands[1] : nullptr; }

}  // namespace

const Node* form::all(const Term& term, Run& run, Node& /*scratch*/) { return quantify(false, term, run); }

const Node* form::exists(const Term& term, Run& run, Node& /*scratch*/) { return quantify(true, term, run); }

const Node* form::exists_one(const Term& term, Run& run, Node& scratch) {
  const auto* matches = filter(term, run, scratch);
  return matches ? node_of(matches->items().size() == 1) : nullptr;
}

const Node* form::filter(const Term& term, Run& run, Node& scratch) {
  return collect_list(term, run, &term.operands[1], nullptr, scratch);
}

const Node* form::transform_list(const Term& term, Run& run, Node& scratch) {
  return collect_list(term, run, condition_of_transform(term), &term.operands.back(), scratch);
}

const Node* form::transform_map(const Term& term, Run& run, Node& scratch) {
  std::vector<Entry> entries;
  bool keys_fit = true;
  const auto take = [&](const Node& key, const Node& value) {
    keys_fit = run.lenient || key.is_string();
    run.spend(key.text().size() / 8);
    entries.push_back({key.spelling(), value});
  };
  if (!collect(term, run, condition_of_transform(term), &term.operands.back(), take)) {
    return nullptr;
  }
  return keys_fit ? &(scratch = Node::take_map(entries))
                  : run.fail(Value::unknown(UnknownReason::context, "a map whose keys are not strings"));
}

}  // namespace belay::cel
