#include "migrate/loss.hpp"

#include <algorithm>

#include "base/duration.hpp"
#include "base/quantity.hpp"
#include "document/key_index.hpp"
#include "k8s/crd/schema.hpp"

namespace belay::migrate {
namespace {

Path any(Path path, Path::Step::Kind kind) {
  path.push({.kind = kind});
  return path;
}

// Whether `to` keeps, whole, any key that `from` does not name.
bool keeps_the_rest(const Schema& from, const Schema& to) {
  return to.keeps_unknown() && to.additional.get() == nullptr &&
         std::ranges::all_of(to.properties, [&](const auto& entry) { return from.properties.contains(entry.first); });
}

void find_lacking(const Schema& from, const Schema& to, const Path& path, std::vector<Path>& lacking) {
  if (from.source == to.source) {
    return;
  }
  const bool is_resource = path.empty() || to.embedded;
  for (const auto& [key, unused] : from.source["properties"].entries()) {
    const std::string_view name = key;
    if (!from.field(name) || (is_resource && (name == "apiVersion" || name == "kind" || name == "metadata"))) {
      continue;
    }
    if (const Schema* kept = to.field(name)) {
      find_lacking(*from.field(name), *kept, path.key(name), lacking);
    } else if (!to.keeps_unknown()) {
      lacking.push_back(path.key(name));
    }
  }
  const Path rest = any(path, Path::Step::Kind::any_key);
  if (from.additional.get() && to.additional.get()) {
    find_lacking(*from.additional.get(), *to.additional.get(), rest, lacking);
  } else if ((from.additional.get() || from.keeps_unknown() || (from.embedded && !to.embedded)) &&
             !keeps_the_rest(from, to)) {
    lacking.push_back(rest);
  }
  if (from.items.get() && to.items.get()) {
    find_lacking(*from.items.get(), *to.items.get(), any(path, Path::Step::Kind::any_index), lacking);
  } else if (from.items.get() && !to.keeps_unknown()) {
    lacking.push_back(path);
  }
}

bool is_zero(const Node& value) {
  return value.is_empty() || value == Node(false) || value == Node(0) ||
         (value.is_map() && std::ranges::all_of(value.entries(), is_zero, &Entry::value));
}

// A webhook written in Go respells quantities and durations: 1024Mi as 1Gi, 1h as 1h0m0s.
bool is_respelled(const Node& before, const Node& after) {
  const auto quantity = Quantity::parse(before.spelling());
  const auto duration = parse_duration(before.text());
  return (quantity && quantity == Quantity::parse(after.spelling())) ||
         (duration && duration == parse_duration(after.text()));
}

void find_lost(const Node& before, const Node& after, const Path& path, LossRules rules, std::vector<Path>& lost) {
  if (before.is_null() || before == after) {
    return;
  }
  if (after.is_null()) {
    if (!rules.skips_zeros || !is_zero(before)) {
      lost.push_back(path);
    }
    return;
  }
  if (rules.counts_changes && !before.is_map() && !before.is_list() && !is_respelled(before, after)) {
    lost.push_back(path);
  }
  const KeyIndex kept(after);
  for (const auto& [key, value] : before.entries()) {
    const Node* now = kept.find(key);
    find_lost(value, now ? *now : Node(), path.key(key), rules, lost);
  }
  for (std::size_t index = 0; index < before.items().size(); ++index) {
    find_lost(before.item(index), after.item(index), path.index(index), rules, lost);
  }
}

}  // namespace

std::vector<Path> fields_lacking(const Crd& crd, std::string_view from, std::string_view to) {
  std::vector<Path> lacking;
  if (crd.converts_as_is() && crd.prunes() && crd.compiled_schema(from) && crd.compiled_schema(to)) {
    find_lacking(*crd.compiled_schema(from), *crd.compiled_schema(to), {}, lacking);
  }
  return lacking;
}

std::vector<Path> fields_lost(const Node& before, const Node& after, LossRules rules) {
  std::vector<Path> lost;
  find_lost(before.without("metadata"), after, {}, rules, lost);
  return lost;
}

}  // namespace belay::migrate
