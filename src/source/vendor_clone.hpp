#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "profile/vendor.hpp"
#include "system/git.hpp"

// Reads new releases from the tags of an operator's git repository.
namespace belay::source {

// Nothing unless the folder is the top of a clone, bare or not.
std::optional<system::Git> open_clone(const std::filesystem::path& folder);
// Downloads the history into `folder`. Where the server allows it, a file is downloaded only when it is read.
system::Git download_clone(const std::string& repository, const std::filesystem::path& folder);

// The catalogue's entries for the releases that the clone has and the catalogue lacks, oldest first.
std::vector<Node> read_new_releases(const system::Git& clone, const profile::Vendor& vendor,
                                    const profile::Catalogue& catalogue);
// The day of its newest commit or tag, as YYYY-MM-DD.
std::string read_clone_date(const system::Git& clone);

struct VendorFile {
  std::string origin;
  Node content;
};

// The files that the vendor's `matrix` names.
std::vector<VendorFile> download_matrix(const profile::Vendor& vendor);

}  // namespace belay::source
