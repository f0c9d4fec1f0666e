#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>

#include "apply/health/gate.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "system/files.hpp"

namespace belay::apply {
namespace {

using namespace std::chrono_literals;

const std::filesystem::path traces = BELAY_SOURCE_DIR "/../shared/data/traces";

// A trace has no spec, so each needs the resource that it is of. `IMAGE` stands for the image that its pods end on.
const std::map<std::string, std::string> traced_resources{
    {"crunchy-memory-raised",
     R"({apiVersion: postgres-operator.crunchydata.com/v1beta1, kind: PostgresCluster, metadata: {name: tickets},
         spec: {postgresVersion: 17, instances: [{name: main, replicas: 3}], proxy: {pgBouncer: {replicas: 1}},
                backups: {pgbackrest: {repos: [{name: repo1, volume: {volumeClaimSpec: {}}}]}}}})"},
    {"zalando-memory-raised", R"({apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {name: shop-tariffs},
         spec: {numberOfInstances: 3, postgresql: {version: "17"}, resources: {limits: {memory: 2Gi}}}})"},
    {"dragonfly-memory-raised", R"({apiVersion: dragonflydb.io/v1alpha1, kind: Dragonfly, metadata: {name: sessions},
         spec: {replicas: 3, image: "IMAGE", resources: {limits: {memory: 2Gi}}}})"},
    {"mariadb-operator-galera-memory-raised",
     R"({apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: ledger},
         spec: {replicas: 3, image: "IMAGE", resources: {limits: {memory: 2Gi}}, galera: {enabled: true}}})"},
    {"mariadb-operator-replication-image-patch",
     R"({apiVersion: k8s.mariadb.com/v1alpha1, kind: MariaDB, metadata: {name: ledger},
         spec: {replicas: 3, image: "IMAGE", resources: {limits: {memory: 2Gi}}, replication: {enabled: true}}})"},
    {"redis-operator-cluster-image-patch",
     R"({apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisCluster, metadata: {name: carts},
         spec: {clusterSize: 3, kubernetesConfig: {image: "IMAGE", resources: {limits: {memory: 2Gi}}}}})"},
    {"redis-operator-replication-memory-raised",
     R"({apiVersion: redis.redis.opstreelabs.in/v1beta2, kind: RedisReplication, metadata: {name: carts},
         spec: {clusterSize: 3, kubernetesConfig: {image: "IMAGE", resources: {limits: {memory: 2Gi}}}}})"}};

// Some traces have maps by name, and others lists.
std::vector<Node> named_items(const Node& recorded) {
  std::vector<Node> items(recorded.items().begin(), recorded.items().end());
  for (const auto& [name, item] : recorded.entries()) {
    items.push_back(item.with("name", name.view()));
  }
  return items;
}

Duration time_of(const Node& line) {
  return Duration(std::llround(1000 * std::stod(line[line["t"].is_null() ? "seconds" : "t"].spelling())));
}

Node metadata_of(const Node& recorded) {
  return Node::map({{"name", recorded["name"]},
                    {"namespace", "db"},
                    {"uid", recorded["uid"]},
                    {"generation", recorded["generation"]},
                    {"labels", recorded["labels"]},
                    {"annotations", recorded["annotations"]},
                    {"deletionTimestamp", recorded["terminating"].is_true() ? Node("now") : Node{}},
                    {"ownerReferences", Node::list({Node::map({{"uid", "resource"}})})}});
}

// A trace has no pod templates either. Each edit raised the memory or the image, and reached a StatefulSet with its
// second generation. The containers have the names that the operators give the server.
Node template_of(const Node& set, const std::string& name, const std::string& image) {
  const bool is_edited = set["generation"].integer() > 1;
  const auto limits = Node::map({{"memory", is_edited || !name.ends_with("memory-raised") ? "2Gi" : "1Gi"}});
  const auto server = Node::map({{"image", is_edited || !name.ends_with("image-patch") ? image : "server:older"},
                                 {"resources", Node::map({{"limits", limits}})}});
  const auto containers = Node::list({server.with("name", "postgres"), server.with("name", "mariadb"),
                                      server.with("name", "dragonfly"), server.with("name", set["name"])});
  return Node::map({{"spec", Node::map({{"containers", containers}})}});
}

