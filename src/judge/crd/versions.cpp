#include "judge/crd/versions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/crd/narrowing.hpp"
#include "judge/families.hpp"
#include "k8s/live.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view versioning_manual =
    "https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/";
constexpr std::string_view helm_crd_manual = "https://helm.sh/docs/chart_best_practices/custom_resource_definitions/";

// Empty if neither a fact nor the CRD's status says. Generators write an empty list, which says nothing.
std::vector<std::string> known_stored_versions(const Crd& crd, const Options& options) {
  if (const auto given = Facts(options.facts).of(crd.definition())[stored_versions_fact]; !given.is_null()) {
    return mapped(split(given.text(), ','), [](std::string_view version) { return std::string(trim(version)); });
  }
  return mapped(crd.definition()["status"]["storedVersions"].items(), &Node::spelling);
}

Finding dropped_version(const Crd& before, const Crd& after, std::string_view version, bool is_certain) {
  const auto name = after.definition().name();
  const auto storage = before.storage_version();
  Finding finding{.rule = "crd-stored-version",
                  .severity = is_certain ? Severity::blocked : Severity::unknown,
                  .source = fmt::format("{}#upgrade-existing-objects-to-a-new-stored-version", versioning_manual),
                  .values = Node(version)};
  if (version == storage) {
    finding.message = fmt::format(
        "the CRD drops {}, the version that its objects are stored in, so the API server refuses it", version);
    finding.fix =
        fmt::format("First apply a CRD that defines both and stores {}, then run `belay migrate {}`, then drop {}.",
                    after.storage_version(), shell_quote(name), version);
    return finding;
  }
  finding.need = Need{std::string(stored_versions_fact), std::string(storage)};
  if (is_certain) {
    finding.message =
        fmt::format("the CRD drops {}, which status.storedVersions still lists, so the API server refuses it", version);
    finding.fix = fmt::format("Run `belay migrate {}` before this release.", shell_quote(name));
  } else {
    finding.message = fmt::format(
        "the CRD drops {0}. Whether the API server takes that depends on the cluster's history: it refuses if {0} was "
        "ever the storage version there and has not been migrated",
        version);
    finding.fix = fmt::format("Compare with `cluster:`, or run `belay migrate {0}` and give `--fact {0}:{1}={2}`.",
                              shell_quote(name), stored_versions_fact, shell_quote(storage));
  }
  return finding;
}

void judge_versions(const Crd& before, const Crd& after, const Options& options, std::vector<Finding>& findings) {
  const auto stored = known_stored_versions(before, options);
  std::set<std::string_view> candidates(stored.begin(), stored.end());
  for (const auto& version : before.versions()) {
    candidates.insert(version.name);
  }
  const auto& listed = before.definition()["status"]["storedVersions"];
  for (const auto version : candidates) {
    // A fact given for every CRD may name versions that this one never had.
    const bool was_had = before.find(version) != nullptr || contains(listed.items(), Node(version));
    const bool is_stored = version == before.storage_version() || contains(stored, version);
    if (was_had && !after.find(version) && (is_stored || stored.empty())) {
      findings.push_back(
          dropped_version(before, after, version, is_stored).at(after.definition(), Path::parse("spec.versions")));
    }
  }
}

void advise_migration(const Crd& before, const Crd& after, std::vector<Finding>& findings) {
  const auto old_version = before.storage_version();
  if (old_version != after.storage_version()) {
    findings.push_back(Finding{
        .rule = "crd-unmigrated",
        .message = fmt::format("new writes are stored as {0}, but existing objects stay in {1}, which no later "
                               "release can drop until they are migrated",
                               after.storage_version(), old_version),
        .fix = fmt::format("Run `belay migrate {}` after this release.", shell_quote(after.definition().name())),
        .source = std::string(versioning_manual)}
                           .at(after.definition(), Path::parse("spec.versions")));
  }
}

