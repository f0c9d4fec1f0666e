#include "judge/change.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/families.hpp"

namespace belay::judge {
namespace {

struct ChangeSide {
  ChangeSide(std::vector<std::string> texts = {}, Origin from = {})
      : documents(std::move(texts)), origin(std::move(from)) {}

  Inventory inventory() const {
    Manifests manifests{.default_namespace = "db"};
    for (const auto& text : documents) {
      manifests.objects.emplace_back(read_document(text, "test"), std::make_shared<const Origin>(origin));
    }
    return Inventory(std::move(manifests));
  }

  std::vector<std::string> documents;
  Origin origin;
};

// The findings that are news, as "rule:severity rule:severity".
std::string consequences(const ChangeSide& from, const ChangeSide& to, const Options& options = {}) {
  const auto before = from.inventory();
  const auto after = to.inventory();
  const Change change(&before, after, options);
  Report report;
  judge_crds(change, report);
  judge_schemas(change, report);
  judge_removals(change, report);
  std::vector<std::string> words;
  for (const auto& finding : report.findings) {
    if (finding.status == FindingStatus::counts) {
      words.push_back(fmt::format("{}:{}", finding.rule, name_of(finding.severity)));
    }
  }
  return join(words, " ");
}

struct PondCrd {
  std::vector<std::string> versions{"v1"};  // the first is stored
  std::string fields = "size: {type: integer}";
  std::string scope = "Namespaced";
  std::string metadata;
  std::string stored;

