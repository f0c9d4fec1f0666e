#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "source/chart_files.hpp"
#include "source/values.hpp"

// The real helm, for the work that needs no cluster. Each function throws an Error with what helm said.
namespace belay {

// $HELM_BIN, or else `helm`.
std::string helm_program();

// A chart on this machine.
struct LocalChart {
  std::filesystem::path path;
  std::string label;                 // what the user knows it by
  std::string reference;             // what the user would give helm for it
  std::shared_ptr<const void> keep;  // the owner of a temporary `path`
  std::shared_ptr<const ChartFiles> files;

  static LocalChart open(const std::filesystem::path& path, const std::string& label,
                         std::shared_ptr<const void> keep = nullptr);
};

// `reference` is `REPO/NAME`, a URL or, with a `repository` URL, a bare name. No version means the newest.
LocalChart pull_chart(const std::string& reference, const std::string& version, const std::string& repository = "");

// Fills charts/ in a private copy of a chart.
void build_dependencies(const std::filesystem::path& folder, const std::string& label);

// All that decides what a chart renders.
struct Installation {
  // What the deployer does with the files of crds/.
  enum class Crds { installed_once, upgraded, skipped };

  LocalChart chart;
  std::string release;
  std::string ns;
  Values values;
  std::string kube_version;
  std::vector<std::string> api_versions;
  Crds crds = Crds::installed_once;
};

// One run of `helm template`, with `overrides` on top of the values. Each object's file is its template.
std::vector<Object> helm_template(const Installation& installation, const Node& overrides);

}  // namespace belay
