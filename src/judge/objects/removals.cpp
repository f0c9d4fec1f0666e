#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/crd/versions.hpp"
#include "judge/families.hpp"
#include "judge/objects/deployer.hpp"
#include "judge/objects/recreation.hpp"

namespace belay::judge {
namespace {

// "2 objects (db/a, db/b)", naming the first few.
std::string count_and_name(const std::set<std::string>& names, std::string_view noun) {
  constexpr std::ptrdiff_t shown = 3;
  const std::vector first(names.begin(), std::next(names.begin(), std::min(shown, std::ssize(names))));
  return fmt::format("{} ({}{})", count_of(names.size(), noun), join(first, ", "),
                     first.size() < names.size() ? ", ..." : "");
}

// The objects of both sources that go when a CRD or a namespace does, gathered in one pass.
class Dependents {
public:
  explicit Dependents(const Change& change) {
    for (const auto* side : {change.from(), &change.to()}) {
      for (const auto& object : side->objects()) {
        by_kind_[{object.group(), object.kind()}].insert(object.display_name());
        by_namespace_[object.ns()].insert(fmt::format("{} {}", object.kind(), object.name()));
      }
    }
  }

  const std::set<std::string>& of(const Crd& crd) { return by_kind_[{crd.group(), crd.kind()}]; }
  const std::set<std::string>& in(std::string_view ns) { return by_namespace_[ns]; }

private:
  std::map<std::pair<std::string_view, std::string_view>, std::set<std::string>> by_kind_;
  std::map<std::string_view, std::set<std::string>> by_namespace_;
};

Finding deletion(const Object& object, const Change& change, std::string message) {
  const auto& to = change.to().manifests();
  const auto protection =
      follows_its_owner(object, to) ? protection_from(object) : protection_for(change.deployer_of(object));
  return Finding{.rule = "data-deleted",
                 .message = std::move(message),
                 .fix = fmt::format("Keep it in the release, or first deploy it with the annotation {}.", protection)}
      .at(object);
}

Finding pruned_claim(const Object& claim, const Change& change) {
  const auto* volume = change.after({"", "PersistentVolume", "", claim["spec"]["volumeName"].text()});
  if (!volume || (*volume)["spec"]["persistentVolumeReclaimPolicy"].text() != "Retain") {
    return deletion(claim, change,
                    "the release deletes this PVC and, unless its volume is set to Retain, the data on it");
  }
  auto finding = deletion(
      claim, change,
      fmt::format(
          "the release deletes this PVC. Its volume {} is retained, but nothing can use it until it is bound again",
          volume->name()));
  finding.severity = Severity::disruptive;
  return finding;
}

// Only a whole cluster does. A render shows one release, and an export only what someone asked kubectl for.
bool shows_all_objects(const Object& crd, const Manifests& source) {
  return crd.origin().from_cluster && contains(source.cluster_scopes, "") && source.forbidden_lists.empty();
}

Finding pruned_crd(const Object& definition, const Change& change, Dependents& dependents) {
  const Crd crd(definition);
  const std::string_view cause = change.to().find(definition.id())
                                     ? "this CRD moves from the chart's templates to crds/, so Helm deletes it"
                                     : "the release deletes this CRD";
  if (const auto& objects = dependents.of(crd); !objects.empty()) {
    return deletion(definition, change,
                    fmt::format("{}, and with it {} and whatever they own", cause,
                                count_and_name(objects, fmt::format("{} object", crd.kind()))));
  }
  auto finding =
      deletion(definition, change, fmt::format("{}, and with it every {} in the cluster", cause, crd.kind()));
  const auto count = Facts(change.options().facts).of(definition)[objects_fact];
  if (count.text() == "0" || (count.is_null() && shows_all_objects(definition, change.from()->manifests()))) {
    finding.severity = Severity::advice;
    finding.message += "; there is none";
  } else if (count.is_null()) {
    finding.severity = Severity::unknown;
    finding.message += "; the sources hold none, but the cluster may";
    finding.fix = fmt::format("If `kubectl get {0} --all-namespaces` lists none, give `--fact {0}:{1}=0`. {2}",
                              shell_quote(definition.name()), objects_fact, finding.fix);
    finding.need = Need{std::string(objects_fact), "0"};
  }
  return finding;
}

// Only a repository that deploys the cluster shows all that is in a namespace. Any custom resource may hold data.
bool is_known_to_hold_no_data(const Object& ns, const Change& change) {
  const auto may_be_there = [&](const Unread& unread) { return unread.ns.empty() || unread.ns == ns.name(); };
  const auto may_hold_data = [&](const Object& object) {
    const bool is_custom = is_custom_group(object.group()) && !object.group().ends_with(".fluxcd.io");
    return object.ns() == ns.name() && (is_custom || object.kind() == "StatefulSet" || is_claim(object) ||
                                        !object["spec"]["template"]["spec"]["volumes"].is_empty());
  };
  return follows_its_owner(ns, change.to().manifests()) && !change.to().manifests().cluster.empty() &&
         ns.origin().owner->type != Owner::Type::helm &&
         std::ranges::none_of(change.to().manifests().unread, may_be_there) &&
         std::ranges::none_of(change.from()->objects(), may_hold_data) &&
         std::ranges::none_of(change.to().objects(), may_hold_data);
}

Finding pruned_namespace(const Object& ns, const Change& change, Dependents& dependents) {
  const auto& objects = dependents.in(ns.name());
  auto finding =
      deletion(ns, change,
               fmt::format("the release deletes this namespace and all that is in it, PVCs and protected objects too{}",
                           objects.empty() ? "" : ": at least " + count_and_name(objects, "object")));
  if (is_known_to_hold_no_data(ns, change)) {
    finding.severity = Severity::advice;
    finding.message += "; the repository puts no data there";
  }
  return finding;
}

Finding left_in_place(const Change::RemovedObject& removed) {
  const auto& owner = removed.object->origin().owner;
  std::string reason = "unless kubectl is run with --prune";
  if (removed.kept_for == Change::RemovedObject::Reason::annotation) {
    reason = "as its annotation asks";
  } else if (owner && owner->type != Owner::Type::files) {
    reason = fmt::format("since {} does not delete it", owner->name);
  }
  return Finding{.rule = "object-kept",
                 .message = fmt::format("it leaves the release but stays in the cluster, {}", reason),
                 .fix = "Give it another owner, or delete it by hand once it is not needed."}
      .at(*removed.object);
}

Finding left_installed(const Object& crd) {
  return Finding{.rule = "object-kept",
                 .message = "this CRD leaves the release but stays installed, since its deployer does not track it",
                 .fix = "Delete it by hand once none of its objects is needed."}
      .at(crd);
}

Finding deleted_by_some_deployers(const Object& object, std::string message) {
  return Finding{.rule = "data-deleted",
                 .severity = Severity::unknown,
                 .message = std::move(message),
                 .fix = "Name the deployer with --deployer, or with `deployer:` in belay.yaml."}
      .at(object);
}

bool holds_data(const Object& object) { return is_claim(object) || object.is("", "Namespace") || is_crd(object); }

// A claim, namespace or CRD that the deployer deletes although the release has it.
void judge_recreation(const Object& after, const Change& change, std::vector<Finding>& findings) {
  const auto* before = change.from()->find(after.id());
  const auto recreation =
      before ? recreation_of(*before, after, change.deployer_of(*before), *change.from(), change.to()) : std::nullopt;
  const bool is_empty_namespace = recreation && after.is("", "Namespace") && is_known_to_hold_no_data(*before, change);
  if (recreation && !is_empty_namespace &&
      (!recreation->needs_an_edit ||
       !is_same(with_removals_undone((*before)["spec"], after["spec"]), (*before)["spec"]))) {
    findings.push_back(Finding{.rule = "data-deleted",
                               .message = fmt::format("{}, and all that it holds is lost", recreation->cause),
                               .fix = recreation->fix}
                           .at(after, recreation->path));
  }
}

// A replacement blanks the volumeName that the server wrote when it bound the claim.
void judge_replacement(const Object& claim, const Change& change, std::vector<Finding>& findings) {
  const auto* before = is_claim(claim) ? change.from()->find(claim.id()) : nullptr;
  if (!before || !claim["spec"]["volumeName"].is_empty() || (*before)["status"]["phase"].text() == "Pending") {
    return;
  }
  const auto deployer = change.deployer_of(*before);
  if (!is_replaced_in_place(claim, deployer)) {
    return;
  }
  const bool is_old = is_replaced_in_place(*before, deployer) &&
                      is_same(with_removals_undone((*before)["spec"], claim["spec"]), (*before)["spec"]);
  findings.push_back(Finding{.rule = "immutable-field",
                             .message = "With Replace=true, Argo CD sends this PVC without the volumeName that it is "
                                        "bound to, and the API server refuses that",
                             .fix = "Do not sync a PVC with Replace=true. Never add Force=true, which deletes it",
                             .source = "https://argo-cd.readthedocs.io/en/stable/user-guide/sync-options/",
                             .status = is_old ? FindingStatus::preexisting : FindingStatus::counts}
                         .at(claim, Path::parse("spec.volumeName")));
}

// An object that leaves the release, and that its deployer leaves in the cluster as far as is known.
std::optional<Finding> judge_kept(const Change::RemovedObject& removed, const Change& change, const Report& report) {
  using enum Change::RemovedObject::Reason;
  const auto& object = *removed.object;
  const bool is_in_doubt = !change.deployer_of(object) && !follows_its_owner(object, change.to().manifests()) &&
                           !is_surely_protected(object);
  if (removed.kept_for == annotation || removed.kept_for == no_pruning) {
    const bool is_datastore =
        !object.group().empty() && contains(report.datastores, object.display_name(), &Impact::datastore);
    if (is_in_doubt && (holds_data(object) || is_datastore)) {
      return deleted_by_some_deployers(
          object, "it leaves the release, and its annotation does not keep every deployer from deleting it");
    }
    // A kept Secret bears the release's marks for good, so a live one need not be leaving now.
    if (object.is_live() && (object.is("", "Secret") || object.is("", "ConfigMap"))) {
      return std::nullopt;
    }
    return left_in_place(removed);
  }
  if (removed.kept_for != crd || object.origin().in_crds_folder || object.is_live()) {
    return std::nullopt;
  }
  if (is_in_doubt && Facts(change.options().facts).of(object)[objects_fact].text() != "0") {
    return deleted_by_some_deployers(object,
                                     "this CRD leaves the source. If a Flux Kustomization applies it, or it is one of "
                                     "a chart's templates, it is deleted with all its objects");
  }
  return left_installed(object);
}

}  // namespace

void judge_removals(const Change& change, Report& report) {
  std::optional<Dependents> gathered;
  const auto dependents = [&]() -> Dependents& { return gathered ? *gathered : gathered.emplace(change); };
  for (const auto& removed : change.removed_objects()) {
    const auto& object = *removed.object;
    if (removed.is_kept()) {
      if (auto finding = judge_kept(removed, change, report)) {
        report.findings.push_back(std::move(*finding));
      }
      continue;
    }
    report.removed.push_back(fmt::format("{} {}", object.kind(), object.display_name()));
    if (is_claim(object)) {
      report.findings.push_back(pruned_claim(object, change));
    } else if (object.is("", "PersistentVolume") &&
               object["spec"]["persistentVolumeReclaimPolicy"].text() == "Delete") {
      report.findings.push_back(
          deletion(object, change, "the release deletes this volume, whose reclaim policy is Delete"));
    } else if (object.is("", "Namespace")) {
      report.findings.push_back(pruned_namespace(object, change, dependents()));
    } else if (is_crd(object)) {
      report.findings.push_back(pruned_crd(object, change, dependents()));
    }
  }
  for (const auto& object : change.to().objects()) {
    if (holds_data(object)) {
      judge_recreation(object, change, report.findings);
      judge_replacement(object, change, report.findings);
    }
  }
}

}  // namespace belay::judge
