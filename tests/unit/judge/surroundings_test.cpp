#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"
#include "k8s/manifests.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view orders_release = R"(
{apiVersion: v1, kind: ServiceAccount, metadata: {name: account}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {extra.conf: "", other.conf: ""}}
---
{apiVersion: v1, kind: Service, metadata: {name: sql},
 spec: {type: NodePort, selector: {app: db}, ports: [{port: 5432, targetPort: sql}, {name: metrics, port: 9187}]}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: policy},
 spec: {podSelector: {matchLabels: {app: db}},
        ingress: [{from: [{podSelector: {matchLabels: {app: web}}}, {ipBlock: {cidr: 10.1.0.0/16}}], ports: [{port: 5432}]}]}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web},
 spec: {selector: {matchLabels: {tier: front}}, template: {metadata: {labels: {app: web, tier: front}}, spec: {
   containers: [{name: web, image: "example.com/web:1", volumeMounts: [{name: files, mountPath: /files}]}],
   volumes: [{name: files, persistentVolumeClaim: {claimName: uploads}}]}}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: orders},
 spec: {replicas: 3, serviceName: members, selector: {matchLabels: {app: db}},
   updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}},
   volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 1Gi}}}}],
   template: {metadata: {labels: {app: db}}, spec: {serviceAccountName: account,
     volumes: [{name: conf, configMap: {name: settings}}],
     containers: [{name: db, image: "mongo:8.0.17", args: [--replSet, rs], ports: [{name: sql, containerPort: 5432}],
       resources: {requests: {memory: 1Gi}, limits: {memory: 2Gi}},
       volumeMounts: [{name: data, mountPath: /data/db}, {name: conf, mountPath: /etc/extra.conf, subPath: extra.conf}]}]}}}}
)";

constexpr std::string_view cart_deployment = R"(
{apiVersion: apps/v1, kind: Deployment, metadata: {name: cart},
 spec: {strategy: {}, selector: {matchLabels: {app: cart}}, template: {metadata: {labels: {app: cart}}, spec: {
   containers: [{name: db, image: "mysql:8.0.39", volumeMounts: [{name: data, mountPath: /var/lib/mysql}]}],
   volumes: [{name: data, persistentVolumeClaim: {claimName: files}}]}}}}
)";

using TextEdits = std::vector<std::pair<std::string_view, std::string_view>>;

std::string with_edits(std::string_view original, const TextEdits& edits) {
  std::string text(original);
  for (const auto& [from, to] : edits) {
    EXPECT_TRUE(text.contains(from)) << from;
    text = replace_all(text, from, to);
  }
  return text;
}

state::State release_state(std::string_view text) {
  return {{.objects = objects_in(read_documents(text, "test"), {})}, profile::Profiles::built_in()};
}

// The findings that count, other than restarts, as "rule Kind, rule Kind".
std::string surroundings_of(std::string_view from, std::string_view to, std::string_view kube = "") {
  std::set<std::string> found;
  for (const auto& finding :
       diff(release_state(from), release_state(to), {.kube_version = Version::parse(kube)}).findings) {
    if (finding.counts() && finding.rule != "restart") {
      found.insert(finding.rule + " " + finding.kind);
    }
  }
  return join(found, ", ");
}

std::string after_edits(const TextEdits& edits, std::string_view kube = "") {
  return surroundings_of(orders_release, with_edits(orders_release, edits), kube);
}

TEST(Surroundings, AServiceCutsClientsOff) {
  EXPECT_EQ(after_edits({{"{name: sql},", "{name: sql2},"}}), "outage Service");
  EXPECT_EQ(after_edits({{"selector: {app: db}", "selector: {app: db, part: server}"}}), "outage Service");
  EXPECT_EQ(after_edits({{"{port: 5432, targetPort", "{port: 5433, targetPort"}}), "outage Service");
  EXPECT_EQ(after_edits({{"{name: sql, containerPort", "{name: db, containerPort"}}), "outage Service");
  EXPECT_EQ(after_edits({{"type: NodePort", "type: ClusterIP"}}), "outage Service");
  EXPECT_EQ(after_edits({{"type: NodePort", "type: NodePort, clusterIP: None"}}), "immutable-field Service");
}

