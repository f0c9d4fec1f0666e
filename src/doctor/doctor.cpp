#include "doctor/doctor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "judge/judge.hpp"
#include "k8s/crd/crd.hpp"
#include "rules/acceptance.hpp"

namespace belay::doctor {
namespace {

using NamespaceViews = std::map<std::string_view, NamespaceView>;

// Only keys that record the past. Others, such as a certificate's renewal time, are in the future.
void find_newest(const Node& node, std::optional<Seconds>& newest) {
  static constexpr auto keys = std::to_array<std::string_view>(
      {"creationTimestamp", "deletionTimestamp", "time", "lastTransitionTime", "lastTransition", "lastUpdateTime",
       "lastProbeTime", "lastHeartbeatTime", "lastScheduleTime", "startTime", "startedAt", "finishedAt", "stoppedAt",
       "completed", "completionTime"});
  for (const auto& item : node.items()) {
    find_newest(item, newest);
  }
  for (const auto& [key, value] : node.entries()) {
    if (!value.is_string()) {
      find_newest(value, newest);
    } else if (contains(keys, key.view())) {
      newest = std::max(newest, time_in(value));
    }
  }
}

NamespaceViews namespace_views(const state::State& state, const Options& options, Seconds now) {
  NamespaceViews views;
  std::vector<const Object*> cluster_wide;
  for (const auto& object : state.inventory().objects()) {
    if (!object.ns().empty()) {
      views.try_emplace(object.ns(), NamespaceView{&state, object.ns(), now}).first->second.objects.push_back(&object);
    } else if (is_custom_group(object.group())) {
      cluster_wide.push_back(&object);
    }
  }
  for (auto& [ns, view] : views) {
    view.cluster_wide = cluster_wide;
    std::vector<Entry> names;
    for (const auto* secret : view.all("Secret")) {
      if (!secret->name().empty()) {
        names.push_back({secret->name(), true});
      }
    }
    view.secret_names = Node::take_map(names);
  }
  for (const auto& datastore : state.datastores()) {
    if (const auto view = views.find(datastore.object->ns()); view != views.end()) {
      view->second.datastores.push_back(evaluate_status(datastore, state, options, Depth::live));
    }
  }
  return views;
}

bool has_datastore_behind(const state::Operator& running, const NamespaceViews& views) {
  return std::ranges::any_of(views, [&](const auto& entry) {
    return std::ranges::any_of(entry.second.datastores, [&](const DatastoreStatus& datastore) {
      return datastore.run_by == &running && !datastore.health.lag.empty();
    });
  });
}

void check_volume(const Object& volume, const NamespaceViews& views, Diagnosis& diagnosis) {
  const auto phase = volume["status"]["phase"].text();
  // Under any other policy it is on its way out.
  const bool stays = volume["spec"]["persistentVolumeReclaimPolicy"].text() != "Delete" ||
                     since(volume["status"]["lastPhaseTransitionTime"], diagnosis.now) >= hour;
  if (phase != "Failed" && (phase != "Released" || !stays)) {
    return;
  }
  const auto ns = volume["spec"]["claimRef"]["namespace"].text();
  const auto claim = volume["spec"]["claimRef"]["name"].text();
  const auto view = views.find(ns);
  const auto* successor = view == views.end() ? nullptr : view->second.find("PersistentVolumeClaim", claim);
  const bool is_replaced = successor != nullptr && !(*successor)["spec"]["volumeName"].is_empty();
  const bool is_wanted = view != views.end() && !is_replaced && is_claim_wanted(view->second, claim);
  const auto unbound = Node::map({{"uid", Node{}}, {"resourceVersion", Node{}}});
  const auto rebind = kubectl_patch(volume, Node::map({{"spec", Node::map({{"claimRef", unbound}})}}));
  diagnosis.add("volume-released", is_wanted ? Severity::disruptive : Severity::advice, volume,
                fmt::format("Volume {} is {} and still holds the data of PVC {}/{}{}", volume.name(), phase, ns, claim,
                            is_wanted ? ", whose member would start without it" : ""),
                is_wanted
                    ? "Let the next PVC of that name have it: " + rebind
                    : "Once the data is not needed, delete the disk at its provider, and: " + kubectl("delete", volume),
                Path::parse("status.phase"));
}

void check_crd(const Crd& crd, Diagnosis& diagnosis) {
  auto older = mapped(crd.definition()["status"]["storedVersions"].items(), &Node::text);
  std::erase(older, crd.storage_version());
  if (!older.empty()) {
    diagnosis.add(
        "crd-unmigrated", Severity::advice, crd.definition(),
        fmt::format("{} objects may still be stored as {}, not {}; a release that drops that version is refused",
                    crd.kind(), join(older, ", "), crd.storage_version()),
        "belay migrate " + shell_quote(crd.definition().name()), Path::parse("status.storedVersions"));
  }
}

// An orphan is known by what is absent, and an export may simply leave that out.
void doubt_orphans_in_export(const Manifests& source, const Options& options, std::vector<Finding>& findings) {
  if (!source.cluster_scopes.empty() || Facts(options.facts).of("")[export_fact].text() == "whole") {
    return;
  }
  for (auto& finding : findings) {
    if (finding.rule == "orphan-claim" || finding.rule == "orphan-secret" || finding.rule == "ca-key-leaked") {
      finding.severity = Severity::unknown;
      finding.message += ". That holds only if the export leaves nothing out";
      finding.fix = fmt::format(
          "Run doctor on the cluster or, if the export has every workload and custom resource of its namespaces, give "
          "--fact {}=whole",
          export_fact);
    }
  }
}

// The judge only gives advice when one of these kinds cannot be listed, but for doctor the result is unknown.
void escalate_forbidden_lists(const profile::Profiles& profiles, std::vector<Finding>& findings) {
  std::set<std::string_view> needed{"Pod", "StatefulSet", "PersistentVolumeClaim", "Secret"};
  for (const auto* profile : profiles.all()) {
    for (const auto& model : profile->models) {
      if (model.doctor) {
        needed.insert({model.kind, model.doctor->backup_kind, model.doctor->schedule_kind});
      }
    }
  }
  for (auto& finding : findings) {
    if (finding.rule == "check-skipped" && finding.object.empty() && !finding.kind.empty() &&
        needed.contains(finding.kind)) {
      finding.rule = "cannot-judge";
      finding.severity = Severity::unknown;
    }
  }
}

}  // namespace

void Diagnosis::add(std::string rule, Severity severity, const Object& object, std::string message, std::string fix,
                    const Path& field) {
  Finding finding{.rule = std::move(rule), .severity = severity, .message = std::move(message), .fix = std::move(fix)};
  report.findings.push_back(std::move(finding).at(object, field));
}

Report check_manifests(const state::State& state, const Options& options) {
  Diagnosis diagnosis{judge::check(state, options)};
  auto& report = diagnosis.report;
  for (const auto& datastore : state.datastores()) {
    if (datastore.model->doctor) {
      auto status = evaluate_status(datastore, state, options, Depth::manifests);
      append(report.findings, std::move(status.findings));
      find_empty_credentials(status, state.inventory(), diagnosis);
    }
  }
  apply_acceptances(report.findings, options.acceptances);
  return std::move(report);
}

Diagnosis diagnose(const state::State& state, const Options& options, Seconds now) {
  Diagnosis diagnosis{.now = now};
  auto& findings = diagnosis.report.findings;
  const auto views = namespace_views(state, options, now);
  for (const auto& [ns, view] : views) {
    for (const auto check : {check_orphans, check_deletions, check_health, check_members, check_certificates,
                             check_credentials, check_backup_ages}) {
      check(view, diagnosis);
    }
    for (const auto& status : view.datastores) {
      append(findings, status.findings);
    }
  }
  for (const auto& running : state.operators()) {
    check_operator(state, running, has_datastore_behind(running, views), diagnosis);
  }
  for (const auto& object : state.inventory().objects()) {
    if (object.is("", "PersistentVolume")) {
      check_volume(object, views, diagnosis);
    } else if (is_crd(object)) {
      check_crd(Crd(object), diagnosis);
    }
  }
  doubt_orphans_in_export(state.inventory().manifests(), options, findings);
  std::ranges::stable_partition(findings, [](const Finding& finding) { return finding.rule == "ca-key-leaked"; });

  auto unaccepted = options;
  unaccepted.acceptances.clear();
  auto judged = judge::check(state, unaccepted).findings;
  escalate_forbidden_lists(state.profiles(), judged);
  append(findings, std::move(judged));
  apply_acceptances(findings, options.acceptances);
  std::erase_if(diagnosis.replaceable, [&](const Object& pod) {
    return std::ranges::none_of(findings, [&](const Finding& finding) {
      return finding.rule == "rollout-stuck" && finding.object == pod.display_name() && finding.counts();
    });
  });
  return diagnosis;
}

std::optional<Seconds> newest_timestamp(const Inventory& inventory) {
  std::optional<Seconds> newest;
  for (const auto& object : inventory.objects()) {
    find_newest(object["metadata"].without("annotations").without("labels"), newest);
    find_newest(object["status"], newest);
  }
  return newest;
}

}  // namespace belay::doctor
