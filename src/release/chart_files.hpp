#pragma once

#include <string>
#include <vector>

#include "base/image.hpp"
#include "document/path.hpp"
#include "release/project.hpp"

namespace belay::release {

// An image that a chart's default values name.
struct ValuesImage {
  Path path;  // of the map that holds its parts, or of the one string
  Path tag_path;
  Image image;  // the tag is as written, so often empty
};

// Where a chart's values name the release of another component.
struct Pin {
  const Component* component;
  Path path;
  std::string version;  // as written; empty if it is left to appVersion
};

// A chart's Chart.yaml and values.yaml at one commit.
struct ChartFiles {
  std::string folder;
  Node manifest;  // null if the commit has no such chart
  Node values;
  std::string error;  // why one of them cannot be read
  std::vector<ValuesImage> images;
  std::vector<Pin> pins;

  std::string app_version() const { return manifest["appVersion"].spelling(); }
  // The tag that an image is labelled with: the application's takes appVersion when it has none.
  std::string label_of(const ValuesImage& image, const Component& chart) const;
  const ValuesImage* image_at(const Path& path) const;
};

// One for each commit, from one run of git.
std::vector<ChartFiles> read_chart_files(const Project& project, const Component& chart, const std::string& folder,
                                         const std::vector<const Commit*>& commits);

// The key of a dependency's values: its alias, or else its name.
std::string_view key_of_dependency(const Node& dependency);

}  // namespace belay::release