std::vector<Object> objects_at(const Node& line, const Node& resource, const std::string& name,
                               const std::string& image) {
  const auto metadata =
      resource["metadata"].with("namespace", "db").with("uid", "resource").with("generation", line["generation"]);
  std::vector objects{Object(resource.with("metadata", metadata).with("status", line["status"]))};
  for (const auto& set : named_items(line["statefulSets"])) {
    // Where the size was not recorded, it is the one that the set never exceeds.
    const auto replicas = set["replicas"].is_null() ? resource["sizes"][set["name"].text()] : set["replicas"];
    objects.emplace_back(
        Node::map({{"apiVersion", "apps/v1"},
                   {"kind", "StatefulSet"},
                   {"metadata", metadata_of(set)},
                   {"spec", Node::map({{"replicas", replicas}, {"template", template_of(set, name, image)}})},
                   {"status", set["status"]}}));
  }
  for (const auto& pod : named_items(line["pods"])) {
    const auto ready = Node::map({{"type", "Ready"}, {"status", pod["ready"].is_true() ? "True" : "False"}});
    objects.emplace_back(
        Node::map({{"apiVersion", "v1"},
                   {"kind", "Pod"},
                   {"metadata", metadata_of(pod)},
                   {"spec", Node::map({{"containers", Node::list({Node::map({{"image", pod["image"]}})})}})},
                   {"status", Node::map({{"phase", pod["phase"]}, {"conditions", Node::list({ready})}})}}));
  }
  return objects;
}

bool has_final_pods(const Node& line, const Node& last) {
  return std::ranges::equal(named_items(line["pods"]), named_items(last["pods"]), [](const Node& pod, const Node& end) {
    return pod["uid"] == end["uid"] && pod["ready"].is_true() && !pod["terminating"].is_true();
  });
}

// There is no quiet period, so every single snapshot of the roll must keep the gate closed.
void replay(const std::string& name, const std::vector<Node>& lines, const profile::Profiles& profiles) {
  constexpr Duration quiet = 0s;
  const auto image = named_items(lines.back()["pods"]).front()["image"].spelling();
  Node sizes;
  for (const auto& set : named_items(lines.back()["statefulSets"])) {
    sizes = sizes.with(set["name"].text(), set["status"]["replicas"]);
  }
  const auto resource =
      read_document(replace_all(traced_resources.at(name), "IMAGE", image), name).with("sizes", sizes);
  ASSERT_FALSE(profiles.for_kind(Object(resource).group(), Object(resource).kind()).empty()) << name;
  HealthGate gate(quiet, 0s);
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const auto objects = objects_at(lines[i], resource, name, image);
    const state::State snapshot({.objects = objects}, profiles);
    const auto status = assess_health(snapshot, {{objects.front()}});
    const bool is_last = i + 1 == lines.size();
    gate.update(status, time_of(lines[i]));
    const auto answer = gate.update(status, is_last ? time_of(lines[i]) + quiet : time_of(lines[i + 1]));
    if (is_last) {
      EXPECT_TRUE(answer == HealthGate::Answer::open)
          << name << " stays closed: " << (status.reasons.empty() ? "" : status.reasons.front().message);
    } else if (!has_final_pods(lines[i], lines.back())) {
      EXPECT_TRUE(answer == HealthGate::Answer::closed) << name << " opens on line " << i + 1;
    }
  }
}

TEST(RecordedRolls, EachGateIsClosedUntilTheRollHasEndedAndOpenAfterwards) {
  if (!std::filesystem::exists(traces)) {
    GTEST_SKIP() << "the recordings in ../shared are not there";
  }
  const auto profiles = profile::Profiles::built_in();
  for (const auto& file : std::filesystem::directory_iterator(traces)) {
    const auto name = file.path().stem().string();
    if (file.path().extension() != ".jsonl") {
      continue;
    }
    ASSERT_TRUE(traced_resources.contains(name)) << "add the resource of " << name;
    std::vector<Node> lines;
    const auto text = system::read_file(file.path());
    for (const auto line : split(trim(text), '\n')) {
      lines.push_back(read_document(line, name));
    }
    replay(name, lines, profiles);
  }
}

}  // namespace
}  // namespace belay::apply
