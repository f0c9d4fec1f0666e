#include "kube/helm_plugin.hpp"

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::kube {

bool is_helm_plugin() { return system::environment_variable("HELM_PLUGIN_NAME") == "belay"; }

std::string helm_setting(std::string_view name) {
  return is_helm_plugin() ? system::environment_variable("HELM_" + std::string(name)) : "";
}

Config with_helm_settings(Config config) {
  if (auto server = helm_setting("KUBEAPISERVER"); !server.empty()) {
    server.erase(server.find_last_not_of('/') + 1);
    config.server = server.contains("://") ? server : "https://" + server;
  }
  if (const auto file = helm_setting("KUBECAFILE"); !file.empty()) {
    config.authority = system::read_file(file);
    config.insecure = false;
  }
  if (helm_setting("KUBEINSECURE_SKIP_TLS_VERIFY") == "true") {
    config.authority.clear();
    config.insecure = true;
  }
  if (auto name = helm_setting("KUBETLS_SERVER_NAME"); !name.empty()) {
    config.server_name = std::move(name);
  }
  if (const auto token = helm_setting("KUBETOKEN"); !token.empty()) {
    config.user = Node::map({{"token", token}});
  }
  if (const auto user = helm_setting("KUBEASUSER"); !user.empty()) {
    config.user = config.user.with("as", user);
  }
  if (const auto groups = helm_setting("KUBEASGROUPS"); !groups.empty()) {
    config.user = config.user.with("as-groups", Node::list_of(split(groups, ',')));
  }
  if (!config.server.starts_with("https://")) {
    config.user = {};
  }
  return config;
}

}  // namespace belay::kube
