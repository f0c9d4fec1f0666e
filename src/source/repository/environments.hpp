#pragma once

#include <string>
#include <vector>

#include "source/repository/entry_point.hpp"

namespace belay::source {

// The entry points that go to one cluster, before and after a change. An Application may still send objects elsewhere.
struct Environment {
  enum class Type {
    deployed,  // by Flux, Argo CD or helmfile
    loose,     // kustomizations and manifests that someone applies
    chart,     // one chart that nothing deploys
    unlisted,  // one entry point that a deployer leaves out
  };

  Type type = Type::loose;
  std::string name;
  bool is_default = false;  // nothing sets it apart, so it may serve the others
  std::vector<EntryPoint*> from;
  std::vector<EntryPoint*> to;
};

// Entry points share an environment unless their paths name different ones, or they hold objects of one identity. Those
// are named after the folders in which they differ: `east` and `west`.
std::vector<Environment> group_entry_points(std::vector<EntryPoint>& from, std::vector<EntryPoint>& to);

}  // namespace belay::source
