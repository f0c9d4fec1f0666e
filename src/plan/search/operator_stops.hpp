#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plan/objects.hpp"

// The releases that an operator can stop at, and what is deployed at each.
namespace belay::plan {

// The two ends of a ladder.
struct Endpoints {
  const state::State& from;
  const state::State& goal;  // TO, with what the change keeps of FROM
  const state::State& to;
  std::span<const SharedState> via;  // the operator releases given with --via
  bool is_sketch = false;            // the search only asks which --via releases are needed
  // Releases not to stop at, since a chart refuses them.
  std::vector<const profile::CatalogueRelease*> refused;
};

struct OperatorStop {
  std::optional<Version> version;
  const profile::CatalogueRelease* release = nullptr;
  const state::State* crds = nullptr;       // the source of its CRDs
  const state::Operator* vendor = nullptr;  // the release among the `via` sources that it is modelled on
  bool is_exact = true;                     // some source holds this very release
  bool is_predecessor = false;              // it is FROM's operator, which TO replaces with another product
};

// FROM's operator, every release on the way for which there are CRDs, and TO's; or just one if it does not change.
// Either operator may be null.
std::vector<OperatorStop> stops_between(const state::Operator* from, const state::Operator* to,
                                        const Endpoints& endpoints);

// The operator's workload at a stop on the way: TO's, with the image of that release, and with the vendor's value for
// whatever else differs between FROM and TO.
Object operator_at(const OperatorStop& stop, const state::Operator& from, const state::Operator& to,
                   const Endpoints& endpoints);

bool has_crds(const profile::Profile& profile, const state::State& state);
// The operator of that profile in one of the `via` sources.
const state::Operator* operator_in(const state::State& vendor, const profile::Profile& profile);

}  // namespace belay::plan
