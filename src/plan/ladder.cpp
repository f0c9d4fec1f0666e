#include "plan/ladder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "judge/change.hpp"
#include "judge/judge.hpp"
#include "k8s/live.hpp"
#include "plan/charts/render.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/rungs/version_table.hpp"
#include "rules/acceptance.hpp"
#include "state/images.hpp"

namespace belay::plan {
namespace {

// The state after TO is applied: its objects and CRDs, and those of FROM that the deployer keeps.
SharedState goal_of(const judge::Change& change, const state::State& to, Manifests& unrelated_objects) {
  auto objects = mapped(to.inventory().objects(), applied_by_hand);
  for (const auto& [object, kept_for] : change.removed_objects()) {
    if (kept_for != judge::Change::RemovedObject::Reason::none) {
      objects.push_back(*object);
    }
    if (kept_for == judge::Change::RemovedObject::Reason::foreign) {
      unrelated_objects.objects.push_back(*object);
    }
  }
  return state_like(to, std::move(objects));
}

// Findings against TO itself, which no sequence of rungs can avoid.
std::vector<Finding> target_faults(const Ladder& ladder, const Endpoints& endpoints, const Options& options) {
  if (std::ranges::none_of(ladder.direct.findings, is_blocker)) {
    return {};
  }
  std::set<std::string> reported;
  for (const auto& finding : ladder.direct.findings) {
    if (is_blocker(finding)) {
      reported.insert(finding.change_id());
    }
  }
  auto faults = new_faults({}, endpoints.goal, options);
  std::erase_if(faults, [&](const Finding& fault) { return !reported.contains(fault.change_id()); });
  return faults;
}

// The releases that operators stop at between FROM and TO, each once.
std::vector<std::pair<const OperatorGroup*, const OperatorStop*>> stops_on_the_way(const Schedule& schedule) {
  std::vector<std::pair<const OperatorGroup*, const OperatorStop*>> stops;
  std::set<const profile::CatalogueRelease*> seen;
  for (const auto& scheduled : schedule.steps) {
    for (const auto& [group, step] : scheduled.group_steps) {
      if (!step.stop || *step.stop + 1 == group->stops->size()) {
        continue;
      }
      if (const auto& stop = (*group->stops)[*step.stop]; seen.insert(stop.release).second) {
        stops.emplace_back(group, &stop);
      }
    }
  }
  return stops;
}

// The releases between FROM and TO that operators run after so many rungs.
std::vector<const profile::CatalogueRelease*> stops_after(const Schedule& schedule, std::size_t rungs) {
  std::map<const OperatorGroup*, std::size_t> reached;
  for (const auto& scheduled : schedule.steps | std::views::take(rungs)) {
    for (const auto& [group, step] : scheduled.group_steps) {
      if (step.stop) {
        reached[group] = *step.stop;
      }
    }
  }
  std::vector<const profile::CatalogueRelease*> releases;
  for (const auto& [group, stop] : reached) {
    if (stop + 1 < group->stops->size()) {
      add_once(releases, (*group->stops)[stop].release);
    }
  }
  return releases;
}

Caveats missing_sources(const Schedule& schedule, const Fleet& fleet, const Endpoints& endpoints) {
  Caveats caveats;
  std::set<const profile::Profile*> seen;
  for (const auto& group : fleet.groups) {
    const bool moves = group.from != nullptr && group.to != nullptr && group.from->version != group.to->version;
    if (moves && seen.insert(group.to->profile).second && !has_crds(*group.to->profile, *group.stops->back().crds)) {
      caveats.operators_without_crds.push_back(group.to->profile->title);
    }
  }
  for (const auto& [group, stop] : stops_on_the_way(schedule)) {
    if (!stop->vendor && !group->to->profile->operator_model->crd_window &&
        has_crds(*group->to->profile, endpoints.to)) {
      caveats.stops_without_source.push_back(stop->version->text());
    }
  }
  return caveats;
}

// A finding for each stop of `bare`, a schedule made without CRDs, whose CRDs no source provides.
std::vector<Finding> releases_needed(const Schedule& bare, const Endpoints& endpoints) {
  std::vector<Finding> needed;
  for (const auto& [group, stop] : stops_on_the_way(bare)) {
    const auto& profile = *group->to->profile;
    const auto at_hand = stops_between(group->from, group->to, endpoints);
    const auto same = std::ranges::find(at_hand, stop->release, &OperatorStop::release);
    if (same == at_hand.end() || (same->vendor == nullptr && !profile.operator_model->crd_window)) {
      const auto version = stop->version->text();
      needed.push_back(Finding{
          .rule = "release-needed",
          .message = fmt::format("the ladder stops at {} {}, which TO's CRDs do not serve", profile.title, version),
          .fix = fmt::format("Give the vendor's operator chart for {} (its appVersion), or a render of it, with --via",
                             version),
          .source = profile.operator_model->source}
                           .at(*group->to->object, group->to->image_path()));
    }
  }
  return needed;
}

// An image that TO pins by digest must not run by its tag alone on the way there.
std::vector<Finding> dropped_digests(std::span<const Rung> rungs, const state::State& goal, const Options& options) {
  std::vector<Finding> findings;
  for (const auto& rung : rungs) {
    for (const auto& [before, after] : rung.changes) {
      const auto* wanted = after ? goal.inventory().find(after->id()) : nullptr;
      for (const auto& path : wanted ? differences(after->root(), wanted->root()) : std::vector<Path>{}) {
        const auto& image = get(after->root(), path);
        const bool is_new = image.is_string() && (!before || get(before->root(), path) != image);
        if (is_new && get(wanted->root(), path).text().contains("@sha256:") && !image.text().contains('@')) {
          findings.push_back(Finding{
              .rule = "image-unpinned",
              .severity = Severity::unknown,
              .message = fmt::format("TO pins this image by digest, but the ladder stops at {}, whose digest no "
                                     "catalogue lists",
                                     image.text()),
              .fix = "Add the digest to a catalogue in --profiles, or allow the tag with --accept image-unpinned",
              .values = image}
                                 .at(*wanted, path));
        }
      }
    }
  }
  apply_acceptances(findings, options.acceptances);
  std::erase_if(findings, [](const Finding& finding) { return !finding.counts(); });
  return findings;
}

// Runs the stages of README.md and fills in the ladder. Returns false if the search itself found no path.
bool build_rungs_for(const Fleet& fleet, Ladder& ladder, const Endpoints& endpoints, const SharedState& goal,
                     const Options& options, std::span<const PlanInputs::Chart> charts) {
  const auto schedule = schedule_fleet(fleet, endpoints, options);
  ladder.blockers = schedule.blockers;
  ladder.holding_back = schedule.holding_back;
  if (!ladder.blockers.empty()) {
    return false;
  }
  const auto start = with_objects(endpoints.from, {});
  auto candidates = build_candidates(schedule, fleet, endpoints, goal);
  ladder.caveats = missing_sources(schedule, fleet, endpoints);
  ladder.blockers = render_candidates(candidates, start, charts, options, ladder.caveats);
  if (!ladder.blockers.empty()) {
    ladder.caveats.unrendered_stops = stops_after(schedule, ladder.caveats.unrendered_rung);
    return true;
  }
  auto verified = verify_rungs(start, candidates, options);
  ladder.caveats.pruned_first = prune_first(candidates, verified.blockers, endpoints);
  if (!ladder.caveats.pruned_first.empty()) {
    verified = verify_rungs(start, candidates, options);
  }
  ladder.blockers = verified.blockers.empty() ? dropped_digests(verified.rungs, *goal, options) : verified.blockers;
  if (ladder.blockers.empty()) {
    ladder.version_tables = version_tables_of(fleet, endpoints.from, verified, options);
    ladder.rungs = std::move(verified.rungs);
  }
  return true;
}

// Searches once for datastores that differ only in sizing, and for each of them if that gives no ladder.
bool build_rungs(Ladder& ladder, const Endpoints& endpoints, const SharedState& goal, const Options& options,
                 std::span<const PlanInputs::Chart> charts) {
  const auto fleet = build_fleet(endpoints, options, ladder.direct, Equivalence::apart_from_sizing);
  const bool has_path = build_rungs_for(fleet, ladder, endpoints, goal, options, charts);
  if (ladder.blockers.empty() || !fleet.is_approximate) {
    return has_path;
  }
  ladder.caveats = {};
  return build_rungs_for(build_fleet(endpoints, options, ladder.direct), ladder, endpoints, goal, options, charts);
}

// A chart may refuse one release and take its neighbour. Searches again without each release at which the chart
// refused a rung, and leaves the ladder as it is if that never succeeds.
void avoid_refused_stops(Ladder& ladder, Endpoints endpoints, const SharedState& goal, const Options& options,
                         std::span<const PlanInputs::Chart> charts) {
  for (auto last = ladder.caveats; !last.chart_refusal.empty() && !last.unrendered_stops.empty();) {
    append(endpoints.refused, last.unrendered_stops);
    Ladder other{.direct = ladder.direct, .unrelated_objects = ladder.unrelated_objects};
    build_rungs(other, endpoints, goal, options, charts);
    if (other.blockers.empty()) {
      other.caveats.chart_refusal = ladder.caveats.chart_refusal;
      ladder = std::move(other);
      return;
    }
    last = other.caveats;
  }
}

// Searches again without CRDs. If that succeeds, the ladder shows those rungs, and its blockers name the releases to
// give with --via.
void plan_without_crds(Ladder& ladder, const Endpoints& endpoints, const Options& options) {
  const auto from = without_objects(endpoints.from, is_crd);
  const auto goal = without_objects(endpoints.goal, is_crd);
  if (goal->inventory().objects().size() == endpoints.goal.inventory().objects().size()) {
    return;
  }
  const Endpoints bare_endpoints{.from = *from, .goal = *goal, .to = *goal, .is_sketch = true};
  const auto fleet = build_fleet(bare_endpoints, options, ladder.direct);
  const auto schedule = schedule_fleet(fleet, bare_endpoints, options);
  Ladder bare{.direct = ladder.direct, .unrelated_objects = ladder.unrelated_objects};
  if (auto needed = releases_needed(schedule, endpoints); !needed.empty()) {
    build_rungs(bare, bare_endpoints, goal, options, {});
    if (bare.blockers.empty()) {
      bare.blockers = std::move(needed);
    }
    bare.caveats = {};
    ladder = std::move(bare);
  } else if (!schedule.blockers.empty() && endpoints.via.empty()) {
    // These blockers do not depend on CRDs, while the first search may only have failed for lack of a stop.
    ladder.blockers = schedule.blockers;
    ladder.holding_back = schedule.holding_back;
  }
}

// An operator and its resources move in separate rungs, so with no lag allowed the search ends at its first step.
void explain_zero_max_lag(Ladder& ladder, const state::State& from, const state::State& to, Options options,
                          const PlanInputs& inputs) {
  const auto moved = std::ranges::find(ladder.direct.moves, "operator", &Move::knob);
  if (ladder.blockers.empty() || moved == ladder.direct.moves.end()) {
    return;
  }
  options.max_lag = 1;
  if (const auto lagging = find_ladder(from, to, options, inputs); lagging.blockers.empty()) {
    ladder.blockers = {
        {.rule = "version-skew",
         .object = moved->object,
         .message = "no upgrade path exists with --max-lag 0: the operator moves a rung before its resources, which "
                    "trail it by a minor meanwhile",
         .fix =
             fmt::format("Leave --max-lag at 1, which gives a ladder of {}", count_of(lagging.rungs.size(), "rung"))}};
    ladder.holding_back.clear();
  }
}

}  // namespace

Ladder find_ladder(const state::State& from, const state::State& to, const Options& given, const PlanInputs& inputs) {
  Ladder ladder{judge::diff(from, to, given)};
  const judge::Change change(&from.inventory(), to.inventory(), given);
  auto options = given;
  if (change.deployer() != Deployer::argocd && change.deployer() != Deployer::flux) {
    options.facts.insert(options.facts.begin(), applied_by_belay());
  }
  Manifests unrelated_objects{.default_namespace = from.inventory().manifests().default_namespace};
  const auto goal = goal_of(change, to, unrelated_objects);
  ladder.unrelated_objects = std::make_shared<const Inventory>(std::move(unrelated_objects));
  // Rungs in between would hide these findings without fixing them: only a comparison with FROM shows that a digest in
  // TO is stale, and no rung contains the objects that could not be read.
  std::ranges::copy_if(ladder.direct.findings, std::back_inserter(ladder.blockers), [](const Finding& finding) {
    return is_blocker(finding) && (finding.rule == "digest-mismatch" || finding.rule == "not-judged");
  });
  if (!ladder.blockers.empty()) {
    return ladder;
  }
  const auto via = mapped(inputs.via, [&](const Manifests& release) {
    return std::make_shared<const state::State>(release, to.profiles());
  });
  const Endpoints endpoints{.from = from, .goal = *goal, .to = to, .via = via};
  if (!build_rungs(ladder, endpoints, goal, options, inputs.charts)) {
    if (auto faults = target_faults(ladder, endpoints, options); !faults.empty()) {
      ladder.blockers = std::move(faults);
    } else {
      plan_without_crds(ladder, endpoints, options);
    }
  }
  avoid_refused_stops(ladder, endpoints, goal, options, inputs.charts);
  if (options.max_lag == 0) {
    explain_zero_max_lag(ladder, from, to, options, inputs);
  }
  return ladder;
}

bool Rung::has_outage() const { return plan::has_outage(report); }

std::string Rung::gate() const {
  if (kind == Kind::manual || conditions.empty()) {
    return fmt::format("After: {}.", health);
  }
  std::vector<std::string> before;
  for (const auto& each : conditions) {
    add_once(before, each.value.empty()
                         ? fmt::format("find out {}, and plan again with --fact {}=VALUE", each.about, each.fact)
                         : fmt::format("{} ({}) is {}", each.about, each.fact, each.value));
  }
  return fmt::format("Before: {}. After: {}.", join(before, "; "), health);
}

std::size_t Ladder::rolls() const { return static_cast<std::size_t>(std::ranges::count_if(rungs, &Rung::rolls)); }

std::size_t Ladder::outages() const {
  return static_cast<std::size_t>(std::ranges::count_if(rungs, &Rung::has_outage));
}

Verdict Ladder::verdict() const { return Report{blockers}.verdict(); }

std::vector<std::string> images_of(const Ladder& ladder) {
  std::set<std::string> images;
  for (std::size_t i = 0; i < ladder.rungs.size(); ++i) {
    const auto& state = *ladder.rungs[i].state;
    // Among the objects that the release does not manage, only operators and their datastores affect the images.
    const auto relevant = without_objects(state, [&](const Object& object) {
      const auto* own = state.inventory().find(object.id());
      const auto* datastore = state.as_datastore(own);
      return ladder.unrelated_objects->find(object.id()) && !state.as_operator(own) &&
             !(datastore && datastore->run_by);
    });
    // A value that an operator writes once is known only from the facts of the next rung.
    auto facts = Node::map();
    for (const auto& fact : ladder.rungs[std::min(i + 1, ladder.rungs.size() - 1)].facts) {
      if (state.datastores().size() == 1 || fact.datastore.empty()) {
        facts = facts.with(fact.name, fact.value);
      }
    }
    std::ranges::move(state::all_images(*relevant, facts), std::inserter(images, images.end()));
  }
  return {images.begin(), images.end()};
}

std::vector<Node> manifests_of(const state::State& state, const Ladder& ladder) {
  std::vector<Node> documents;
  for (const auto& object : state.inventory().objects()) {
    const auto* unrelated = ladder.unrelated_objects->find(object.id());
    if (!unrelated || unrelated->root() != object.root()) {
      // The parts of a source may land in different namespaces, which one file can tell only by naming them.
      const bool is_elsewhere = object.ns() != state.inventory().manifests().default_namespace;
      documents.push_back(is_elsewhere ? with_own_namespace(object) : as_applied(object));
    }
  }
  return documents;
}

Node with_own_namespace(const Object& object) {
  const auto document = as_applied(object);
  return object.ns().empty() ? document : with_value(document, Path::parse("metadata.namespace"), object.ns());
}

std::string_view name_of(Rung::Kind kind) {
  static constexpr std::array<std::string_view, 5> names{"operators", "resources", "manual", "crds", "migrate"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace belay::plan
