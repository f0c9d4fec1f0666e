#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "state/state.hpp"

namespace belay::judge {

// Finds what ties an object of any kind to the datastores and claims of a state. It knows no kind's schema, and goes
// by Kubernetes' conventions for selectors and references.
class Links {
public:
  // The state must outlive it.
  explicit Links(const state::State& state);

  // Such as "selects the pods of db/events"; empty if nothing links the object.
  std::string describe(const Object& object) const;

private:
  // A name that a datastore or a claim gives in its spec.
  struct Reference {
    const Object* user;
    std::string key;  // with the key above it, in lower case
  };

  const Object* user_of(const Object& object) const;
  const Object* named_by(const Object& object) const;
  const Object* selected_by(const Object& object) const;
  std::vector<const Object*> datastores_in(std::string_view ns) const;

  const state::State* state_;
  std::multimap<std::string_view, Reference> references_;      // by the name given
  std::multimap<std::string_view, const Object*> datastores_;  // by namespace
};

}  // namespace belay::judge
