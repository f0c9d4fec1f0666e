#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "cel/builtin.hpp"
#include "cel/typed.hpp"

namespace belay::cel {
namespace {

std::string_view without_plus(std::string_view text) {
  return text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
}

Node integer_or_null(const Call& call) {
  const auto value = call[0].is_string() ? parse_integer(without_plus(call.text(0))) : call[0].integer();
  return value ? Node(*value) : Node();
}

Value to_int(const Call& call) {
  const auto value = call[0].kind() == Node::Kind::real ? Node(std::trunc(*call[0].number())) : integer_or_null(call);
  if (value.integer()) {
    return Node(*value.integer());
  }
  return call.run.lenient && call[0].is_null() ? Value() : Value::unknown(UnknownReason::error, "not an integer");
}

Value to_double(const Call& call) {
  if (call[0].number() || (call.run.lenient && call[0].is_null())) {
    return call[0].is_null() ? Node() : Node(*call[0].number());
  }
  const auto text = without_plus(call.text(0));
  double value = 0;
  const auto [end, fault] = std::from_chars(text.begin(), text.end(), value);
  return fault == std::errc{} && end == text.end() ? Node(value) : Value::unknown(UnknownReason::error, "not a number");
}

Value to_text(const Call& call) {
  if (call[0].is_string()) {
    return call[0];
  }
  if (is_wrapped(call[0])) {
    unsupported("a duration as a string");
  }
  if (call[0].is_list() || call[0].is_map() || (call[0].is_null() && !call.run.lenient)) {
    call.mismatch();
  }
  if (call.run.lenient || call[0].kind() != Node::Kind::real) {
    return Node(call[0].spelling());
  }
  // Releases of Kubernetes differ in when they write an exponent.
  const auto real = *call[0].number();
  if (real != 0 && (std::abs(real) < 1e-4 || std::abs(real) >= 1e6 || std::isnan(real))) {
    unsupported("a very large or small double as a string");
  }
  return Node(fmt::format("{}", real));
}

Value to_bool(const Call& call) {
  if (call[0].boolean() || (call.run.lenient && call[0].is_null())) {
    return Node(call[0].is_true());
  }
  const auto text = call.text(0);
  if (text == "1" || text == "t" || text == "T" || text == "true" || text == "TRUE" || text == "True") {
    return Node(true);
  }
  if (text == "0" || text == "f" || text == "F" || text == "false" || text == "FALSE" || text == "False") {
    return Node(false);
  }
  return Value::unknown(UnknownReason::error, "not a boolean");
}

// The value of an optional, if it has one. In the profile dialect every value is one, and null has none.
const Node* value_in(const Call& call) {
  if (call.run.lenient) {
    return call[0].is_null() ? nullptr : &call[0];
  }
  const auto* content = unwrap(Type::optional, call[0]);
  if (!content) {
    call.mismatch();
  }
  return content->items().empty() ? nullptr : content->items().data();
}

Value value_or_error(const Call& call) {
  return value_in(call) ? *value_in(call) : Value::unknown(UnknownReason::error, "optional.none() dereference");
}

constexpr auto conversion_table = std::to_array<Builtin>({
    {"int", 1, 1, to_int},
    {"double", 1, 1, to_double},
    {"string", 1, 1, to_text},
    {"bool", 1, 1, to_bool},
    {"dyn", 1, 1, [](const Call& call) -> Value { return call[0]; }},
    {"toInt", 1, 1, [](const Call& call) -> Value { return integer_or_null(call); }, Builtin::In::profile},
    {"empty", 1, 1, [](const Call& call) -> Value { return Node(call[0].is_empty()); }, Builtin::In::profile},
    {"hasValue", 1, 1, [](const Call& call) -> Value { return Node(value_in(call) != nullptr); }},
    {"value", 1, 1, value_or_error},
    {"optional.of", 1, 1, [](const Call& call) -> Value { return optional_of(&call[0]); }, Builtin::In::kubernetes},
    {"optional.none", 0, 0, [](const Call&) -> Value { return optional_of(nullptr); }, Builtin::In::kubernetes},
});

}  // namespace

std::span<const Builtin> conversion_builtins() { return conversion_table; }

}  // namespace belay::cel
