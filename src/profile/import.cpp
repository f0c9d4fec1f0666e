#include "profile/import.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "profile/load/compiler.hpp"

namespace belay::profile {
namespace {

std::string version_text(const Node& entry) { return (entry.is_map() ? entry["version"] : entry).spelling(); }

Node in_version_order(std::vector<Node> entries) {
  std::ranges::stable_sort(entries, {}, [](const Node& entry) {
    return std::pair(Version::parse(version_text(entry)), version_text(entry));
  });
  return Node::take_list(entries);
}

// One tag may have been published under several digests, so they add up.
Node united_digests(const Node& earlier, const Node& later) {
  std::vector<Node> digests(earlier.items().begin(), earlier.items().end());
  digests.insert(digests.end(), later.items().begin(), later.items().end());
  std::ranges::sort(digests, {}, &Node::text);
  digests.erase(std::ranges::unique(digests).begin(), digests.end());
  return Node::take_list(digests);
}

std::vector<Node> entries_of(const Node& list) { return mapped(list.one_or_many(), std::identity()); }

Node entries_not_in(const Node& list, const Node& extended) {
  const auto listed = entries_of(list);
  auto entries = entries_of(extended);
  std::erase_if(entries, [&](const Node& entry) { return contains(listed, entry); });
  return Node::take_list(entries);
}

// The list with `entry` added, or laid over the one of the same version.
Node with_entry(const Node& list, const Node& entry) {
  auto entries = entries_of(list);
  const auto same = std::ranges::find(entries, version_text(entry), version_text);
  auto& merged = same == entries.end() ? entries.emplace_back() : *same;
  if (!merged.is_map() && entry.is_map()) {
    merged = Node::map();
  }
  for (const auto& [key, value] : entry.entries()) {
    if (!value.is_null()) {
      merged = merged.with(key, key.view() == "digests" ? united_digests(merged[key], value) : value);
    }
  }
  merged = merged.is_map() ? merged : entry;
  return in_version_order(std::move(entries));
}

Node with_builds(Node catalogue, const Node& by_knob) {
  for (const auto& [knob, builds] : by_knob.entries()) {
    for (const auto& build : entries_of(builds)) {
      const auto listed = catalogue["builds"];
      catalogue = catalogue.with("builds", listed.with(knob, with_entry(listed[knob], build)));
    }
  }
  return catalogue;
}

Node with_release(Node catalogue, const Node& release) {
  auto entry = release.without("builds");
  for (const auto& [knob, versions] : release["certifies"].entries()) {
    const auto sorted = in_version_order({versions.items().begin(), versions.items().end()});
    entry = entry.with("certifies", entry["certifies"].with(knob, sorted));
  }
  catalogue = catalogue.with("releases", with_entry(catalogue["releases"], entry));
  return with_builds(std::move(catalogue), release["builds"]);
}

}  // namespace

OptionalExpression compile_import(const Section& section, const std::string& variable) {
  const SharedDefinitions library;
  ScopeLayout block;
  Compiler compiler(library, block);
  compiler.declare(block, variable);
  return compiler.expression(section);
}

cel::Value evaluate_import(const OptionalExpression& expression, const Node& read) {
  cel::Values scope(std::vector<cel::Value>(built_in_names.size()));  // an import has no use for these
  scope.values.emplace_back(read);
  return expression ? expression->evaluate(scope) : cel::Value{};
}

Node with_additions(const Node& catalogue, const Node& additions) {
  auto merged = catalogue.is_null() ? Node::map({{"format", 1}}) : catalogue;
  if (additions["date"].text() > merged["date"].text()) {
    merged = merged.with("date", additions["date"]);
  }
  for (const auto& entry : entries_of(additions["releases"])) {
    if (entry["like"].is_null() || !contains(entries_of(merged["releases"]), version_text(entry), version_text)) {
      merged = merged.with("releases", with_entry(merged["releases"], entry));
    }
  }
  return with_builds(std::move(merged), additions["builds"]);
}

Node additions_to(const Node& catalogue, const Node& extended) {
  auto builds = Node::map();
  for (const auto& [knob, listed] : extended["builds"].entries()) {
    builds = builds.with(knob, entries_not_in(catalogue["builds"][knob], listed));
  }
  return Node::map({{"releases", entries_not_in(catalogue["releases"], extended["releases"])}, {"builds", builds}});
}

std::optional<Node> import_releases(const Profile& profile, const Node& catalogue, const Node& file,
                                    std::string_view origin) {
  const auto releases = evaluate_import(profile.import, file);
  if (!releases.is_known()) {
    throw Error("{}: the {} profile cannot import this: {}", origin, profile.name, releases.detail());
  }
  if (releases.node().items().empty()) {
    return std::nullopt;
  }
  auto merged = catalogue.is_null() ? Node::map({{"format", 1}}) : catalogue;
  for (const auto& release : releases.node().items()) {
    merged = with_release(merged, release);
  }
  return Catalogue(Section(merged, origin)).document();
}

}  // namespace belay::profile
