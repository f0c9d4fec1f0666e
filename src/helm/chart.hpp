#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "helm/cli.hpp"
#include "helm/trace.hpp"

namespace belay::helm {

// A chart with the release name, namespace and values that it is rendered with.
class Chart {
public:
  // One that has no release name or namespace gets those that `helm template` would give it. Throws an Error if it
  // lacks a dependency.
  explicit Chart(RenderRequest request);

  const RenderRequest& request() const { return request_; }
  // What to give helm for it, and its own name and version.
  const std::string& reference() const { return request_.chart.reference; }
  std::string name() const { return files().name(); }
  std::string version() const { return files().version(); }
  // A folder or archive on this machine that helm can take for as long as this object lasts.
  std::string local_path() const { return request_.chart.path; }
  const std::string& release() const { return request_.release; }
  const std::string& ns() const { return request_.ns; }
  // The latest revision of the release, if that was read from a cluster; else 0.
  std::int64_t revision() const { return request_.revision; }
  const std::optional<ValuesField>& values_field() const { return request_.values_field; }
  // At every depth, switched off or not.
  std::vector<Subchart> subcharts() const { return files().subcharts(given_values()); }
  // The user's values alone, and the same over the defaults of the chart and of every subchart.
  Node given_values() const { return request_.values.tree(); }
  Node all_values() const { return files().all_values(given_values()); }

  // Renders it with the real helm, with `overrides` on top of the user's values. The CRDs are included.
  Manifests render(const Node& overrides) const;
  // The values keys that make up a field of one of its objects: one, or several as for an image's repository and tag.
  // They come in the order of their parts in the field. A key that is unset counts if setting it replaces a part.
  // None if it cannot be traced.
  std::vector<Path> trace(const ObjectId& object, const Path& field) const;

private:
  const ChartFiles& files() const { return *request_.chart.files; }

  RenderRequest request_;
  mutable std::once_flag warned_;
  mutable std::mutex tracing_;
  mutable std::optional<Tracer> tracer_;
  mutable std::map<std::string, std::vector<Path>> traced_;  // each takes several renders, and every rung asks again
};

}  // namespace belay::helm
