#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "document/read.hpp"
#include "helm/chart_cache.hpp"
#include "source/source.hpp"
#include "system/cache.hpp"
#include "system/parallel.hpp"

namespace belay::source {

// A dependency of a chart that could not be fetched.
struct MissingDependency {
  helm::RemoteChart chart;
  Path prefix;      // of the values of the chart that lists it
  std::string key;  // of its own values under that
  Node entry;       // as Chart.yaml lists it
  std::string reason;
};

// A chart that helm can render.
struct BuiltChart {
  helm::LocalChart chart;
  std::string digest;
  std::vector<MissingDependency> missing;
};

// What the two sides of a change share, so that nothing is fetched or rendered twice. Safe to use from several threads.
class RenderTools : public std::enable_shared_from_this<RenderTools> {
public:
  explicit RenderTools(const SourceOptions& options)
      : options_(options), profiles_(options.known_profiles()), charts_(options.fetch) {}

  const SourceOptions& options() const { return options_; }
  const profile::Profiles& profiles() const { return profiles_; }
  helm::ChartCache& charts() { return charts_; }
  system::Memo<BuiltChart>& built_charts() { return built_charts_; }
  system::Memo<std::string>& remote_resources() { return remote_resources_; }

  // The YAML that `render` gives by running `program`. `inputs` must change with whatever else that YAML depends on:
  // for the same program and inputs, it comes from the cache. Throws what `render` throws, or a MissingProgram.
  const std::vector<Document>& cached(const std::string& program, const std::string& inputs,
                                      const std::function<std::string()>& render);
  // The same for one run of belay only, where the inputs are not all known.
  const std::vector<Document>& once(const std::string& inputs, const std::function<std::string()>& render);

private:
  SourceOptions options_;
  profile::Profiles profiles_;
  helm::ChartCache charts_;
  system::DiskCache disk_{"renders"};
  system::Memo<BuiltChart> built_charts_;
  system::Memo<std::string> remote_resources_;
  system::Memo<std::vector<Document>> renders_;
};

// A section of rules/tools.yaml.
const Node& tools_table(std::string_view name);

}  // namespace belay::source
