#include "apply/health/gate.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "base/text.hpp"
#include "document/read.hpp"
#include "source/file_ref.hpp"
#include "system/files.hpp"

namespace belay::apply {
namespace {

using namespace std::chrono_literals;

const std::filesystem::path recordings = BELAY_SOURCE_DIR "/../shared/data/live";

Object object_of(const std::string& yaml) { return Object(read_document(yaml, "test")); }

Object pod_of(std::string_view name, std::string_view uid, std::string_view owner, std::string_view revision,
              std::string_view phase) {
  return object_of(fmt::format(
      R"({{apiVersion: v1, kind: Pod, status: {{conditions: [{{type: Ready, status: "{}"}}]}},
           metadata: {{name: {}, namespace: db, uid: "{}", ownerReferences: [{{name: {}}}], deletionTimestamp: {},
                       labels: {{controller-revision-hash: {}, pod-template-hash: x}}}}}})",
      phase == "starting" ? "False" : "True", name, uid, owner, phase == "ending" ? "now" : "null", revision));
}

// The cluster that one line of a trace describes. The spec's image is the one that the status comes to show.
state::State cluster_of(const Node& line, std::string_view image) {
  const auto operators = line["operators"].items();
  std::vector<Object> objects{
      object_of(fmt::format(
          R"({{apiVersion: psmdb.percona.com/v1, kind: PerconaServerMongoDB,
               metadata: {{name: events, namespace: db, uid: cr, generation: {}}},
               spec: {{crVersion: 1.22.0, image: "m:{}", replsets: [{{name: rs0, size: 3}}]}},
               status: {{observedGeneration: {}, state: {}, ready: {}, size: 3, mongoImage: "m:{}",
                         conditions: [{{type: pendingSmartUpdate, status: "{}"}}]}}}})",
          line["generation"].spelling(), image, line["observedGeneration"].spelling(), line["state"].text(),
          line["ready"].spelling(), line["mongoImage"].text(),
          line["pendingSmartUpdate"].is_true() ? "True" : "False")),
      object_of(R"({apiVersion: apps/v1, kind: StatefulSet, spec: {replicas: 3}, status: {updateRevision: current},
                    metadata: {name: events-rs0, namespace: db, ownerReferences: [{uid: cr}]}})"),
      object_of(fmt::format(
          R"({{apiVersion: apps/v1, kind: Deployment, metadata: {{name: operator, namespace: db}},
               spec: {{template: {{spec: {{containers: [{{image: "percona-server-mongodb-operator:{}"}}]}}}}}},
               status: {{replicas: 1, updatedReplicas: 1}}}})",
          operators.back().text()))};
  for (const auto& version : operators) {
    objects.push_back(pod_of(fmt::format("operator-x-{}", version.text()), version.text(), "operator-x", "x", "ready"));
  }
  for (const auto& [ordinal, member] : line["members"].entries()) {
    const auto words = split(member.text(), ' ');
    objects.push_back(pod_of(fmt::format("events-rs0-{}", ordinal.view()), words[0], "events-rs0", words[1], words[2]));
  }
  static const auto profiles = profile::Profiles::built_in();
  return state::State({.objects = std::move(objects)}, profiles);
}

HealthStatus look_at_events(const state::State& state) {
  const auto* events = state.inventory().find({"psmdb.percona.com", "PerconaServerMongoDB", "db", "events"});
  return assess_health(state, {{*events}});
}

const Node at_rest =
    read_document(R"({operators: [1.22.0], generation: 2, observedGeneration: 2, state: ready, ready: 3,
    mongoImage: 8.0.12-4, members: {"0": a current ready, "1": b current ready, "2": c current ready}})",
                  "test");

TEST(Gate, EachInvariantHoldsItAloneWhileTheStatusSaysReady) {
  EXPECT_TRUE(look_at_events(cluster_of(at_rest, "8.0.12-4")).reasons.empty());
  const auto member = Path::parse("members.1");
  for (const auto& [line, words] : std::vector<std::pair<Node, std::string>>{
           {at_rest.with("generation", 3), "not yet"},
           {at_rest.with("operators", Node::list({"1.21.1", "1.22.0"})), "has 2 pods instead of 1"},
           {with_value(at_rest, member, "b outdated ready"), "runs an old revision"},
           {with_value(at_rest, member, "b current ending"), "is stopping"},
           {with_value(at_rest, member, "b current starting"), "is not ready"},
           {erase(at_rest, member), "has 2 pods instead of 3"},
           {at_rest.with("state", "error"), "reports a failure"}}) {
    const auto holds = look_at_events(cluster_of(line, "8.0.12-4")).reasons;
    EXPECT_TRUE(holds.size() == 1 && holds[0].message.contains(words)) << words;
  }
}

