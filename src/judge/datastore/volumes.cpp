#include <fmt/core.h>

#include <algorithm>

#include "judge/compare.hpp"
#include "judge/datastore/checks.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/objects/claims.hpp"

namespace belay::judge {
namespace {

// The class is the one that the claims were made with. One that leaves the release still backs them.
const Object* storage_class_of(state::EvaluationScope& scope, const profile::Volume& volume) {
  auto& earlier = *scope.earlier();
  const auto& context = scope.evaluator().context();
  const auto name = volume.storage_class ? earlier.known(earlier.read(*volume.storage_class)) : Node{};
  return find_storage_class(name.text(), *context.inventory, *context.other);
}

void check_growth(state::EvaluationScope& scope, const profile::Volume& volume, UnplacedFinding growth,
                  UnplacedFindings& findings) {
  const auto first = findings.size();
  evaluate_rules(scope, volume.growth, RuleKind::all, findings);
  const bool is_stopped = std::any_of(
      findings.begin() + static_cast<std::ptrdiff_t>(first), findings.end(),
      [](auto& finding) { return finding.severity == Severity::blocked || finding.rule == "edit-ignored"; });
  const auto* storage_class = storage_class_of(scope, volume);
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
  findings.push_back(std::move(growth));
}

const Node& size_of(const Object& claim) { return claim["spec"]["resources"]["requests"]["storage"]; }

// The largest of the claims that FROM shows for a volume. They may have been grown by hand, or by an autoscaler.
const Object* largest_claim(state::EvaluationScope& scope, const state::WorkloadInstance& group,
                            const profile::Volume& volume) {
  const auto& evaluator = scope.evaluator();
  const auto& from = *evaluator.context().other;
  const auto ns = evaluator.object().ns();
  const auto prefix = fmt::format("{}-{}-", volume.name.render(scope), group.name);
  constexpr std::int64_t most_members = 10'000;  // a manifest may ask for billions
  const Object* largest = nullptr;
  for (std::int64_t ordinal = 0; ordinal < std::min(group.members, most_members); ++ordinal) {
    const auto* claim = from.find({"", "PersistentVolumeClaim", ns, prefix + std::to_string(ordinal)});
    if (claim != nullptr && (largest == nullptr || compare_sizes(size_of(*largest), size_of(*claim)) == 1)) {
      largest = claim;
    }
  }
  return largest;
}

void check_volume(state::EvaluationScope& scope, const state::WorkloadInstance& group, const profile::Volume& volume,
                  UnplacedFindings& findings) {
  const auto before = scope.earlier()->read_if_it_counts(volume.size);
  const auto after = scope.read_if_it_counts(volume.size);
  const bool is_new = volume.block.repeats() && scope.earlier()->item().value.is_null();
  if (before == after || before.is_null() || after.is_null() || is_new) {
    return;
  }
  const auto order = compare_sizes(before, after);
  UnplacedFinding finding{.path = scope.where(volume.size.paths),
                          .values = Node::list({before, after}),
                          .message = fmt::format("The {} volumes of {} go from {} to {}", volume.name.render(scope),
                                                 group.name, before.spelling(), after.spelling()),
                          .source = "https://kubernetes.io/docs/concepts/storage/persistent-volumes/"};
  const auto* claim = order == 1 ? largest_claim(scope, group, volume) : nullptr;
  if (claim != nullptr && compare_sizes(size_of(*claim), after) == -1) {
    finding.rule = "volume-shrink";
    finding.message +=
        fmt::format(", but PVC {} is already at {}, and cannot shrink", claim->name(), size_of(*claim).spelling());
    finding.fix = fmt::format("Ask for {} or more", size_of(*claim).spelling());
    findings.push_back(std::move(finding));
  } else if (order == 1) {
    check_growth(scope, volume, std::move(finding), findings);
  } else if (order == -1) {
    finding.rule = "volume-shrink";
    finding.message += ", but a volume cannot shrink";
    finding.fix = fmt::format("Keep {}, or move the data to a new datastore", before.spelling());
    findings.push_back(std::move(finding));
  } else if (!compare_sizes(after, after)) {
    finding.rule = "spec-rejected";
    finding.message += ", which is not a size";
    finding.fix = "Write it as Kubernetes does: 20Gi";
    findings.push_back(std::move(finding));
  }
}

}  // namespace

void check_volume_changes(const state::WorkloadInstance& group, UnplacedFindings& findings) {
  for (const auto& volume : group.workload->volumes) {
    state::for_each_scope(*group.scope, volume.block,
                          [&](state::EvaluationScope& scope) { check_volume(scope, group, volume, findings); });
  }
}

}  // namespace belay::judge
