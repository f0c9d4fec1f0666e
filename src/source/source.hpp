#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document/object.hpp"
#include "judge/finding.hpp"
#include "source/options.hpp"

namespace belay {

class Profiles;
class Tree;

// How charts are rendered and clusters are reached.
struct SourceOptions {
  std::vector<std::string> values_files;  // -f, in order
  std::vector<std::string> set_values;    // --set
  std::string ns;                         // -n
  std::string release;                    // the release name to render a chart under
  std::string kube_version;
  std::string kubeconfig;
  std::string context;
  std::shared_ptr<const Profiles> profiles;  // to know the operators in a cluster by; null for the built-in ones
  bool drops_pins = false;                   // the files of a folder are read without the pins of `plan --next --write`
  FetchOptions fetch;
  bool allows_exec = false;
  std::vector<RenderCommand> render_commands;
  std::string cluster;      // --cluster
  std::string base_branch;  // what a pull request is to be merged into
};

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
  virtual std::optional<ValuesField> values_field() const = 0;
  // At every depth, switched off or not.
  virtual std::vector<Subchart> subcharts() const = 0;
  // The user's values alone, and the same over the defaults of the chart and of every subchart.
  virtual Node given_values() const = 0;
  virtual Node all_values() const = 0;

  // Renders it with the real helm, with `overrides` on top of the user's values. The CRDs are included.
  virtual Manifests render(const Node& overrides) const = 0;
  // The values keys that make up a field of one of its objects: one, or several as for an image's repository and tag.
  // They come in the order of their parts in the field. A key that is unset counts if setting it replaces a part.
  // None if it cannot be traced.
  virtual std::vector<Path> trace(const ObjectId& object, const Path& field) const = 0;
};

// `overrides` with one more value for the chart. Helm replaces a list whole, so a key inside one brings that list
// along.
Node with_override(const Chart& chart, const Node& overrides, const Path& key, Node value);

struct Source {
  Manifests manifests;
  std::vector<std::shared_ptr<const Chart>> charts;  // those among its parts
};

// The files of a source that is one folder and no chart; else null.
std::shared_ptr<const Tree> open_if_folder(std::string_view name, const SourceOptions& options);

// Reads a source as the user names it (docs/sources.md). Throws an Error that names the cause.
Source open_source(std::string_view name, const SourceOptions& options);

// Reads the two sides of a change at once. A chart that is given no release name or namespace takes the other side's.
std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options);

// Fills in Finding::values_key for the findings on objects that one of the source's charts rendered.
void name_values_keys(const Source& source, std::vector<Finding>& findings);

}  // namespace belay