void judge_identity(const Object& before, const Object& after, std::vector<Finding>& findings) {
  static const std::array fixed{Path::parse("spec.scope"), Path::parse("spec.names.kind")};
  for (const auto& path : fixed) {
    const auto& was = get(before.root(), path);
    const auto& is = get(after.root(), path);
    if (was != is && !was.is_null() && !is.is_null()) {
      findings.push_back(Finding{
          .rule = "immutable-field",
          .message =
              fmt::format("{} changes from {} to {}, which the API server refuses", path.text(), was.text(), is.text()),
          .fix =
              "Keep it, or define a CRD of another name. Deleting this one to make it again deletes all its objects.",
          .values = Node::list({was, is})}
                             .at(after, path));
    }
  }
}

void judge_storage_flag(const Crd& crd, const Object* deployed, std::vector<Finding>& findings) {
  const auto count = std::ranges::count_if(crd.versions(), &Crd::ApiVersion::storage);
  if (count != 1) {
    const bool is_old = deployed != nullptr && (*deployed)["spec"] == crd.definition()["spec"];
    findings.push_back(Finding{.rule = "spec-rejected",
                               .message = fmt::format("the CRD marks {} for storage; the API server wants exactly one",
                                                      count_of(count, "version")),
                               .fix = "Set `storage: true` on one version.",
                               .source = std::string(versioning_manual),
                               .status = is_old ? FindingStatus::preexisting : FindingStatus::counts}
                           .at(crd.definition(), Path::parse("spec.versions")));
  }
}

// The server adds defaults of its own to a CRD, so only what decides a resource's fate is compared.
bool define_the_same(const Crd& left, const Crd& right) {
  return std::ranges::equal(left.versions(), right.versions(), [](const auto& a, const auto& b) {
    return a.name == b.name && a.served == b.served && a.storage == b.storage && a.schema.hash() == b.schema.hash();
  });
}

Finding not_upgraded(const Object& shipped) {
  return Finding{
      .rule = "crd-left-behind",
      .message =
          "the chart changes this CRD, but it is in crds/, which Helm never upgrades: the deployed one stays in "
          "force",
      .fix =
          "Apply the chart's CRDs first: `helm show crds CHART | kubectl apply --server-side --force-conflicts -f -`.",
      .source = std::string(helm_crd_manual)}
      .at(shipped);
}

// A FROM that shows none of the group's CRDs may just leave them out, so only one that shows others proves it missing.
Finding not_installed(const Crd& shipped, const Change& change) {
  const auto is_of_kind = [&](const Object& object) { return object.is(shipped.group(), shipped.kind()); };
  const auto is_of_group = [&](const Object* crd) { return (*crd)["spec"]["group"].text() == shipped.group(); };
  auto finding = not_upgraded(shipped.definition());
  finding.message = "this CRD is not in FROM, and it is in crds/, from which an upgrade installs nothing";
  if (std::ranges::any_of(change.from()->crds(), is_of_group) &&
      std::ranges::any_of(change.to().objects(), is_of_kind) &&
      std::ranges::none_of(change.from()->objects(), is_of_kind)) {
    finding.severity = Severity::blocked;
    finding.message += fmt::format(", so applying the release's {} fails", shipped.kind());
  }
  return finding;
}

Finding unserved(const Object& resource, std::string_view version, const Crd& crd, std::string_view consequence) {
  std::vector<std::string_view> served;
  for (const auto& each : crd.versions()) {
    if (each.served) {
      served.push_back(each.name);
    }
  }
  return Finding{.rule = "crd-version-unserved",
                 .message = fmt::format("it is written in {}/{}, which the CRD in force does not serve, so {}",
                                        crd.group(), version, consequence),
                 .fix = served.empty() ? fmt::format("First apply a CRD that serves {}.", version)
                                       : fmt::format("Write it in {}, or keep a CRD in force that serves {}.",
                                                     join(served, " or "), version),
                 .source = fmt::format("{}#version-removal", versioning_manual),
                 .values = Node(version)}
      .at(resource, Path().key("apiVersion"));
}

