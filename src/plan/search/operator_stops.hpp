#pragma once

#include <optional>
#include <vector>

#include "plan/objects.hpp"

// The releases that an operator can stop at, and what is deployed at each.
namespace belay {

// The two ends of a ladder.
struct Ends {
  const State& from;
  const State& goal;  // TO, with what the change keeps of FROM
  const State& to;
  const std::vector<SharedState>& via;
  bool is_sketch = false;  // only to learn which releases are needed, so what they would set is left out
};

struct Stop {
  std::optional<Version> version;
  const Release* release = nullptr;
  const State* crds = nullptr;       // the source of its CRDs
  const Operator* vendor = nullptr;  // the release among the `via` sources that it is modelled on
  bool is_exact = true;              // some source holds this very release
  bool is_predecessor = false;       // it is FROM's operator, which TO replaces with another product
};

// FROM's operator, every release on the way for which there are CRDs, and TO's; or just one if it does not change.
// Either operator may be null.
std::vector<Stop> stops_between(const Operator* from, const Operator* to, const Ends& ends);

// The operator's workload at a stop on the way: TO's, with the image of that release, and with the vendor's value for
// whatever else differs between FROM and TO.
Object operator_at(const Stop& stop, const Operator& from, const Operator& to, const Ends& ends);

// Whether the CRDs of release `own` also serve an operator of version `other`.
bool is_in_window(const Profile& profile, const Version& own, const Version& other);
bool has_crds(const Profile& profile, const State& state);
// The operator of that profile in one of the `via` sources.
const Operator* operator_in(const State& vendor, const Profile& profile);

}  // namespace belay
