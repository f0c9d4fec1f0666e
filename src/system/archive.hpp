#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace belay::system {

struct ArchivedFile {
  std::string path;
  std::string content;
};

// The regular files of a .tgz. `unpacked` counts bytes across the archives of one source, which together must stay
// within limits::source_bytes. Throws an Error that names `label`.
std::vector<ArchivedFile> read_tgz(std::string_view bytes, std::string_view label, std::size_t& unpacked);

// What gzip has packed, within the same limit.
std::string gunzip(std::string_view bytes, std::string_view label);

}  // namespace belay::system
