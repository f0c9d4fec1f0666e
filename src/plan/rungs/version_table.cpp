#include "plan/rungs/version_table.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "plan/rungs/judge_step.hpp"
#include "state/workloads.hpp"

namespace belay::plan {
namespace {

// What one rung does to each datastore, by `NAMESPACE/NAME`.
struct Effects {
  explicit Effects(const Rung& rung) {
    for (const auto& restart : rung.report.restarts) {
      restarts[restart.datastore].push_back(&restart);
    }
    for (const auto& finding : rung.report.findings) {
      if (finding.status != FindingStatus::preexisting) {
        rules.insert(Node::list({finding.rule, finding.object}));
      }
    }
    for (const auto& change : rung.changes) {
      changed.insert(change.object().id());
    }
  }

  bool reports(std::string_view rule, const std::string& name) const {
    return rules.contains(Node::list({rule, name}));
  }

  std::unordered_map<std::string_view, std::vector<const Restart*>> restarts;
  std::unordered_set<Node> rules;
  std::unordered_set<ObjectId> changed;
};

std::string version_of(const state::Operator* running) {
  if (!running) {
    return "";
  }
  return running->version ? running->version->text() : running->image.text();
}

std::string version_of(const profile::Knob& knob, const state::KnobValue& value) {
  if (knob.role == profile::Knob::Role::init && !value.written) {
    return "derived";
  }
  return value.version ? value.version->text() : value.value.spelling();
}

void note_restarts(VersionTable::VersionRow& stage, const std::vector<const Restart*>& restarts,
                   const std::vector<state::WorkloadInstance>& groups) {
  for (const auto* restart : restarts) {
    const auto name = std::string_view(restart->workload).substr(restart->workload.find('/') + 1);
    const auto group = std::ranges::find(groups, name, &state::WorkloadInstance::name);
    stage.outage = stage.outage || restart->outage;
    if (group == groups.end() || group->workload->holds_data) {
      stage.restarted += restart->members;
      stage.order = stage.order.empty() ? restart->order : stage.order;
    } else {
      const auto role = group->workload->role.render(*group->scope);
      stage.others.push_back(role.empty() ? std::string(name) : role);
    }
  }
}

// The operator and the knobs that move stay, and the resource's version and the engine in any case.
void drop_idle_columns(VersionTable& track, const profile::DatastoreProfile& model) {
  for (auto column = track.columns.size(); column-- > 0;) {
    const auto& first = track.stages.front().versions[column];
    const bool moves =
        std::ranges::any_of(track.stages, [&](const auto& stage) { return stage.versions[column] != first; });
    const auto role = column == 0 ? profile::Knob::Role::resource : model.knobs[column - 1].role;
    if (!moves && (first.empty() || role == profile::Knob::Role::agent || role == profile::Knob::Role::init)) {
      track.columns.erase(track.columns.begin() + static_cast<std::ptrdiff_t>(column));
      for (auto& stage : track.stages) {
        stage.versions.erase(stage.versions.begin() + static_cast<std::ptrdiff_t>(column));
      }
    }
  }
}

class VersionTableBuilder {
public:
  VersionTableBuilder(const state::State& from, const VerifiedRungs& climb, const Options& options) : states_{&from} {
    facts_.emplace_back(options.facts);
    for (std::size_t i = 0; i < climb.rungs.size(); ++i) {
      states_.push_back(climb.rungs[i].state.get());
      effects_.emplace_back(climb.rungs[i]);
      facts_.emplace_back(i + 1 < climb.rungs.size() ? climb.rungs[i + 1].facts : climb.facts);
    }
  }

  // Equal configurations fare alike unless the judge, who saw every real document, says otherwise.
  void add(const FleetDatastore& member) {
    const auto& datastore = *member.to.datastore;
    const auto name = datastore.object->display_name();
    std::vector<Node> fate{member.configuration};
    for (auto& effects : effects_) {
      fate.emplace_back(effects.restarts.contains(name) ? effects.restarts[name].size() : 0);
      fate.emplace_back(effects.reports("outage", name));
    }
    add(Node::take_list(fate), name, [&] { return track_of(datastore); });
  }

