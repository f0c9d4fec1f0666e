#include "set/field_edits.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/quantity.hpp"
#include "base/text.hpp"
#include "judge/judge.hpp"
#include "k8s/live.hpp"
#include "plan/rungs/judge_step.hpp"
#include "set/config_formats.hpp"
#include "state/workloads.hpp"

namespace belay::set {
namespace {

// One datastore of a state, open for reading and for making edited states.
class DatastoreEditor {
public:
  DatastoreEditor(plan::SharedState state, const ObjectId& id)
      : state_(std::move(state)),
        evaluator_(*state_->find_datastore(id), {&state_->inventory()}),
        groups_(state::workloads_of(evaluator_)) {}

  const plan::SharedState& state() const { return state_; }
  state::Evaluator& evaluator() { return evaluator_; }
  const std::vector<state::WorkloadInstance>& groups() const { return groups_; }

  plan::SharedState with(const Path& place, const Node& value) {
    const auto [owner, inside] = evaluator_.owner_of(place);
    if (get(owner->root(), inside) == value) {
      return state_;
    }
    const auto root = as_applied(*owner);
    return plan::with_objects(
        *state_, {owner->with_root(value.is_null() ? erase(root, inside) : with_value(root, inside, value))});
  }

  // Where a value could be written: first the fields that are set, then those whose section exists, then the rest.
  std::vector<Path> places(state::EvaluationScope& frame, const profile::ValueSpec& reading) {
    auto all = frame.places(reading.paths);
    for (const auto& field : reading.paths) {
      const profile::FieldPath section{field.in_item, field.path.first(field.path.size() - 1)};
      if (field.is_pattern) {
        for (const auto& holder : frame.places({&section, 1})) {
          all.push_back(holder / field.path.after(section.path.size()));
        }
      }
    }
    std::ranges::stable_sort(all, {}, [&](const Path& place) {
      return std::pair(evaluator_.at(place).is_null(), evaluator_.at(place.first(place.size() - 1)).is_null());
    });
    return all;
  }

private:
  plan::SharedState state_;
  state::Evaluator evaluator_;
  std::vector<state::WorkloadInstance> groups_;
};

[[noreturn]] void refuse_unmapped(DatastoreEditor& editor, const Assignment& assignment) {
  throw Error("the {} profile maps no field of {} to '{}'", editor.evaluator().profile().name,
              editor.evaluator().object().display_name(), assignment.key);
}

// Those that the user names, or else the one group of the first kind that holds data.
std::vector<std::size_t> chosen_groups(DatastoreEditor& editor, std::span<const std::string> names,
                                       const Assignment& assignment) {
  const auto& groups = editor.groups();
  const auto first =
      std::ranges::find_if(groups, [](const state::WorkloadInstance& group) { return group.workload->holds_data; });
  std::vector<std::size_t> chosen;
  std::vector<std::string> unmatched(names.begin(), names.end());
  std::vector<std::string> all;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const auto role = groups[i].workload->role.render(*groups[i].scope);
    const auto is_it = [&](const std::string& name) { return name == groups[i].name || name == role; };
    all.push_back(role.empty() ? groups[i].name : fmt::format("{} ({})", groups[i].name, role));
    std::erase_if(unmatched, is_it);
    if (names.empty() ? first != groups.end() && groups[i].workload == first->workload
                      : std::ranges::any_of(names, is_it)) {
      chosen.push_back(i);
    }
  }
  const auto name = editor.evaluator().object().display_name();
  if (!unmatched.empty()) {
    throw Error("{} has no group '{}'; it has {}", name, unmatched.front(), join(all, ", "));
  }
  if (chosen.empty()) {
    refuse_unmapped(editor, assignment);
  }
  if (names.empty() && chosen.size() > 1) {
    throw Error("{} has several groups of members; say which '{}' is for with --group NAME or ROLE: {}", name,
                assignment.key, join(all, ", "));
  }
  return chosen;
}

// A profile may compute a value from several fields. Tries each, and keeps the edit after which it reads `value`.
plan::SharedState with_field_value(DatastoreEditor& editor, std::size_t index, const profile::ValueSpec& reading,
                                   const Node& value, const Assignment& assignment) {
  const auto& group = editor.groups()[index];
  const auto places = editor.places(*group.scope, reading);
  for (const auto& place : places) {
    const auto& now = editor.evaluator().at(place);
    const bool is_switch = now.boolean() || (now.is_null() && value == 0);
    if (is_switch || (!now.is_null() && now.kind() != value.kind())) {
      continue;
    }
    DatastoreEditor tried(editor.with(place, value), editor.evaluator().object().id());
    if (index < tried.groups().size() && tried.groups()[index].name == group.name) {
      auto& frame = *tried.groups()[index].scope;
      if (frame.known(frame.read(reading)) == value) {
        return tried.state();
      }
    }
  }
  if (places.empty()) {
    refuse_unmapped(editor, assignment);
  }
  throw Error("{}={} would not take effect in {}: it is paused, or its operator puts another value in that place",
              assignment.key, assignment.value, group.name);
}

bool is_same_size(const Node& now, std::string_view wanted) {
  return Quantity::parse(now.spelling()) == Quantity::parse(wanted);
}

// The request and the limit, as far as there are any; a request if there is neither.
plan::SharedState with_compute(DatastoreEditor& editor, std::size_t index, const Assignment& assignment,
                               const profile::SetProfile& settable) {
  const auto& group = editor.groups()[index];
  if (!group.workload->resources) {
    refuse_unmapped(editor, assignment);
  }
  const auto before = group.scope->known(group.scope->read(*group.workload->resources));
  const bool has_neither = before["requests"][assignment.key].is_null() && before["limits"][assignment.key].is_null();
  auto resources = before;
  for (const std::string_view bound : {"requests", "limits"}) {
    const auto& now = before[bound][assignment.key];
    if (now.is_null() ? has_neither && bound == "requests" : !is_same_size(now, assignment.value)) {
      resources = with_value(resources, Path().key(bound).key(assignment.key), assignment.value);
    }
  }
  if (resources == before) {
    return editor.state();
  }
  if (const auto& container = settable.container) {
    const auto list = group.scope->where({&container->list, 1});
    const auto listed = editor.evaluator().at(list);
    const auto own =
        std::ranges::find(listed.items(), Node(container->name), [](const Node& each) { return each["name"]; });
    const auto at = static_cast<std::size_t>(own - listed.items().begin());
    if (!listed.item(at)["resources"].is_null() || group.scope->written(group.workload->resources->paths).is_null()) {
      return editor.with(
          list, listed.with_item(at, listed.item(at).with("name", container->name).with("resources", resources)));
    }
  }
  return with_field_value(editor, index, *group.workload->resources, resources, assignment);
}

// Where the sizes of the data volumes are written: those of the first kind of volume that the group has.
std::vector<Path> volume_sizes(DatastoreEditor& editor, const state::WorkloadInstance& group,
                               const Assignment& assignment) {
  std::vector<Path> places;
  std::vector<std::string> sizes;
  for (const auto& volume : group.workload->volumes) {
    state::for_each_scope(*group.scope, volume.block, [&](state::EvaluationScope& frame) {
      if (volume.size.paths.empty() || (volume.size.when && !frame.holds(volume.size.when))) {
        return;
      }
      if (const auto size = frame.known(frame.read(volume.size)); !size.is_null()) {
        places.push_back(frame.where(volume.size.paths));
        sizes.push_back(size.spelling());
      }
    });
    if (!places.empty()) {
      break;
    }
  }
  if (places.empty()) {
    throw Error("{} has no volume whose size is written in a field, so 'storage' has nothing to set", group.name);
  }
  if (!std::ranges::all_of(sizes, [&](const std::string& size) { return is_same_size(size, sizes.front()); })) {
    throw Error("{} has volumes of several sizes ({}), so '{}' is ambiguous; edit the one that you mean, and use plan",
                group.name, join(sizes, ", "), assignment.key);
  }
  std::erase_if(places,
                [&](const Path& place) { return is_same_size(editor.evaluator().at(place), assignment.value); });
  return places;
}

plan::SharedState with_storage(DatastoreEditor& editor, std::size_t index, const Assignment& assignment) {
  auto state = editor.state();
  for (const auto& place : volume_sizes(editor, editor.groups()[index], assignment)) {
    state = DatastoreEditor(state, editor.evaluator().object().id()).with(place, assignment.value);
  }
  return state;
}

// Turns on those of the profile's volume-growth switches that remove a blocker.
plan::SharedState with_growth_switch(const state::State& before, DatastoreEditor& editor,
                                     std::span<const Path> switches, const Options& options) {
  const auto count_blockers = [&](const plan::SharedState& state) {
    return std::ranges::count_if(judge::diff(before, *state, options).findings, plan::is_blocker);
  };
  auto best = editor.state();
  for (const auto& place : switches) {
    const auto tried = editor.with(place, true);
    if (count_blockers(tried) < count_blockers(best)) {
      best = tried;
    }
  }
  return best;
}

plan::SharedState with_config(DatastoreEditor& editor, state::EvaluationScope& frame,
                              const profile::ConfigField& config, const Assignment& assignment) {
  const auto key = std::string_view(assignment.key).substr(assignment.key.find('.') + 1);
  const auto all = mapped(config.fields, [&](const profile::FieldPath& field) { return frame.where({&field, 1}); });
  auto places = filtered(all, [&](const Path& place) {
    const auto& now = editor.evaluator().at(place);
    return !now.is_null() && with_config_key(config, now, key, "") != now;
  });
  if (places.empty()) {
    places.push_back(all.back());
  }
  auto state = editor.state();
  for (const auto& place : places) {
    const auto edited = with_config_key(config, editor.evaluator().at(place), key, assignment.value);
    state = DatastoreEditor(state, editor.evaluator().object().id()).with(place, edited);
  }
  return state;
}

plan::SharedState in_group(DatastoreEditor& editor, std::size_t index, const Assignment& assignment,
                           const profile::SetProfile& settable) {
  const auto& group = editor.groups()[index];
  switch (assignment.word) {
    case Assignment::Word::members: {
      const auto count = *parse_integer(assignment.value);
      return count == group.members ? editor.state()
                                    : with_field_value(editor, index, group.workload->members, count, assignment);
    }
    case Assignment::Word::storage:
      return with_storage(editor, index, assignment);
    case Assignment::Word::config:
      return with_config(editor, *group.scope, *settable.config, assignment);
    default:
      return with_compute(editor, index, assignment, settable);
  }
}

}  // namespace

plan::SharedState with_fields(const state::State& state, const state::Datastore& datastore,
                              std::span<const std::string> groups, const Assignment& assignment,
                              const Options& options) {
  const auto& id = datastore.object->id();
  const auto& settable = datastore.model->set;
  DatastoreEditor whole(plan::with_objects(state, {}), id);
  if (assignment.word == Assignment::Word::config && !settable.config) {
    refuse_unmapped(whole, assignment);
  }
  if (assignment.word == Assignment::Word::config && !settable.config->fields.front().in_item) {
    if (!groups.empty()) {
      throw Error("{} is one setting for all of {}, so it takes no --group", assignment.key,
                  datastore.object->display_name());
    }
    return with_config(whole, whole.evaluator().scope(), *settable.config, assignment);
  }
  auto edited = whole.state();
  for (const auto index : chosen_groups(whole, groups, assignment)) {
    DatastoreEditor editor(edited, id);
    edited = in_group(editor, index, assignment, settable);
  }
  if (assignment.word != Assignment::Word::storage) {
    return edited;
  }
  DatastoreEditor result(edited, id);
  return with_growth_switch(state, result, settable.growth_switches, options);
}

}  // namespace belay::set
