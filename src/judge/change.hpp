#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/options.hpp"
#include "state/crd.hpp"
#include "state/inventory.hpp"

namespace belay {

// What applying TO over FROM does to each object, before any profile is asked. With no FROM it is TO alone.
class Change {
public:
  // An object of FROM that TO does not have.
  struct Leaver {
    enum class Fate {
      pruned,
      kept,  // by an annotation, by the deployer's way with CRDs, or because it is no part of the release
    };

    const Object* object;
    Fate fate;
  };

  // The inventories and options must outlive it.
  Change(const Inventory* from, const Inventory& to, const Options& options);

  const Inventory* from() const { return from_; }
  const Inventory& to() const { return *to_; }
  const Options& options() const { return *options_; }
  // As given, or else as the source or FROM's labels tell; none if nothing does.
  std::optional<Deployer> deployer() const { return deployer_; }

  std::span<const Leaver> leavers() const { return leavers_; }
  bool is_pruned(const Object& of_from) const;
  // The object once the change is applied: TO's, or FROM's if it is kept.
  const Object* after(const ObjectId& id) const;

  // The CRD in force for a kind before and after the change, or null if neither source has it.
  const Crd* crd_before(std::string_view group, std::string_view kind) const;
  const Crd* crd_after(std::string_view group, std::string_view kind) const;

private:
  const Inventory* from_;
  const Inventory* to_;
  const Options* options_;
  std::optional<Deployer> deployer_;
  std::vector<Leaver> leavers_;
};

}  // namespace belay
