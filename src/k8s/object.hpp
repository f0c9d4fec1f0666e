#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "document/path.hpp"
#include "k8s/owner.hpp"

namespace belay::inline k8s {

// Where an object came from. The objects of one file share one.
struct Origin {
  std::string file;             // as the user would name it; for a chart, the template
  std::string release;          // the Helm release that it is rendered for or read from, if known
  bool rendered = false;        // belay rendered it from a chart, so its lines are not those of `file`
  bool in_crds_folder = false;  // it stands in a chart's crds/, which Helm installs once and never upgrades
  bool in_templates = false;    // a render says that it is one of a chart's templates, so a part of the release
  bool from_cluster = false;    // read from an API server, where most objects are no part of the release
  bool from_catalogue = false;  // it stands in for an operator whose chart could not be fetched
  bool looks_up = false;        // its chart calls `lookup`, so against a cluster an unstable value may stay as it is
  std::vector<Path> unstable;   // the values that differ between two renders of the chart
  std::vector<Path> kept;       // those of them that stay as they are in an upgrade, since the chart looks them up
  // Set if it may be different, or absent, once Helm renders it against a cluster: a hash of its chart and values.
  std::optional<std::size_t> unsettled_render;
  bool has_unseen_data = false;  // its chart fills some of it in from an object of the cluster that is not its own
  Node written;                  // if a tool has rebuilt it: its document in `file`, or an empty map if it has none
  std::shared_ptr<const Owner> owner;  // for an object of a repository
};

// What makes two objects the same one. The views are into an Object.
struct ObjectId {
  std::string_view group;
  std::string_view kind;
  std::string_view ns;
  std::string_view name;

  auto operator<=>(const ObjectId&) const = default;
};

// One Kubernetes object. Cheap to copy.
class Object {
public:
  explicit Object(Node root, std::shared_ptr<const Origin> origin = nullptr);

  const Node& root() const { return root_; }
  const Node& operator[](std::string_view key) const { return root_[key]; }
  const Origin& origin() const { return *origin_; }

  const ObjectId& id() const { return id_; }
  std::string_view group() const { return id_.group; }
  std::string_view kind() const { return id_.kind; }
  // Empty for an object that has none, or whose namespace is neither written nor resolved.
  std::string_view ns() const { return id_.ns; }
  std::string_view name() const { return id_.name; }
  // The part of apiVersion after the group.
  std::string_view version() const;
  bool is(std::string_view group, std::string_view kind) const { return id_.kind == kind && id_.group == group; }

  std::string_view label(std::string_view key) const { return root_["metadata"]["labels"][key].text(); }
  std::string_view annotation(std::string_view key) const { return root_["metadata"]["annotations"][key].text(); }
  // Whether an API server has had it, as with an export.
  bool is_live() const;

  // The line of its origin's file that a field is written on; 0 if there is no such line.
  std::uint32_t line_of(const Path& field) const;
  // `NAMESPACE/NAME`, or the name alone.
  std::string display_name() const;
  // Whether a user means it by `NAME` or `NAMESPACE/NAME`.
  bool is_named(std::string_view given) const { return given == name() || given == display_name(); }

  // The same object in the namespace that it lands in; the document stays as written.
  Object in_namespace(Text ns) const;
  // The same origin and resolved namespace, with another document.
  Object with_root(Node root) const;

private:
  Node root_;
  std::shared_ptr<const Origin> origin_;
  Text resolved_namespace_;
  ObjectId id_;
};

// Whether it is a Flux Kustomization or HelmRelease, or an Argo CD Application or ApplicationSet.
bool defines_unit(const Object& object);

// A list that a cluster refused, so the absence of such objects proves nothing.
struct ForbiddenList {
  std::string group;
  std::string kind;
  std::string ns;      // empty for every namespace, or for a kind that has none
  std::string reason;  // names the verb and resource that are missing
};

// The objects of one source.
struct Manifests {
  std::string name;  // as the user gave it
  std::vector<Object> objects;
  std::string default_namespace;  // where objects that name none land, if the source says
  std::string deployer;           // helm, argocd, flux or kubectl, if the source says
  std::string kube_version;       // of the cluster, if the source is one
  std::vector<ForbiddenList> forbidden_lists;
  bool as_written = false;  // by the user, so an object that is there twice is a mistake and not an overlay
  // For a repository:
  std::string cluster;
  std::vector<Owner> owners;
  std::vector<Unread> unread;
  // The namespace of each `cluster:` part of the source; "" where the whole cluster was listed.
  std::vector<std::string> cluster_scopes;
};

}  // namespace belay::inline k8s

template <>
struct std::hash<belay::ObjectId> {
  std::size_t operator()(const belay::ObjectId& id) const {
    const std::hash<std::string_view> of;
    return (of(id.kind) * 31 + of(id.ns)) * 31 + of(id.name);
  }
};
