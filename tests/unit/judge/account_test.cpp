#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "base/lists.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view shop_release = R"(
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: orders}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: orders}, data: {extra.conf: work_mem = 8MB}}
- {apiVersion: v1, kind: Secret, metadata: {name: orders}, stringData: {password: first}}
- {apiVersion: v1, kind: Service, metadata: {name: orders}, spec: {selector: {app: orders}, ports: [{port: 5432}]}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: uploads}
  spec: {storageClassName: fast, resources: {requests: {storage: 5Gi}}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: csi.example.com}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: orders}
  spec:
    serviceName: orders
    replicas: 2
    selector: {matchLabels: {app: orders}}
    template:
      metadata: {labels: {app: orders}}
      spec:
        serviceAccountName: orders
        containers:
          - name: postgres
            image: postgres:17.4
            env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: orders, key: password}}}]
            envFrom: [{secretRef: {name: tuning}}]
            volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}, {name: config, mountPath: /config}]
        volumes: [{name: config, configMap: {name: orders}}]
    volumeClaimTemplates:
      - {metadata: {name: data}, spec: {storageClassName: fast, resources: {requests: {storage: 10Gi}}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec: {template: {spec: {containers: [{name: web, image: example.com/web:1, env: [{name: DB, value: orders}]}]}}}
- {apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: orders}, spec: {selector: {matchLabels: {app: orders}}}}
- {apiVersion: example.com/v1, kind: Widget, metadata: {name: orders}, spec: {name: orders, colour: red}}
- {apiVersion: cilium.io/v2, kind: CiliumNetworkPolicy, metadata: {name: orders}, spec: {endpointSelector: {matchLabels: {app: orders}}, ingress: [{fromEntities: [cluster]}]}}
- {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: tuning}, spec: {refreshInterval: 1h, dataFrom: [{extract: {key: a}}]}}
- {apiVersion: ceph.rook.io/v1, kind: CephFilesystem, metadata: {name: shared}, spec: {metadataServer: {activeCount: 1}}}
- {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: cache}, spec: {interval: 5m, values: {size: 1Gi, token: first}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rook}
  spec: {template: {spec: {containers: [{name: rook, image: rook/ceph:v1.15.0}]}}}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cnpg}
  spec: {template: {spec: {serviceAccountName: cnpg, containers: [{name: manager, image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1}]}}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: cnpg}, rules: [{apiGroups: [""], resources: [pods], verbs: [get, delete]}]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: cnpg}, roleRef: {kind: Role, name: cnpg}, subjects: [{kind: ServiceAccount, name: cnpg}]}
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: ledger}
  spec: {instances: 3, imageName: ghcr.io/cloudnative-pg/postgresql:17.5, storage: {size: 5Gi, storageClass: fast}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusters.postgresql.cnpg.io}
  spec:
    group: postgresql.cnpg.io
    scope: Namespaced
    names: {kind: Cluster, plural: clusters}
    versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {instances: {type: integer, maximum: 3}}}
)";

using Release = std::vector<Node>;

Release shop() {
  static const auto objects = read_document(shop_release, "shop.yaml");
  return {objects.items().begin(), objects.items().end()};
}

state::State state_of_release(const Release& release, std::vector<ForbiddenList> refused = {}) {
  static const auto profiles = profile::Profiles::built_in();
  Manifests manifests{.default_namespace = "shop", .forbidden_lists = std::move(refused)};
  for (const auto& document : release) {
    manifests.objects.emplace_back(document);
  }
  return {std::move(manifests), profiles};
}

Report judge_shop(const Release& after) { return diff(state_of_release(shop()), state_of_release(after), {}); }

Release shop_with(std::string_view kind, std::string_view name, std::string_view path, const Node& value) {
  auto release = shop();
  for (auto& object : release) {
    if (object["kind"].text() == kind && object["metadata"]["name"].text() == name) {
      object = with_value(object, Path::parse(path), value);
    }
  }
  return release;
}

void collect_scalars(const Node& node, const Path& here, std::vector<Path>& paths) {
  for (std::size_t i = 0; i < node.items().size(); ++i) {
    collect_scalars(node.item(i), here.index(i), paths);
  }
  for (const auto& [key, value] : node.entries()) {
    collect_scalars(value, here.key(key), paths);
  }
  if (!node.is_list() && !node.is_map()) {
    paths.push_back(here);
  }
}

struct OneEdit {
  Object object;
  Release release;
};

// For each object its removal, and edits to `fields` of its fields, chosen with a fixed seed.
std::vector<OneEdit> single_edits(std::size_t fields) {
  std::mt19937 random(1);
  std::vector<OneEdit> edits;
  const auto release = shop();
  for (std::size_t i = 0; i < release.size(); ++i) {
    auto& shorter = edits.emplace_back(Object(release[i]), release).release;
    shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(i));
    std::vector<Path> paths;
    collect_scalars(release[i].without("apiVersion").without("kind").without("metadata"), {}, paths);
    std::ranges::shuffle(paths, random);
    for (const auto& path : std::span(paths).first(std::min(fields, paths.size()))) {
      const auto& was = get(release[i], path);
      auto is = was.integer() ? Node(*was.integer() + 1) : Node(was.spelling() + "1");
      edits.emplace_back(Object(release[i]), release).release[i] =
          with_value(release[i], path, was.boolean() ? Node(!was.is_true()) : is);
    }
  }
  return edits;
}

