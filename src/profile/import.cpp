#include "profile/import.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "profile/section.hpp"

namespace belay::profile {
namespace {

// `file` is the one variable that an import has a use for.
class ImportScope final : public cel::Scope {
public:
  explicit ImportScope(Node file) : file_(std::move(file)) {}

  const cel::Value& variable(std::size_t slot) override { return slot == built_in_names.size() ? file_ : nothing_; }
  cel::Value call(std::size_t /*function*/, std::span<const Node> /*arguments*/) override { return nothing_; }
  cel::Scope* previous() override { return nullptr; }

private:
  cel::Value file_;
  cel::Value nothing_;
};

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

// The list with `entry` added, or laid over the one of the same version.
Node with_entry(const Node& list, const Node& entry) {
  std::vector<Node> entries(list.items().begin(), list.items().end());
  const auto same = std::ranges::find(entries, version_text(entry), version_text);
  auto& merged = same == entries.end() ? entries.emplace_back() : *same;
  for (const auto& [key, value] : entry.entries()) {
    if (!value.is_null()) {
      merged = merged.with(key, key.view() == "digests" ? united_digests(merged[key], value) : value);
    }
  }
  merged = entry.is_map() ? merged : entry;
  return in_version_order(std::move(entries));
}

Node with_release(Node catalogue, const Node& release) {
  auto entry = release.without("builds");
  for (const auto& [knob, versions] : release["certifies"].entries()) {
    const auto sorted = in_version_order({versions.items().begin(), versions.items().end()});
    entry = entry.with("certifies", entry["certifies"].with(knob, sorted));
  }
  catalogue = catalogue.with("releases", with_entry(catalogue["releases"], entry));
  for (const auto& [knob, builds] : release["builds"].entries()) {
    for (const auto& build : builds.items()) {
      const auto listed = catalogue["builds"];
      catalogue = catalogue.with("builds", listed.with(knob, with_entry(listed[knob], build)));
    }
  }
  return catalogue;
}

}  // namespace

std::optional<Node> import_releases(const Profile& profile, const Node& catalogue, const Node& file,
                                    std::string_view origin) {
  ImportScope scope(file);
  const auto releases = profile.import ? profile.import->evaluate(scope) : cel::Value{};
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