  operator std::string() const {
    std::vector<std::string> entries;
    entries.reserve(versions.size());
    for (const auto& name : versions) {
      entries.push_back(
          fmt::format("{{name: {}, served: true, storage: {}, schema: {{openAPIV3Schema: {{type: object, properties: "
                      "{{spec: {{type: object, properties: {{{}}}}}}}}}}}}}",
                      name, entries.empty(), fields));
    }
    return fmt::format(
        "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {{name: ponds.example.com, "
        "{}}}, "
        "spec: {{group: example.com, names: {{kind: Pond}}, scope: {}, versions: [{}]}}, status: {{storedVersions: "
        "[{}]}}}}",
        metadata, scope, join(entries, ", "), stored);
  }
};

std::string pond(std::string_view spec, std::string_view metadata = "", std::string_view version = "v1") {
  return fmt::format("{{apiVersion: example.com/{}, kind: Pond, metadata: {{name: a, {}}}, spec: {{{}}}}}", version,
                     metadata, spec);
}

std::string core_object(std::string_view kind, std::string_view metadata = "") {
  return fmt::format("{{apiVersion: v1, kind: {}, metadata: {{name: data, {}}}}}", kind, metadata);
}

const std::string of_release = "annotations: {meta.helm.sh/release-name: r, meta.helm.sh/release-namespace: db}";
const Origin crds_folder{.release = "r", .rendered = true, .in_crds_folder = true};
const Origin live_cluster{.from_cluster = true};

TEST(Change, HonoursEachDeployersOwnAnnotation) {
  const std::string helm = "annotations: {helm.sh/resource-policy: keep}";
  const std::string argo = "annotations: {argocd.argoproj.io/sync-options: 'Replace=true, Prune=false'}";
  const std::string flux = "annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}";
  const std::vector<std::tuple<std::string, std::optional<Deployer>, bool>> rows{
      {"", {}, false},
      {argo, {}, true},
      {flux, {}, true},
      {helm, Deployer::helm, true},
      {argo, Deployer::helm, false},
      {helm, Deployer::argocd, false},
      {argo, Deployer::argocd, true},
      {flux, Deployer::flux, true},
      {"", Deployer::kubectl, true},
      {helm + ", labels: {argocd.argoproj.io/instance: a}", {}, false},
      {helm + ", labels: {kustomize.toolkit.fluxcd.io/name: a}", {}, false},
      {helm + ", labels: {helm.toolkit.fluxcd.io/name: a}", {}, true},
      {flux + ", labels: {helm.toolkit.fluxcd.io/name: a}", {}, false}};
  for (const auto& [metadata, deployer, is_kept] : rows) {
    EXPECT_EQ(consequences({{core_object("PersistentVolumeClaim", metadata)}}, {}, {.deployer = deployer}),
              is_kept ? "object-kept:advice" : "data-deleted:blocked")
        << metadata;
  }
}

TEST(Change, PrunesOnlyWhatTheReleaseOwns) {
  const auto claim = [](std::string_view metadata) {
    return std::vector{core_object("PersistentVolumeClaim", metadata)};
  };
  const ChangeSide chart{{core_object("ConfigMap")}, {.release = "r", .rendered = true}};
  EXPECT_EQ(consequences(claim("uid: a1, ownerReferences: [{name: a}]"), chart), "");
  EXPECT_EQ(consequences(claim("annotations: {helm.sh/hook: pre-install}"), chart), "");
  EXPECT_EQ(consequences({claim(""), live_cluster}, chart), "");
  EXPECT_EQ(consequences({claim(replace_all(of_release, ": r", ": other")), live_cluster}, chart), "");
  EXPECT_EQ(consequences({claim(of_release), live_cluster}, chart), "data-deleted:blocked");
  EXPECT_EQ(consequences({{claim(of_release)[0], core_object("ConfigMap", of_release)}, live_cluster}, chart.documents),
            "data-deleted:blocked");
  EXPECT_EQ(consequences({{core_object("Namespace")}}, chart), "data-deleted:blocked");
}

TEST(Change, DeletesOnlyTheCrdsThatADeployerTracks) {
  const PondCrd owned{.metadata = of_release};
  EXPECT_EQ(consequences({{PondCrd{}, pond("")}}, {{pond("")}}), "data-deleted:unknown");
  EXPECT_EQ(consequences({{PondCrd{}, pond("")}}, {{pond("")}}, {.deployer = Deployer::argocd}), "object-kept:advice");
  EXPECT_EQ(consequences({{PondCrd{}, pond("")}}, {{pond("")}}, {.deployer = Deployer::flux}), "data-deleted:blocked");
  EXPECT_EQ(consequences({{owned, pond("")}}, {{pond("")}}), "data-deleted:blocked");
  EXPECT_EQ(consequences({{owned, pond("")}}, {{PondCrd{}, pond("")}, crds_folder}), "data-deleted:blocked");
  EXPECT_EQ(consequences({{owned}}, {}), "data-deleted:unknown");
  EXPECT_EQ(consequences({{owned}}, {}, {.facts = {{"ponds.example.com", "objects", "0"}}}), "data-deleted:advice");
}

TEST(Change, DoesNotTakeAnExportedCrdToHaveNoObjects) {
  const PondCrd exported{.metadata = of_release + ", uid: a1", .stored = "v1"};
  EXPECT_EQ(consequences({{exported}}, {}), "data-deleted:unknown");
}

TEST(Change, FollowsWhetherAnOwnerPrunes) {
  for (const bool prunes : {false, true}) {
    Owner owner;
    owner.type = Owner::Type::kustomization;
    owner.id = "apps";
    owner.prunes = prunes;
    const auto from =
        ChangeSide({core_object("PersistentVolumeClaim")}, {.owner = std::make_shared<const Owner>(owner)}).inventory();
    const Inventory to(Manifests{.owners = {owner}});
    const Options options;
    EXPECT_EQ(Change(&from, to, options).is_pruned(from.objects().front()), prunes);
  }
}

TEST(Change, KeepsInForceTheCrdThatHelmLeavesBehind) {
  const ChangeSide from{{PondCrd{}, pond("")}, crds_folder};
  const ChangeSide to{{PondCrd{.fields = "depth: {type: integer}"}, pond("depth: 1")}, crds_folder};
  EXPECT_EQ(consequences(from, to), "crd-left-behind:advice field-pruned:blocked");
  EXPECT_EQ(consequences(from, to, {.deployer = Deployer::argocd}), "");
  EXPECT_EQ(consequences(from, from), "");
  const auto sibling = replace_all(replace_all(std::string(PondCrd{}), "Pond", "Lake"), "ponds", "lakes");
  const ChangeSide grown{{sibling, core_object("ConfigMap"), PondCrd{}, pond("")}, crds_folder};
  EXPECT_EQ(consequences({{sibling, core_object("ConfigMap")}, crds_folder}, grown),
            "crd-left-behind:blocked check-skipped:advice");
  EXPECT_EQ(consequences({{sibling}, live_cluster}, grown), "") << "a first install does apply crds/";
}

TEST(Crds, JudgesADroppedVersionByWhatIsStored) {
  const auto dropping = [](const PondCrd& before, const Options& options = {}) {
    return consequences({{before, pond("")}}, {{PondCrd{}, pond("")}}, options);
  };
  EXPECT_EQ(dropping({{"v0", "v1"}}), "crd-stored-version:blocked");
  EXPECT_EQ(dropping({{"v1", "v0"}}), "crd-stored-version:unknown");
  EXPECT_EQ(dropping({.versions = {"v1", "v0"}, .stored = "v0, v1"}), "crd-stored-version:blocked");
  EXPECT_EQ(dropping({.versions = {"v1", "v0"}, .stored = "v1"}), "");
  EXPECT_EQ(dropping({{"v1", "v0"}}, {.facts = {{"", "storedVersions", "v1"}}}), "");
  EXPECT_EQ(dropping({.scope = "Cluster"}), "immutable-field:blocked");
}

TEST(Crds, JudgesAChangeByTheObjectsThatExist) {
  const auto staying = [](const PondCrd& before, const std::string& object, const PondCrd& after) {
    return consequences({{before, object}, live_cluster}, {{after}});
  };
  const PondCrd emptied{.fields = ""};
  EXPECT_EQ(staying({}, pond("size: 3"), emptied), "field-pruned:blocked");
  EXPECT_EQ(staying({}, pond(""), emptied), "");
  EXPECT_EQ(staying({.fields = "size: {type: integer, default: 3}"}, pond("size: 3"), emptied), "field-pruned:advice");
  EXPECT_EQ(staying({}, pond("size: 3"), {.fields = "size: {type: string}"}), "spec-rejected:blocked");
  EXPECT_EQ(staying({}, pond("size: 3"), {.fields = "size: {type: integer, maximum: 2}"}), "spec-rejected:advice");
  const PondCrd both{.versions = {"v1", "v0"}, .stored = "v1"};
  EXPECT_EQ(staying(both, pond("", "", "v0"), {}), "");
  EXPECT_EQ(staying(both, pond("", "managedFields: [{operation: Apply, apiVersion: example.com/v0}]"), {}),
            "crd-version-unserved:blocked");
  EXPECT_EQ(consequences({{PondCrd{}}}, {{emptied}}), "crd-narrowed:advice");
}

TEST(Schemas, CountsAFaultOnlyIfItIsNewOrWorse) {
  const Options by_hand{.deployer = Deployer::kubectl};
  const PondCrd bounded{.fields = "size: {type: integer, maximum: 2}"};
  EXPECT_EQ(consequences({{bounded, pond("size: 3, x: 1")}}, {{pond("size: 3, x: 1")}}, by_hand), "object-kept:advice");
  EXPECT_EQ(consequences({{bounded, pond("size: 3, x: 1")}}, {{pond("size: 4, x: 2")}}, by_hand),
            "field-pruned:blocked spec-rejected:blocked object-kept:advice");
  EXPECT_EQ(consequences({{PondCrd{}, pond("size: 3")}}, {{bounded, pond("size: 3")}},
                         {.kube_version = Version::parse("1.29")}),
            "spec-rejected:blocked");
  EXPECT_EQ(consequences({{bounded}}, {{pond("size: null")}}, by_hand), "null-field:advice object-kept:advice");
  EXPECT_EQ(consequences({}, {{pond("size: 3")}}), "check-skipped:advice");
}

}  // namespace
}  // namespace belay::judge
