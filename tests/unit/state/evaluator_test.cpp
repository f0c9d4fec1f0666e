#include "state/evaluator.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "document/read.hpp"
#include "k8s/manifests.hpp"
#include "state/images.hpp"
#include "state/workloads.hpp"

namespace belay::state {
namespace {

constexpr std::string_view pond_profile = R"(format: 1
title: Pond
operator: {images: [pond-operator], watches: operator.env.WATCH}
datastores:
  - group: example.com
    kind: Pond
    engine: PondDB
    knobs:
      server: {role: engine, image: true, path: spec.image, default: "pond:{{operator.version}}"}
    facts: {mode: {about: the mode, value: spec.mode}}
    parts: {tables: {group: example.com, kind: Table, when: item.spec.pond == name}}
    workloads:
      - each: spec.sets[]
        name: "{{name}}-{{item.name}}"
        members: {path: item.size, default: 3}
        inputs: [spec.image]
      - {name: "{{name}}-proxy", when: spec.proxy, holdsData: false, members: {value: "2"}}
)";

State pond_state(std::string_view manifests) {
  static const profile::Profiles profiles({{"pond/profile.yaml", "test", std::string(pond_profile)}});
  return {{.objects = objects_in(read_documents(manifests, "test"), {})}, profiles};
}

std::string pond(std::string_view spec, std::string_view ns = "db") {
  return fmt::format(
      "---\n{{apiVersion: example.com/v1, kind: Pond, metadata: {{name: a, namespace: {}}}, spec: {}}}\n", ns, spec);
}

std::string pond_operator(std::string_view ns, std::string_view version, std::string_view watched) {
  return fmt::format(R"(---
apiVersion: apps/v1
kind: Deployment
metadata: {{name: operator, namespace: {}}}
spec: {{template: {{spec: {{containers: [{{image: "pond-operator:{}", env: [{{name: WATCH, value: "{}"}}]}}]}}}}}}
)",
                     ns, version, watched);
}

Evaluator evaluator_of(const State& state, Node facts = {}) {
  return {state.datastores().front(), {.inventory = &state.inventory(), .facts = std::move(facts)}};
}

TEST(State, PrefersTheOperatorInTheDatastoresOwnNamespace) {
  const auto state = pond_state(pond_operator("ops", "1.0.0", "") + pond_operator("db", "2.0.0", "db") + pond("{}") +
                                pond("{}", "other"));
  ASSERT_EQ(state.datastores().size(), 2);
  EXPECT_EQ(state.datastores()[0].run_by->version_or_image(), "2.0.0");
  EXPECT_EQ(state.datastores()[1].run_by->version_or_image(), "1.0.0");
}

TEST(State, LeavesADatastoreThatNoOperatorWatchesWithoutOne) {
  const auto state = pond_state(pond_operator("ops", "1.0.0", "ops") + pond("{}"));
  EXPECT_EQ(state.datastores().front().run_by, nullptr);
}

TEST(Evaluator, DerivesAKnobFromTheOperatorUnlessItIsWritten) {
  const auto derived = pond_state(pond_operator("db", "1.4.0", "db") + pond("{}"));
  auto evaluator = evaluator_of(derived);
  const auto& knob = evaluator.model().knobs.front();
  EXPECT_EQ(evaluator.knob(knob).text(), "1.4.0");
  EXPECT_FALSE(evaluator.knob(knob).written);
  EXPECT_EQ(all_images(derived), (std::vector<std::string>{"pond-operator:1.4.0", "pond:1.4.0"}));

  const auto written = pond_state(pond("{image: 'pond:7.2'}"));
  EXPECT_EQ(evaluator_of(written).knob(knob).text(), "7.2");
  EXPECT_TRUE(evaluator_of(written).knob(knob).written);
}

TEST(Evaluator, LetsOnlyANewlyWrittenValueOverrideAGivenFact) {
  const auto silent = pond_state(pond("{}"));
  const auto settled = pond_state(pond("{mode: fast}"));
  const auto given = Node::map({{"mode", "slow"}});
  EXPECT_EQ(evaluator_of(silent).fact("mode").unknown_reason(), cel::UnknownReason::fact);
  EXPECT_EQ(evaluator_of(settled).fact("mode").node().text(), "fast");
  EXPECT_EQ(evaluator_of(settled, given).fact("mode").node().text(), "slow");

  auto before = evaluator_of(silent, given);
  auto after = evaluator_of(settled, given);
  after.set_previous(before);
  EXPECT_EQ(after.fact("mode").node().text(), "fast");
}

TEST(Evaluator, FindsItsOwnPartsAndRecordsEachLookupOnce) {
  const auto state = pond_state(pond("{}") + R"(---
{apiVersion: example.com/v1, kind: Table, metadata: {name: mine, namespace: db}, spec: {pond: a}}
---
{apiVersion: example.com/v1, kind: Table, metadata: {name: theirs, namespace: db}, spec: {pond: b}}
)");
  auto evaluator = evaluator_of(state);
  const auto tables = evaluator.objects_of(evaluator.model().parts.front());
  ASSERT_EQ(tables.size(), 1);
  EXPECT_EQ(tables.front()->name(), "mine");
  EXPECT_EQ(evaluator.find("example.com", "Table", "mine"), tables.front());
  EXPECT_EQ(evaluator.find("example.com", "Table", "mine"), tables.front());
  EXPECT_EQ(evaluator.find("", "ConfigMap", "mine"), nullptr);
  EXPECT_EQ(evaluator.consulted().size(), 2);
}

TEST(Workloads, AreMatchedByNameAndCountOnlyMembersWithData) {
  const auto from = pond_state(pond("{sets: [{name: x, size: 5}, {name: z}]}"));
  const auto to = pond_state(pond("{proxy: true, sets: [{name: z, size: 1}, {name: w}]}"));
  auto before = evaluator_of(from);
  auto after = evaluator_of(to);
  const auto earlier = workloads_of(before);
  const auto later = workloads_of(after, earlier);
  ASSERT_EQ(later.size(), 3);
  EXPECT_EQ(later[0].earlier, &earlier[1]);
  EXPECT_EQ(later[1].earlier, nullptr);
  EXPECT_EQ(later[2].name, "a-proxy");
  EXPECT_EQ(count_members(earlier), 8);
  EXPECT_EQ(count_members(later), 4);
}

}  // namespace
}  // namespace belay::state
