#include "judge/surroundings/context.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "judge/surroundings/pod_template.hpp"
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

SurroundingsContext::SurroundingsContext(const Pairing& pairing, Report& report)
    : change_(&pairing.change()), report_(&report), earlier_findings_(report.findings.size()) {
  const auto& change = *change_;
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

std::set<std::pair<std::string_view, std::string>> SurroundingsContext::claims_in_use() const {
  std::set<std::pair<std::string_view, std::string>> used;
  for (const auto& owner : owners_) {
    if (owner.has_template && owner.after) {
      for (auto& mount : claim_mounts_of(*owner.after)) {
        used.emplace(owner.after->ns(), std::move(mount.claim));
      }
    }
  }
  return used;
}

std::vector<Finding*> SurroundingsContext::reported(std::string_view kind, const std::string& object,
                                                    std::string_view rule) const {
  for (auto i = findings_by_object_.size(); i < earlier_findings_; ++i) {
    findings_by_object_.emplace(report_->findings[i].object, i);
  }
  std::vector<Finding*> found;
  for (auto [at, end] = findings_by_object_.equal_range(object); at != end; ++at) {
    if (auto& finding = report_->findings[at->second]; finding.kind == kind && finding.rule == rule) {
      found.push_back(&finding);
    }
  }
  return found;
}

bool SurroundingsContext::has_reported(const Object& object, std::string_view rule, std::string_view path) const {
  return std::ranges::any_of(reported(object.kind(), object.display_name(), rule), [&](const Finding* finding) {
    return finding->severity != Severity::advice && finding->path.starts_with(path);
  });
}

void SurroundingsContext::block(const Object& object, std::string_view rule) {
  for (auto* finding : reported(object.kind(), object.display_name(), rule)) {
    if (finding->severity != Severity::advice) {
      finding->severity = Severity::blocked;
    }
  }
}

void SurroundingsContext::add(Finding finding) {
  for (auto* earlier : reported(finding.kind, finding.object, finding.rule)) {
    if (earlier->path == finding.path && earlier->status == finding.status) {
      earlier->severity = std::max(earlier->severity, finding.severity);
      return;
    }
  }
  report_->findings.push_back(std::move(finding));
}

}  // namespace belay::judge
