#include "apply/loaded_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "apply/result.hpp"
#include "apply/statefulset/edits.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/read.hpp"
#include "judge/objects/deployer.hpp"
#include "k8s/manifests.hpp"
#include "planfile/folder.hpp"
#include "state/workloads.hpp"
#include "system/files.hpp"

namespace belay::apply {
namespace {

plan::SharedState read_state(const LoadedPlan& ladder, std::string_view name, const profile::Profiles& profiles) {
  const auto file = (ladder.folder / name).string();
  return std::make_shared<const state::State>(
      Manifests{file, objects_in(read_documents(system::read_file(file), file), {.file = file}), ladder.plan.ns},
      profiles);
}

void add_edit(LoadedPlan& ladder, std::size_t number, const plan::SavedObject& saved) {
  const std::string_view version = saved.api_version;
  const ObjectId id{version.contains('/') ? version.substr(0, version.find('/')) : "", saved.kind, saved.ns,
                    saved.name};
  const auto& earlier = *ladder.states[number - 1];
  const auto& later = *ladder.states[number];
  const auto* before = earlier.inventory().find(id);
  const auto* after = later.inventory().find(id);
  if (!after && saved.action != "delete") {
    throw Error("{} lacks {} {}; make the plan again", later.inventory().manifests().name, saved.kind, saved.name);
  }
  if ((!before && !after) || judge::is_hook(after ? *after : *before)) {
    return;
  }
  ObjectEdit edit{number, before ? std::optional(*before) : std::nullopt, after ? std::optional(*after) : std::nullopt};
  if (after) {
    edit.fields =
        changed_fields(before ? *before : Object(Node::map()), *after, !saved.uid.empty(), later.as_datastore(after));
  }
  // The key is a view into a state, which outlives it.
  auto& timeline = ladder.timelines[(after ? after : before)->id()];
  if (timeline.edits.empty()) {
    timeline.uid = saved.uid;
    timeline.spec = saved.spec;
    timeline.is_operator_or_datastore = after ? later.as_datastore(after) || later.as_operator(after) : false;
  }
  timeline.add(std::move(edit));
}

int writing_order(const Object& object) {
  if (is_prerequisite(object)) {
    return object.is("", "Namespace") ? 0 : 1;
  }
  return object.group().empty() ? 2 : 3;
}

// A StatefulSet gets a new uid with its larger volumes.
bool was_made_again(const ObjectTimeline& timeline, const Object& live) {
  return std::ranges::any_of(timeline.edits, [&](const ObjectEdit& edit) {
    return rollout_steps(edit, false).grows && with_sizes_of(live, *edit.after).root() == live.root();
  });
}

std::string mismatch_of(const ObjectTimeline& timeline, std::size_t number, const Object* live, bool closest) {
  if (live && !timeline.uid.empty() && (*live)["metadata"]["uid"].text() != timeline.uid &&
      !was_made_again(timeline, *live)) {
    return "is not the one that the plan saw: it was made again, or this is another cluster";
  }
  if (const auto drift = live ? timeline.drift_in(*live) : std::nullopt) {
    return fmt::format("has changed at {}", drift->text());
  }
  const auto stages = timeline.matching_stages(live, closest);
  if (contains(stages, timeline.stage_after(number - 1)) || contains(stages, timeline.stage_after(number))) {
    return {};
  }
  if (!live) {
    return "does not exist";
  }
  const auto& edit = timeline.edits[std::max<std::size_t>(timeline.stage_after(number), 1) - 1];
  const auto unmet = first_unmet(edit, *live);
  return fmt::format("is not as the ladder has it before or after rung {}{}", number,
                     unmet ? ", at " + unmet->text() : "");
}

// How the live operators and datastores differ from both the start and the end of that rung; empty if they match one.
std::string mismatch_at(const LoadedPlan& ladder, std::size_t number, const Inventory& live, bool closest) {
  // A new CRD adds its defaults to every resource.
  const bool moves_crds = std::ranges::any_of(ladder.timelines, [&](const auto& entry) {
    return is_crd(entry.second.object()) && entry.second.stage_after(number) > 0;
  });
  for (const auto& [id, timeline] : ladder.timelines) {
    if (!timeline.is_operator_or_datastore) {
      continue;
    }
    const auto* object = live.find(id);
    auto mismatch = mismatch_of(timeline, number, object, closest);
    const auto& first = timeline.edits.front();
    if (mismatch.empty() && object != nullptr && !moves_crds && !timeline.uid.empty() && first.rung >= number &&
        !is_written_to(first, object) && plan::spec_digest(*object) != timeline.spec) {
      mismatch = "has another spec than the plan saw";
    }
    if (!mismatch.empty()) {
      return fmt::format("{} {}", title_of(timeline.object()), mismatch);
    }
  }
  return {};
}

}  // namespace

LoadedPlan read_ladder(const std::filesystem::path& folder, const profile::Profiles& profiles) {
  LoadedPlan ladder{folder, planfile::read_plan(folder)};
  ladder.states.push_back(read_state(ladder, plan::start_file, profiles));
  for (const auto& rung : ladder.plan.rungs) {
    ladder.states.push_back(read_state(ladder, rung.manifests, profiles));
    for (const auto& saved : rung.objects) {
      add_edit(ladder, ladder.states.size() - 1, saved);
    }
  }
  return ladder;
}

std::vector<ObjectEdit> LoadedPlan::edits_of(std::size_t number) const {
  std::vector<ObjectEdit> edits;
  for (const auto& [id, timeline] : timelines) {
    append(edits, filtered(timeline.edits, [&](const ObjectEdit& edit) { return edit.rung == number; }));
  }
  std::ranges::stable_sort(edits, {}, [](const ObjectEdit& edit) { return writing_order(edit.object()); });
  return edits;
}

std::string LoadedPlan::id() const { return fmt::format("{:016x}", plan::to_node(plan).hash()); }

bool LoadedPlan::is_operator_or_datastore(const Object& object) const {
  return timelines.at(object.id()).is_operator_or_datastore;
}

std::vector<std::string> LoadedPlan::namespaces() const {
  std::set<std::string> names;
  for (const auto& [id, timeline] : timelines) {
    if (timeline.is_operator_or_datastore && timeline.edits.front().before) {
      names.emplace(id.ns);
    }
  }
  return names.empty() ? std::vector{plan.ns} : std::vector(names.begin(), names.end());
}

bool is_prerequisite(const Object& object) {
  return is_crd(object) || plan::grants_access(object) || object.is("", "Namespace");
}

bool is_applied(const LoadedPlan& ladder, const ObjectEdit& edit, const Object* live) {
  if (is_written_to(edit, live)) {
    return true;
  }
  const auto& timeline = ladder.timelines.at(edit.object().id());
  const auto stages = timeline.matching_stages(live, true);
  return live != nullptr && !stages.empty() && stages.front() > timeline.stage_after(edit.rung);
}

std::vector<ObjectEdit> edits_left(const LoadedPlan& ladder, std::size_t number, const Inventory& live) {
  auto edits = ladder.edits_of(number);
  std::erase_if(edits, [&](const ObjectEdit& edit) { return is_applied(ladder, edit, live.find(edit.object().id())); });
  return edits;
}

void require_on_rung(const LoadedPlan& ladder, std::size_t number, const Inventory& live) {
  if (const auto mismatch = mismatch_at(ladder, number, live, false); !mismatch.empty()) {
    refuse("The plan is stale: {}. Plan again from the cluster.", mismatch);
  }
}

std::size_t first_unfinished_rung(const LoadedPlan& ladder, const Inventory& live) {
  for (const bool closest : {true, false}) {
    for (std::size_t number = 1; number <= ladder.size(); ++number) {
      if (mismatch_at(ladder, number, live, closest).empty()) {
        return number;
      }
    }
  }
  refuse("The plan is stale: {}. Plan again from the cluster.", mismatch_at(ladder, 1, live, false));
}

const state::Datastore* datastore_of(const Object& object, const state::State& live) {
  const auto* own = live.inventory().find(object.id());
  if (!own) {
    return nullptr;
  }
  if (const auto* datastore = live.as_datastore(own)) {
    return datastore;
  }
  for (const auto& datastore : live.datastores()) {
    for (const auto& part : datastore.model->parts) {
      if (object.is(part.group, part.kind) && object.ns() == datastore.object->ns() &&
          contains(state::Evaluator(datastore, {&live.inventory()}).objects_of(part), own)) {
        return &datastore;
      }
    }
  }
  return nullptr;
}

std::vector<Object> affected_datastores(const LoadedPlan& ladder, std::size_t number, const state::State& live) {
  std::set<const Object*> touched;
  for (const auto& edit : ladder.edits_of(number)) {
    const auto* datastore = datastore_of(edit.object(), live);
    if (edit.after) {
      touched.insert(datastore ? datastore->object : live.inventory().find(edit.object().id()));
    }
  }
  const auto& rung = ladder.rung(number);
  std::set<std::string> named(rung.restarted.begin(), rung.restarted.end());
  for (const auto& condition : rung.conditions) {
    named.insert(condition.objects.begin(), condition.objects.end());
  }
  const auto is_named = [&](const state::Datastore& datastore) {
    state::Evaluator evaluator(datastore, {&live.inventory()});
    return named.contains(datastore.object->display_name()) ||
           std::ranges::any_of(state::workloads_of(evaluator), [&](const state::WorkloadInstance& group) {
             return named.contains(fmt::format("{}/{}", datastore.object->ns(), group.name));
           });
  };
  std::vector<Object> reached;
  for (const auto& datastore : live.datastores()) {
    if (touched.contains(datastore.object) || (datastore.run_by && touched.contains(datastore.run_by->object)) ||
        is_named(datastore)) {
      reached.push_back(*datastore.object);
    }
  }
  return reached;
}

}  // namespace belay::apply