TEST(Account, HoldsAnyOneRemovalOrEdit) {
  const auto deployed = state_of_release(shop());
  for (const auto& [object, release] : single_edits(8)) {
    SCOPED_TRACE(std::string(object.kind()) + " " + std::string(object.name()));
    const auto report = diff(deployed, state_of_release(release), {});
    ASSERT_EQ(report.account.size(), 1U);
    const auto& entry = report.account.front();
    EXPECT_EQ(entry.kind, object.kind());
    EXPECT_TRUE(entry.object.ends_with(object.name()));
    EXPECT_TRUE(entry.outcome != Outcome::unread || report.verdict() >= Verdict::unknown);
    EXPECT_EQ(report.coverage->judged + report.coverage->unrelated + report.coverage->unread, 1U);
  }
}

TEST(Account, AWithheldListNeverGivesAMilderVerdictThanUnknown) {
  std::vector<std::pair<std::string, state::State>> views;
  for (const auto& document : shop()) {
    const Object listed(document);
    auto seen = shop();
    std::erase_if(seen, [&](const Node& each) { return each["kind"].text() == listed.kind(); });
    if (!contains(views, listed.kind(), &std::pair<std::string, state::State>::first)) {
      views.emplace_back(listed.kind(),
                         state_of_release(seen, {{std::string(listed.group()), std::string(listed.kind())}}));
    }
  }
  const auto deployed = state_of_release(shop());
  std::mt19937 random(1);
  for (const auto& [object, release] : single_edits(2)) {
    const auto to = state_of_release(release);
    const auto in_full = diff(deployed, to, {}).verdict();
    for (const auto& [kind, view] : views) {
      if (in_full != Verdict::safe && (kind == object.kind() || random() % 6 == 0)) {
        EXPECT_GE(diff(view, to, {}).verdict(), std::min(in_full, Verdict::unknown))
            << "without " << kind << ", for an edit to " << object.kind() << " " << object.name();
      }
    }
  }
}

TEST(Account, WhatCannotTouchDataTakesNoLine) {
  EXPECT_EQ(judge_shop(shop_with("ServiceMonitor", "orders", "spec.jobLabel", "app")).findings.size(),
            judge_shop(shop()).findings.size());
  for (const auto& release : {shop_with("Deployment", "web", "spec.template.spec.containers[0].image", "web:2"),
                              shop_with("ServiceMonitor", "orders", "spec.jobLabel", "app"),
                              shop_with("Widget", "orders", "spec.colour", "blue"),
                              shop_with("ExternalSecret", "tuning", "spec.refreshInterval", "2h"),
                              shop_with("HelmRelease", "cache", "spec.interval", "1h"),
                              shop_with("Role", "cnpg", "rules[0].verbs[1]", "*")}) {
    const auto report = judge_shop(release);
    EXPECT_EQ(report.verdict(), Verdict::safe);
    EXPECT_EQ(report.coverage->unread, 0U);
  }
}

TEST(Account, WhatIsLinkedAndHasNoRuleIsUnread) {
  auto restoring = shop();
  restoring.push_back(read_document(
      "{apiVersion: example.com/v1, kind: Restore, metadata: {name: r}, spec: {clusterName: ledger}}", "r.yaml"));
  for (const auto& release : {shop_with("CiliumNetworkPolicy", "orders", "spec.ingress", Node::list()),
                              shop_with("ExternalSecret", "tuning", "spec.dataFrom[0].extract.key", "b"),
                              shop_with("CephFilesystem", "shared", "spec.metadataServer.activeCount", 2),
                              shop_with("Deployment", "rook", "spec.template.spec.containers[0].image", "rook/ceph:v2"),
                              shop_with("HelmRelease", "cache", "spec.values.size", "2Gi"),
                              shop_with("Role", "cnpg", "rules[0].verbs[1]", "list"), restoring}) {
    const auto report = judge_shop(release);
    EXPECT_EQ(report.verdict(), Verdict::unknown);
    EXPECT_EQ(report.coverage->unread, 1U);
  }
}

TEST(Account, AChangeIdDoesNotDependOnASecret) {
  const auto id_with = [](std::string_view path, const char* value) {
    return find_by(judge_shop(shop_with("HelmRelease", "cache", path, value)).findings, "not-judged", &Finding::rule)
        ->change_id();
  };
  EXPECT_EQ(id_with("spec.values.token", "second"), id_with("spec.values.token", "third"));
  EXPECT_NE(id_with("spec.values.size", "2Gi"), id_with("spec.values.size", "3Gi"));
}

}  // namespace
}  // namespace belay::judge
