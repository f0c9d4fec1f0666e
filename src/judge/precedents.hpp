#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "judge/datastore.hpp"
#include "judge/pairing.hpp"

namespace belay {

// Remembers assessments, so that a fleet costs one for each distinct configuration. A precedent is used only if all
// that went into it is the same: the resources, their operators, the facts, and every neighbour that was looked up.
class Precedents {
public:
  // The result lasts until the next call.
  const Assessment& recall_or(Subjects& subjects, std::optional<Deployer> deployer,
                              const std::function<Assessment()>& assess);

private:
  struct Lookup {
    bool before = false;
    Node query;
    Node answer;
  };

  struct Precedent {
    std::vector<Lookup> lookups;
    Assessment assessment;
  };

  std::unordered_map<Node, Precedent> precedents_;
  Assessment latest_;
};

}  // namespace belay