TEST(Surroundings, AServiceStillReachesThePods) {
  EXPECT_EQ(after_edits({{", {name: metrics, port: 9187}", ""}}), "");
  EXPECT_EQ(after_edits({{"targetPort: sql", "targetPort: 5432"}}), "");
  EXPECT_EQ(after_edits({{"type: NodePort", "type: LoadBalancer"}}), "");
  EXPECT_EQ(after_edits({{"selector: {app: db}", "selector: {app: db, part: server}"},
                         {"{labels: {app: db}}", "{labels: {app: db, part: server}}"}}),
            "");
}

TEST(Surroundings, AServiceSelectsALabelThatPodsGetAsTheyRun) {
  const auto leader = with_edits(orders_release, {{"selector: {app: db}", "selector: {app: db, role: primary}"}});
  EXPECT_EQ(surroundings_of(leader, leader), "");
  EXPECT_EQ(surroundings_of(leader, with_edits(leader, {{"{name: sql},", "{name: sql2},"}})), "outage Service");
}

TEST(Surroundings, AServiceNamesAnOperatorsDatastore) {
  const std::string cluster =
      "{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: books}, "
      "spec: {instances: 3, storage: {size: 1Gi}}}\n";
  const auto service = [&](std::string_view name) {
    return fmt::format(
        "{}---\n{{apiVersion: v1, kind: Service, metadata: {{name: a}}, spec: {{selector: {{cluster: {}}}}}}}", cluster,
        name);
  };
  EXPECT_EQ(surroundings_of(service("books"), cluster), "outage Service");
  EXPECT_EQ(surroundings_of(service("other"), cluster), "");
}

TEST(Surroundings, APolicyAdmitsFewer) {
  EXPECT_EQ(after_edits({{"ports: [{port: 5432}]", "ports: [{port: 80}]"}}), "outage NetworkPolicy");
  EXPECT_EQ(after_edits({{"10.1.0.0/16", "10.1.0.0/24"}}), "outage NetworkPolicy");
  EXPECT_EQ(after_edits({{"{matchLabels: {app: web}}", "{matchLabels: {app: shop}}"}}), "outage NetworkPolicy");
}

TEST(Surroundings, APolicyAdmitsTheSameClients) {
  EXPECT_EQ(after_edits({{"ports: [{port: 5432}]", "ports: [{port: sql}]"}}), "");
  EXPECT_EQ(after_edits({{"10.1.0.0/16", "10.0.0.0/8"}}), "");
  EXPECT_EQ(after_edits({{"{matchLabels: {app: web}}", "{matchLabels: {tier: front}}"}}), "");
  EXPECT_EQ(after_edits({{"{name: policy}", "{name: renamed}"}}), "");
}

TEST(Surroundings, TheNextPodLacksSomething) {
  EXPECT_EQ(after_edits({{"{name: account}", "{name: other}"}}), "reference-missing StatefulSet");
  EXPECT_EQ(after_edits({{"metadata: {name: settings}", "metadata: {name: other}"}}), "reference-missing StatefulSet");
  EXPECT_EQ(after_edits({{R"(extra.conf: "", )", ""}}), "reference-missing StatefulSet");
  EXPECT_EQ(after_edits({{R"(, other.conf: "")", ""}}), "");
  EXPECT_EQ(after_edits({{"{name: settings}", "{name: renamed}"}}), "");
}

TEST(Surroundings, AnApplicationIsJudgedOnlyForItsData) {
  EXPECT_EQ(after_edits({{"claimName: uploads", "claimName: other"}}), "data-stranded Deployment");
  EXPECT_EQ(after_edits({{"mountPath: /files", "mountPath: /files, subPath: a"}}), "data-stranded Deployment");
  EXPECT_EQ(after_edits({{"persistentVolumeClaim: {claimName: uploads}", "emptyDir: {}"}}), "data-deleted Deployment");
  EXPECT_EQ(after_edits({{"{matchLabels: {tier: front}}", "{matchLabels: {app: web}}"}}), "immutable-field Deployment");
  EXPECT_EQ(after_edits({{"web:1", "web:2"}}), "");
  EXPECT_EQ(after_edits({{"{name: files,", "{name: volume,"}}), "");
  EXPECT_EQ(after_edits({{"metadata: {name: web}", "metadata: {name: site}"}}), "");
}

