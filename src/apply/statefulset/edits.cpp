#include "apply/statefulset/edits.hpp"

#include "base/quantity.hpp"
#include "k8s/live.hpp"

namespace belay::apply {

std::vector<SetClaim> claims_of(const Object& set, std::span<const Object> claims) {
  std::vector<SetClaim> own;
  for (const auto& pattern : set["spec"]["volumeClaimTemplates"].items()) {
    const auto prefix = pattern["metadata"]["name"].spelling() + "-";
    for (const auto& claim : claims) {
      const auto pod = claim.name().starts_with(prefix) ? claim.name().substr(prefix.size()) : "";
      if (const auto index = replica_index(set, pod); index && !is_being_deleted(claim)) {
        own.push_back({claim, std::string(pod), size_asked_by(pattern), *index < 0 || *index >= replicas_of(set)});
      }
    }
  }
  return own;
}

bool exceeds(const Node& size, const Node& other) {
  return Quantity::parse(size.spelling()) > Quantity::parse(other.spelling());
}

const Node& size_asked_by(const Node& claim) { return claim["spec"]["resources"]["requests"]["storage"]; }

Node with_size(const Node& claim, const Node& size) {
  return with_value(claim, Path::parse("spec.resources.requests.storage"), size);
}

Object with_sizes_of(const Object& set, const Object& wanted) {
  const auto patterns = set["spec"]["volumeClaimTemplates"].items();
  auto root = set.root();
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    for (const auto& other : wanted["spec"]["volumeClaimTemplates"].items()) {
      if (other["metadata"]["name"] == patterns[i]["metadata"]["name"] &&
          exceeds(size_asked_by(other), size_asked_by(patterns[i]))) {
        root = with_value(root, Path::parse("spec.volumeClaimTemplates").index(i),
                          with_size(patterns[i], size_asked_by(other)));
      }
    }
  }
  return set.with_root(root);
}

RolloutSteps rollout_steps(const ObjectEdit& edit, bool restarts) {
  if (!edit.before || !edit.after || !is_stateful_set(*edit.after)) {
    return {};
  }
  const auto& before = *edit.before;
  const auto after = edited(before, edit);
  const bool is_manual = after["spec"]["updateStrategy"]["type"].text() == "OnDelete";
  return {.grows = with_sizes_of(before, after).root() != before.root(),
          // Not if the first ordinal moves, since other pods than the highest then go, nor to zero, where none can stay
          // healthy.
          .shrinks = replicas_of(after) < replicas_of(before) && replicas_of(after) > 0 &&
                     first_ordinal_of(after) == first_ordinal_of(before),
          .rolls = restarts && (is_manual || replicas_of(after) > 1)};
}

}  // namespace belay::apply
