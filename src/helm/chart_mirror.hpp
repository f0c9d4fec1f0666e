#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "helm/remote_chart.hpp"

namespace belay::helm {

// One value of --chart-mirror.
class ChartMirror {
public:
  // From `PREFIX=URL`, the URL of a Helm repository or an OCI registry, or a folder of NAME-VERSION.tgz files.
  // Throws an Error for anything else.
  static ChartMirror open(const std::string& value);

  // Where the chart is, if this mirror is a server and stands in for the chart's own.
  std::optional<RemoteChart> copy_of(const RemoteChart& chart) const;
  // Its file, if this mirror is a folder that holds it. For a range, the newest that fits.
  std::optional<std::filesystem::path> find_archive(const RemoteChart& chart) const;

private:
  std::string prefix_;  // empty if `url_` serves every chart
  std::string url_;
  std::filesystem::path folder_;
};

}  // namespace belay::helm
