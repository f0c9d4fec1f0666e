#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "document/read.hpp"
#include "helm/local_chart.hpp"
#include "helm/remote_chart.hpp"
#include "helm/values.hpp"
#include "k8s/object.hpp"
#include "system/process.hpp"

// The real helm. Each function throws an Error with what helm said.
namespace belay::helm {

// $HELM_BIN, or else `helm`.
std::string helm_program();

// What Helm said, without the secret ones among the values, the input that its parsers quote, and passwords in URLs.
std::string without_secrets(std::string message, const Node& values);

// A server refused the connection, has no address or did not answer in time.
class UnreachableHost : public Error {
public:
  using Error::Error;
};

// One that the user added with `helm repo add`.
struct AddedRepository {
  std::string name;
  std::string url;
};

std::vector<AddedRepository> list_added_repositories();

// Downloads the repository's index to a folder, and leaves the user's own copy of it alone.
void fetch_index(const AddedRepository& repository, const std::filesystem::path& folder);

// For `REPO/NAME`, `indexes` is a folder that fetch_index filled for REPO.
LocalChart pull_chart(const RemoteChart& chart, const std::filesystem::path& indexes = {});

// The newest of the versions that is in the range, as Helm reads ranges; empty if none is.
std::string ask_helm_for_newest(const std::vector<std::string>& versions, const std::string& range);

// What points helm at one cluster, whatever its own variables say.
struct ClusterAccess {
  std::vector<std::string> flags;
  std::vector<std::pair<std::string, std::string>> environment;

  // `arguments` start with helm's subcommand.
  system::Command command(std::vector<std::string> arguments) const;
};

// Where an Application or a HelmRelease holds the settings of a chart.
struct ValuesField {
  Object definition;
  Path path;  // of the HelmRelease's `spec`, or of the `helm` of the Application's source
};

// All that decides what a chart renders.
struct RenderRequest {
  // What the deployer does with the files of crds/.
  enum class Crds { installed_once, upgraded, skipped };

  LocalChart chart;
  std::string release;
  std::string ns;
  Values values;
  std::string kube_version;
  std::vector<std::string> api_versions;
  Crds crds = Crds::installed_once;
  bool validates_values = true;
  bool renders_twice = true;  // to find the values that differ from render to render

  bool is_upgrade = false;  // .Release.IsUpgrade
  // For a release that was found in a cluster:
  std::optional<ClusterAccess> cluster;
  std::int64_t revision = 0;

  // For a chart that a repository deploys:
  std::shared_ptr<const Owner> owner;
  std::optional<ValuesField> values_field;
  std::function<std::vector<Object>(std::vector<Object>)> post_render;
  // Gives what `render` prints, from a cache if it holds these inputs.
  std::function<std::vector<Document>(const std::string& inputs, const std::function<std::string()>& render)> cached;
};

// One run of `helm template`, with `overrides` on top of the values. Each object's file is its template.
// A cache keeps the runs of each `attempt` apart.
std::vector<Object> helm_template(const RenderRequest& installation, const Node& overrides, int attempt = 0);

// The same from `helm upgrade --dry-run=server`, in which `lookup` and .Capabilities see the request's cluster. It has
// nothing from crds/.
std::vector<Object> helm_dry_run(const RenderRequest& installation, const Node& overrides);

// The objects and hooks of a release as helm prints one in JSON.
std::vector<Object> objects_of_release(const Node& release, const std::string& label);

}  // namespace belay::helm
