#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "k8s/object.hpp"

namespace belay::inline rules {

// Something that manifests cannot show.
struct Fact {
  std::string datastore;  // `NAME` or `NAMESPACE/NAME`, of a datastore or a CRD; empty for all
  std::string name;
  std::string value;
};

// Given facts, looked up by datastore. One for `NAMESPACE/NAME` beats one for `NAME`, which beats one for all.
// Of two that name the datastore alike, the later wins.
class Facts {
public:
  explicit Facts(std::span<const Fact> given);

  // A map from each fact's name to its value; null if there is none.
  Node of(std::string_view display_name) const;
  Node of(const Object& object) const { return of(object.display_name()); }

private:
  std::map<std::string, Node, std::less<>> by_datastore_;
};

// Adds what a database says of itself, and drops the given facts that would otherwise beat it.
void add_probed_facts(std::vector<Fact>& facts, std::span<const Fact> probed);

}  // namespace belay::inline rules
