#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/image.hpp"
#include "base/version.hpp"
#include "k8s/inventory.hpp"
#include "profile/registry.hpp"

namespace belay::state {

// The workload that runs an operator.
struct Operator {
  const profile::Profile* profile = nullptr;
  const Object* object = nullptr;
  std::size_t container = 0;
  Image image;
  std::optional<Version> version;                      // none if neither tag nor digest tells
  const profile::CatalogueRelease* release = nullptr;  // null if the catalogue does not list it
  std::vector<std::string> watched;                    // namespaces; none: all
  Node variable;                                       // `operator` in conditions
  Node configuration;  // the same less its namespace, for telling which operators are set up alike
  std::vector<std::pair<std::string, std::string>> settings_kinds;  // groups and kinds that its `settings` looked up

  Path image_path() const;
  std::string version_or_image() const { return version ? version->text() : image.text(); }
};

struct Datastore {
  const profile::Profile* profile = nullptr;
  const profile::DatastoreProfile* model = nullptr;
  const Object* object = nullptr;
  const Operator* run_by = nullptr;  // null if the source has no operator that watches it
};

// A source's objects, with the operators and datastores recognised in them.
// Pointers into it last as long as it does, moved or not.
class State {
public:
  // Without a default namespace, objects that name none are put where the others are, or else in `default`.
  State(Manifests manifests, profile::Profiles profiles);
  State(State&&) = default;
  State& operator=(State&&) = default;

  const Inventory& inventory() const { return inventory_; }
  const profile::Profiles& profiles() const { return profiles_; }
  std::span<const Operator> operators() const { return operators_; }
  std::span<const Datastore> datastores() const { return datastores_; }

  // Of several that watch the namespace, the one that lives in it.
  const Operator* operator_for(const profile::Profile& profile, std::string_view ns) const;
  // What an object of this state is; null if it is not that.
  const Operator* as_operator(const Object* object) const;
  const Datastore* as_datastore(const Object* object) const;
  const Operator* find_operator(const ObjectId& id) const { return as_operator(inventory_.find(id)); }
  const Datastore* find_datastore(const ObjectId& id) const { return as_datastore(inventory_.find(id)); }

private:
  void find_operators();
  void find_datastores();

  profile::Profiles profiles_;
  Inventory inventory_;
  std::vector<Operator> operators_;
  std::vector<Datastore> datastores_;
  std::unordered_multimap<std::string_view, const Operator*> watchers_;  // by namespace; "" for all
};

// Gives two sources that are to be compared the same default namespace, where they have none: the one that their
// objects name. A render that leaves namespaces out then lines up with an export that writes them.
void share_default_namespace(Manifests& from, Manifests& to);

}  // namespace belay::state
