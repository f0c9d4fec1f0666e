#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "k8s/object.hpp"

namespace belay::helm {

// A chart that another bundles.
struct Subchart {
  std::string path;  // names or aliases from the top chart down, joined by dots: the prefix of its values
  std::string name;
  std::string version;
  std::string app_version;
  bool enabled = true;
  std::vector<Path> conditions;   // from the top of the values; the first that holds a boolean switches it
  std::vector<std::string> tags;  // under `tags`; they decide if no condition does
};

// Where an Application or a HelmRelease holds the settings of a chart.
struct ValuesField {
  Object definition;
  Path path;  // of the HelmRelease's `spec`, or of the `helm` of the Application's source
};

// A chart with the release name, namespace and values that it is rendered with.
class Chart {
public:
  virtual ~Chart() = default;

  // What to give helm for it, and its own name and version.
  virtual std::string reference() const = 0;
  virtual std::string name() const = 0;
  virtual std::string version() const = 0;
  // A folder or archive on this machine that helm can take for as long as this object lasts.
  virtual std::string local_path() const = 0;
  virtual std::string release() const = 0;
  virtual std::string ns() const = 0;
  // The latest revision of the release, if that was read from a cluster; else 0.
  virtual std::int64_t revision() const = 0;
  virtual std::optional<ValuesField> values_field() const = 0;
  // At every depth, switched off or not.
  virtual std::vector<Subchart> subcharts() const = 0;
  // The user's values alone, and the same over the defaults of the chart and of every subchart.
  virtual Node given_values() const = 0;
  virtual Node all_values() const = 0;
  // The `KEY=N` that must reach helm through --set, beside the values and `overrides`. See Values::integer_assignments.
  virtual std::vector<std::string> integer_assignments(const Node& overrides) const = 0;

  // Renders it with the real helm, with `overrides` on top of the user's values. The CRDs are included.
  virtual Manifests render(const Node& overrides) const = 0;
  // The values keys that make up a field of one of its objects: one, or several as for an image's repository and tag.
  // They come in the order of their parts in the field. A key that is unset counts if setting it replaces a part.
  // None if it cannot be traced.
  virtual std::vector<Path> trace(const ObjectId& object, const Path& field) const = 0;
};

}  // namespace belay::helm
