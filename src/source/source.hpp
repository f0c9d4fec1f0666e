#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "helm/chart.hpp"
#include "k8s/object.hpp"
#include "profile/registry.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"

namespace belay::kube {
struct Config;
}

namespace belay::source {

class Tree;

// `--render GLOB=COMMAND`
struct RenderCommand {
  std::string glob;
  std::string command;
};

// How charts are rendered and clusters are reached.
struct SourceOptions {
  std::vector<std::string> values_files;  // -f, in order
  std::vector<std::string> set_values;    // --set
  std::string ns;                         // -n
  std::string release;                    // the release name to render a chart under
  std::string kube_version;
  std::string kubeconfig;
  std::string context;
  std::shared_ptr<const profile::Profiles> profiles;  // null for the built-in ones
  bool drops_pins = false;        // the files of a folder are read without the pins of `plan --next --write`
  bool reads_all_config = false;  // `cluster:` does not leave Secrets and ConfigMaps to add_used_config
  helm::FetchOptions fetch;
  bool allows_exec = false;
  std::vector<RenderCommand> render_commands;
  std::string cluster;      // --cluster
  std::string base_branch;  // what a pull request is to be merged into
  std::optional<Deployer> deployer;
  std::shared_ptr<const kube::Config> resolved_cluster;  // if set, it stands for the kubeconfig and context

  profile::Profiles known_profiles() const { return profiles ? *profiles : profile::Profiles::built_in(); }
};

struct Source {
  Manifests manifests;
  std::vector<std::shared_ptr<const helm::Chart>> charts;  // those among its parts

  // Takes in the objects and charts of another, and what it knows of them.
  void add(Source other);
};

// The files of a source that is one folder and no chart; else null.
std::shared_ptr<const Tree> open_if_folder(std::string_view name, const SourceOptions& options);

// Reads a source as the user names it (docs/sources.md). Throws an Error that names the cause.
Source open_source(std::string_view name, const SourceOptions& options);

// Reads the two sides of a change at once. A chart that is given no release name or namespace takes the other side's.
// A `cluster:` side is yet to get its Secrets and ConfigMaps, from add_used_config.
std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options);

// The object that a finding is about; null if it is not among these.
const Object* find_object_of(const Finding& finding, const Manifests& manifests);

// Fills in Finding::values_key for the findings on objects that one of the source's charts rendered.
void name_values_keys(const Source& source, std::vector<Finding>& findings);

// Any release is safe to install over nothing, so a FROM that is empty by mistake must not be judged.
[[noreturn]] void throw_empty_from(std::string_view name);

// `/dev/null` if FROM is a revision from before its file or folder existed; else FROM. Runs git.
std::string null_if_not_yet_created(std::string_view from);

}  // namespace belay::source
