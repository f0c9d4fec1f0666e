#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// Small operations on lists, which the standard library of g++ 12 lacks or spells at length.
namespace belay::inline base {

template <typename Items, typename Value, typename Projection = std::identity>
bool contains(const Items& items, const Value& value, Projection projection = {}) {
  return std::ranges::find(items, value, projection) != std::ranges::end(items);
}

// The first item whose projection equals the value; null if there is none.
template <typename Items, typename Value, typename Projection>
auto* find_by(Items&& items, const Value& value, Projection projection) {
  // NOLINTNEXTLINE(readability-qualified-auto): an iterator is not always a pointer
  const auto found = std::ranges::find(items, value, projection);
  return found == std::ranges::end(items) ? nullptr : &*found;
}

// The enumerator whose number is the place of `name` among `names`.
template <typename Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

// For short lists whose order matters.
template <typename T>
void add_once(std::vector<T>& items, std::type_identity_t<T> item) {
  if (!contains(items, item)) {
    items.push_back(std::move(item));
  }
}

template <typename T>
void append(std::vector<T>& items, std::type_identity_t<std::vector<T>> more) {
  items.insert(items.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

// What `convert`, a function or a member, gives for each item.
template <typename Items, typename Convert>
auto mapped(const Items& items, Convert convert) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Convert&, decltype(*std::begin(items))>>> results;
  results.reserve(std::size(items));
  for (const auto& item : items) {
    results.push_back(std::invoke(convert, item));
  }
  return results;
}

// The items for which `keep` holds.
template <typename Items, typename Keep>
auto filtered(const Items& items, Keep keep) {
  std::vector<std::ranges::range_value_t<Items>> kept;
  std::ranges::copy_if(items, std::back_inserter(kept), keep);
  return kept;
}

// "a", "a and b", "a, b and c"; past `most` of them, "a, b and 7 more".
std::string listing(std::span<const std::string> items, std::size_t most = std::string::npos);

}  // namespace belay::inline base
