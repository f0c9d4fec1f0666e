#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/gitops/argo/application.hpp"

namespace belay::source {
namespace {

// A plugin is written as a ConfigManagementPlugin, as text in a ConfigMap, or under its name in the values of Argo CD's
// chart. `key` is the one that the node stands under.
void collect_plugins(const Node& node, std::string_view key, const std::string& name, std::vector<Node>& plugins) {
  if (node["generate"].is_map() && (key == name || node["name"].text() == name)) {
    plugins.push_back(node);
  } else if (node["kind"].text() == "ConfigManagementPlugin") {
    const auto own_name = node["metadata"]["name"].spelling();
    if (name == own_name || name == fmt::format("{}-{}", own_name, node["spec"]["version"].spelling())) {
      plugins.push_back(node["spec"]);
    }
  } else if (node.text().contains("generate:")) {
    try {
      collect_plugins(read_document(node.text(), ""), "", name, plugins);
    } catch (const Error&) {
      return;  // some other text
    }
  }
  for (const auto& entry : node.entries()) {
    collect_plugins(entry.value, entry.key, name, plugins);
  }
  for (const auto& item : node.items()) {
    collect_plugins(item, "", name, plugins);
  }
}

bool only_runs_kustomize(const Node& plugin) {
  static const RE2 build(
      R"(((/bin/)?(ba)?sh -c )?kustomize build( (\.|--enable-helm|--load-restrictor[= ]LoadRestrictionsNone))*\s*)");
  auto words = mapped(plugin["generate"]["command"].items(), &Node::spelling);
  append(words, mapped(plugin["generate"]["args"].items(), &Node::spelling));
  return plugin["init"].is_empty() && RE2::FullMatch(join(words, " "), build);
}

}  // namespace

bool is_kustomize_plugin(const std::string& name, const Repository& repository) {
  std::vector<Node> plugins;
  const auto& tree = *repository.tree();
  for (const auto& file : repository.all_manifest_files()) {
    if (!tree.is_file(file) || !tree.read(file).contains("kustomize") || !tree.read(file).contains("generate")) {
      continue;
    }
    try {
      for (const auto& document : tree.documents(file)) {
        collect_plugins(document.root, "", name, plugins);
      }
    } catch (const Error&) {
      continue;  // whatever deploys that file reports it
    }
  }
  return !name.empty() && !plugins.empty() && std::ranges::all_of(plugins, only_runs_kustomize);
}

}  // namespace belay::source
