#include "system/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace belay::system {

std::vector<ArchivedFile> read_tgz(std::string_view bytes, std::string_view label, std::size_t& unpacked) {
  constexpr std::size_t header_size = 512;
  const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
  const auto require = [&](bool worked) {
    if (!worked) {
      const char* reason = archive_error_string(reader.get());
      throw Error("{} is not a readable .tgz archive: {}", printable(label), printable(reason ? reason : "cut short"));
    }
  };
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_format_tar(reader.get());
  require(archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) == ARCHIVE_OK);

  std::vector<ArchivedFile> files;
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    require(status >= ARCHIVE_WARN);
    const auto size = std::min(static_cast<std::size_t>(archive_entry_size(entry)), limits::source_bytes);
    unpacked += header_size + size;
    if (unpacked > limits::source_bytes) {
      throw Error("{} unpacks to more than the limit of {} MiB for a source", printable(label),
                  limits::source_bytes >> 20U);
    }
    if (const char* path = archive_entry_pathname(entry); path && archive_entry_filetype(entry) == AE_IFREG) {
      auto& content = files.emplace_back(ArchivedFile{path, std::string(size, 0)}).content;
      require(archive_read_data(reader.get(), content.data(), size) == static_cast<la_ssize_t>(size));
    }
  }
  return files;
}

}  // namespace belay::system
