#include <algorithm>
#include <unordered_set>

#include "base/utf8.hpp"
#include "cel/builtin.hpp"

namespace belay::cel {
namespace {

Value size_of(const Call& call) {
  if (call[0].is_list() || call[0].is_map()) {
    return Node(call[0].items().size() + call[0].entries().size());
  }
  return Node(count_characters(call.text(0)));
}

Value sum_of(const Call& call) {
  const auto items = call.items(0);
  Node sum = items.empty() || call.run.lenient ? Node(0) : items[0];
  for (const auto& item : items.subspan(items.empty() || call.run.lenient ? 0 : 1)) {
    sum = add(sum, item, call);
  }
  return sum;
}

// Of a list or, in the profile dialect, of several arguments.
template <bool (*beats)(std::partial_ordering)>
Value extreme(const Call& call) {
  const Node* best = nullptr;
  const auto consider = [&](const Node& item) {
    if (!item.is_null() && (!best || beats(compare(item, *best, call)))) {
      best = &item;
    }
  };
  if (call.size() == 1) {
    std::ranges::for_each(call.items(0), consider);
  } else {
    std::ranges::for_each(call.arguments, [&](const Node* argument) { consider(*argument); });
  }
  if (!best) {
    return call.run.lenient ? Value() : Value::unknown(UnknownReason::error, "the list is empty");
  }
  return *best;
}

Value is_in_order(const Call& call) {
  return Node(std::ranges::is_sorted(call.items(0), [&](auto& a, auto& b) { return std::is_lt(compare(a, b, call)); }));
}

// Null, booleans, numbers, strings, lists, then maps. Maps are in an arbitrary order that is the same in every run.
std::weak_ordering total_order(const Node& left, const Node& right) {
  if (left.number() && right.number()) {
    const auto order = std::weak_order(*left.number(), *right.number());
    return std::is_eq(order) ? std::weak_ordering(left.integer() <=> right.integer()) : order;
  }
  if (left.kind() != right.kind()) {
    return left.kind() <=> right.kind();
  }
  if (left.is_list()) {
    return std::lexicographical_compare_three_way(left.items().begin(), left.items().end(), right.items().begin(),
                                                  right.items().end(), total_order);
  }
  return left.is_string() ? left.text() <=> right.text()
                          : std::pair(left.is_true(), left.hash()) <=> std::pair(right.is_true(), right.hash());
}

Value sorted(const Call& call) {
  const auto given = call.items(0);
  std::vector<Node> items(given.begin(), given.end());
  std::ranges::stable_sort(items, [&](const Node& left, const Node& right) {
    call.run.spend(1);
    return call.run.lenient ? std::is_lt(total_order(left, right)) : std::is_lt(compare(left, right, call));
  });
  return Node::take_list(items);
}

Value distinct_items(const Call& call) {
  std::vector<Node> items;
  std::unordered_set<Node> seen;
  for (const auto& item : call.items(0)) {
    if (call.run.lenient ? seen.insert(item).second : !is_among(item, items, call.run)) {
      items.push_back(item);
    }
  }
  return Node::take_list(items);
}

void flatten_into(std::vector<Node>& flat, std::span<const Node> items, std::int64_t depth, Run& run) {
  run.spend(4 * items.size());
  for (const auto& item : items) {
    if (depth > 0 && (item.is_list() || (run.lenient && item.is_null()))) {
      flatten_into(flat, item.items(), depth - 1, run);
    } else {
      flat.push_back(item);
    }
  }
}

Value flattened(const Call& call) {
  const auto depth = call.size() > 1 ? call.integer(1) : 1;
  if (depth < 0) {
    fail("the depth is negative");
  }
  std::vector<Node> flat;
  flatten_into(flat, call.items(0), depth, call.run);
  return Node::take_list(flat);
}

Value sliced(const Call& call) {
  const auto items = call.items(0);
  const auto start = call.integer(1);
  const auto end = call.integer(2);
  if (start < 0 || start > end || end > std::ssize(items)) {
    fail("invalid slice range");
  }
  return Node::list_of(items.subspan(start, end - start));
}

Value range_to(const Call& call) {
  const auto count = call[0].is_null() ? 0 : std::max<std::int64_t>(call.integer(0), 0);
  call.run.spend(4 * std::min<std::size_t>(count, call.run.budget));
  std::vector<Node> items;
  items.reserve(count);
  for (std::int64_t i = 0; i < count; ++i) {
    items.emplace_back(i);
  }
  return Node::take_list(items);
}

// How many items of one argument are among those of the other.
std::size_t count_shared(const Call& call, std::size_t of, std::size_t among) {
  return std::ranges::count_if(call.items(of),
                               [&](const Node& item) { return is_among(item, call.items(among), call.run); });
}

bool is_subset(const Call& call, std::size_t part, std::size_t whole) {
  return count_shared(call, part, whole) == call[part].items().size();
}

constexpr auto list_table = std::to_array<Builtin>({
    {"size", 1, 1, size_of},
    {"sum", 1, 1, sum_of},
    {"min", 1, 4, extreme<std::is_lt>},
    {"max", 1, 4, extreme<std::is_gt>},
    {"isSorted", 1, 1, is_in_order},
    {"sort", 1, 1, sorted},
    {"distinct", 1, 1, distinct_items},
    {"flatten", 1, 2, flattened},
    {"slice", 3, 3, sliced},
    {"sets.contains", 2, 2, [](const Call& call) -> Value { return Node(is_subset(call, 1, 0)); }},
    {"sets.intersects", 2, 2, [](const Call& call) -> Value { return Node(count_shared(call, 0, 1) > 0); }},
    {"sets.equivalent", 2, 2,
     [](const Call& call) -> Value { return Node(is_subset(call, 1, 0) && is_subset(call, 0, 1)); }},
    {"range", 1, 1, range_to, Builtin::In::profile},
    {"first", 1, 1, [](const Call& call) -> Value { return call.items(0).empty() ? Node() : call[0].items().front(); },
     Builtin::In::profile},
    {"last", 1, 1, [](const Call& call) -> Value { return call.items(0).empty() ? Node() : call[0].items().back(); },
     Builtin::In::profile},
});

}  // namespace

std::span<const Builtin> list_builtins() { return list_table; }

}  // namespace belay::cel
