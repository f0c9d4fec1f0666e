#pragma once

#include <array>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/version.hpp"
#include "cel/expression.hpp"

namespace re2 {
class RE2;
}
#include "document/key_index.hpp"

namespace belay::cel {

struct Builtin;
struct Term;

// A comprehension's or `cel.bind`'s variable.
struct Local {
  const Node* node;  // null if it is unknown
  const Value* unknown_reason;
};

// The state of one evaluation.
struct Run {
  static constexpr std::size_t max_locals = 32;

  Run(Scope* in, Dialect dialect) : scope(in), lenient(dialect == Dialect::profile) {}

  // Counts work, about one for each item or eight bytes handled. Throws Exhausted when too much has been done.
  struct Exhausted {};
  void spend(std::size_t work) {
    if (work > budget) {
      budget = 0;
      throw Exhausted{};
    }
    budget -= work;
  }

  std::nullptr_t fail(Value why) {
    unknown_reason = std::move(why);
    return nullptr;
  }
  std::nullptr_t fail(std::string_view message) { return fail(Value::unknown(UnknownReason::error, message)); }

  // The large maps that have been looked into, by their entries.
  struct IndexedMap {
    Node map;
    std::size_t lookups = 0;
    std::optional<KeyIndex> index;
  };
  std::unordered_map<const Entry*, IndexedMap> large_maps;

  Scope* scope;
  bool lenient;  // the profile dialect
  // The API server stops a rule at a million of its own units. A profile may have to walk a fleet.
  std::size_t budget = lenient ? 20'000'000 : 2'000'000;
  Value unknown_reason;  // why the last term to give nothing did so
  std::array<Local, max_locals> locals;
};

// Gives the term's value, or null and a reason in `run.unknown_reason`. Values are passed by address so that nothing is
// copied: a value that has to be made is kept in `scratch`, and the result lasts until that is next written.
using Form = const Node*(const Term& term, Run& run, Node& scratch);

// An expression with its names resolved.
struct Term {
  Form* form = nullptr;
  std::vector<Term> operands;
  Node constant;           // a literal, or the name of a field
  std::size_t index = 0;   // of a variable, a local or the environment's function
  bool binds_two = false;  // a comprehension over keys and values
  std::size_t weight = 1;  // how many terms it holds, itself included
  const Builtin* builtin = nullptr;
  // A call's second operand, read once if it is constant.
  std::optional<Version> version;
  std::shared_ptr<const re2::RE2> pattern;

  const Node* evaluate(Run& run, Node& scratch) const { return form(*this, run, scratch); }
  // Nothing, with a reason in `run.unknown_reason`, unless the value can stand as a condition.
  std::optional<bool> test(Run& run) const;
};

const Node* node_of(bool truth);

// Joins conditions by `||` (decided by true) or `&&` (by false), where one that decides absorbs those that are unknown.
class Junction {
public:
  Junction(bool decider, Run& run) : decider_(decider), run_(&run) {}

  bool is_decided_by(std::optional<bool> truth) {
    // Any other reason for an unknown wins over an error, since that operand could have decided the result and hidden
    // the error.
    if (!truth && (gap_.is_known() || gap_.unknown_reason() == UnknownReason::error)) {
      gap_ = gap_.is_known() || run_->unknown_reason.unknown_reason() != UnknownReason::error ? run_->unknown_reason
                                                                                              : gap_;
    }
    return truth == decider_;
  }
  const Node* undecided() const { return gap_.is_known() ? node_of(!decider_) : run_->fail(gap_); }

private:
  bool decider_;
  Run* run_;
  Value gap_;
};

// What is evaluated otherwise than by calling a builtin with every operand's value.
namespace form {

Form constant, variable, local, field, optional_field, has_field, has_value, list, map;
Form negation, conjunction, disjunction, conditional, equal, unequal, coalesce, or_value, or_optional, bind;
Form old, changed, crossed, builtin, external;
// The operands are the range, then the condition if there is one, then the result if there is one.
Form all, exists, exists_one, filter, transform_list, transform_map;

}  // namespace form

}  // namespace belay::cel
