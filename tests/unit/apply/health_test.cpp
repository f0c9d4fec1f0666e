#include <fmt/core.h>
#include <gtest/gtest.h>

#include "apply/health/gate.hpp"
#include "base/text.hpp"
#include "document/read.hpp"

namespace belay::apply {
namespace {

using namespace std::chrono_literals;
using Kind = NotReadyReason::Kind;

// The health of the first of the objects. They are written without their namespace.
HealthStatus health_among(const std::vector<std::string>& documents, std::optional<SnapshotTime> time = {}) {
  static const auto profiles = profile::Profiles::built_in();
  std::vector<Object> objects;
  objects.reserve(documents.size());
  for (const auto& document : documents) {
    objects.emplace_back(with_value(read_document(document, "test"), Path::parse("metadata.namespace"), "db"));
  }
  return assess_health(state::State({.objects = objects}, profiles), {{objects.front()}}, time);
}

std::string first_reason(const HealthStatus& status) {
  return status.reasons.empty() ? "" : status.reasons.front().object + ": " + status.reasons.front().message;
}

std::string ready_pod(std::string_view name, std::string_view owner, std::string_view image = "x",
                      std::string_view container_status = "{}") {
  return fmt::format(
      R"({{apiVersion: v1, kind: Pod, spec: {{containers: [{{name: postgres, image: "{}"}}]}},
           metadata: {{name: {}, ownerReferences: [{}],
                       labels: {{pod-template-hash: h, controller-revision-hash: new, cnpg.io/podRole: instance}}}},
           status: {{conditions: [{{type: Ready, status: "True"}}], containerStatuses: [{}]}}}})",
      image, name, owner, container_status);
}

std::string resource_of(std::string_view api, std::string_view kind, std::string_view spec, std::string_view status) {
  return fmt::format(
      "{{apiVersion: {}, kind: {}, metadata: {{name: a, uid: cr, generation: 2}}, spec: {}, status: {}}}", api, kind,
      spec, status);
}

const std::string member = ready_pod("member", "{uid: cr}");

std::string mongodb(std::string_view status) {
  return resource_of("psmdb.percona.com/v1", "PerconaServerMongoDB",
                     "{crVersion: 1.22.0, image: m, replsets: [{name: rs0, size: 3}]}", status);
}

const std::string settled_mongodb = mongodb("{state: ready, observedGeneration: 2, mongoImage: m}");

TEST(Health, ADatabaseThatIsADeploymentSettles) {
  const auto deployment = resource_of(
      "apps/v1", "Deployment",
      R"({template: {spec: {containers: [{name: db, image: "postgres:17", volumeMounts: [{name: d, mountPath: /var/lib/postgresql/data}]}],
                            volumes: [{name: d, persistentVolumeClaim: {claimName: d}}]}}})",
      "{observedGeneration: 2, replicas: 1, readyReplicas: 1, updatedReplicas: 1}");
  EXPECT_EQ(first_reason(health_among({deployment, ready_pod("a-h-x", "{name: a-h}")})), "");
  EXPECT_EQ(first_reason(health_among({deployment})), "Deployment db/a: has 0 pods instead of 1");
}

TEST(Health, AnErrorShowsThoughItKeepsTheGenerationBehind) {
  const auto* status = "{state: error, observedGeneration: 1, message: refused}";
  for (const auto& resource :
       {mongodb(status), resource_of("pxc.percona.com/v1", "PerconaXtraDBCluster", "{}", status)}) {
    EXPECT_TRUE(first_reason(health_among({resource, member})).ends_with("its operator reports a failure: refused"));
  }
}

TEST(Health, OnlyTheNewestRestoreCounts) {
  const auto restore = [](int day, std::string_view state) {
    return fmt::format(
        R"({{apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDBRestore, spec: {{clusterName: a}},
        metadata: {{name: r{0}, creationTimestamp: "2026-01-0{0}T00:00:00Z"}}, status: {{state: {1}, error: lost}}}})",
        day, state);
  };
  EXPECT_EQ(first_reason(health_among({settled_mongodb, member, restore(1, "ready"), restore(2, "error")})),
            "PerconaServerMongoDBRestore db/r2: the restore into a failed: lost");
  EXPECT_EQ(first_reason(health_among({settled_mongodb, member, restore(1, "error"), restore(2, "ready")})), "");
}

