#include <algorithm>
#include <cmath>
#include <limits>

#include "cel/builtin.hpp"
#include "cel/typed.hpp"

namespace belay::cel {
namespace {

bool is_int(const Node& node) { return node.kind() == Node::Kind::integer; }

// `whole` works as __builtin_add_overflow does.
template <typename Whole, typename Real>
Node calculate(const Node& left, const Node& right, const Call& call, Whole whole, Real real) {
  if (is_int(left) && is_int(right)) {
    std::int64_t result = 0;
    if (whole(*left.integer(), *right.integer(), &result)) {
      fail("integer overflow");
    }
    return result;
  }
  if (left.number() && right.number() && (call.run.lenient || left.kind() == right.kind())) {
    return real(*left.number(), *right.number());
  }
  if (!call.run.lenient || !(left.is_null() || right.is_null())) {
    call.mismatch();
  }
  return {};
}

Node subtract(const Node& left, const Node& right, const Call& call) {
  if (unwrap(Type::duration, left) && unwrap(Type::duration, right)) {
    return wrap(Type::duration, subtract(*unwrap(Type::duration, left), *unwrap(Type::duration, right), call));
  }
  const auto whole = [](auto a, auto b, auto* result) { return __builtin_sub_overflow(a, b, result); };
  return calculate(left, right, call, whole, std::minus());
}

Node multiply(const Node& left, const Node& right, const Call& call) {
  const auto whole = [](auto a, auto b, auto* result) { return __builtin_mul_overflow(a, b, result); };
  return calculate(left, right, call, whole, std::multiplies());
}

template <typename Operation>
bool divide_whole(std::int64_t left, std::int64_t right, std::int64_t* result) {
  if (right == 0) {
    fail("division by zero");
  }
  const bool overflows = left == std::numeric_limits<std::int64_t>::min() && right == -1;
  *result = overflows ? 0 : Operation()(left, right);
  return overflows;
}

Value divide(const Call& call) {
  return calculate(call[0], call[1], call, divide_whole<std::divides<>>, std::divides());
}

Value remainder_of(const Call& call) {
  return calculate(call[0], call[1], call, divide_whole<std::modulus<>>,
                   [](double left, double right) { return std::fmod(left, right); });
}

Value negate(const Call& call) { return multiply(call[0], is_int(call[0]) ? Node(-1) : Node(-1.0), call); }

template <bool (*holds)(std::partial_ordering)>
Value ordered(const Call& call) {
  const bool has_null = call.run.lenient && (call[0].is_null() || call[1].is_null());
  return Node(!has_null && holds(compare(call[0], call[1], call)));
}

// A loop over a large map that looks each key up would otherwise take quadratic time.
const Node* find_in_map(const Node& map, std::string_view key, Run& run) {
  constexpr std::size_t large = 64;
  constexpr std::size_t lookups_before_indexing = 8;
  auto* indexed = map.entries().size() > large ? &run.large_maps[map.entries().data()] : nullptr;
  if (indexed && indexed->index) {
    return indexed->index->find(key);
  }
  run.spend(map.entries().size() / 8);
  if (indexed && ++indexed->lookups == lookups_before_indexing) {
    indexed->map = map;
    indexed->index.emplace(indexed->map);
  }
  return map.find(key);
}

Value is_member(const Call& call) {
  if (call[1].is_map()) {
    return Node(call[0].is_string() && find_in_map(call[1], call.text(0), call.run) != nullptr);
  }
  return Node(is_among(call[0], call.items(1), call.run));
}

const Node* find_element(const Node& owner, const Node& key, Run& run) {
  if (owner.is_list()) {
    const auto index = key.integer().value_or(-1);
    return index >= 0 && std::cmp_less(index, owner.items().size()) ? &owner.item(index) : nullptr;
  }
  if (key.is_string()) {
    return find_in_map(owner, key.text(), run);
  }
  return run.lenient && !key.spelling().empty() ? find_in_map(owner, key.spelling(), run) : nullptr;
}

template <bool is_optional>
Value element(const Call& call) {
  const auto* content = unwrap(Type::optional, call[0]);
  const auto* found = find_element(content ? content->item(0) : call[0], call[1], call.run);
  if (call.run.lenient) {
    return found ? *found : Node();
  }
  if (is_optional || content) {
    return optional_of(found);
  }
  return found ? *found
               : Value::unknown(UnknownReason::error, call[0].is_list() ? "index out of bounds" : "no such key");
}

bool are_equal_lists(const Node& left, const Node& right, Run& run) {
  if (left.items().size() != right.items().size()) {
    return false;
  }
  if (is_unordered(left)) {
    return std::ranges::all_of(right.items(), [&](const Node& item) { return is_among(item, left.items(), run); });
  }
  return std::ranges::equal(left.items(), right.items(), [&](auto& a, auto& b) { return are_equal(a, b, run); });
}

constexpr auto operator_table = std::to_array<Builtin>({
    {"+", 2, 2, [](const Call& call) -> Value { return add(call[0], call[1], call); }},
    {"-", 2, 2, [](const Call& call) -> Value { return subtract(call[0], call[1], call); }},
    {"*", 2, 2, [](const Call& call) -> Value { return multiply(call[0], call[1], call); }},
    {"/", 2, 2, divide},
    {"%", 2, 2, remainder_of},
    {"negate", 1, 1, negate},
    {"<", 2, 2, ordered<std::is_lt>},
    {"<=", 2, 2, ordered<std::is_lteq>},
    {">", 2, 2, ordered<std::is_gt>},
    {">=", 2, 2, ordered<std::is_gteq>},
    {"in", 2, 2, is_member},
    {"[]", 2, 2, element<false>},
    {"[?]", 2, 2, element<true>},
});

}  // namespace

std::span<const Builtin> operator_builtins() { return operator_table; }

bool are_equal(const Node& left, const Node& right, Run& run) {
  if (run.lenient) {
    return left == right;
  }
  run.spend(1 + left.text().size() / 64);
  if (left.is_list() && right.is_list()) {
    return are_equal_lists(left, right, run);
  }
  if (!left.is_map() || !right.is_map()) {
    return left == right;
  }
  if (unwrap(Type::opaque, left) && left != right) {
    unsupported("a timestamp or bytes");
  }
  return left.entries().size() == right.entries().size() && std::ranges::all_of(left.entries(), [&](const auto& entry) {
           run.spend(right.entries().size() / 8);
           const auto* other = right.find(entry.key);
           return other && are_equal(entry.value, *other, run);
         });
}

bool is_among(const Node& value, std::span<const Node> items, Run& run) {
  return std::ranges::any_of(items, [&](const Node& item) { return are_equal(value, item, run); });
}

std::partial_ordering compare(const Node& left, const Node& right, const Call& call) {
  if (is_int(left) && is_int(right)) {
    return *left.integer() <=> *right.integer();
  }
  if (left.number() && right.number()) {
    return *left.number() <=> *right.number();
  }
  if (left.is_string() && right.is_string()) {
    return call.text_of(left) <=> right.text();
  }
  if (left.boolean() && right.boolean()) {
    return left.boolean() <=> right.boolean();
  }
  if (unwrap(Type::duration, left) && unwrap(Type::duration, right)) {
    return compare(*unwrap(Type::duration, left), *unwrap(Type::duration, right), call);
  }
  if (unwrap(Type::opaque, left)) {
    unsupported("a timestamp or bytes");
  }
  call.mismatch();
}

Node add(const Node& left, const Node& right, const Call& call) {
  if (call.run.lenient && (left.is_null() || right.is_null())) {
    return left.is_null() ? right : left;
  }
  if (left.is_string() && right.is_string()) {
    return std::string(call.text_of(left)).append(call.text_of(right));
  }
  if (left.is_list() && right.is_list()) {
    if (is_unordered(left)) {
      unsupported("adding to a list of type set or map");
    }
    call.run.spend(4 * (left.items().size() + right.items().size()));
    std::vector<Node> items(left.items().begin(), left.items().end());
    items.insert(items.end(), right.items().begin(), right.items().end());
    return Node::take_list(items);
  }
  if (unwrap(Type::duration, left) && unwrap(Type::duration, right)) {
    return wrap(Type::duration, add(*unwrap(Type::duration, left), *unwrap(Type::duration, right), call));
  }
  const auto whole = [](auto a, auto b, auto* result) { return __builtin_add_overflow(a, b, result); };
  return calculate(left, right, call, whole, std::plus());
}

}  // namespace belay::cel
