#include <fmt/core.h>

#include <utility>

#include "judge/datastore/assess.hpp"
#include "judge/datastore/cache.hpp"
#include "judge/families.hpp"

namespace belay::judge {
namespace {

std::string in_namespace_of(const Object& object, std::string_view name) {
  return object.ns().empty() ? std::string(name) : fmt::format("{}/{}", object.ns(), name);
}

void add_to_report(const Assessment& assessment, Evaluators& evaluators, bool is_change, Report& report) {
  auto& evaluator = evaluators.after ? *evaluators.after : *evaluators.before;
  for (const auto& finding : assessment.findings) {
    const auto [owner, path] = (finding.is_in_from ? *evaluators.before : evaluator).owner_of(finding.path);
    auto& placed = report.findings.emplace_back(finding.placed(*owner, path));
    if (!finding.cause || finding.is_in_from) {
      continue;
    }
    if (const auto [edited, field] = evaluator.owner_of(*finding.cause); edited == owner) {
      placed.path_in_id = std::exchange(placed.path, field.text());
      placed.line = owner->line_of(field);
    }
  }
  if (!is_change) {
    return;
  }
  const auto name = evaluator.object().display_name();
  report.datastores.emplace_back(assessment.impact).datastore = name;
  for (const auto& restart : assessment.restarts) {
    auto& placed = report.restarts.emplace_back(restart);
    placed.datastore = name;
    placed.workload = in_namespace_of(evaluator.object(), restart.workload);
  }
  for (const auto& move : assessment.moves) {
    report.moves.emplace_back(move).object = name;
  }
}

void report_missing_operator(const DatastorePair& pair, Report& report) {
  if (!pair.lacks_operator()) {
    return;
  }
  report.findings.push_back(
      Finding{.rule = "check-skipped",
              .message = pair.operator_assumed
                             ? "Only one side has its operator, which is taken not to change"
                             : "No operator in the source watches it, so what depends on the operator was not checked",
              .fix = "Join the operator's manifests to the source: A,B"}
          .at(*pair.after->object));
}

// Whether the release prunes the CRD or the namespace of a datastore.
bool loses_crd_or_namespace(const Object& datastore, const Change& change) {
  if (change.removed_objects().empty()) {
    return false;
  }
  const auto* crd = change.crd_before(datastore.group(), datastore.kind());
  const auto* ns = change.from()->find({"", "Namespace", "", datastore.ns()});
  return (crd != nullptr && change.is_pruned(crd->definition())) || (ns != nullptr && change.is_pruned(*ns));
}

}  // namespace

std::unordered_set<const Object*> judge_datastores(const Pairing& pairing, Report& report) {
  const auto& change = pairing.change();
  std::unordered_set<const Object*> judged;
  AssessmentCache cache;
  for (const auto& pair : pairing.datastores()) {
    auto evaluators = pairing.evaluators_of(pair);
    const auto deployer = pair.before ? change.deployer_of(*pair.before->object) : change.deployer();
    const auto judge = [&] {
      return evaluators.after ? assess(*evaluators.after, change.options(), deployer)
                              : assess_removal(*evaluators.before, deployer);
    };
    // The cache does not compare a datastore's claims or its owner.
    if (pair.before && (pair.before->object->origin().owner ||
                        !change.from()->all("", "PersistentVolumeClaim", pair.before->object->ns()).empty())) {
      add_to_report(judge(), evaluators, true, report);
    } else {
      add_to_report(cache.find_or(evaluators, deployer, judge), evaluators, change.from() != nullptr, report);
    }
    report_missing_operator(pair, report);
    if (pair.before && loses_crd_or_namespace(*pair.before->object, change)) {
      report.datastores.back().kind = Impact::Kind::removed;
    }
    for (const auto& side : {evaluators.before, evaluators.after}) {
      if (!side) {
        continue;
      }
      judged.insert(&side->object());
      for (const auto& part : side->model().parts) {
        const auto objects = side->objects_of(part);
        judged.insert(objects.begin(), objects.end());
      }
    }
  }
  return judged;
}

}  // namespace belay::judge
