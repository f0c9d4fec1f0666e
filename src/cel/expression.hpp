#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cel/value.hpp"

namespace belay::cel {

enum class Dialect {
  kubernetes,  // as the API server evaluates x-kubernetes-validations: reading an absent field is an error
  profile,     // an absent field is null and null is falsy; adds belay's functions
};

// The names that an expression may use beyond the built-in ones. A Scope is asked for them by index.
struct Environment {
  struct Function {
    std::string name;
    std::size_t arguments = 1;
  };

  Dialect dialect = Dialect::profile;
  std::vector<std::string> variables;  // of two with one name, the later is meant
  std::vector<Function> functions;
};

// Supplies an Environment's names with values.
class Scope {
public:
  virtual ~Scope() = default;

  // The reference must last as long as the scope.
  virtual const Value& variable(std::size_t index) = 0;
  // Called only when every argument is known.
  virtual Value call(std::size_t index, std::span<const Node> arguments) = 0;
  // The scope that `old(...)` evaluates in, or null if there is no earlier state: `old(x)` is then null.
  virtual Scope* previous() = 0;
};

// A scope of plain values, by index, with no functions and no earlier state.
struct Values final : Scope {
  explicit Values(std::vector<Value> given) : values(std::move(given)) {}

  const Value& variable(std::size_t index) override { return values.at(index); }
  Value call(std::size_t /*index*/, std::span<const Node> /*arguments*/) override { return {}; }
  Scope* previous() override { return nullptr; }

  std::vector<Value> values;
};

// A compiled expression in the subset of CEL that docs/conditions.md describes. Cheap to copy; evaluation is
// thread-safe.
class Expression {
public:
  // Throws an Error that points at the fault: bad syntax, or a name or construct outside the subset.
  static Expression compile(std::string_view source, const Environment& environment);
  // An expression that gives `value`.
  static Expression constant(Node value);

  // Never throws: a fault is an unknown value with UnknownReason::error.
  Value evaluate(Scope& scope) const;

  std::string_view source() const;
  // The indices of the environment's variables that it names.
  std::span<const std::size_t> variables() const;
  // Whether it looks at the earlier state, through `old`, `changed` or `crossed`.
  bool reads_previous() const;

private:
  struct Program;

  std::shared_ptr<const Program> program_;
};

}  // namespace belay::cel