// The server hands a live object out in whichever version is asked for. The one in use is that of whoever applies it.
std::string version_applied_in(const Object& resource) {
  if (!resource.is_live()) {
    return std::string(resource.version());
  }
  Node written;
  for (const auto& entry : resource["metadata"]["managedFields"].items()) {
    const bool deploys = entry["operation"].text() == "Apply" || entry["manager"].text().starts_with("helm");
    if (deploys && entry["subresource"].is_empty()) {
      written = entry["apiVersion"];
    }
  }
  if (written.is_null()) {
    written = last_applied(resource)["apiVersion"];
  }
  return std::string(split(written.text(), '/').back());
}

void judge_served(const Change& change, std::vector<Finding>& findings) {
  for (const auto& resource : change.to().objects()) {
    const auto* crd = change.crd_after(resource.group(), resource.kind());
    if (crd && !crd->serves(resource.version())) {
      const auto* old = change.from() ? change.from()->find(resource.id()) : nullptr;
      const auto* before = change.crd_before(resource.group(), resource.kind());
      const bool is_old = old != nullptr && before != nullptr && old->version() == resource.version() &&
                          !before->serves(old->version());
      findings.push_back(unserved(resource, resource.version(), *crd, "applying it fails"));
      findings.back().status = is_old ? FindingStatus::preexisting : FindingStatus::counts;
    }
  }
  for (const auto& [resource, kept_for] : change.removed_objects()) {
    const auto* before = change.crd_before(resource->group(), resource->kind());
    const auto* after = change.crd_after(resource->group(), resource->kind());
    if (kept_for == Change::RemovedObject::Reason::none || !before || before == after || is_controlled(*resource)) {
      continue;
    }
    if (const auto version = version_applied_in(*resource); before->serves(version) && !after->serves(version)) {
      findings.push_back(unserved(*resource, version, *after, "whatever deploys it fails from now on"));
    }
  }
}

std::set<std::pair<std::string_view, std::string_view>> kinds_in(const Change& change) {
  std::set<std::pair<std::string_view, std::string_view>> kinds;
  for (const auto* side : {change.from(), &change.to()}) {
    for (const auto& object : side->objects()) {
      kinds.emplace(object.group(), object.kind());
    }
  }
  return kinds;
}

}  // namespace

void judge_crds(const Change& change, Report& report) {
  auto& findings = report.findings;
  std::set<std::pair<std::string_view, std::string_view>> kinds_in_sources;
  for (const auto* definition : change.to().crds()) {
    const Crd shipped(*definition);
    const auto* deployed = change.from() ? change.from()->find(definition->id()) : nullptr;
    if (change.is_left_behind(*definition)) {
      if (deployed == nullptr || !define_the_same(Crd(*deployed), shipped)) {
        findings.push_back(deployed ? not_upgraded(*definition) : not_installed(shipped, change));
      }
      continue;
    }
    judge_storage_flag(shipped, deployed, findings);
    if (!deployed || deployed->root().hash() == definition->root().hash()) {
      continue;
    }
    const Crd before(*deployed);
    const auto earlier = findings.size();
    judge_identity(*deployed, *definition, findings);
    judge_versions(before, shipped, change.options(), findings);
    if (findings.size() > earlier) {
      continue;
    }
    advise_migration(before, shipped, findings);
    if (kinds_in_sources.empty()) {
      kinds_in_sources = kinds_in(change);
    }
    const bool has_objects = kinds_in_sources.contains({shipped.group(), shipped.kind()});
    if (auto advice = has_objects ? std::nullopt : describe_narrowing(before, shipped)) {
      findings.push_back(std::move(*advice));
    }
  }
  judge_served(change, findings);
}

}  // namespace belay::judge
