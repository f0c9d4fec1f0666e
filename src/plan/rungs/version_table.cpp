#include "plan/rungs/version_table.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "plan/rungs/sizes.hpp"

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

std::string version_of(const state::Operator* running) { return running ? running->version_or_image() : ""; }

std::string version_of(const profile::Knob& knob, const state::KnobValue& value) {
  if (knob.role == profile::Knob::Role::init && !value.written) {
    return "derived";
  }
  return value.text();
}

void note_restarts(VersionTable::Row& row, const std::vector<const Restart*>& restarts,
                   const std::vector<state::WorkloadInstance>& groups) {
  for (const auto* restart : restarts) {
    const auto name = std::string_view(restart->workload).substr(restart->workload.find('/') + 1);
    const auto group = std::ranges::find(groups, name, &state::WorkloadInstance::name);
    row.outage = row.outage || restart->outage;
    if (group == groups.end() || group->workload->holds_data) {
      row.restarted += restart->members;
      if (row.order.empty()) {
        row.order = restart->order;
      }
    } else {
      const auto role = group->workload->role.render(*group->scope);
      row.others.push_back(role.empty() ? std::string(name) : role);
    }
  }
}

// Drops the columns that never change, except those of the operator, the resource version and the engine.
void drop_idle_columns(VersionTable& table, const profile::DatastoreProfile& model) {
  for (auto column = table.columns.size(); column-- > 0;) {
    const auto& first = table.rows.front().versions[column];
    const bool moves = std::ranges::any_of(table.rows, [&](const auto& row) { return row.versions[column] != first; });
    const bool is_size = column > model.knobs.size();
    const auto role = column == 0 || is_size ? profile::Knob::Role::resource : model.knobs[column - 1].role;
    if (!moves &&
        (is_size || first.empty() || role == profile::Knob::Role::agent || role == profile::Knob::Role::init)) {
      table.columns.erase(table.columns.begin() + static_cast<std::ptrdiff_t>(column));
      for (auto& row : table.rows) {
        row.versions.erase(row.versions.begin() + static_cast<std::ptrdiff_t>(column));
      }
    }
  }
}

class VersionTableBuilder {
public:
  VersionTableBuilder(const state::State& from, const VerifiedRungs& verified, const Options& options)
      : states_{&from} {
    facts_.emplace_back(options.facts);
    for (std::size_t i = 0; i < verified.rungs.size(); ++i) {
      states_.push_back(verified.rungs[i].state.get());
      effects_.emplace_back(verified.rungs[i]);
      facts_.emplace_back(i + 1 < verified.rungs.size() ? verified.rungs[i + 1].facts : verified.facts);
    }
  }

  // Datastores of one class share a table, unless the judge found different restarts or outages on the whole state.
  void add(const FleetDatastore& member) {
    const auto& datastore = *member.to.datastore;
    const auto name = datastore.object->display_name();
    std::vector<Node> key{member.class_index};
    for (auto& effects : effects_) {
      key.emplace_back(effects.restarts.contains(name) ? effects.restarts[name].size() : 0);
      key.emplace_back(effects.reports("outage", name));
    }
    add(Node::take_list(key), name, [&] { return table_of(datastore); });
  }

  void add(const state::Operator& running) {
    VersionTable table{.columns = {"operator"}};
    std::vector<Node> key;
    for (const auto* state : states_) {
      table.rows.push_back({{version_of(state->as_operator(state->inventory().find(running.object->id())))}});
      key.emplace_back(table.rows.back().versions.front());
    }
    add(Node::take_list(key), running.object->display_name(), [&] { return table; });
  }

  std::vector<VersionTable> take() {
    std::erase_if(tables_, [](const VersionTable& table) {
      return std::ranges::count(table.rows, table.rows.front()) == std::ssize(table.rows);
    });
    std::ranges::stable_partition(
        tables_, [](const VersionTable& table) { return std::ranges::any_of(table.rows, &VersionTable::Row::outage); });
    return std::move(tables_);
  }

private:
  template <typename Make>
  void add(const Node& key, std::string name, const Make& make) {
    const auto [known, is_new] = by_key_.try_emplace(key);
    if (is_new) {
      auto table = make();
      const auto same = std::ranges::find_if(tables_, [&](const VersionTable& other) {
        return std::tie(other.engine, other.members, other.columns, other.rows) ==
               std::tie(table.engine, table.members, table.columns, table.rows);
      });
      known->second = static_cast<std::size_t>(same - tables_.begin());
      if (known->second == tables_.size()) {
        tables_.push_back(std::move(table));
      }
    }
    tables_[known->second].objects.push_back(std::move(name));
  }

  VersionTable table_of(const state::Datastore& goal) {
    const auto name = goal.object->display_name();
    VersionTable table{.columns = {"operator"}};
    std::ranges::transform(goal.model->knobs, std::back_inserter(table.columns), &profile::Knob::name);
    table.columns.insert(table.columns.end(), size_names.begin(), size_names.end());
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const auto& inventory = states_[i]->inventory();
      const auto* datastore = states_[i]->as_datastore(inventory.find(goal.object->id()));
      auto& row = table.rows.emplace_back();
      if (!datastore || datastore->model != goal.model) {
        row.versions.resize(table.columns.size());
        continue;
      }
      state::Evaluator evaluator(*datastore, {.inventory = &inventory, .facts = facts_[i].of(*goal.object)});
      const auto groups = state::workloads_of(evaluator);
      row.versions.push_back(version_of(datastore->run_by));
      for (const auto& knob : goal.model->knobs) {
        row.versions.push_back(version_of(knob, evaluator.knob(knob)));
      }
      std::ranges::move(sizes_of(groups), std::back_inserter(row.versions));
      if (i == 0) {
        table.engine = goal.model->engine.render(evaluator.scope());
        table.members = state::count_members(groups);
        continue;
      }
      auto& effects = effects_[i - 1];
      row.edited = effects.changed.contains(goal.object->id());
      row.outage = effects.reports("outage", name);
      row.deferred = effects.reports("edit-deferred", name);
      note_restarts(row, effects.restarts[name], groups);
    }
    drop_idle_columns(table, *goal.model);
    return table;
  }

  std::vector<const state::State*> states_;
  std::vector<Facts> facts_;      // by state
  std::vector<Effects> effects_;  // by rung
  std::vector<VersionTable> tables_;
  std::unordered_map<Node, std::size_t> by_key_;
};

}  // namespace

std::vector<VersionTable> version_tables_of(const Fleet& fleet, const state::State& from, const VerifiedRungs& verified,
                                            const Options& options) {
  VersionTableBuilder builder(from, verified, options);
  for (const auto& group : fleet.groups) {
    for (const auto& member : group.members) {
      builder.add(member);
    }
    if (group.members.empty() && group.to) {
      builder.add(*group.to);
    }
  }
  return builder.take();
}

}  // namespace belay::plan
