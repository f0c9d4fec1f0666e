#include "system/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace belay::system {

using ArchiveReader = std::unique_ptr<archive, decltype(&archive_read_free)>;

std::vector<ArchivedFile> read_tgz(std::string_view bytes, std::string_view label, std::size_t& unpacked) {
  constexpr std::size_t header_size = 512;
  const ArchiveReader reader(archive_read_new(), archive_read_free);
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
    require_within_limit(unpacked, fmt::format("{}, unpacked,", label));
    if (const char* path = archive_entry_pathname(entry); path && archive_entry_filetype(entry) == AE_IFREG) {
      auto& content = files.emplace_back(ArchivedFile{path, std::string(size, 0)}).content;
      require(archive_read_data(reader.get(), content.data(), size) == static_cast<la_ssize_t>(size));
    }
  }
  return files;
}

std::string gunzip(std::string_view bytes, std::string_view label) {
  const ArchiveReader reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_gzip(reader.get());
  archive_read_support_format_raw(reader.get());
  archive_entry* entry = nullptr;
  const bool is_open = archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) == ARCHIVE_OK &&
                       archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;
  std::string content;
  content.reserve(read_block);
  std::array<char, read_block> block;
  while (const auto count = is_open ? archive_read_data(reader.get(), block.data(), block.size()) : -1) {
    if (count < 0) {
      throw Error("{} is broken", label);
    }
    require_within_limit(content.size() + static_cast<std::size_t>(count), label);
    content.append(block.data(), static_cast<std::size_t>(count));
  }
  return content;
}

}  // namespace belay::system
