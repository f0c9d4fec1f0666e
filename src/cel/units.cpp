#include <cmath>

#include "base/duration.hpp"
#include "base/quantity.hpp"
#include "cel/builtin.hpp"
#include "cel/typed.hpp"

namespace belay::cel {
namespace {

std::optional<Quantity> quantity_in(const Call& call) {
  return call[0].number() ? Quantity::parse(call[0].spelling()) : Quantity::parse(call.text(0));
}

// A double tells two quantities apart only while it can hold all their digits.
Node quantity_node(double amount, const Call& call) {
  if (call.run.lenient) {
    return amount;
  }
  if (std::abs(amount) >= (std::trunc(amount) == amount ? 0x1p53 : 0x1p22)) {
    unsupported("a quantity of so many digits");
  }
  return wrap(Type::quantity, amount);
}

Value to_quantity(const Call& call) {
  if (call.run.lenient && call[0].is_null()) {
    return {};
  }
  const auto quantity = quantity_in(call);
  return quantity ? quantity_node(quantity->value(), call) : Value::unknown(UnknownReason::error, "not a quantity");
}

double amount_of(const Call& call, std::size_t index) {
  const auto* content = unwrap(Type::quantity, call[index]);
  const auto amount = (content ? *content : call[index]).number();
  if (!amount) {
    call.mismatch();
  }
  return *amount;
}

int sign_of(double number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }
int order_of(const Call& call) { return sign_of(amount_of(call, 0) - amount_of(call, 1)); }

template <int wanted>
Value is_ordered(const Call& call) {
  return Node(!call[0].is_null() && !call[1].is_null() && order_of(call) == wanted);
}

template <int sign>
Value add_quantities(const Call& call) {
  const auto sum = amount_of(call, 0) + sign * amount_of(call, 1);
  return quantity_node(std::trunc(sum) == sum ? sum : std::round(sum * 1e9) / 1e9, call);
}

Value to_duration(const Call& call) {
  if (unwrap(Type::duration, call[0]) || (call.run.lenient && call[0].is_null())) {
    return call[0];
  }
  const auto nanoseconds = parse_duration(call.text(0));
  if (!nanoseconds) {
    return Value::unknown(UnknownReason::error, "not a duration");
  }
  return call.run.lenient ? Node(static_cast<double>(*nanoseconds) / 1e9) : wrap(Type::duration, *nanoseconds);
}

template <std::int64_t seconds>
Value duration_in(const Call& call) {
  const auto* content = unwrap(Type::duration, call[0]);
  if (!content) {
    call.mismatch();
  }
  return Node(*content->integer() / (seconds * 1'000'000'000));
}

constexpr auto unit_table = std::to_array<Builtin>({
    {"quantity", 1, 1, to_quantity},
    {"isQuantity", 1, 1, [](const Call& call) -> Value { return Node(quantity_in(call).has_value()); }},
    {"compareTo", 2, 2, [](const Call& call) -> Value { return Node(order_of(call)); }},
    {"isGreaterThan", 2, 2, is_ordered<1>},
    {"isLessThan", 2, 2, is_ordered<-1>},
    {"sign", 1, 1, [](const Call& call) -> Value { return Node(sign_of(amount_of(call, 0))); }},
    {"asApproximateFloat", 1, 1, [](const Call& call) -> Value { return Node(amount_of(call, 0)); }},
    {"add", 2, 2, add_quantities<1>},
    {"sub", 2, 2, add_quantities<-1>},
    {"duration", 1, 1, to_duration},
    {"getHours", 1, 1, duration_in<3600>, Builtin::In::kubernetes},
    {"getMinutes", 1, 1, duration_in<60>, Builtin::In::kubernetes},
    {"getSeconds", 1, 1, duration_in<1>, Builtin::In::kubernetes},
});

}  // namespace

std::span<const Builtin> unit_builtins() { return unit_table; }

}  // namespace belay::cel
