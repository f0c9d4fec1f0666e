#pragma once

#include <filesystem>
#include <map>

#include "apply/edit.hpp"
#include "plan/objects.hpp"
#include "plan/saved_plan.hpp"

namespace belay::apply {

// A saved ladder, as what it does to each object. Rungs count from 1.
struct LoadedPlan {
  std::filesystem::path folder;
  plan::SavedPlan plan;
  std::vector<plan::SharedState> states;  // at the start, then after each rung
  std::map<ObjectId, ObjectTimeline> timelines;

  // A hash of the plan, which labels what this ladder leaves in the cluster.
  std::string id() const;
  std::size_t size() const { return plan.rungs.size(); }
  const plan::SavedRung& rung(std::size_t number) const { return plan.rungs.at(number - 1); }
  const profile::Profiles& profiles() const { return states.front()->profiles(); }
  // In the order in which they are written: what others depend on comes first.
  std::vector<ObjectEdit> edits_of(std::size_t number) const;
  bool is_operator_or_datastore(const Object& object) const;
  // The namespaces of the operators and datastores that it edits.
  std::vector<std::string> namespaces() const;
};

LoadedPlan read_ladder(const std::filesystem::path& folder, const profile::Profiles& profiles);

// Namespaces, CRDs and RBAC.
bool is_prerequisite(const Object& object);

// Whether the live object has the edit, or has gone on to a later one.
bool is_applied(const LoadedPlan& ladder, const ObjectEdit& edit, const Object* live);
// The edits of a rung that the cluster does not have yet, removals among them.
std::vector<ObjectEdit> edits_left(const LoadedPlan& ladder, std::size_t number, const Inventory& live);

// Throws ApplyStopped unless each live operator and datastore matches the start or the end of that rung.
void require_on_rung(const LoadedPlan& ladder, std::size_t number, const Inventory& live);
// Throws ApplyStopped if the cluster matches no rung.
std::size_t first_unfinished_rung(const LoadedPlan& ladder, const Inventory& live);

// The live datastore that an object is, or is a part of; null if none.
const state::Datastore* datastore_of(const Object& object, const state::State& live);
// The live datastores that a rung edits, restarts or moves the operator of.
std::vector<Object> affected_datastores(const LoadedPlan& ladder, std::size_t number, const state::State& live);

}  // namespace belay::apply