TEST(Surroundings, AStoreIsReplacedByAnEmptyOne) {
  const auto renamed = with_edits(cart_deployment, {{"{name: cart}", "{name: basket}"}});
  EXPECT_EQ(surroundings_of(cart_deployment, renamed), "outage Deployment");
  EXPECT_EQ(surroundings_of(cart_deployment, with_edits(renamed, {{"claimName: files", "claimName: other"}})),
            "data-stranded Deployment, outage Deployment");
}

TEST(Surroundings, TwoServersShareAClaim) {
  const auto second = fmt::format("{}---{}", cart_deployment, with_edits(cart_deployment, {{"cart", "basket"}}));
  EXPECT_EQ(surroundings_of(cart_deployment, second), "claim-shared Deployment");
  const auto apart =
      with_edits(cart_deployment, {{"cart", "basket"}, {"/var/lib/mysql", "/var/lib/mysql, subPath: b"}});
  EXPECT_EQ(surroundings_of(cart_deployment, fmt::format("{}---{}", cart_deployment, apart)), "");
}

TEST(Surroundings, ARollingDeploymentWaitsForItsOwnClaim) {
  const auto upgraded = [](std::string_view strategy) {
    return surroundings_of(cart_deployment,
                           with_edits(cart_deployment, {{"8.0.39", "8.0.40"}, {"strategy: {}", strategy}}));
  };
  EXPECT_EQ(upgraded("strategy: {}"), "outage Deployment, rollout-stuck Deployment");
  EXPECT_EQ(upgraded("strategy: {type: Recreate}"), "outage Deployment");
  EXPECT_EQ(upgraded("strategy: {rollingUpdate: {maxUnavailable: 1}}"), "outage Deployment");
}

TEST(Surroundings, TheOnlyCopyIsInThePod) {
  const auto in_pod = with_edits(cart_deployment, {{"kind: Deployment", "kind: StatefulSet"},
                                                   {"strategy: {}, ", ""},
                                                   {"persistentVolumeClaim: {claimName: files}", "emptyDir: {}"}});
  EXPECT_EQ(diff(release_state(in_pod), release_state(with_edits(in_pod, {{"8.0.39", "8.0.40"}})), {}).verdict(),
            Verdict::blocked);
  EXPECT_EQ(surroundings_of(in_pod, with_edits(in_pod, {{"{name: cart}", "{name: cart, labels: {a: b}}"}})), "");
}

TEST(Surroundings, SeveralMembersStopAtOnce) {
  const TextEdits two_down{{"8.0.17", "8.0.19"}, {"maxUnavailable: 1", "maxUnavailable: 2"}};
  EXPECT_EQ(after_edits(two_down), "outage StatefulSet");
  EXPECT_EQ(after_edits(two_down, "1.37"), "outage StatefulSet");
  EXPECT_EQ(after_edits(two_down, "1.33"), "");
  EXPECT_EQ(after_edits({{"8.0.17", "8.0.19"}}), "");
  EXPECT_EQ(after_edits({{"maxUnavailable: 1", "maxUnavailable: 2"}}), "");
}

TEST(Surroundings, TheApiServerRefusesTheWorkload) {
  for (const auto& edit : TextEdits{{"type: RollingUpdate", "type: OnDelete"},
                                    {"requests: {memory: 1Gi}", "requests: {memory: 3Gi}"},
                                    {"{name: conf, mountPath", "{name: lost, mountPath"},
                                    {"volumes: [{name: conf,", "volumes: [{name: conf, emptyDir: {}}, {name: conf,"},
                                    {"{labels: {app: db}}", "{labels: {app: db, version: 8.0}}"}}) {
    EXPECT_EQ(after_edits({edit}), "spec-rejected StatefulSet") << edit.second;
  }
  EXPECT_EQ(after_edits({{"requests: {memory: 1Gi}", "requests: {memory: 2048Mi}"}}), "");
  const TextEdits history{{"replicas: 3", "replicas: 3, revisionHistoryLimit: 3"}};
  EXPECT_EQ(after_edits(history, "1.30"), "immutable-field StatefulSet");
  EXPECT_EQ(after_edits(history, "1.31"), "");
}

}  // namespace
}  // namespace belay::judge
