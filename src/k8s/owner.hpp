#pragma once

#include <cstdint>
#include <string>

namespace belay::inline k8s {

// What deploys an object of a repository, which decides what its removal does.
struct Owner {
  enum class Type {
    files,          // nothing in the repository: someone applies it
    helm,           // Helm itself, or helmfile
    kustomization,  // Flux
    helm_release,   // Flux
    application,    // Argo CD
    application_set,
  };

  Type type = Type::files;
  std::string id;                      // to the deployer, another id is another owner, and the old one is deleted
  std::string name;                    // "HelmRelease shop/ledger"
  std::string chart;                   // of a HelmRelease, which Flux uninstalls when it gets another
  bool upgrades_other_charts = false;  // unless it is told not to
  bool prunes = true;                  // it deletes an object that it no longer has
  bool cascades = true;                // its objects are deleted with it
  bool is_uninstalled = false;         // it is there only to be deleted: `installed: false` in a helmfile
  bool is_suspended = false;
  bool forces = false;                // Flux's `force`, or Argo CD's Force=true
  bool replaces = false;              // Argo CD's Replace=true
  bool applies_only_changes = false;  // Argo CD's ApplyOutOfSyncOnly=true
};

// Something in a repository that belay could not render, in whole or in part.
struct Unread {
  std::string owner;  // an Owner::id
  std::string name;
  std::string ns;  // where its objects would be, if that is known
  std::string file;
  std::uint32_t line = 0;
  std::string reason;
  std::string fix;
  std::string digest;           // changes when what was not read does
  bool is_only_values = false;  // its owner's objects are known, but for some values in them
  std::string used_by;          // for such values: `KIND NAMESPACE/NAME` of the object that has them, if just one does
  bool lacks_values = false;    // it is a `valuesFrom` that is not in the source
  bool is_changed = true;
};

}  // namespace belay::inline k8s
