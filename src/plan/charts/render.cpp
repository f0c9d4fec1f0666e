#include "plan/charts/render.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "judge/judge.hpp"
#include "plan/charts/pins.hpp"
#include "plan/rungs/judge_step.hpp"
#include "plan/rungs/state_at_versions.hpp"
#include "plan/search/cost.hpp"

namespace belay::plan {
namespace {

// One version of a chart, which renders each set of pins once.
class RenderCache {
public:
  RenderCache(const ChartRenderer& chart, std::string ns) : chart_(&chart), ns_(std::move(ns)) {}

  const Inventory& render(const Node& pins = Node::map()) {
    if (!renders_.contains(pins)) {
      auto manifests = chart_->render(pins);
      if (manifests.default_namespace.empty()) {
        manifests.default_namespace = ns_;
      }
      renders_.emplace(pins, Inventory(std::move(manifests)));
    }
    return renders_.at(pins);
  }

  Node pins(const state::State& wanted, Pinning pinning) { return pins_for(*chart_, render(), wanted, pinning); }

private:
  const ChartRenderer* chart_;
  std::string ns_;
  std::unordered_map<Node, Inventory> renders_;
};

struct ChartVersions {
  RenderCache own;
  std::optional<RenderCache> earlier;  // until the ladder has switched to TO's

  bool holds(const ObjectId& id) {
    return own.render().find(id) != nullptr || (earlier && earlier->render().find(id) != nullptr);
  }
};

// A candidate as the charts render it, with the judge's verdict.
struct RenderedRung {
  CandidateRung candidate;
  StepVerdict step;
  Cost cost;
  std::string refusal;  // what Helm said, if the chart does not render it
};

Cost cost_of(const StepVerdict& step) {
  return {.outages = has_outage(step.report) ? 1 : 0, .rolls = std::ssize(step.report.restarts)};
}

// The candidate with each written knob of these roles at its operator's version.
CandidateRung with_knobs_at_operator(CandidateRung candidate, const std::vector<profile::Knob::Role>& roles) {
  const auto& state = *candidate.state;
  std::vector<Object> resources;
  for (const auto& datastore : state.datastores()) {
    if (datastore.run_by) {
      resources.push_back(resource_at_versions(state, datastore, [&](const MovableKnob& knob) {
        return knob.to.written && contains(roles, knob.role()) ? datastore.run_by->version : std::nullopt;
      }));
    }
  }
  candidate.state = with_objects(state, resources);
  return candidate;
}

class RungRenderer {
public:
  RungRenderer(std::span<const PlanInputs::Chart> charts, SharedState start, Options options)
      : state_(std::move(start)), options_(std::move(options)) {
    const auto& ns = state_->inventory().manifests().default_namespace;
    for (const auto& [own, earlier] : charts) {
      charts_.push_back({{own, ns}, earlier ? std::optional(RenderCache(*earlier, ns)) : std::nullopt});
    }
  }

  // The cheapest way to render the candidate; of equal ones, the first.
  RenderedRung cheapest_render(const CandidateRung& wanted, const Cost& planned) {
    std::optional<RenderedRung> best;
    const bool has_earlier =
        std::ranges::any_of(charts_, [](const ChartVersions& chart) { return chart.earlier.has_value(); });
    for (const auto& [is_earlier, pinning] :
         {std::pair(true, Pinning::versions), {false, Pinning::versions}, {false, Pinning::all}}) {
      if ((is_earlier && !has_earlier) || (best && best->step.blockers.empty() && best->cost <= planned)) {
        continue;
      }
      auto rendered = render(wanted, is_earlier, pinning);
      if (!best || std::pair(!rendered.step.blockers.empty(), rendered.cost) <
                       std::pair(!best->step.blockers.empty(), best->cost)) {
        best = std::move(rendered);
      }
    }
    return std::move(*best);
  }

  // A chart may insist that the init image, or the resource's version too, equals the operator's. They then move in
  // the operator's rung, which costs a roll. Nothing if the chart or the judge refuses that as well.
  std::optional<RenderedRung> render_with_operator_versions(const CandidateRung& wanted) {
    using enum profile::Knob::Role;
    for (const auto& roles : {std::vector{init}, std::vector{init, resource}}) {
      const auto together = with_knobs_at_operator(wanted, roles);
      auto rendered = cheapest_render(together, cost_between(*state_, *together.state));
      if (rendered.step.blockers.empty()) {
        return rendered;
      }
    }
    return std::nullopt;
  }

  bool may_step_to(const state::State& next) const { return judge_step(*state_, next, options_).blockers.empty(); }

  Cost cost_between(const state::State& from, const state::State& to) const {
    return cost_of(judge_step(from, to, options_));
  }