TEST(Health, ANewOperatorHasToRunForLongOrWriteAStatus) {
  const std::string deployment = R"({apiVersion: apps/v1, kind: Deployment, metadata: {name: op},
      spec: {template: {spec: {containers: [{image: "percona-server-mongodb-operator:1.22.0"}]}}},
      status: {replicas: 1, updatedReplicas: 1}})";
  const auto after = [&](std::chrono::seconds uptime, const std::string& resource, int restarts) {
    const auto container = fmt::format(
        R"({{name: op, restartCount: {}, state: {{running: {{startedAt: "2026-01-01T01:00:00Z"}}}}, lastState: {{terminated:
            {{reason: Error, exitCode: 1, startedAt: "2026-01-01T00:57:00Z", finishedAt: "2026-01-01T00:59:20Z"}}}}}})",
        restarts);
    return health_among({resource, member, deployment, ready_pod("op-h-x", "{name: op-h}", "x", container)},
                        SnapshotTime{*kube::parse_time("2026-01-01T01:00:00Z") + uptime, 30s});
  };
  const auto written_at = [](std::string_view time) {
    return replace_all(
        settled_mongodb, "uid: cr",
        fmt::format(R"(uid: cr, managedFields: [{{subresource: status, time: "2026-01-01T{}Z"}}])", time));
  };
  EXPECT_TRUE(first_reason(after(140s, settled_mongodb, 0)).contains("the operator is new"));
  EXPECT_EQ(first_reason(after(150s, settled_mongodb, 0)), "");
  EXPECT_EQ(first_reason(after(60s, written_at("01:00:50"), 0)), "");
  EXPECT_NE(first_reason(after(60s, written_at("01:00:02"), 0)), "");
  EXPECT_TRUE(first_reason(after(160s, settled_mongodb, 1)).contains("restarted once (last Error, exit status 1)"));
  EXPECT_TRUE(after(60s, written_at("01:00:50"), 2).reasons.at(0).kind == Kind::stuck);
  EXPECT_TRUE(after(1s, mongodb("{state: ready, observedGeneration: 1}"), 1).reasons.at(0).kind == Kind::stuck);
  EXPECT_EQ(first_reason(after(1h, settled_mongodb, 2)), "");
  EXPECT_EQ(after(1h, settled_mongodb, 0).pods, 1U);
}

TEST(Health, ProgressNamesTheMemberThatRestartsAndCountsOldPodsAsReady) {
  const std::string set = R"({apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a-rs0}, spec: {replicas: 3},
                              status: {updateRevision: newer}})";
  const auto status = health_among({settled_mongodb, set, ready_pod("a-rs0-0", ""), ready_pod("a-rs0-1", "")});
  EXPECT_EQ(first_reason(status), "StatefulSet db/a-rs0: has 2 pods instead of 3, and waits for a-rs0-2");
  EXPECT_EQ(std::tuple(status.ready, status.outdated, status.pods), std::tuple(2U, 2U, 3U));
}

TEST(Health, ACrashLoopDoesNotResetTheClockButARecoveryDoes) {
  const auto of = [](Kind kind) { return HealthStatus{.reasons = {{kind, "Pod db/a"}}}; };
  const auto gives_up = [&](Kind kind, const HealthStatus& between) {
    HealthGate gate(10s, 40s);
    gate.update(of(kind), 0s);
    for (auto now = 2s; now < 40s; now += 2s) {
      gate.update(between, now);
    }
    return gate.update(of(kind), 40s) == HealthGate::Answer::failed;
  };
  EXPECT_TRUE(gives_up(Kind::stuck, of(Kind::moving)));
  EXPECT_FALSE(gives_up(Kind::stuck, {}));
  EXPECT_FALSE(gives_up(Kind::failed, of(Kind::moving)));
}

TEST(ProfileGates, StrimziWaitsForEachPoolsPods) {
  const auto is_open = [](int observed, int pods, int current) {
    const auto* labels = "labels: {strimzi.io/cluster: a}";
    return health_among(
               {resource_of("kafka.strimzi.io/v1", "Kafka", "{kafka: {version: 4.1.1}}",
                            R"({observedGeneration: 2, conditions: [{type: Ready, status: "True"}]})"),
                member,
                fmt::format(
                    R"({{apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {{name: p, generation: 2, {}}},
                    spec: {{replicas: 6, roles: [broker, controller]}}, status: {{observedGeneration: {}}}}})",
                    labels, observed),
                fmt::format(
                    R"({{apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, metadata: {{name: a-p, generation: 1, {0}}},
                    status: {{observedGeneration: 1, pods: {1}, readyPods: {1}, currentPods: {2}}}}})",
                    labels, pods, current)})
        .reasons.empty();
  };
  EXPECT_TRUE(is_open(2, 6, 6));
  EXPECT_FALSE(is_open(1, 6, 6));
  EXPECT_FALSE(is_open(2, 3, 3));
  EXPECT_FALSE(is_open(2, 6, 1));
}

