#include "plan/ladder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"
#include "support/property.hpp"

namespace belay::plan {
namespace {

// An operator, a resource version if the profile has one, and an engine, each as an index into its versions.
struct Tuple {
  int running = 0;
  int logic = 0;
  int engine = 0;

  auto operator<=>(const Tuple&) const = default;
};

using Price = std::array<std::size_t, 3>;  // outages, rolls, rungs

// A small invented operator.
struct World {
  std::vector<std::string> releases;
  std::vector<std::string> engines;
  std::vector<std::vector<std::string>> certified;  // by release
  bool one_minor_at_a_time = false;
  bool has_logic = false;
  bool operator_rolls = false;
  bool engine_steps = false;
  int members = 3;
  std::string bad_release = "none";

  profile::Profiles profiles() const {
    const auto profile = fmt::format(R"yaml(
format: 1
title: Ledgers
operator:
  images: [ledger-operator]
  steps: {}
  rules: [{{rule: known-bad-release, severity: blocked, when: "operator.version == '{}'", values: operator.version, message: bad, fix: none}}]
datastores:
  - group: example.com
    kind: Ledger
    engine: Ledger
    knobs:
      {}
      server: {{role: engine, path: spec.image, image: true}}
    workloads:
      - {{name: "{{{{name}}}}", members: spec.size, inputs: [spec.image, spec.logic, {{name: operator, value: "{}"}}]}}
    rules:
      - {{rule: engine-skip, severity: blocked, when: "{} && major(server.version) > major(old(server.version)) + 1", message: skips, fix: none}}
      - {{rule: engine-downgrade, severity: blocked, when: "server.version.below(old(server.version))", message: back, fix: none}}
)yaml",
                                     one_minor_at_a_time ? "next-minor" : "any", bad_release,
                                     has_logic ? "logic: {role: resource, path: spec.logic}" : "",
                                     operator_rolls ? "operator.version" : "1", engine_steps);
    std::string catalogue = "format: 1\nreleases:\n";
    for (std::size_t i = 0; i < releases.size(); ++i) {
      catalogue +=
          fmt::format("  - {{version: {}, certifies: {{server: [{}]}}}}\n", releases[i], join(certified[i], ", "));
    }
    return profile::Profiles(
        {{"ledger/profile.yaml", "profile", profile}, {"ledger/catalogue.yaml", "catalogue", catalogue}});
  }

  state::State state(const Tuple& at, const profile::Profiles& profiles) const {
    const auto text = fmt::format(R"(
{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: operator}},
  spec: {{template: {{spec: {{containers: [{{name: operator, image: "example.com/ledger-operator:{}"}}]}}}}}}}}
---
{{apiVersion: example.com/v1, kind: Ledger, metadata: {{name: books}}, spec: {{size: {}, logic: "{}", image: "example.com/ledger:{}"}}}}
)",
                                  releases.at(at.running), members, releases.at(at.logic), engines.at(at.engine));
    Manifests manifests;
    for (const auto& document : read_documents(text, "state")) {
      manifests.objects.emplace_back(document.root);
    }
    return {std::move(manifests), profiles};
  }
};

bool toss() { return *rc::gen::resize(100, rc::gen::arbitrary<bool>()); }
int pick(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count))); }

World any_world() {
  World world{.one_minor_at_a_time = toss(),
              .has_logic = toss(),
              .operator_rolls = pick(4) == 0,
              .engine_steps = toss(),
              .members = pick(4) == 0 ? 1 : 3};
  for (int minor = 0, last = 2 + pick(2); minor <= last; ++minor) {
    for (int patch = 0, patches = pick(3) == 0 ? 2 : 1; patch < patches; ++patch) {
      world.releases.push_back(fmt::format("1.{}.{}", minor, patch));
    }
  }
  for (int major = 1, patch = 0; world.engines.size() < 4; major += pick(2)) {
    world.engines.push_back(fmt::format("{}.0.{}", major, patch++));
  }
  for (const auto& release : world.releases) {
    auto& listed = world.certified.emplace_back();
    for (const auto& engine : world.engines) {
      const bool is_an_end = (release == world.releases.front() && engine == world.engines.front()) ||
                             (release == world.releases.back() && engine == world.engines.back());
      if (is_an_end || toss() || (listed.empty() && engine == world.engines.back())) {
        listed.push_back(engine);
      }
    }
  }
  world.bad_release = pick(3) == 0 ? world.releases.at(1 + pick(world.releases.size() - 2)) : "none";
  return world;
}

// Dijkstra over every tuple, with every move put to the judge.
std::optional<Price> brute_force(const World& world, const profile::Profiles& profiles, const Tuple& goal,
                                 const Options& options) {
  std::map<Tuple, state::State> states;
  for (int running = 0; running <= goal.running; ++running) {
    for (int logic = 0; logic <= goal.logic; ++logic) {
      for (int engine = 0; engine <= goal.engine; ++engine) {
        states.emplace(Tuple{running, logic, engine}, world.state({running, logic, engine}, profiles));
      }
    }
  }
  std::set<std::pair<Price, Tuple>> open{{}};
  std::set<Tuple> done;
  while (!open.empty()) {
    const auto [price, at] = open.extract(open.begin()).value();
    if (at == goal) {
      return price;
    }
    if (!done.insert(at).second) {
      continue;
    }
    for (const auto& [next, state] : states) {
      const bool moves_resource = next.logic != at.logic || next.engine != at.engine;
      if (done.contains(next) || (moves_resource && next.running != at.running) || next.running < at.running) {
        continue;
      }
      if (const auto report = judge::diff(states.at(at), state, options); report.verdict() < Verdict::unknown) {
        const bool outage = std::ranges::any_of(report.restarts, &Restart::outage);
        open.insert({{price[0] + (outage ? 1 : 0), price[1] + (report.restarts.empty() ? 0 : 1), price[2] + 1}, next});
      }
    }
  }
  return std::nullopt;
}

TEST(Ladder, CostsWhatBruteForceFinds) {
  int solved = 0;
  const auto property = [&] {
    const auto world = any_world();
    const auto profiles = world.profiles();
    const Options options{.max_lag = 1 + pick(2)};
    const auto last = static_cast<int>(world.releases.size()) - 1;
    const Tuple goal{last, world.has_logic ? last : 0, static_cast<int>(world.engines.size()) - 1};
    const auto ladder = find_ladder(world.state({}, profiles), world.state(goal, profiles), options);
    const auto found = ladder.blockers.empty()
                           ? std::optional(Price{ladder.outages(), ladder.rolls(), ladder.rungs.size()})
                           : std::nullopt;
    const auto least = brute_force(world, profiles, goal, options);
    RC_LOG() << profiles.files().at("ledger/catalogue.yaml").text << profiles.files().at("ledger/profile.yaml").text;
    RC_ASSERT(found.value_or(Price{}) == least.value_or(Price{}));
    solved += found ? 1 : 0;
  };
  expect_always(property, 100);
  EXPECT_GT(solved, 50);
}

}  // namespace
}  // namespace belay::plan
