#pragma once

#include <compare>
#include <span>
#include <string_view>

#include "cel/term.hpp"

namespace belay::cel {

// Thrown by a builtin, whose call is then unknown.
struct EvaluationError {
  Value why;
};

[[noreturn]] void fail(std::string_view message);
// For what the API server could evaluate but this subset cannot.
[[noreturn]] void unsupported(std::string_view what);

// A builtin's arguments, all known. Asking for one as a type that it does not have throws an EvaluationError; in the
// profile dialect null passes for an empty string, list or map.
struct Call {
  const Term& term;
  Run& run;
  std::span<const Node* const> arguments;

  std::size_t size() const { return arguments.size(); }
  const Node& operator[](std::size_t index) const { return *arguments[index]; }
  std::string_view text(std::size_t index) const { return text_of((*this)[index]); }
  std::string_view text_of(const Node& node) const;
  std::int64_t integer(std::size_t index) const;
  std::span<const Node> items(std::size_t index) const;
  std::span<const Entry> entries(std::size_t index) const;
  [[noreturn]] void mismatch() const;
};

struct Builtin {
  enum class In { both, kubernetes, profile };
  enum class Second { plain, version, pattern };
  static constexpr std::size_t max_arguments = 4;

  std::string_view name;
  std::size_t fewest;
  std::size_t most;
  Value (*apply)(const Call&);
  In in = In::both;
  Second second = Second::plain;  // what the second argument is read as
};

// Null if the dialect has none of that name.
const Builtin* find_builtin(std::string_view name, Dialect dialect);

std::span<const Builtin> operator_builtins();
std::span<const Builtin> conversion_builtins();
std::span<const Builtin> string_builtins();
std::span<const Builtin> list_builtins();
std::span<const Builtin> map_builtins();
std::span<const Builtin> version_builtins();
std::span<const Builtin> unit_builtins();

// What several families share. All may throw an EvaluationError.
bool are_equal(const Node& left, const Node& right, Run& run);
bool is_among(const Node& value, std::span<const Node> items, Run& run);
std::partial_ordering compare(const Node& left, const Node& right, const Call& call);
Node add(const Node& left, const Node& right, const Call& call);
std::shared_ptr<const re2::RE2> compile_pattern(std::string_view pattern);
// Unknown, with UnknownReason::version, unless both can be read.
Value is_at_least(const Node& version, const Node& bound);

}  // namespace belay::cel
