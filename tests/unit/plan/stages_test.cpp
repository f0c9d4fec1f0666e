// The planner's stages one by one, on a small invented operator.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"
#include "plan/charts/pins.hpp"
#include "plan/fleet/scheduler.hpp"
#include "plan/search/astar.hpp"

namespace belay::plan {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr auto store_profile = R"yaml(
format: 1
title: Stores
operator: {images: [store-operator], steps: next-minor}
datastores:
  - group: example.com
    kind: Store
    engine: Store
    knobs:
      server: {role: engine, path: spec.image, image: true}
    workloads:
      - {name: "{{name}}", members: spec.size, inputs: [spec.image]}
)yaml";

constexpr auto store_catalogue = R"yaml(
format: 1
releases:
  - {version: 1.0.0, certifies: {server: [1.0.0, 2.0.0]}}
  - {version: 1.1.0, certifies: {server: [2.0.0]}}
  - {version: 1.1.1, certifies: {server: [2.0.0]}}
  - {version: 1.2.0, certifies: {server: [2.0.0, 3.0.0]}}
)yaml";

std::string operator_yaml(std::string_view version) {
  return replace_all(R"(---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: operator},
 spec: {template: {spec: {containers: [{name: operator, image: "example.com/store-operator:VERSION"}]}}}}
)",
                     "VERSION", version);
}

std::string store_yaml(std::string_view name, std::string_view engine, int size = 3) {
  return fmt::format(R"(---
{{apiVersion: example.com/v1, kind: Store, metadata: {{name: {}}}, spec: {{size: {}, image: "example.com/store:{}"}}}}
)",
                     name, size, engine);
}

state::State store_state(const std::string& text) {
  static const profile::Profiles profiles(
      {{"store/profile.yaml", "profile", store_profile}, {"store/catalogue.yaml", "catalogue", store_catalogue}});
  Manifests manifests;
  for (const auto& document : read_documents(text, "state")) {
    manifests.objects.emplace_back(document.root);
  }
  return {std::move(manifests), profiles};
}

struct Upgrade {
  Upgrade(const std::string& before, const std::string& after) : from(store_state(before)), to(store_state(after)) {}

  SearchGraph graph() const { return {endpoints, fleet.groups.at(0), &fleet.classes.at(0), options}; }
  std::string version_at(std::size_t stop) const { return fleet.groups.at(0).stops->at(stop).version->text(); }

  std::vector<std::string> stops() const {
    return mapped(*fleet.groups.at(0).stops, [](const OperatorStop& stop) { return stop.version->text(); });
  }

  std::vector<std::string> steps(const SearchResult& result) const {
    return mapped(result.steps, [&](const SearchStep& step) {
      return step.moves_operator ? "operator " + version_at(step.stop)
                                 : "server " + Image::parse(step.knob_values.values.at(0).text()).tag;
    });
  }

  state::State from;
  state::State to;
  Options options;
  Endpoints endpoints{.from = from, .goal = to, .to = to};
  Fleet fleet = build_fleet(endpoints, options, judge::diff(from, to, options));
};

Upgrade oldest_to_newest() {
  return {operator_yaml("1.0.0") + store_yaml("a", "1.0.0"), operator_yaml("1.2.0") + store_yaml("a", "3.0.0")};
}

TEST(OperatorStops, AreTheReleasesBetweenInEitherDirection) {
  EXPECT_THAT(oldest_to_newest().stops(), ElementsAre("1.0.0", "1.1.0", "1.1.1", "1.2.0"));
  EXPECT_THAT(Upgrade(operator_yaml("1.2.0"), operator_yaml("1.1.0")).stops(), ElementsAre("1.2.0", "1.1.1", "1.1.0"));
}

TEST(OperatorStops, AreOneIfTheOperatorStays) {
  EXPECT_THAT(Upgrade(operator_yaml("1.1.0"), operator_yaml("1.1.0")).stops(), ElementsAre("1.1.0"));
}

TEST(OperatorStops, DeployTheImageOfTheirRelease) {
  const auto upgrade = oldest_to_newest();
  const auto workload = operator_of(upgrade.fleet.groups.at(0), 2, upgrade.endpoints).at(0);
  EXPECT_EQ(workload["spec"]["template"]["spec"]["containers"].item(0)["image"].text(),
            "example.com/store-operator:1.1.1");
}

TEST(CandidateMoves, SkipAReleaseThatALaterPatchReplaces) {
  const auto upgrade = oldest_to_newest();
  const auto moves = upgrade.graph().candidate_moves();
  EXPECT_FALSE(moves.is_worth_a_stop(1, SearchWidth::usual));
  EXPECT_TRUE(moves.is_worth_a_stop(2, SearchWidth::usual));
  EXPECT_TRUE(moves.is_worth_a_stop(1, SearchWidth::stops));
}

