#include "plan/objects.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/quantity.hpp"
#include "k8s/crd/crd.hpp"
#include "k8s/secret.hpp"

namespace belay::plan {
namespace {

bool holds_all_of(const Node& live, const Node& wanted) {
  if (wanted.is_map()) {
    return live == wanted || std::ranges::all_of(wanted.entries(), [&](const Entry& entry) {
             return holds_all_of(live[entry.key], entry.value);
           });
  }
  if (wanted.is_list()) {
    return std::ranges::equal(live.items(), wanted.items(), holds_all_of);
  }
  // The server leaves out zero values, and respells quantities.
  const bool is_zero = wanted.is_empty() || wanted == Node(false) || wanted == Node(0);
  if (live == wanted || wanted.is_null() || (live.is_null() && is_zero)) {
    return true;
  }
  const auto size = Quantity::parse(live.spelling());
  return size && size == Quantity::parse(wanted.spelling());
}

Node comparable(const Object& object, const Object& counterpart) {
  auto root = as_applied(object);
  root = root.with("metadata", root["metadata"].without("namespace"));
  if (!object.is("", "Secret")) {
    return root;
  }
  const auto digests = secret_digests(object);
  auto steady = digests;
  for (const auto& [key, digest] : digests.entries()) {
    steady = is_random(object, key) || is_random(counterpart, key) ? steady.without(key) : steady;
  }
  return root.without("stringData").with("data", steady);
}

}  // namespace

SharedState state_like(const state::State& like, std::vector<Object> objects) {
  const auto& own = like.inventory().manifests();
  Manifests manifests{own.name,     std::move(objects), own.default_namespace,
                      own.deployer, own.kube_version,   own.forbidden_lists};
  manifests.cluster = own.cluster;
  manifests.owners = own.owners;
  manifests.cluster_scopes = own.cluster_scopes;
  // A state on the way has objects of both ends, and their owners with them.
  for (const auto& object : manifests.objects) {
    const auto& owner = object.origin().owner;
    if (owner && !own.owners.empty() && !contains(manifests.owners, owner->id, &Owner::id)) {
      manifests.owners.push_back(*owner);
    }
  }
  return std::make_shared<const state::State>(std::move(manifests), like.profiles());
}

SharedState with_objects(const state::State& state, const std::vector<Object>& changed) {
  auto objects = state.inventory().manifests().objects;
  append(objects, changed);
  return state_like(state, std::move(objects));
}

SharedState without_objects(const state::State& state, const std::function<bool(const Object&)>& is_left_out) {
  auto objects = state.inventory().manifests().objects;
  std::erase_if(objects, is_left_out);
  return state_like(state, std::move(objects));
}

Node as_applied(const Object& object) {
  if (!object.is_live()) {
    return object.root();
  }
  auto metadata = object["metadata"];
  for (const auto* key : {"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink"}) {
    metadata = metadata.without(key);
  }
  const auto annotations = metadata["annotations"]
                               .without("kubectl.kubernetes.io/last-applied-configuration")
                               .without("deployment.kubernetes.io/revision");
  metadata = annotations.is_empty() ? metadata.without("annotations") : metadata.with("annotations", annotations);
  return object.root().without("status").with("metadata", metadata);
}

bool is_unchanged(const Object& deployed, const Object& wanted) {
  if (deployed.root() == wanted.root()) {
    return true;
  }
  const auto was = comparable(deployed, wanted);
  const auto is = comparable(wanted, deployed);
  return deployed.is_live() && !wanted.is_live() ? holds_all_of(was, is.without("status")) : was == is;
}

Object applied_by_hand(const Object& object) {
  if (!object.origin().in_crds_folder || !is_crd(object)) {
    return object;
  }
  return Object(object.root(), std::make_shared<const Origin>(Origin{.file = object.origin().file}));
}

bool grants_access(const Object& object) {
  return object.group() == "rbac.authorization.k8s.io" || object.is("", "ServiceAccount");
}

const Object* find_crd(const Inventory& inventory, std::string_view group, std::string_view kind) {
  for (const auto* crd : inventory.all("apiextensions.k8s.io", "CustomResourceDefinition", "")) {
    if ((*crd)["spec"]["group"].text() == group && (*crd)["spec"]["names"]["kind"].text() == kind) {
      return crd;
    }
  }
  return nullptr;
}

std::vector<Path> differences(const Node& left, const Node& right) {
  std::vector<Path> found;
  const auto add = [&](const Path& step) {
    for (const auto& rest : differences(get(left, step), get(right, step))) {
      found.push_back(step / rest);
    }
  };
  if (left == right) {
    return found;
  }
  if (left.is_map() && right.is_map()) {
    for (const auto& [key, value] : left.entries()) {
      add(Path().key(key));
    }
    for (const auto& [key, value] : right.entries()) {
      if (!left.find(key)) {
        add(Path().key(key));
      }
    }
  } else if (left.is_list() && right.is_list() && left.items().size() == right.items().size()) {
    for (std::size_t i = 0; i < left.items().size(); ++i) {
      add(Path().index(i));
    }
  } else {
    found.emplace_back();
  }
  return found;
}

Node with_texts(const Node& node, const std::function<std::string(std::string_view)>& rewrite) {
  if (node.is_string()) {
    return Node(rewrite(node.text())).at(node.position());
  }
  std::vector<Node> items;
  std::vector<Entry> entries;
  for (const auto& item : node.items()) {
    items.push_back(with_texts(item, rewrite));
  }
  for (const auto& [key, value] : node.entries()) {
    entries.push_back({key, with_texts(value, rewrite)});
  }
  if (items.empty() && entries.empty()) {
    return node;
  }
  return (node.is_list() ? Node::take_list(items) : Node::take_map(entries)).at(node.position());
}

}  // namespace belay::plan
