#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace belay::system {

// What the real git prints, without its last line feed; nothing if it fails.
std::optional<std::string> ask_git(const std::filesystem::path& folder, std::vector<std::string> arguments);

// All that it prints. Throws an Error if it fails.
std::string read_git_output(const std::filesystem::path& folder, std::vector<std::string> arguments);

// A file of a commit.
struct Blob {
  std::string path;
  std::string id;
  std::size_t size = 0;
  bool is_link = false;
};

// Every file of a commit. Submodules are left out.
std::vector<Blob> list_blobs(const std::filesystem::path& repository, const std::string& commit);

// The content of each, in the same order.
std::vector<std::string> read_blobs(const std::filesystem::path& repository, const std::vector<std::string>& ids);

}  // namespace belay::system
