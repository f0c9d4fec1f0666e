#include "judge/surroundings/context.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

bool is_apps_workload(const Object& object) {
  return object.is("apps", "StatefulSet") || object.is("apps", "Deployment") || object.is("apps", "DaemonSet");
}

// Adds what the profiles found to the datastores among the owners.
void add_assessments(std::span<PodOwner> owners, Report& report) {
  // One that is removed and one that is added may have the same name.
  std::map<std::pair<std::string_view, bool>, const Impact*> impacts;
  for (const auto& impact : report.datastores) {
    impacts.try_emplace({impact.datastore, impact.kind == Impact::Kind::added}, &impact);
  }
  std::unordered_map<std::string_view, Restart*> restarts;
  for (auto& restart : report.restarts) {
    restarts.try_emplace(restart.datastore, &restart);
  }
  for (auto& owner : owners) {
    const auto name = owner.object().display_name();
    auto impact = impacts.find({name, owner.before == nullptr});
    if (impact == impacts.end()) {
      impact = impacts.find({name, true});  // the workload was there, but only now is a datastore
    }
    if (impact != impacts.end()) {
      owner.engine = impact->second->engine;
      owner.members = impact->second->members;
    }
    if (const auto restart = restarts.find(name); restart != restarts.end() && owner.stays()) {
      owner.restart = restart->second;
    }
  }
}

}  // namespace

SurroundingsContext::SurroundingsContext(const Pairing& pairing, const Change& change, Report& report)
    : change_(&change), report_(&report), earlier_findings_(report.findings.size()) {
  const auto deployed = [&](const Object& object) {
    return change.from() ? change.from()->find(object.id()) : nullptr;
  };
  std::unordered_set<ObjectId> seen;
  for (const auto& pair : pairing.datastores()) {
    const auto& object = *(pair.after ? pair.after : pair.before)->object;
    seen.insert(object.id());
    owners_.push_back({.before = deployed(object),
                       .after = pair.after ? &object : nullptr,
                       .is_datastore = true,
                       .has_template = is_apps_workload(object)});
  }
  add_assessments(owners_, report);
  for (const auto* side : {&change.to(), change.from()}) {
    for (const auto& object : side ? side->objects() : std::span<const Object>{}) {
      if (is_apps_workload(object) && !is_controlled(object) && seen.insert(object.id()).second) {
        owners_.push_back({.before = deployed(object), .after = change.after(object.id()), .has_template = true});
      }
    }
  }
}

void SurroundingsContext::index_findings() const {
  for (auto i = findings_by_object_.size(); i < earlier_findings_; ++i) {
    findings_by_object_.emplace(report_->findings[i].object, i);
  }
}

bool SurroundingsContext::has_reported(const Object& object, std::string_view rule, std::string_view path) const {
  index_findings();
  const auto [first, last] = findings_by_object_.equal_range(object.display_name());
  return std::any_of(first, last, [&](const auto& entry) {
    const auto& finding = report_->findings[entry.second];
    return finding.kind == object.kind() && finding.rule == rule && finding.severity != Severity::advice &&
           finding.path.starts_with(path);
  });
}

void SurroundingsContext::block(const Object& object, std::string_view rule) {
  index_findings();
  for (auto [at, end] = findings_by_object_.equal_range(object.display_name()); at != end; ++at) {
    auto& finding = report_->findings[at->second];
    if (finding.kind == object.kind() && finding.rule == rule && finding.severity != Severity::advice) {
      finding.severity = Severity::blocked;
    }
  }
}

void SurroundingsContext::add(Finding finding) {
  index_findings();
  for (auto [at, end] = findings_by_object_.equal_range(finding.object); at != end; ++at) {
    auto& earlier = report_->findings[at->second];
    if (earlier.kind == finding.kind && earlier.rule == finding.rule && earlier.path == finding.path &&
        earlier.status == finding.status) {
      earlier.severity = std::max(earlier.severity, finding.severity);
      return;
    }
  }
  report_->findings.push_back(std::move(finding));
}

}  // namespace belay::judge
