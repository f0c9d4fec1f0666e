#include "judge/datastore/volumes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/objects/claims.hpp"

namespace belay::judge {
namespace {

// The class is the one that the claims were made with. One that leaves the release still backs them.
const Object* storage_class_of(state::EvaluationScope& frame, const profile::Volume& volume) {
  auto& earlier = *frame.earlier();
  const auto& surroundings = frame.subject().context();
  const auto name = volume.storage_class ? earlier.known(earlier.read(*volume.storage_class)) : Node{};
  return find_storage_class(name.text(), *surroundings.inventory, *surroundings.other);
}

void check_growth(state::EvaluationScope& frame, const profile::Volume& volume, UnplacedFinding growth,
                  UnplacedFindings& drafts) {
  const auto first = drafts.size();
  evaluate_rules(frame, volume.growth, RuleKind::all, drafts);
  const bool is_stopped =
      std::any_of(drafts.begin() + static_cast<std::ptrdiff_t>(first), drafts.end(),
                  [](auto& draft) { return draft.severity == Severity::blocked || draft.rule == "edit-ignored"; });
  const auto* storage_class = storage_class_of(frame, volume);
  if (is_stopped || (storage_class && (*storage_class)["allowVolumeExpansion"].is_true())) {
    return;
  }
  if (storage_class) {
    growth.rule = "immutable-field";
    growth.message += fmt::format(", but StorageClass {} cannot expand volumes", storage_class->name());
    growth.fix = "Set allowVolumeExpansion if its driver supports that, or move the data to larger volumes";
  } else {
    growth.rule = "check-skipped";
    growth.severity = Severity::advice;
    growth.message += ", which needs a StorageClass with allowVolumeExpansion; the source has none to check";
    growth.fix = "Add the StorageClass to the source";
  }
  drafts.push_back(std::move(growth));
}

const Node& size_of(const Object& claim) { return claim["spec"]["resources"]["requests"]["storage"]; }

// The largest of the claims that FROM shows for a volume. They may have been grown by hand, or by an autoscaler.
const Object* largest_claim(state::EvaluationScope& frame, const state::WorkloadInstance& group,
                            const profile::Volume& volume) {
  const auto& subject = frame.subject();
  const auto prefix = fmt::format("{}-{}-", volume.name.render(frame), group.name);
  const Object* largest = nullptr;
  for (const auto* claim : subject.context().other->all("", "PersistentVolumeClaim", subject.object().ns())) {
    const auto ordinal =
        claim->name().starts_with(prefix) ? parse_integer(claim->name().substr(prefix.size())) : std::nullopt;
    if (ordinal && *ordinal < group.members &&
        (largest == nullptr || compare_sizes(size_of(*largest), size_of(*claim)) == 1)) {
      largest = claim;
    }
  }
  return largest;
}

void check_volume(state::EvaluationScope& frame, const state::WorkloadInstance& group, const profile::Volume& volume,
                  UnplacedFindings& drafts) {
  const auto size_in = [&](state::EvaluationScope& side) {
    return !volume.size.when || side.holds(volume.size.when) ? side.known(side.read(volume.size)) : Node{};
  };
  const auto before = size_in(*frame.earlier());
  const auto after = size_in(frame);
  const bool is_new = volume.block.repeats() && frame.earlier()->item().value.is_null();
  if (before == after || before.is_null() || after.is_null() || is_new) {
    return;
  }
  const auto order = compare_sizes(before, after);
  UnplacedFinding draft{.path = frame.where(volume.size.paths),
                        .values = Node::list({before, after}),
                        .message = fmt::format("The {} volumes of {} go from {} to {}", volume.name.render(frame),
                                               group.name, before.spelling(), after.spelling()),
                        .source = "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"};
  const auto* claim = order == 1 ? largest_claim(frame, group, volume) : nullptr;
  if (claim != nullptr && compare_sizes(size_of(*claim), after) == -1) {
    draft.rule = "volume-shrink";
    draft.message +=
        fmt::format(", but claim {} is already at {}, and cannot shrink", claim->name(), size_of(*claim).spelling());
    draft.fix = fmt::format("Ask for {} or more", size_of(*claim).spelling());
    drafts.push_back(std::move(draft));
  } else if (order == 1) {
    check_growth(frame, volume, std::move(draft), drafts);
  } else if (order == -1) {
    draft.rule = "volume-shrink";
    draft.message += ", but a volume cannot shrink";
    draft.fix = fmt::format("Keep {}, or move the data to a new datastore", before.spelling());
    drafts.push_back(std::move(draft));
  } else if (!compare_sizes(after, after)) {
    draft.rule = "spec-rejected";
    draft.message += ", which is not a size";
    draft.fix = "Write it as Kubernetes does: 20Gi";
    drafts.push_back(std::move(draft));
  }
}

}  // namespace

void check_volume_changes(const state::WorkloadInstance& group, UnplacedFindings& drafts) {
  for (const auto& volume : group.workload->volumes) {
    state::for_each_frame(*group.scope, volume.block,
                          [&](state::EvaluationScope& frame) { check_volume(frame, group, volume, drafts); });
  }
}

}  // namespace belay::judge
