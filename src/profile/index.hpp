#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace belay::profile {

// What tells whether an object may call for a profile.
struct ProfileIndex {
  std::vector<std::string> kinds;   // of its datastores, and perhaps others
  std::vector<std::string> images;  // globs for its operator

  static ProfileIndex of(const Node& profile);
  // The same without parsing the text, which for all built-in profiles would take longer than judging a release.
  // It knows only their plain layout, so it is not for a user's.
  static ProfileIndex skim(std::string_view text);
};

// The names under a catalogue's `charts`.
std::vector<std::string> chart_names(const Node& catalogue);
// The same without parsing the text, for a built-in catalogue, where `charts` comes last.
std::vector<std::string> skim_chart_names(std::string_view text);

}  // namespace belay::profile
