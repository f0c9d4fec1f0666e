#include "k8s/server_defaults.hpp"

#include "base/image.hpp"
#include "document/diff.hpp"
#include "k8s/kinds.hpp"

namespace belay::inline k8s {
namespace {

std::string_view default_pull_policy(const Node& container) {
  const auto image = Image::parse(container["image"].text());
  return image.tag == "latest" || (image.tag.empty() && image.digest.empty()) ? "Always" : "IfNotPresent";
}

bool is_server_default(const Node& map, std::string_view parent, const Entry& entry) {
  const auto key = entry.key.view();
  if (key == "imagePullPolicy") {
    return entry.value.text() == default_pull_policy(map);
  }
  static const auto& defaults = api_server_table("defaults");
  const auto& known = defaults[key];
  return known.is_map() && entry.value.spelling() == known["value"].spelling() &&
         (known["under"].is_null() || known["under"].text() == parent);
}

Node stripped(const Node& node, std::string_view parent) {
  const bool holds_users_keys = parent == "labels" || parent == "annotations" || parent == "nodeSelector" ||
                                parent == "matchLabels" || parent == "volumeAttributes";
  if (node.is_list()) {
    return with_children(node, [&](std::string_view /*key*/, const Node& item) { return stripped(item, parent); });
  }
  if (!node.is_map() || holds_users_keys) {
    return node;
  }
  std::vector<Entry> entries;
  for (const auto& entry : node.entries()) {
    if (entry.key.view() == "serviceAccount") {  // the older name of serviceAccountName, which the server keeps in step
      if (!node.find("serviceAccountName")) {
        entries.push_back({"serviceAccountName", entry.value});
      }
    } else if (!is_server_default(node, parent, entry)) {
      entries.push_back({entry.key, stripped(entry.value, entry.key)});
    }
  }
  return Node::take_map(entries);
}

}  // namespace

Node without_server_defaults(const Node& node) { return stripped(node, node.find("containers") ? "spec" : ""); }

}  // namespace belay::inline k8s
