#include "source/files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

namespace fs = std::filesystem;

// A pipe that stays empty has a failed command behind it, and would read as a first install or a clean state.
void require_content(std::string_view bytes, std::string_view label) {
  if (trim(bytes).empty()) {
    throw Error("{} is empty: did the command that feeds it fail? For a state with no objects, name /dev/null", label);
  }
}

}  // namespace

std::vector<Object> read_objects(const fs::path& path, const std::string& label) {
  const auto bytes = system::read_file(path);
  if (fs::is_fifo(path)) {
    require_content(bytes, label);
  }
  return objects_in(read_documents(bytes, label), {.file = label});
}

bool has_manifest_extension(const fs::path& file) {
  const auto extension = lower_case(file.extension().native());
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

std::vector<Object> read_objects_from_standard_input() {
  const auto bytes = system::read_standard_input();
  require_content(bytes, "standard input");
  return objects_in(read_documents(bytes, "<stdin>"), {.file = "<stdin>"});
}

}  // namespace belay::source
