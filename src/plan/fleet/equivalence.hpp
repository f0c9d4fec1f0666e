#pragma once

#include <memory>
#include <vector>

#include "plan/search/knob_values.hpp"
#include "plan/search/operator_stops.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"

// Groups the datastores that are in both FROM and TO by operator, and into classes of those that differ only in name
// and namespace. The search runs once for each class.
namespace belay::plan {

// A datastore in FROM or TO, with its parts (objects of its own) and its neighbours (other objects that it reads).
struct DatastoreObjects {
  const state::Datastore* datastore = nullptr;
  std::vector<const Object*> parts;
  std::vector<const Object*> neighbours;
};

struct FleetDatastore {
  DatastoreObjects from;
  DatastoreObjects to;
  std::size_t class_index = 0;  // index into Fleet::classes

  const DatastoreObjects& side(const KnobValues& knob_values) const { return knob_values.is_target ? to : from; }
};

// An operator and the datastores that it runs; or one datastore that no operator runs.
struct OperatorGroup {
  const state::Operator* from = nullptr;
  const state::Operator* to = nullptr;
  std::shared_ptr<const std::vector<OperatorStop>> stops;  // the same for equal operators
  std::vector<FleetDatastore> members;
};

// Equal datastores under equal operators. `member` is one of them, and is searched for all.
struct EquivalenceClass {
  std::size_t group = 0;
  FleetDatastore member;
  std::vector<MovableKnob> knobs;
  Node facts;  // given, by name
};

struct Fleet {
  std::vector<OperatorGroup> groups;
  std::vector<EquivalenceClass> classes;
  bool is_approximate = false;  // some class has members that differ in size or placement
};

// Requests, limits and placement that a change leaves alone hardly ever decide a ladder, and in a fleet they often
// differ. A class may ignore them, since every rung is judged again on the real documents.
enum class Equivalence { exact, apart_from_sizing };

// `direct` is the judge's report on the whole change.
Fleet build_fleet(const Endpoints& endpoints, const Options& options, const Report& direct,
                  Equivalence equivalence = Equivalence::exact);

// The operator's workload at one of its stops, then the ConfigMaps and Secrets that it names.
std::vector<Object> operator_of(const OperatorGroup& group, std::size_t stop, const Endpoints& endpoints);

// The resource with these knob values, then its parts and neighbours.
std::vector<Object> objects_of(const FleetDatastore& member, std::span<const MovableKnob> knobs,
                               const KnobValues& knob_values);

}  // namespace belay::plan
