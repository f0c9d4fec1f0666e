#include "profile/vendor.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "profile/import.hpp"

namespace belay::profile {
namespace {

bool is_or_lies_in(const std::string& path, const std::string& pattern) {
  return matches_glob(path, pattern) || matches_glob(path, pattern + "/*");
}

// What an expression gives when the vendor's file no longer has the shape that it expects.
bool has_blank(const Node& value) {
  return value.is_empty() || std::ranges::any_of(value.items(), has_blank) ||
         std::ranges::any_of(value.entries(), has_blank, &Entry::value);
}

}  // namespace

Vendor::Vendor(const Section& file) {
  file.require_format(1);
  file.allow_only(
      {"format", "repository", "tagPrefix", "prereleases", "watch", "ignore", "files", "release", "matrix"});
  repository = file.required("repository").text();
  tag_prefix = file["tagPrefix"].node().text();
  takes_prereleases = file["prereleases"].flag(false);
  watch = mapped(file.required("watch").items(), &Section::text);
  if (watch.empty()) {
    file["watch"].fail("expected at least one path");
  }
  ignore = mapped(file["ignore"].items(), &Section::text);
  for (const auto& [name, path] : file["files"].entries()) {
    files.emplace_back(name, path.text());
  }
  for (const auto& [key, expression] : file["release"].entries()) {
    release.emplace_back(key, compile_import(file["release"].required(key), "files"));
  }
  if (const auto matrix = file["matrix"]) {
    matrix.allow_only({"repository", "files"});
    matrix_repository = matrix.required("repository").text();
    matrix_files = matrix.required("files").text();
  }
}

std::vector<Version> Vendor::releases_among(std::span<const std::string> tags) const {
  std::vector<Version> versions;
  for (const auto& tag : tags) {
    const auto version = tag.starts_with(tag_prefix) ? Version::parse(tag.substr(tag_prefix.size())) : std::nullopt;
    if (version && version->precision() >= 3 && (takes_prereleases || !version->is_prerelease()) &&
        tag == tag_of(*version)) {
      versions.push_back(*version);
    }
  }
  std::ranges::sort(versions);
  return versions;
}

std::vector<std::string> Vendor::files_to_review(std::span<const std::string> changed,
                                                 std::span<const std::string> present) const {
  std::vector<std::string> found;
  for (const auto& path : changed) {
    const auto covers = [&](const std::string& pattern) { return is_or_lies_in(path, pattern); };
    if (std::ranges::any_of(watch, covers) && std::ranges::none_of(ignore, covers)) {
      found.push_back(path);
    }
  }
  for (const auto& pattern : watch) {
    if (std::ranges::none_of(present, [&](const std::string& path) { return is_or_lies_in(path, pattern); })) {
      add_once(found, pattern);
    }
  }
  return found;
}

Node Vendor::entry_for(const Version& version, const CatalogueRelease& like, const Node& texts) const {
  auto entry = like.entry.with("version", version.text()).with("like", like.version.text());
  for (const auto& [key, expression] : release) {
    const auto value = evaluate_import(expression, texts);
    if (!value.is_known() || has_blank(value.node())) {
      throw Error("the files at {} do not give '{}', so vendor.yaml no longer fits them", tag_of(version), key);
    }
    entry = entry.with(key, value.node());
  }
  return entry;
}

std::optional<Vendor> vendor_of(const Profiles& profiles, std::string_view name) {
  const auto found = profiles.files().find(fmt::format("{}/vendor.yaml", name));
  if (found == profiles.files().end()) {
    return std::nullopt;
  }
  const auto& file = found->second;
  return Vendor(Section(read_document(file.text, file.origin), file.origin));
}

const CatalogueRelease* described_before(const Catalogue& catalogue, const Version& version) {
  const CatalogueRelease* described = nullptr;
  for (const auto& listed : catalogue.releases()) {
    if (listed.version < version && listed.unreviewed().empty()) {
      described = &listed;
    }
  }
  return described;
}

Node operator_builds_for(const Catalogue& catalogue, std::span<const Node> entries) {
  std::vector<Node> builds;
  for (const auto& entry : entries) {
    const auto version = entry["version"].spelling();
    const auto like = entry["like"].spelling();
    for (const auto& build : catalogue.builds(Catalogue::operator_knob)) {
      if (build.version.text() == like && build.tag != like && build.tag.contains(like)) {
        builds.push_back(Node::map({{"version", version}, {"tag", replace_all(build.tag, like, version)}}));
      }
    }
  }
  return builds.empty() ? Node() : Node::map({{Catalogue::operator_knob, Node::list(std::move(builds))}});
}

bool is_new_release(const Catalogue& catalogue, const Version& version) {
  const auto listed = catalogue.releases();
  const auto next = std::ranges::lower_bound(listed, version, {}, &CatalogueRelease::version);
  if (next == listed.begin()) {
    return false;
  }
  return next == listed.end() ||
         (std::prev(next)->version.series() == version.series() && next->version.series() != version.series());
}

}  // namespace belay::profile
