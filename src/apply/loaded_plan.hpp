#pragma once

#include <filesystem>
#include <map>

#include "apply/edit.hpp"
#include "plan/objects.hpp"
#include "plan/saved_plan.hpp"

namespace belay::climb {

// A saved ladder, as what it does to each object. Rungs count from 1.
struct Route {
  std::filesystem::path folder;
  SavedPlan plan;
  std::vector<SharedState> states;  // at the start, then after each rung
  std::map<ObjectId, History> histories;

  // Tells this ladder from any other.
  std::string id() const;
  std::size_t size() const { return plan.rungs.size(); }
  const SavedRung& rung(std::size_t number) const { return plan.rungs.at(number - 1); }
  const Profiles& profiles() const { return states.front()->profiles(); }
  // In the order in which they are written: what others depend on comes first.
  std::vector<Edit> edits_of(std::size_t number) const;
  bool is_principal(const Object& object) const;
  // Those of the operators and datastores that it moves.
  std::vector<std::string> namespaces() const;
};

Route read_route(const std::filesystem::path& folder, const Profiles& profiles);

// Namespaces, CRDs and RBAC.
bool is_groundwork(const Object& object);

// Whether the live object has the edit, or has gone on to a later one.
bool is_behind(const Route& route, const Edit& edit, const Object* live);

// Why the live operators and datastores are not those that the ladder has before or after that rung; empty if they are.
std::string mismatch_at(const Route& route, std::size_t number, const Inventory& live, bool closest = false);
// The first rung that may be unfinished; nothing if the cluster is nowhere on the ladder.
std::optional<std::size_t> rung_reached(const Route& route, const Inventory& live);

// The live datastore that an object is, or is a part of; null if none.
const Datastore* datastore_of(const Object& object, const State& live);
// The live datastores that a rung edits, restarts or moves the operator of.
std::vector<Object> datastores_reached(const Route& route, std::size_t number, const State& live);

}  // namespace belay::climb
