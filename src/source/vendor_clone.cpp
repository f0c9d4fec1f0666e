#include "source/vendor_clone.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

std::vector<std::string> read_paths_at(const system::Git& clone, const std::string& revision) {
  return clone.lines({"ls-tree", "-r", "-z", "--name-only", revision}, '\0');
}

Node read_tagged_release(const system::Git& clone, const profile::Vendor& vendor, const Version& version,
                         const profile::CatalogueRelease& like) {
  const auto revision = "refs/tags/" + vendor.tag_of(version);
  auto texts = Node::map();
  for (const auto& [name, path] : vendor.files) {
    const auto text = clone.file(revision, path);
    if (!text) {
      throw Error("there is no {} at {}, so vendor.yaml no longer fits the repository", path, vendor.tag_of(version));
    }
    texts = texts.with(name, *text);
  }
  const auto changed = clone.lines(
      {"diff-tree", "-r", "-z", "--name-only", "--no-renames", "refs/tags/" + vendor.tag_of(like.version), revision},
      '\0');
  const auto to_review = vendor.files_to_review(changed, read_paths_at(clone, revision));
  const auto entry = vendor.entry_for(version, like, texts);
  return to_review.empty() ? entry : entry.with("unreviewed", Node::list_of(to_review));
}

}  // namespace

std::optional<system::Git> open_clone(const std::filesystem::path& folder) {
  if (std::filesystem::exists(folder / ".git")) {
    return system::Git(folder);
  }
  if (std::filesystem::exists(folder / "HEAD") && std::filesystem::is_directory(folder / "objects")) {
    return system::Git(folder, true);
  }
  return std::nullopt;
}

system::Git download_clone(const std::string& repository, const std::filesystem::path& folder) {
  system::Git(folder).output({"clone", "--quiet", "--bare", "--filter=blob:none", "--", repository, "."});
  return system::Git(folder, true);
}

std::vector<Node> read_new_releases(const system::Git& clone, const profile::Vendor& vendor,
                                    const profile::Catalogue& catalogue) {
  const auto tags = clone.lines({"for-each-ref", "--format=%(refname:strip=2)", "refs/tags"});
  const auto versions = vendor.releases_among(tags);
  if (std::ranges::none_of(versions, [&](const Version& version) { return catalogue.release(version) != nullptr; })) {
    throw Error("{} has the tag of no release in the catalogue; expected a clone of {} with its tags",
                clone.folder().string(), vendor.repository);
  }
  std::vector<Node> entries;
  for (const auto& version : versions) {
    const auto* like = profile::described_before(catalogue, version);
    if (like == nullptr || !profile::is_new_release(catalogue, version)) {
      continue;
    }
    if (!contains(tags, vendor.tag_of(like->version))) {
      throw Error("{} lacks the tag {}, with which {} must be compared; run git fetch --tags there",
                  clone.folder().string(), vendor.tag_of(like->version), version.text());
    }
    entries.push_back(read_tagged_release(clone, vendor, version, *like));
  }
  return entries;
}

std::string read_clone_date(const system::Git& clone) {
  return clone.lines({"for-each-ref", "--sort=-creatordate", "--count=1", "--format=%(creatordate:short)"}).at(0);
}

std::vector<VendorFile> download_matrix(const profile::Vendor& vendor) {
  const system::TemporaryFolder folder;
  const auto clone = download_clone(vendor.matrix_repository, folder.path());
  std::vector<VendorFile> files;
  for (const auto& path : read_paths_at(clone, "HEAD")) {
    if (matches_glob(path, vendor.matrix_files)) {
      files.push_back({path, read_document(clone.output({"cat-file", "blob", "HEAD:" + path}), path)});
    }
  }
  return files;
}

}  // namespace belay::source