  RenderedRung render(const CandidateRung& wanted, bool may_be_earlier, Pinning pinning) {
    RenderedRung rendered{wanted};
    std::vector<Object> objects;
    for (const auto& object : wanted.state->inventory().objects()) {
      if (is_crd(object) ||
          std::ranges::none_of(charts_, [&](ChartVersions& chart) { return chart.holds(object.id()); })) {
        objects.push_back(object);
      }
    }
    try {
      for (std::size_t i = 0; i < charts_.size(); ++i) {
        const bool is_earlier = may_be_earlier && charts_[i].earlier && !is_due(charts_[i], wanted);
        auto& cache = is_earlier ? *charts_[i].earlier : charts_[i].own;
        rendered.candidate.charts.push_back({i, is_earlier, cache.pins(*wanted.state, pinning)});
        add_render(cache.render(rendered.candidate.charts.back().pins), is_earlier, *wanted.state, objects);
      }
    } catch (const Error& error) {
      rendered.refusal = error.what();
      rendered.step.blockers.push_back({.rule = "pin-missing",
                                        .message = fmt::format("the chart does not render a rung: {}", error.what()),
                                        .fix = "Switch off what refuses the pins while the ladder is applied"});
      return rendered;
    }
    rendered.candidate.state = state_like(*wanted.state, std::move(objects));
    rendered.step = judge_step(*state_, *rendered.candidate.state, options_);
    if (auto missed = missed_pin(*wanted.state, *rendered.candidate.state)) {
      rendered.step.blockers = {std::move(*missed)};
    }
    rendered.cost = cost_of(rendered.step);
    return rendered;
  }

  void advance(const RenderedRung& rendered, Caveats& caveats) {
    options_.facts = rendered.step.facts;
    options_.facts = judge::facts_after(*state_, *rendered.candidate.state, options_);
    state_ = rendered.candidate.state;
    for (const auto& use : rendered.candidate.charts) {
      if (use.is_earlier) {
        caveats.has_older_rbac |= grants_less(charts_[use.chart].earlier->render(use.pins));
      } else {
        switched_.insert(&charts_[use.chart]);
      }
    }
  }

private:
  // Whether TO's chart is due: its datastores take on TO's form or, if it has none, its operator does.
  bool is_due(ChartVersions& chart, const CandidateRung& wanted) const {
    const bool has_datastores = std::ranges::any_of(wanted.state->datastores(), [&](const state::Datastore& datastore) {
      return chart.holds(datastore.object->id());
    });
    return switched_.contains(&chart) ||
           (has_datastores != wanted.moves_operators &&
            std::ranges::any_of(wanted.arrived, [&](const Object* object) { return chart.holds(object->id()); }));
  }

  // What stands in crds/ is applied by hand, and so is the RBAC that a newer operator needs under an older chart.
  static void add_render(const Inventory& output, bool is_earlier, const state::State& wanted,
                         std::vector<Object>& objects) {
    for (const auto& object : output.objects()) {
      const auto* planned = wanted.inventory().find(object.id());
      if (!object.origin().in_crds_folder) {
        const bool needs_more =
            is_earlier && planned != nullptr && grants_access(object) && (*planned)["rules"] != object["rules"];
        objects.push_back(needs_more ? object.with_root(object.root().with("rules", (*planned)["rules"])) : object);
      }
    }
  }

  bool grants_less(const Inventory& output) const {
    return std::ranges::any_of(output.objects(), [&](const Object& object) {
      return grants_access(object) && (*state_->inventory().find(object.id()))["rules"] != object["rules"];
    });
  }

  SharedState state_;
  Options options_;
  std::vector<ChartVersions> charts_;
  std::unordered_set<const ChartVersions*> switched_;
};

}  // namespace

std::vector<Finding> render_candidates(std::vector<CandidateRung>& candidates, const SharedState& start,
                                       std::span<const PlanInputs::Chart> charts, const Options& options,
                                       Caveats& caveats) {
  if (charts.empty()) {
    return {};
  }
  RungRenderer renderer(charts, start, options);
  std::vector<CandidateRung> rungs;
  auto before = start;
  for (std::size_t i = 0; i + 1 < candidates.size(); ++i) {
    const auto& wanted = candidates[i];
    const auto planned = renderer.cost_between(*before, *wanted.state);
    auto rendered = renderer.cheapest_render(wanted, planned);
    // The new chart's defaults may edit the resource as the operator moves. Give that edit a rung of its own.
    if (wanted.moves_operators && planned < rendered.cost && rendered.step.blockers.empty()) {
      if (const auto alone = renderer.render({.state = before}, false, Pinning::all); alone.step.blockers.empty()) {
        renderer.advance(alone, caveats);
        rungs.push_back(alone.candidate);
        rendered = renderer.cheapest_render(wanted, planned);
      }
    }
    if (!rendered.refusal.empty()) {
      if (caveats.chart_refusal.empty()) {
        caveats.chart_refusal = rendered.refusal;
      }
      if (auto together = renderer.render_with_operator_versions(wanted)) {
        rendered = std::move(*together);
      } else if (auto& next = candidates[i + 1]; renderer.may_step_to(*next.state)) {
        // The chart may only take the two rungs as one.
        next.moves_operators |= wanted.moves_operators;
        append(next.arrived, wanted.arrived);
        continue;
      }
    }
    if (!rendered.step.blockers.empty()) {
      caveats.unrendered_rung = i + 1;
      caveats.lacks_old_chart =
          std::ranges::none_of(charts, [](const auto& chart) { return chart.earlier.has_value(); });
      caveats.has_older_rbac = false;  // no rungs are shown
      return rendered.step.blockers;
    }
    renderer.advance(rendered, caveats);
    before = wanted.state;
    rungs.push_back(std::move(rendered.candidate));
  }
  rungs.push_back(candidates.back());
  for (std::size_t i = 0; i < charts.size(); ++i) {
    rungs.back().charts.push_back({i, false, Node::map()});
  }
  candidates = std::move(rungs);
  return {};
}

}  // namespace belay::plan
