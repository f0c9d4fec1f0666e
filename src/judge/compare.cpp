#include "judge/compare.hpp"

#include <algorithm>

#include "base/quantity.hpp"
#include "document/diff.hpp"
#include "document/read.hpp"
#include "k8s/server_defaults.hpp"

namespace belay::judge {
namespace {

bool is_blank(const Node& node) {
  return node.is_empty() || (node.is_map() && std::ranges::all_of(node.entries(), [](const Entry& entry) {
                               return is_blank(entry.value);
                             }));
}

class Differ {
public:
  explicit Differ(bool unordered) : unordered_(unordered) {}

  // On finding a difference it leaves the way there in `path`.
  bool differs(const Node& before, const Node& after, bool are_sizes, Path& path) const {
    if (before == after || (is_blank(before) && is_blank(after))) {
      return false;
    }
    if ((before.is_map() || before.is_null()) && (after.is_map() || after.is_null())) {
      return maps_differ(before, after, are_sizes, path);
    }
    if (before.is_list() && after.is_list() && before.items().size() == after.items().size()) {
      return unordered_ ? sets_differ(before, after) : lists_differ(before, after, path);
    }
    return !are_sizes || compare_sizes(before, after) != 0;
  }

private:
  bool maps_differ(const Node& before, const Node& after, bool are_sizes, Path& path) const {
    return any_key_of_either(before, after, [&](std::string_view key, const Node& earlier, const Node& later) {
      path.push({.key = std::string(key)});
      if (differs(earlier, later, are_sizes || key == "limits" || key == "requests" || key == "sizeLimit", path)) {
        return true;
      }
      path.pop();
      return false;
    });
  }

  bool lists_differ(const Node& before, const Node& after, Path& path) const {
    for (std::size_t i = 0; i < before.items().size(); ++i) {
      path.push({.kind = Path::Step::Kind::index, .index = i});
      if (differs(before.item(i), after.item(i), false, path)) {
        return true;
      }
      path.pop();
    }
    return false;
  }

  bool sets_differ(const Node& before, const Node& after) const {
    std::vector<Node> unmatched(before.items().begin(), before.items().end());
    for (const auto& item : after.items()) {
      const auto match = std::ranges::find_if(unmatched, [&](const Node& candidate) {
        Path unused;
        return !differs(candidate, item, false, unused);
      });
      if (match == unmatched.end()) {
        return true;
      }
      unmatched.erase(match);
    }
    return false;
  }

  bool unordered_;
};

Node prepared(const Node& value, profile::Comparison comparison) {
  if (comparison == profile::Comparison::yaml) {
    return value.is_string() ? read_document_or(value.text(), value) : value;
  }
  if (comparison == profile::Comparison::pod) {
    return without_server_defaults(value);
  }
  return value.boolean() == false ? Node{} : value;
}

}  // namespace

std::optional<Path> first_difference(const Node& before, const Node& after, profile::Comparison comparison) {
  Path path;
  bool differs = false;
  if (comparison == profile::Comparison::exact) {
    differs = before != after;
  } else if (comparison == profile::Comparison::presence) {
    differs = before.is_null() != after.is_null();
  } else {
    differs = Differ(comparison == profile::Comparison::unordered)
                  .differs(prepared(before, comparison), prepared(after, comparison),
                           comparison == profile::Comparison::quantity, path);
  }
  return differs ? std::optional(std::move(path)) : std::nullopt;
}

std::optional<int> compare_sizes(const Node& before, const Node& after) {
  const auto earlier = Quantity::parse(before.spelling());
  const auto later = Quantity::parse(after.spelling());
  if (!earlier || !later) {
    return std::nullopt;
  }
  return static_cast<int>(*later > *earlier) - static_cast<int>(*later < *earlier);
}

Node with_removals_undone(const Node& before, const Node& after) {
  if (after.is_null() || !before.is_map() || !after.is_map()) {
    return after.is_null() ? before : after;
  }
  auto whole = after;
  for (const auto& [key, value] : before.entries()) {
    whole = whole.with(key, with_removals_undone(value, after[key]));
  }
  return whole;
}

}  // namespace belay::judge
