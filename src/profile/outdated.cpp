#include "profile/outdated.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "profile/section.hpp"

namespace belay::profile {
namespace {

bool ends_earlier(const Catalogue& given, const Catalogue& built_in) {
  if (built_in.releases().empty()) {
    return false;
  }
  return given.releases().empty() || given.releases().back().version < built_in.releases().back().version ||
         (!given.date().empty() && given.date() < built_in.date());
}

}  // namespace

std::optional<Version> published_by(std::span<const ProfileFile> files) {
  const auto* file = find_by(files, release_file, &ProfileFile::path);
  if (file == nullptr) {
    return std::nullopt;
  }
  return Section(read_document(file->text, file->origin), file->origin).required("belay").version();
}

std::string first_outdated_catalogue(const std::vector<ProfileFile>& files) {
  const auto built_in = Profiles::built_in();
  const auto given = Profiles::built_in(files);
  for (const auto& file : files) {
    const auto name = split(file.path, '/').front();
    const auto* own = file.path.ends_with("/catalogue.yaml") ? built_in.find(name) : nullptr;
    if (own != nullptr && ends_earlier(given.find(name)->catalogue, own->catalogue)) {
      return std::string(name);
    }
  }
  return {};
}

std::vector<ProfileFile> without_built_in(std::vector<ProfileFile> files) {
  const auto built_in = Profiles::built_in();
  std::erase_if(files, [&](const ProfileFile& file) { return built_in.files().contains(file.path); });
  return files;
}

}  // namespace belay::profile
