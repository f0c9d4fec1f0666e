#include "kube/config.hpp"

#include <map>
#include <vector>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::kube {
namespace {

namespace fs = std::filesystem;

using NamedEntries = std::map<std::string, Node, std::less<>>;

// Several files as one: the first to set a name or the current context wins.
struct Kubeconfig {
  std::string current_context;
  NamedEntries clusters;
  NamedEntries users;
  NamedEntries contexts;
};

std::vector<fs::path> kubeconfig_files(const Target& target) {
  if (!target.kubeconfig.empty()) {
    return {target.kubeconfig};
  }
  const std::string listed = system::environment_variable("KUBECONFIG");
  const std::string paths = listed.empty() ? system::environment_variable("HOME") + "/.kube/config" : listed;
  std::vector<fs::path> files;
  for (const auto path : split(paths, ':')) {
    if (std::error_code ignored; fs::exists(path, ignored)) {
      files.emplace_back(path);
    }
  }
  return files;
}

Node read_kubeconfig(std::string_view bytes, const fs::path& file) {
  Node root;
  try {
    root = read_document(bytes, file.string());
  } catch (const Error& error) {
    // The lines after the first quote the file, which holds credentials.
    throw Error("{}", split(error.what(), '\n').front());
  }
  if (!root.is_null() && (!root.is_map() || (root["kind"].is_string() && root["kind"].text() != "Config"))) {
    throw Error("{} is not a kubeconfig", file.string());
  }
  return root;
}

Node with_absolute_paths(Node entry, const fs::path& folder) {
  for (const auto* key : {"certificate-authority", "client-certificate", "client-key", "tokenFile"}) {
    if (!entry[key].is_empty()) {
      entry = entry.with(key, (folder / entry[key].text()).string());
    }
  }
  // A bare command is looked up on PATH.
  if (const auto command = entry["exec"]["command"].text(); command.contains('/')) {
    entry = entry.with("exec", entry["exec"].with("command", (folder / command).string()));
  }
  return entry;
}

void merge_kubeconfig(Kubeconfig& merged, std::string_view bytes, const fs::path& file) {
  const Node root = read_kubeconfig(bytes, file);
  const auto folder = fs::absolute(file).parent_path();
  const auto add = [&](NamedEntries& entries, const std::string& key) {
    for (const Node& item : root[key + "s"].items()) {
      entries.emplace(item["name"].spelling(), with_absolute_paths(item[key], folder));
    }
  };
  add(merged.clusters, "cluster");
  add(merged.users, "user");
  add(merged.contexts, "context");
  if (merged.current_context.empty()) {
    merged.current_context = root["current-context"].spelling();
  }
}

const Node& named_entry(const NamedEntries& entries, std::string_view what, std::string_view name) {
  if (const auto found = entries.find(name); found != entries.end()) {
    return found->second;
  }
  const auto names = mapped(entries, &NamedEntries::value_type::first);
  throw Error("the kubeconfig has no {} \"{}\"; it has {}", what, name, names.empty() ? "none" : join(names, ", "));
}

std::string server_url(std::string url) {
  if (url.empty()) {
    throw Error("the kubeconfig's cluster has no server");
  }
  url.erase(url.find_last_not_of('/') + 1);
  return url.contains("://") ? url : "https://" + url;
}

Config config_of(const Kubeconfig& kubeconfig, std::string_view context_name, const ReadFile& read) {
  const Node& context = named_entry(kubeconfig.contexts, "context", context_name);
  const Node& cluster = named_entry(kubeconfig.clusters, "cluster", context["cluster"].spelling());
  Config config{.server = server_url(cluster["server"].spelling()),
                .context = std::string(context_name),
                .ns = context["namespace"].spelling(),
                .authority = inline_or_file(cluster, "certificate-authority", read),
                .server_name = cluster["tls-server-name"].spelling(),
                .proxy = cluster["proxy-url"].spelling(),
                .insecure = cluster["insecure-skip-tls-verify"].is_true(),
                .compresses = !cluster["disable-compression"].is_true()};
  if (config.insecure && !config.authority.empty()) {
    throw Error("the kubeconfig sets both a certificate authority and insecure-skip-tls-verify: remove one");
  }
  // As in kubectl, credentials never travel in the clear.
  if (!context["user"].is_empty() && config.server.starts_with("https://")) {
    config.user = named_entry(kubeconfig.users, "user", context["user"].spelling());
  }
  for (const Node& extension : cluster["extensions"].items()) {
    if (extension["name"].text() == "client.authentication.k8s.io/exec") {
      config.exec_extension = extension["extension"];
    }
  }
  return config;
}

Config chosen_config(const Target& target) {
  Kubeconfig kubeconfig;
  for (const auto& file : kubeconfig_files(target)) {
    merge_kubeconfig(kubeconfig, system::read_file(file), file);
  }
  if (const auto& context = target.context.empty() ? kubeconfig.current_context : target.context; !context.empty()) {
    return config_of(kubeconfig, context, system::read_file);
  }
  if (!helm_setting("KUBEAPISERVER").empty()) {
    return {};
  }
  if (!kubeconfig.contexts.empty()) {
    throw Error("the kubeconfig has no current context: choose one with --context");
  }
  if (const auto host = system::environment_variable("KUBERNETES_SERVICE_HOST");
      !host.empty() && target.kubeconfig.empty()) {
    auto config = in_cluster_config(host, system::environment_variable("KUBERNETES_SERVICE_PORT"),
                                    "/var/run/secrets/kubernetes.io/serviceaccount");
    if (const auto own = system::environment_variable("POD_NAMESPACE"); !own.empty()) {
      config.ns = own;
    }
    return config;
  }
  throw Error("no cluster is configured: give a kubeconfig with --kubeconfig or KUBECONFIG");
}

// With the server, authority, token and impersonation that `helm belay` was given, so that both reach one cluster.
Config with_helm_settings(Config config) {
  if (const auto server = helm_setting("KUBEAPISERVER"); !server.empty()) {
    config.server = server_url(server);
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

}  // namespace

bool is_helm_plugin() { return system::environment_variable("HELM_PLUGIN_NAME") == "belay"; }

std::string helm_setting(const std::string& name) {
  return is_helm_plugin() ? system::environment_variable("HELM_" + name) : "";
}

Config load_config(const Target& target) {
  Config config = target.resolved ? *target.resolved : with_helm_settings(chosen_config(target));
  if (!target.ns.empty()) {
    config.ns = target.ns;
  } else if (config.ns.empty()) {
    config.ns = "default";
  }
  return config;
}

Config parse_config(std::string_view bytes, const fs::path& file, const ReadFile& read) {
  Kubeconfig kubeconfig;
  merge_kubeconfig(kubeconfig, bytes, file);
  return config_of(kubeconfig, kubeconfig.current_context, read);
}

Config in_cluster_config(std::string_view host, std::string_view port, const fs::path& folder) {
  const std::string address = host.contains(':') ? fmt::format("[{}]", host) : std::string(host);
  return {.server = fmt::format("https://{}:{}", address, port.empty() ? "443" : port),
          .ns = std::string(trim(system::read_file(folder / "namespace"))),
          .authority = system::read_file(folder / "ca.crt"),
          .user = Node::map({{"tokenFile", (folder / "token").string()}})};
}

std::string inline_or_file(const Node& entry, std::string_view key, const ReadFile& read) {
  if (const auto encoded = entry[fmt::format("{}-data", key)].text(); !encoded.empty()) {
    auto bytes = decode_base64(encoded);
    if (!bytes) {
      throw Error("the kubeconfig's {}-data is not base64", key);
    }
    return std::move(*bytes);
  }
  return entry[key].is_empty() ? "" : read(entry[key].text());
}

}  // namespace belay::kube
