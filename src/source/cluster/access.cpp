#include "kube/config.hpp"
#include "source/cluster/cluster.hpp"

namespace belay::source {
namespace {

std::vector<std::string> cluster_flags(const SourceOptions& options, std::string_view context_flag,
                                       std::string_view server_flag) {
  const auto config = kube::load_config(target_of(options));
  std::vector<std::string> flags;
  if (!options.kubeconfig.empty()) {
    flags.push_back("--kubeconfig=" + options.kubeconfig);
  }
  // In a pod there is no context, and naming the server would keep these programs from using the service account.
  if (!config.context.empty()) {
    flags.push_back(fmt::format("{}={}", context_flag, config.context));
    flags.push_back(fmt::format("{}={}", server_flag, config.server));
  }
  return flags;
}

}  // namespace

SourceOptions resolve_cluster(SourceOptions options) {
  options.resolved_cluster = std::make_shared<const kube::Config>(kube::load_config(target_of(options)));
  return options;
}

std::vector<std::string> kubectl_flags(const SourceOptions& options) {
  return cluster_flags(options, "--context", "--server");
}

helm::ClusterAccess helm_access(const SourceOptions& options) {
  helm::ClusterAccess access{cluster_flags(options, "--kube-context", "--kube-apiserver"),
                             {{"HELM_DEBUG", "false"}, {"HELM_KUBECONTEXT", ""}}};
  // belay heeds these only as a Helm plugin, so otherwise they are cleared.
  for (const std::string name : {"KUBEAPISERVER", "KUBECAFILE", "KUBEINSECURE_SKIP_TLS_VERIFY", "KUBETLS_SERVER_NAME",
                                 "KUBETOKEN", "KUBEASUSER", "KUBEASGROUPS"}) {
    access.environment.emplace_back("HELM_" + name, kube::helm_setting(name));
  }
  return access;
}

void read_api_versions(helm::RenderRequest& installation, const SourceOptions& options) {
  if (installation.api_versions.empty() && installation.chart.files->mentions(".APIVersions")) {
    installation.api_versions = kube::Client(target_of(options)).api_versions();
  }
}

}  // namespace belay::source
