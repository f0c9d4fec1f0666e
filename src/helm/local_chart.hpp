#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "helm/chart_files.hpp"

namespace belay::helm {

// A chart on this machine. One that belay writes is private, and goes with the last copy of this object.
struct LocalChart {
  std::filesystem::path path;
  std::string label;                 // what the user knows it by
  std::string reference;             // what the user would give helm for it
  std::shared_ptr<const void> keep;  // the owner of a temporary `path`
  std::shared_ptr<const ChartFiles> files;

  static LocalChart open(const std::filesystem::path& path, const std::string& label,
                         std::shared_ptr<const void> keep = nullptr);
  // From the content of each file, by its path.
  static LocalChart write_folder(std::map<std::string, std::string> files, const std::string& label);
  static LocalChart write_archive(std::string_view bytes, const std::string& label);

  // The same chart with other files.
  LocalChart write_copy(ChartFiles edited) const;
  // A copy in which `now` is over a year later, so that a render of it differs wherever the time shows, however coarse.
  // The chart itself, if no template asks for the time.
  LocalChart write_copy_with_later_clock() const;
  // A copy whose version ends in `+METADATA`.
  LocalChart write_copy_with_build_metadata(std::string_view metadata) const;
};

}  // namespace belay::helm