TEST(CandidateMoves, OfferAnUncertifiedEngineOnlyInTheWidestSearch) {
  const auto upgrade = oldest_to_newest();
  auto graph = upgrade.graph();
  const auto engines = [&](SearchWidth width) {
    std::vector<std::string> tags;
    for (const auto& edit : graph.candidate_moves().edits(graph.versions_at(graph.start(), {}), width)) {
      add_once(tags, Image::parse(edit.values.at(0).text()).tag);
    }
    return tags;
  };
  EXPECT_THAT(engines(SearchWidth::usual), UnorderedElementsAre("1.0.0", "2.0.0"));
  EXPECT_THAT(engines(SearchWidth::all), UnorderedElementsAre("1.0.0", "2.0.0", "3.0.0"));
}

TEST(Search, MovesTheEngineBeforeTheOperatorDropsIt) {
  const auto upgrade = oldest_to_newest();
  auto graph = upgrade.graph();
  const auto result = find_cheapest_path(graph);
  EXPECT_THAT(upgrade.steps(result), ElementsAre("server 2.0.0", "operator 1.1.1", "operator 1.2.0", "server 3.0.0"));
  EXPECT_EQ(result.cost.rolls, 2);
  EXPECT_EQ(result.cost.outages, 0);
}

TEST(Search, KeepsToAGivenOperatorPath) {
  const auto upgrade = oldest_to_newest();
  auto graph = upgrade.graph();
  EXPECT_THAT(find_cheapest_path(graph, std::vector<std::size_t>{1, 3}).operator_path(), ElementsAre(1, 3));
}

TEST(Search, NamesWhatBlocksAPath) {
  const auto upgrade = oldest_to_newest();
  auto graph = upgrade.graph();
  const auto result = find_cheapest_path(graph, std::vector<std::size_t>{3});
  EXPECT_TRUE(result.blocks_operator);
  EXPECT_TRUE(contains(result.blockers, "version-skip", &Finding::rule));
}

TEST(EquivalenceClasses, HoldDatastoresThatDifferOnlyInName) {
  const auto stores = store_yaml("a", "2.0.0") + store_yaml("b", "2.0.0", 5) + store_yaml("c", "2.0.0");
  const Upgrade upgrade(operator_yaml("1.0.0") + stores,
                        operator_yaml("1.2.0") + stores + store_yaml("added", "2.0.0"));
  ASSERT_EQ(upgrade.fleet.groups.size(), 1U);
  EXPECT_THAT(mapped(upgrade.fleet.groups[0].members, &FleetDatastore::class_index), ElementsAre(0, 1, 0));
}

TEST(Scheduler, SharesRungsAndNamesWhoHoldsTheOperatorBack) {
  const Upgrade upgrade(operator_yaml("1.0.0") + store_yaml("old", "1.0.0") + store_yaml("recent", "2.0.0"),
                        operator_yaml("1.2.0") + store_yaml("old", "3.0.0") + store_yaml("recent", "3.0.0"));
  const auto schedule = schedule_fleet(upgrade.fleet, upgrade.endpoints, upgrade.options);
  EXPECT_THAT(schedule.blockers, IsEmpty());
  ASSERT_THAT(mapped(schedule.steps, &ScheduledStep::moves_operators), ElementsAre(false, true, true, false));
  EXPECT_EQ(schedule.steps.front().group_steps.at(0).second.edits.size(), 1U);
  EXPECT_EQ(schedule.steps.back().group_steps.at(0).second.edits.size(), 2U);
  EXPECT_THAT(schedule.holding_back, ElementsAre("default/old"));
}

ChartRenderer store_chart() {
  const auto trace = [](const ObjectId&, const Path& field) {
    if (field.text() == "spec.image") {
      return std::vector{Path::parse("image.repository"), Path::parse("image.tag")};
    }
    return std::vector{Path::parse("replicas")};
  };
  return {.trace = trace,
          .values = read_document("{replicas: 5, image: {repository: example.com/store, tag: 3.0.0}}", "values")};
}

TEST(Pins, SetOnlyTheValuesThatDiffer) {
  const auto plain = store_state(store_yaml("a", "3.0.0", 5));
  const auto wanted = store_state(store_yaml("a", "2.0.0", 3));
  EXPECT_EQ(pins_for(store_chart(), plain.inventory(), wanted, Pinning::versions),
            read_document("{image: {tag: 2.0.0}}", "pins"));
  EXPECT_EQ(pins_for(store_chart(), plain.inventory(), wanted, Pinning::all),
            read_document("{replicas: 3, image: {tag: 2.0.0}}", "pins"));
  EXPECT_TRUE(pins_for(store_chart(), plain.inventory(), plain, Pinning::all).is_empty());
}

TEST(Pins, ThatTheRenderIgnoresAreAFinding) {
  const auto wanted = store_state(store_yaml("a", "2.0.0"));
  EXPECT_FALSE(missed_pin(wanted, wanted));
  EXPECT_EQ(missed_pin(wanted, store_state(store_yaml("a", "3.0.0"))).value().rule, "pin-missing");
}

}  // namespace
}  // namespace belay::plan
