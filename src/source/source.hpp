#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document/object.hpp"
#include "judge/finding.hpp"

namespace belay {

// How charts are rendered and clusters are reached.
struct SourceOptions {
  std::vector<std::string> values_files;  // -f, in order
  std::vector<std::string> set_values;    // --set
  std::string ns;                         // -n
  std::string release;                    // the release name to render a chart under
  std::string kube_version;
  std::string kubeconfig;
  std::string context;
};

// A chart that another bundles.
struct Subchart {
  std::string path;  // names or aliases from the top chart down, joined by dots: the prefix of its values
  std::string name;
  std::string version;
  std::string app_version;
  bool enabled = true;
};

// A chart with the release name, namespace and values that it is rendered with.
class Chart {
public:
  virtual ~Chart() = default;

  // What to give helm for it, and its own name and version.
  virtual std::string reference() const = 0;
  virtual std::string name() const = 0;
  virtual std::string version() const = 0;
  // At every depth, switched off or not.
  virtual std::vector<Subchart> subcharts() const = 0;
  // The user's values alone, and the same over the defaults of the chart and of every subchart.
  virtual Node given_values() const = 0;
  virtual Node all_values() const = 0;

  // Renders it with the real helm, with `overrides` on top of the user's values. The CRDs are included.
  virtual Manifests render(const Node& overrides) const = 0;
  // The values keys that make up a field of one of its objects: one, or several as for an image's repository and tag.
  // None if it cannot be traced.
  virtual std::vector<Path> trace(const ObjectId& object, const Path& field) const = 0;
};

struct Source {
  Manifests manifests;
  std::vector<std::shared_ptr<const Chart>> charts;  // those among its parts
};

// Reads a source as the user names it (docs/sources.md). Throws an Error that names the cause.
Source open_source(std::string_view name, const SourceOptions& options);

// Reads the two sides of a change at once. A chart that is given no release name or namespace takes the other side's.
std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options);

// Fills in Finding::values_key for the findings on objects that one of the source's charts rendered.
void name_values_keys(const Source& source, std::vector<Finding>& findings);

}  // namespace belay
