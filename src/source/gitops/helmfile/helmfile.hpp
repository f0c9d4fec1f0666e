#pragma once

#include <optional>
#include <string>
#include <vector>

#include "helm/chart_cache.hpp"
#include "helm/values.hpp"
#include "source/render/render_tools.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// One release of a helmfile, in one environment.
struct HelmfileRelease {
  std::string name;
  std::string ns;
  std::string context;                     // the kubeconfig context that it goes to, if it names one
  std::optional<std::string> local_chart;  // a path in the tree: a chart, a kustomization or a folder of manifests
  helm::RemoteChart remote_chart;          // otherwise
  helm::Values values;
  std::string kube_version;
  std::vector<std::string> api_versions;
  Node kustomization;        // what helmfile has kustomize do to the render, such as `patches`; null for nothing
  bool is_installed = true;  // false: helmfile uninstalls it
  std::string file;          // the helmfile that defines it
  // Why the values above are not all, if they are not: secrets that belay cannot decrypt, hooks that it does not run.
  std::string unread;
  std::string unread_digest;  // changes with whatever was not read
};

struct HelmfileState {
  std::vector<HelmfileRelease> releases;
  Paths inputs;  // the helmfiles, values files and whatever else it reads, apart from charts
};

// Whether helmfile would take this file by default: helmfile.yaml, helmfile.d/*.yaml and their .gotmpl forms.
bool is_default_helmfile(std::string_view path);
// Whether it is a helmfile under any name.
bool is_helmfile(const Tree& tree, const std::string& path);

// The files that a helmfile may read, as far as its text tells: for when it cannot be evaluated. Other helmfiles that
// it includes are among them.
Paths helmfile_inputs(const Tree& tree, const std::string& file);

// The environments that are deployed; `default` if it defines none.
std::vector<std::string> helmfile_environments(const Tree& tree, const std::string& file, RenderTools& tools);

// Has the real helmfile evaluate it, in a private copy. Throws an Error that names the cause.
HelmfileState evaluate_helmfile(const Tree& tree, const std::string& file, const std::string& environment,
                                RenderTools& tools);

}  // namespace belay::source