  void add(const state::Operator& running) {
    VersionTable track{.columns = {"operator"}};
    std::vector<Node> fate;
    for (const auto* state : states_) {
      track.stages.push_back({{version_of(state->as_operator(state->inventory().find(running.object->id())))}});
      fate.emplace_back(track.stages.back().versions.front());
    }
    add(Node::take_list(fate), running.object->display_name(), [&] { return track; });
  }

  std::vector<VersionTable> take() {
    std::erase_if(tracks_, [](const VersionTable& track) {
      return std::ranges::count(track.stages, track.stages.front()) == std::ssize(track.stages);
    });
    std::ranges::stable_partition(tracks_, [](const VersionTable& track) {
      return std::ranges::any_of(track.stages, &VersionTable::VersionRow::outage);
    });
    return std::move(tracks_);
  }

private:
  template <typename Make>
  void add(const Node& fate, std::string name, const Make& make) {
    const auto [known, is_new] = by_fate_.try_emplace(fate);
    if (is_new) {
      auto track = make();
      std::vector<Node> looks{track.engine, track.members, Node::list_of(track.columns)};
      for (const auto& stage : track.stages) {
        looks.push_back(Node::list({Node::list_of(stage.versions), stage.edited, stage.restarted,
                                    Node::list_of(stage.others), stage.order, stage.outage, stage.deferred}));
      }
      known->second = by_looks_.try_emplace(Node::take_list(looks), tracks_.size()).first->second;
      if (known->second == tracks_.size()) {
        tracks_.push_back(std::move(track));
      }
    }
    tracks_[known->second].objects.push_back(std::move(name));
  }

  VersionTable track_of(const state::Datastore& goal) {
    const auto name = goal.object->display_name();
    VersionTable track{.columns = {"operator"}};
    std::ranges::transform(goal.model->knobs, std::back_inserter(track.columns), &profile::Knob::name);
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const auto& inventory = states_[i]->inventory();
      const auto* datastore = states_[i]->as_datastore(inventory.find(goal.object->id()));
      auto& stage = track.stages.emplace_back();
      if (!datastore || datastore->model != goal.model) {
        stage.versions.resize(track.columns.size());
        continue;
      }
      state::Evaluator subject(*datastore, {.inventory = &inventory, .facts = facts_[i].of(*goal.object)});
      const auto groups = state::workloads_of(subject);
      stage.versions.push_back(version_of(datastore->run_by));
      for (const auto& knob : goal.model->knobs) {
        stage.versions.push_back(version_of(knob, subject.knob(knob)));
      }
      if (i == 0) {
        track.engine = goal.model->engine.render(subject.scope());
        track.members = state::count_members(groups);
        continue;
      }
      auto& effects = effects_[i - 1];
      stage.edited = effects.changed.contains(goal.object->id());
      stage.outage = effects.reports("outage", name);
      stage.deferred = effects.reports("edit-deferred", name);
      note_restarts(stage, effects.restarts[name], groups);
    }
    drop_idle_columns(track, *goal.model);
    return track;
  }

  std::vector<const state::State*> states_;
  std::vector<Facts> facts_;      // by state
  std::vector<Effects> effects_;  // by rung
  std::vector<VersionTable> tracks_;
  std::unordered_map<Node, std::size_t> by_fate_;
  std::unordered_map<Node, std::size_t> by_looks_;
};

}  // namespace

std::vector<VersionTable> tracks_of(const Fleet& fleet, const state::State& from, const VerifiedRungs& climb,
                                    const Options& options) {
  VersionTableBuilder tracker(from, climb, options);
  for (const auto& team : fleet.teams) {
    for (const auto& member : team.members) {
      tracker.add(member);
    }
    if (team.members.empty() && team.to) {
      tracker.add(*team.to);
    }
  }
  return tracker.take();
}

}  // namespace belay::plan
