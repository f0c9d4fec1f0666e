#pragma once

#include "apply/edit.hpp"
#include "k8s/statefulset.hpp"

// The steps that an edit of a StatefulSet with no operator needs, and that Kubernetes does not take. No I/O.
namespace belay::apply {

inline constexpr std::string_view retention_policy = "persistentVolumeClaimRetentionPolicy";

// A claim that was made from one of a set's templates.
struct SetClaim {
  Object claim;
  std::string pod;
  Node size;             // that its template asks for
  bool is_left = false;  // by a scale-down, so no pod has it
};

std::vector<SetClaim> claims_of(const Object& set, std::span<const Object> claims);

// Whether `size` is more than `other`.
bool exceeds(const Node& size, const Node& other);
const Node& size_asked_by(const Node& claim);
Node with_size(const Node& claim, const Node& size);

// The set with the larger sizes of `wanted` in its claim templates, and no other change.
Object with_sizes_of(const Object& set, const Object& wanted);

// What an edit needs besides the write itself.
struct RolloutSteps {
  bool grows = false;
  bool shrinks = false;
  bool rolls = false;

  bool any() const { return grows || shrinks || rolls; }
};

// `restarts` is whether the ladder says that the edit restarts its pods.
RolloutSteps rollout_steps(const ObjectEdit& edit, bool restarts);

}  // namespace belay::apply
