#include "judge/datastore/assess_all.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "judge/datastore/assess.hpp"
#include "judge/datastore/cache.hpp"

namespace belay::judge {
namespace {

// From this many datastores on, a second thread judges half of them.
constexpr std::size_t smallest_shared_fleet = 256;

std::string in_namespace_of(const Object& object, std::string_view name) {
  return object.ns().empty() ? std::string(name) : fmt::format("{}/{}", object.ns(), name);
}

void add_to_report(const Assessment& assessment, Evaluators& subjects, bool is_change, Report& report) {
  auto& subject = subjects.after ? *subjects.after : *subjects.before;
  for (const auto& draft : assessment.drafts) {
    const auto [owner, path] = (draft.points_back ? *subjects.before : subject).owner_of(draft.path);
    report.findings.push_back(draft.placed(*owner, path));
  }
  if (!is_change) {
    return;
  }
  const auto name = subject.object().display_name();
  report.datastores.emplace_back(assessment.impact).datastore = name;
  for (const auto& restart : assessment.restarts) {
    auto& placed = report.restarts.emplace_back(restart);
    placed.datastore = name;
    placed.workload = in_namespace_of(subject.object(), restart.workload);
  }
  for (const auto& move : assessment.moves) {
    report.moves.emplace_back(move).object = name;
  }
}

void report_missing_operator(const DatastorePair& pair, Report& report) {
  if (!pair.after || !pair.after->profile->operator_model || (pair.after->run_by && !pair.operator_assumed)) {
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

// Whether the release prunes the CRD or the namespace that a datastore stands on.
bool loses_crd_or_namespace(const Object& datastore, const Change& change) {
  if (change.removed_objects().empty()) {
    return false;
  }
  const auto* crd = change.crd_before(datastore.group(), datastore.kind());
  const auto* ns = change.from()->find({"", "Namespace", "", datastore.ns()});
  return (crd != nullptr && change.is_pruned(crd->definition())) || (ns != nullptr && change.is_pruned(*ns));
}

// Gives the objects of FROM that those datastores answer for.
std::vector<const Object*> judge_each(std::span<const DatastorePair> pairs, const Pairing& pairing,
                                      const Change& change, Report& report) {
  std::vector<const Object*> answered_for;
  AssessmentCache precedents(pairing.profiles());
  for (const auto& pair : pairs) {
    auto subjects = pairing.evaluators_of(pair);
    const auto deployer = pair.before ? change.deployer_of(*pair.before->object) : change.deployer();
    const auto judge = [&] {
      return subjects.after ? assess(*subjects.after, change.options(), deployer)
                            : assess_removal(*subjects.before, deployer);
    };
    // A precedent knows nothing of the claims that a datastore has, or of its owner.
    if (pair.before && (pair.before->object->origin().owner ||
                        !change.from()->all("", "PersistentVolumeClaim", pair.before->object->ns()).empty())) {
      add_to_report(judge(), subjects, true, report);
    } else {
      add_to_report(precedents.recall_or(subjects, deployer, judge), subjects, change.from() != nullptr, report);
    }
    report_missing_operator(pair, report);
    if (pair.before) {
      if (loses_crd_or_namespace(*pair.before->object, change)) {
        report.datastores.back().kind = Impact::Kind::removed;
      }
      answered_for.push_back(pair.before->object);
      for (const auto& part : pair.before->model->parts) {
        const auto objects = subjects.before->objects_of(part);
        answered_for.insert(answered_for.end(), objects.begin(), objects.end());
      }
    }
  }
  return answered_for;
}

template <typename Item>
void move_to_end(std::vector<Item>& items, std::vector<Item>& later) {
  items.insert(items.end(), std::make_move_iterator(later.begin()), std::make_move_iterator(later.end()));
}

}  // namespace

std::unordered_set<const Object*> judge_datastores(const Pairing& pairing, const Change& change, Report& report) {
  const std::span pairs = pairing.datastores();
  report.findings.reserve(report.findings.size() + 2 * pairs.size());
  report.moves.reserve(report.moves.size() + pairs.size());

  const bool is_fleet = pairs.size() >= smallest_shared_fleet;
  const auto own_count = is_fleet ? pairs.size() / 2 : pairs.size();
  Report later;
  auto judging_later = std::async(is_fleet ? std::launch::async | std::launch::deferred : std::launch::deferred,
                                  [&] { return judge_each(pairs.subspan(own_count), pairing, change, later); });
  auto answered_for = judge_each(pairs.first(own_count), pairing, change, report);
  std::ranges::copy(judging_later.get(), std::back_inserter(answered_for));

  move_to_end(report.findings, later.findings);
  move_to_end(report.datastores, later.datastores);
  move_to_end(report.restarts, later.restarts);
  move_to_end(report.moves, later.moves);
  return {answered_for.begin(), answered_for.end(), answered_for.size()};
}

}  // namespace belay::judge
