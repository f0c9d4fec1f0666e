#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// The cheapest safe way from one state to another. docs/ladders.md describes it.
namespace belay::plan {

// A fact that a rung depends on, for some datastores alike.
struct Precondition {
  std::vector<std::string> objects;  // `NAMESPACE/NAME`
  std::string fact;
  std::string value;   // empty if it only has to be known
  std::string about;   // "the feature compatibility version"
  std::string check;   // how to find it out
  std::string action;  // how to bring it about, where a person can
  bool reversible = true;
};

// An object that a rung creates, edits or prunes.
struct ObjectChange {
  std::optional<Object> before;
  std::optional<Object> after;

  const Object& object() const { return after ? *after : *before; }
};

// One of TO's charts as a rung deploys it.
struct ChartUse {
  std::size_t chart = 0;    // among Materials::charts
  bool is_earlier = false;  // FROM's version of it, with FROM's values
  Node pins;                // values on top of the user's; an empty map if there are none
};

struct Rung {
  enum class Kind {
    operators,  // operators move, after `crds`
    resources,  // datastores, and whatever else the release changes
    manual,     // a person brings `conditions` about, and no object changes
    crds,       // CRDs alone change
    migrate,    // the objects of `migrated` are rewritten in their storage version
  };

  Kind kind = Kind::resources;
  std::string title;
  Report report;                         // the judge's, on the real documents, once the conditions hold
  std::vector<Precondition> conditions;  // must hold before it starts; for a manual rung, what it brings about
  std::string health;                    // when it has settled, in words
  bool reversible = true;
  std::vector<std::string> migrated;  // names of CRDs

  std::shared_ptr<const state::State> state;  // everything, after it
  std::vector<Fact> facts;                    // what it was judged with, conditions included
  std::vector<ObjectChange> changes;
  std::vector<Object> crds;  // the CRDs and RBAC to apply first
  std::vector<ChartUse> charts;

  bool rolls() const { return !report.restarts.empty(); }
  bool has_outage() const;
  // The conditions and the health gate, in words.
  std::string gate() const;
};

// How some datastores that fare alike move, rung by rung.
struct VersionTable {
  struct Row {
    std::vector<std::string> versions;  // by column
    bool edited = false;                // the resource changes in more than these
    std::int64_t restarted = 0;         // members
    std::vector<std::string> others;    // the roles of routers and proxies that restart
    std::string order;
    bool outage = false;
    bool deferred = false;  // the pods keep running until someone deletes them

    bool operator==(const Row&) const = default;
  };

  std::vector<std::string> objects;  // the datastores; or the operators, where they run none
  std::string engine;                // empty for operators
  std::int64_t members = 0;
  std::vector<std::string> columns;  // "operator", then knobs
  std::vector<Row> rows;             // now, then after each rung
};

struct Ladder {
  Report direct;  // TO applied in one step
  std::vector<Rung> rungs;
  std::vector<VersionTable> version_tables;
  // Why it cannot be climbed; none if it can. Rungs beside obstacles only show the way that would open.
  std::vector<Finding> blockers;
  std::vector<std::string> holding_back;  // datastores that an operator has to wait for
  std::vector<std::string> notes;
  std::shared_ptr<const Inventory> unrelated_objects;  // what the states hold of FROM that is no part of the release

  std::size_t rolls() const;
  std::size_t outages() const;
  // Safe if it can be climbed, else unknown or blocked.
  Verdict verdict() const;
};

// A chart with its release name, namespace and values, as the planner needs it.
struct ChartRenderer {
  std::function<Manifests(const Node& pins)> render;
  // The values keys that make up a field of one of its objects.
  std::function<std::vector<Path>(const ObjectId&, const Path& field)> trace;
  Node values;  // the user's over the defaults
};

// What rungs can be made of, besides FROM and TO.
struct PlanInputs {
  struct Chart {
    ChartRenderer own;
    std::optional<ChartRenderer> earlier;  // FROM's version of it
  };

  std::vector<Manifests> via;  // the vendor's releases in between, one each
  std::vector<Chart> charts;   // those of TO
};

// Both states must come from the same Profiles. The ladder does not refer to them.
Ladder find_ladder(const state::State& from, const state::State& to, const Options& given,
                   const PlanInputs& inputs = {});

// Every image that some rung pulls, sorted.
std::vector<std::string> images_of(const Ladder& ladder);

// The objects of a state that are the release's, without what a server wrote.
std::vector<Node> manifests_of(const state::State& state, const Ladder& ladder);

std::string_view name_of(Rung::Kind kind);

}  // namespace belay::plan