TEST(Gate, TheQuietPeriodStartsAgainWhenAnythingStirs) {
  const HealthStatus stuck{.reasons = {{NotReadyReason::Kind::stuck}}};
  using enum HealthGate::Answer;
  HealthGate gate(10s, 40s);
  for (const auto& [status, now, answer] :
       std::vector<std::tuple<HealthStatus, Duration, HealthGate::Answer>>{{{}, 0s, closed},
                                                                           {{.activity = 1}, 9s, closed},
                                                                           {{.activity = 1}, 18s, closed},
                                                                           {{.activity = 1}, 19s, open},
                                                                           {stuck, 20s, closed},
                                                                           {stuck, 59s, closed},
                                                                           {stuck, 60s, failed},
                                                                           {{}, 61s, closed}}) {
    EXPECT_TRUE(gate.update(status, now) == answer) << now.count();
  }
}

// A change lasts from its first line to the last before the next one starts from rest. Even with no quiet period, the
// gate is open on that last line alone.
TEST(Gate, OpensAtNoPointOfARecordedRollBeforeItsEnd) {
  if (!std::filesystem::exists(recordings)) {
    GTEST_SKIP() << "the recordings in ../shared are not there";
  }
  for (const auto* name : {"ladder", "lag-2", "one-step", "stuck"}) {
    std::vector<Node> lines;
    const auto text = system::read_file(recordings / fmt::format("trace-{}.jsonl", name));
    for (const auto line : split(trim(text), '\n')) {
      lines.push_back(read_document(line, name));
    }
    lines.pop_back();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      auto image = lines[i]["mongoImage"];
      for (const auto& later : std::span(lines).subspan(i)) {
        image = later["generation"] == lines[i]["generation"] ? later["mongoImage"] : image;
      }
      const bool is_last = i + 1 == lines.size() || (lines[i]["state"].text() == "ready" &&
                                                     lines[i]["generation"] == lines[i]["observedGeneration"] &&
                                                     lines[i]["operators"].items().size() == 1 &&
                                                     (lines[i + 1]["generation"] != lines[i]["generation"] ||
                                                      lines[i + 1]["operators"] != lines[i]["operators"]));
      const auto answer = HealthGate(0s, 0s).update(look_at_events(cluster_of(lines[i], image.text())), 0s);
      EXPECT_EQ(answer == HealthGate::Answer::open, is_last) << name << " at " << lines[i]["t"].spelling();
    }
  }
}

TEST(Gate, ReadsRealExports) {
  if (!std::filesystem::exists(recordings)) {
    GTEST_SKIP() << "the recordings in ../shared are not there";
  }
  const auto look_at = [](const char* file) {
    return look_at_events(
        state::State({.objects = source::FileRef(recordings / file).read_objects()}, profile::Profiles::built_in()));
  };
  EXPECT_TRUE(look_at("healthy.yaml").reasons.empty());
  EXPECT_TRUE(look_at("rolling.yaml").reasons.at(0).kind == NotReadyReason::Kind::moving);
  const auto stuck = look_at("stuck.yaml").reasons.at(0);
  EXPECT_EQ(stuck.object, "Pod db/events-rs0-2");
  EXPECT_TRUE(stuck.message.starts_with("container mongo-init is in ImagePullBackOff"));
}

Object widget(std::string_view rest) {
  return object_of(fmt::format("{{apiVersion: example.com/v1, kind: Widget, {}}}", rest));
}

ObjectEdit edit_of(std::size_t rung, const Object& before, const Object& after, bool was_live = false) {
  return {rung, before, after, changed_fields(before, after, was_live, nullptr)};
}

TEST(Edit, TouchesOnlyItsOwnFieldsAndNeverRemovesAFinalizer) {
  const auto before = widget("metadata: {finalizers: [a]}, spec: {v: '17.1', old: 1, items: [{n: x, size: 1}]}");
  const auto after = widget("metadata: {finalizers: [b]}, spec: {v: '17.10', items: [{n: x, size: 2}]}");
  const auto live =
      widget("metadata: {finalizers: [a]}, spec: {v: '17.1', old: 1, other: 1, items: [{n: x, size: 1, d: 1}]}");
  const auto edit = edit_of(1, before, after);
  const auto result = edited(live, edit);
  EXPECT_TRUE(
      merge_patch(live.root(), result.root()) ==
      read_document("{metadata: {finalizers: [a, b]}, spec: {v: '17.10', old: null, items: [{n: x, size: 2, d: 1}]}}",
                    ""));
  EXPECT_TRUE(is_written_to(edit, &result) && !is_written_to(edit, &live));
  EXPECT_TRUE(edited(live, edit_of(1, before, after, true))["spec"].find("old"));
}

TEST(Edit, APinThatComesAndGoesTellsTheFormsApart) {
  const std::vector stages{widget("spec: {v: 1}"), widget("spec: {v: 2, pin: a}"), widget("spec: {v: 2}")};
  ObjectTimeline timeline{.is_operator_or_datastore = true};
  timeline.add(edit_of(1, stages[0], stages[1]));
  timeline.add(edit_of(2, stages[1], stages[2]));
  for (std::size_t i = 0; i < stages.size(); ++i) {
    EXPECT_EQ(timeline.matching_stages(&stages[i], true), std::vector{i});
    EXPECT_EQ(is_written_to(timeline.edits[1], &stages[i]), i == 2);
  }
}

}  // namespace
}  // namespace belay::apply
