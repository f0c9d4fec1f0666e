#pragma once

#include "k8s/crd/crd.hpp"
#include "kube/client.hpp"

namespace belay::migrate {

// A CRD as it was when it was read.
struct MigratedCrd {
  Crd crd;
  kube::Resource resource;          // the version through which its objects are read and written
  std::vector<std::string> stored;  // status.storedVersions

  // Throws an Error unless the CRD serves a version, is established and is not being deleted.
  explicit MigratedCrd(const Object& definition);

  std::string_view name() const { return crd.definition().name(); }
  kube::Resource through(std::string_view version) const;
  // Whether storedVersions holds the storage version alone.
  bool is_trimmed() const;
  // Whether a version is on its way out: not the storage version, nor a newer one that is served and was never stored.
  bool is_retiring(std::string_view version) const;
  // Whether `definition` is the same CRD with the same spec. The generation also catches a change that was undone.
  bool is_still(const Object& definition) const;
};

// Throws an Error if there is no such CRD.
Object read_definition(kube::Client& client, std::string_view name);

// Often enough to get through a conversion webhook that fails part of the time.
inline constexpr int webhook_tries = 12;

// A line to add to the message of a failure, with its likely cause and the way out; empty if they are not known.
std::string_view advice_on(std::string_view message);

}  // namespace belay::migrate
