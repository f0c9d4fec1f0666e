#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/image.hpp"
#include "document/path.hpp"

// What rules/kinds.yaml says of the kinds and operators that have no profile. That file explains each term.
namespace belay::judge {

struct KindTraits {
  bool is_judged = false;
  bool is_harmless = false;
  bool is_harmless_when_added = false;
  bool is_restore = false;
  bool holds_data = false;
  std::vector<Path> harmless_fields;
  std::optional<Path> secret_name;   // if a controller turns it into a Secret
  std::optional<Path> package_name;  // if it installs a package
};

// Thread-safe. The answer lasts as long as the program.
const KindTraits& traits_of_kind(std::string_view group, std::string_view kind);

bool is_data_operator(const Image& image);
bool is_data_package(std::string_view name);

}  // namespace belay::judge
