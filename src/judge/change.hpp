#pragma once

#include <map>
#include <span>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "k8s/crd/crd.hpp"
#include "k8s/inventory.hpp"
#include "rules/options.hpp"

namespace belay::judge {

// What applying TO over FROM does to each object, before any profile is asked. With no FROM it is TO alone.
class Change {
public:
  // An object of FROM that the release no longer has.
  struct RemovedObject {
    enum class Reason {
      none,        // it is pruned
      foreign,     // it is no part of the release
      annotation,  // one protects it
      crd,         // the deployer does not delete this CRD
      no_pruning,  // the deployer deletes nothing
    };

    const Object* object;
    Reason kept_for = Reason::none;

    bool is_kept() const { return kept_for != Reason::none; }
  };

  // The inventories and options must outlive it.
  Change(const Inventory* from, const Inventory& to, const Options& options);

  const Inventory* from() const { return from_; }
  const Inventory& to() const { return *to_; }
  const Options& options() const { return *options_; }
  // As given, or else as the source or FROM's labels tell; none if nothing does.
  std::optional<Deployer> deployer() const { return deployer_; }

  // The same for one object of FROM, which may bear another's mark.
  std::optional<Deployer> deployer_of(const Object& of_from) const;

  std::span<const RemovedObject> removed_objects() const { return removed_; }
  bool is_pruned(const Object& of_from) const;
  // The object once the change is applied: TO's, or FROM's if it is kept.
  const Object* after(const ObjectId& id) const;

  // The CRD in force for a kind before and after the change, or null if neither source has it.
  const Crd* crd_before(std::string_view group, std::string_view kind) const;
  const Crd* crd_after(std::string_view group, std::string_view kind) const;
  // Whether TO's CRD stands in a chart's crds/ and so is not applied: Helm does that only on the first install.
  bool is_left_behind(const Object& crd_of_to) const;

private:
  using Crds = std::map<std::pair<std::string_view, std::string_view>, Crd>;

  void find_removed_objects();
  RemovedObject::Reason reason_to_keep(const Object& object) const;

  const Inventory* from_;
  const Inventory* to_;
  const Options* options_;
  std::optional<Deployer> deployer_;
  std::optional<Deployer> stated_deployer_;
  bool is_upgrade_;  // some of TO is deployed already
  std::vector<RemovedObject> removed_;
  std::unordered_set<ObjectId> pruned_;
  Crds crds_before_;
  Crds crds_applied_;
};

}  // namespace belay::judge
