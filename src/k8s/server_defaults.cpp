#include "k8s/server_defaults.hpp"

#include <algorithm>
#include <array>

#include "base/image.hpp"
#include "base/text.hpp"

namespace belay::inline k8s {
namespace {

struct ServerDefault {
  std::string_view key;
  std::string_view value;
  std::string_view parent = "*";  // a glob for the key that its map stands under
};

// The zeroes and falses are fields that the server's types leave out when they write an object back.
constexpr auto server_defaults = std::to_array<ServerDefault>({
    {"terminationMessagePath", "/dev/termination-log"},
    {"terminationMessagePolicy", "File"},
    {"dnsPolicy", "ClusterFirst"},
    {"schedulerName", "default-scheduler"},
    {"restartPolicy", "Always", "spec"},
    {"terminationGracePeriodSeconds", "30", "spec"},
    {"protocol", "TCP"},
    {"hostPort", "0"},
    {"defaultMode", "420"},
    {"expirationSeconds", "3600", "serviceAccountToken"},
    {"initialDelaySeconds", "0"},
    {"timeoutSeconds", "1"},
    {"periodSeconds", "10"},
    {"successThreshold", "1"},
    {"failureThreshold", "3"},
    {"scheme", "HTTP", "httpGet"},
    {"path", "/", "httpGet"},
    {"apiVersion", "v1"},
    {"kind", "PersistentVolumeClaim"},
    {"volumeMode", "Filesystem"},
    {"phase", "Pending", "status"},
    {"divisor", "0"},
    {"readOnly", "false"},
    {"hostNetwork", "false"},
    {"hostPID", "false"},
    {"hostIPC", "false"},
    {"stdin", "false"},
    {"stdinOnce", "false"},
    {"tty", "false"},
});

std::string_view default_pull_policy(const Node& container) {
  const auto image = Image::parse(container["image"].text());
  return image.tag == "latest" || (image.tag.empty() && image.digest.empty()) ? "Always" : "IfNotPresent";
}

bool is_server_default(const Node& map, std::string_view parent, const Entry& entry) {
  const auto key = entry.key.view();
  if (key == "imagePullPolicy") {
    return entry.value.text() == default_pull_policy(map);
  }
  const auto* known = std::ranges::find(server_defaults, key, &ServerDefault::key);
  return known != server_defaults.end() && entry.value.spelling() == known->value &&
         matches_glob(parent, known->parent);
}

Node stripped(const Node& node, std::string_view parent) {
  const bool holds_users_keys = parent == "labels" || parent == "annotations" || parent == "nodeSelector" ||
                                parent == "matchLabels" || parent == "volumeAttributes";
  if (node.is_list()) {
    std::vector<Node> items;
    std::ranges::transform(node.items(), std::back_inserter(items),
                           [&](const Node& item) { return stripped(item, parent); });
    return Node::take_list(items);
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