TEST(ProfileGates, ClickHouseWaitsForItsHostsToHaveTheSpec) {
  const auto reason = [](std::string_view tag, std::string_view memory) {
    const auto* pod = "{{containers: [{{name: clickhouse, image: 'ch:{}', resources: {{limits: {{memory: {}}}}}}}]}}";
    return first_reason(
        health_among({resource_of("clickhouse.altinity.com/v1", "ClickHouseInstallation",
                                  fmt::format("{{defaults: {{templates: {{podTemplate: t}}}}, templates: "
                                              "{{podTemplates: [{{name: t, spec: {}}}]}}}}",
                                              fmt::format(fmt::runtime(pod), "25.8", "2048Mi")),
                                  "{status: Completed}"),
                      fmt::format(R"({{apiVersion: apps/v1, kind: StatefulSet, metadata: {{name: chi-a-cluster-0-0}},
                          spec: {{template: {{spec: {}}}}}, status: {{updateRevision: new}}}})",
                                  fmt::format(fmt::runtime(pod), tag, memory)),
                      ready_pod("chi-a-cluster-0-0-0", "")}));
  };
  EXPECT_EQ(reason("25.8", "2Gi"), "");
  EXPECT_NE(reason("25.3", "2Gi"), "");
  EXPECT_NE(reason("25.8", "1Gi"), "");
}

TEST(ProfileGates, CloudNativePGWaitsForTheImageOfItsCatalogue) {
  const auto reason = [](std::string_view in_status, std::string_view in_pod) {
    return first_reason(health_among(
        {resource_of("postgresql.cnpg.io/v1", "Cluster", "{imageCatalogRef: {kind: ImageCatalog, name: c, major: 17}}",
                     fmt::format("{{phase: Cluster in healthy state, readyInstances: 1, image: '{}'}}", in_status)),
         R"({apiVersion: postgresql.cnpg.io/v1, kind: ImageCatalog, metadata: {name: c},
             spec: {images: [{major: 17, image: "pg:17.6"}]}})",
         ready_pod("instance", "{uid: cr}", in_pod)}));
  };
  EXPECT_EQ(reason("pg:17.6", "mirror/pg:17.6"), "");
  EXPECT_NE(reason("pg:17.5", "pg:17.5"), "");
  EXPECT_NE(reason("pg:17.6", "pg:17.5"), "");
}

TEST(ProfileGates, ElasticsearchMayBeYellowOnlyOnOneNode) {
  for (const int nodes : {1, 3}) {
    const auto resource = resource_of("elasticsearch.k8s.elastic.co/v1", "Elasticsearch",
                                      fmt::format("{{version: 8.17.0, nodeSets: [{{name: data, count: {}}}]}}", nodes),
                                      "{phase: Ready, health: yellow, version: 8.17.0}");
    EXPECT_EQ(health_among({resource, member}).reasons.empty(), nodes == 1);
  }
}

TEST(ProfileGates, RabbitMQSettlesAtZeroReplicas) {
  const auto resource = resource_of("rabbitmq.com/v1beta1", "RabbitmqCluster", "{replicas: 0}",
                                    R"({observedGeneration: 2, conditions: [{type: AllReplicasReady, status: "False"},
                                                                            {type: ReconcileSuccess, status: "True"}]})");
  EXPECT_EQ(first_reason(health_among({resource})), "");
}

TEST(ProfileGates, ZooKeeperGoesByItsPodsWhenTheStatusIsStale) {
  const auto resource =
      resource_of("zookeeper.pravega.io/v1beta1", "ZookeeperCluster", "{replicas: 1, image: {tag: 0.2.15}}",
                  R"({currentVersion: 0.2.14, readyReplicas: 1, conditions: [{type: PodsReady, status: "True"}]})");
  EXPECT_EQ(first_reason(health_among({resource, ready_pod("z", "{uid: cr}", "zk:0.2.15")})), "");
  EXPECT_NE(first_reason(health_among({resource, ready_pod("z", "{uid: cr}", "zk:0.2.14")})), "");
}

}  // namespace
}  // namespace belay::apply
