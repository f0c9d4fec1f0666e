#pragma once

#include <memory>
#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "plan/search/knob_values.hpp"
#include "plan/search/operator_stops.hpp"

// Who moves: the datastores that both ends have, by operator, with equal ones told apart from the rest only by name.
namespace belay {

// A datastore at one end, with the objects that are its own and those that it reads.
struct Body {
  const Datastore* datastore = nullptr;
  std::vector<const Object*> parts;
  std::vector<const Object*> neighbours;
};

struct Member {
  Body from;
  Body to;
  std::size_t configuration = 0;  // among Fleet::configurations

  const Body& body(const Setting& setting) const { return setting.is_new ? to : from; }
};

// An operator and the datastores that it runs; or one datastore that no operator runs.
struct Team {
  const Operator* from = nullptr;
  const Operator* to = nullptr;
  std::shared_ptr<const std::vector<Stop>> stops;  // the same for equal operators
  std::vector<Member> members;
};

// One of several equal datastores under equal operators, to solve for them all.
struct Configuration {
  std::size_t team = 0;
  Member member;
  std::vector<Dial> dials;
  Node facts;  // given, by name
};

struct Fleet {
  std::vector<Team> teams;
  std::vector<Configuration> configurations;
};

// `direct` is the judge's report on the whole change.
Fleet fleet_of(const Ends& ends, const Options& options, const Report& direct);

// The operator's workload at one of its stops, then the ConfigMaps and Secrets that it names.
std::vector<Object> operator_of(const Team& team, std::size_t stop, const Ends& ends);

// The resource as a setting has it, then its parts and neighbours.
std::vector<Object> objects_of(const Member& member, std::span<const Dial> dials, const Setting& setting);

}  // namespace belay
