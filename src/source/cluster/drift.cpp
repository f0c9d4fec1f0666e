#include <fmt/core.h>

#include <set>

#include "base/lists.hpp"
#include "document/diff.hpp"
#include "k8s/live.hpp"
#include "source/cluster/deployed_release.hpp"
#include "state/state.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

Node with_live_values(const Node& stored, const Node& live, std::string_view key);

Node with_live_items(const Node& stored, const Node& live) {
  const auto name_of_item = [](const Node& item) { return item["name"].text(); };
  const auto names = mapped(stored.items(), name_of_item);
  std::vector<Node> items;
  if (!names.empty() && !contains(names, "") && std::set(names.begin(), names.end()).size() == names.size()) {
    for (const auto& item : stored.items()) {
      if (const auto* twin = find_by(live.items(), name_of_item(item), name_of_item)) {
        items.push_back(with_live_values(item, *twin, ""));
      }
    }
    return Node::list(std::move(items));
  }
  if (stored.items().size() != live.items().size()) {
    return live;
  }
  for (std::size_t i = 0; i < live.items().size(); ++i) {
    items.push_back(with_live_values(stored.item(i), live.item(i), ""));
  }
  return Node::list(std::move(items));
}

// Only the fields that the manifest sets, since an upgrade leaves the others alone. One that the live object lacks may
// be one that the server does not know, so it stays.
Node with_live_values(const Node& stored, const Node& live, std::string_view key) {
  if (live.is_null() || satisfies(live, stored, key)) {
    return stored;
  }
  if (stored.is_list() && live.is_list()) {
    return with_live_items(stored, live);
  }
  if (!stored.is_map() || !live.is_map()) {
    return stored.is_empty() ? stored : live;  // the server fills in what is empty
  }
  return with_children(
      stored, [&](std::string_view name, const Node& value) { return with_live_values(value, live[name], name); });
}

// Helm asks the live object, and not its manifest, whether to keep it.
Node with_live_policy(const Node& root, const Object& live) {
  static const auto path = Path().key("metadata").key("annotations").key("helm.sh/resource-policy");
  const auto& policy = get(live.root(), path);
  if (policy == get(root, path)) {
    return root;
  }
  return policy.is_null() ? erase(root, path) : with_value(root, path, policy);
}

}  // namespace

std::vector<Object> read_drift(std::vector<Object> stored, kube::Client& client, ClusterReader& reader,
                               const profile::Profiles& profiles) {
  const state::State release({.objects = stored, .default_namespace = client.ns()}, profiles);
  std::vector<Listing> listings;
  std::set<ObjectId> listed;
  for (const auto& object : release.inventory().objects()) {
    const bool matters = release.as_datastore(&object) != nullptr || release.as_operator(&object) != nullptr ||
                         object.is("", "PersistentVolumeClaim");
    if (matters && listed.insert({object.group(), object.kind(), object.ns(), {}}).second) {
      if (const auto resource = client.find(object.group(), object.kind(), object.version())) {
        listings.push_back({*resource, std::string(object.ns())});
      }
    }
  }
  const Inventory cluster({.objects = reader.read(listings)});
  for (auto& object : stored) {
    const auto ns = object.ns().empty() ? std::string_view(client.ns()) : object.ns();
    const auto* live = cluster.find({object.group(), object.kind(), ns, object.name()});
    if (!live) {
      continue;
    }
    const auto spec = with_live_values(object["spec"], (*live)["spec"], "spec");
    if (spec != object["spec"]) {
      system::write_warning(fmt::format("{} {} has been edited since Helm deployed it, so its live values are read",
                                        object.kind(), live->display_name()));
      object = object.with_root(object.root().with("spec", spec));
    }
    object = object.with_root(with_live_policy(object.root(), *live));
  }
  return stored;
}

}  // namespace belay::source
