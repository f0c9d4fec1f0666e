#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "document/node.hpp"
#include "system/files.hpp"

namespace belay::kube {

struct Config;

// Which cluster the user means. What is empty falls back as it does in kubectl.
struct Target {
  std::string kubeconfig;
  std::string context;
  std::string ns;
  std::shared_ptr<const Config> resolved;  // if set, no kubeconfig is read again
};

// How to reach one API server.
struct Config {
  std::string server;   // a URL without a closing slash
  std::string context;  // of the kubeconfig; empty if none was used
  std::string ns;
  std::string authority;  // PEM; empty for the system's
  std::string server_name;
  std::string proxy;
  bool insecure = false;
  bool compresses = true;
  Node user;                         // as in a kubeconfig, with its paths made absolute
  Node exec_extension;               // what the cluster's entry passes to a credential plugin
  std::chrono::seconds timeout{60};  // for each try of a request
};

// Reads `--kubeconfig`, else the files in KUBECONFIG, else ~/.kube/config; if those name no cluster and this is a pod,
// its service account. Throws an Error that names what is missing.
Config load_config(const Target& target);

bool is_helm_plugin();
// $HELM_NAME under `helm belay`, and otherwise empty. Helm passes its --kube-* flags to a plugin in this way.
std::string helm_setting(const std::string& name);

using ReadFile = std::function<std::string(const std::filesystem::path&)>;

// The current context of one kubeconfig. It runs nothing, and reaches the files that it names only through `read`.
Config parse_config(std::string_view bytes, const std::filesystem::path& file, const ReadFile& read);

// For a pod whose service account is mounted at `folder`.
Config in_cluster_config(std::string_view host, std::string_view port, const std::filesystem::path& folder);

// The bytes of a kubeconfig field that may be inline (`KEY-data`) or in a file (`KEY`); empty if it is neither.
std::string inline_or_file(const Node& entry, std::string_view key, const ReadFile& read = system::read_file);

}  // namespace belay::kube
