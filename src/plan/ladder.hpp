#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"
#include "state/state.hpp"

// The planner: the cheapest safe sequence of rungs between two states. README.md here describes its stages.
namespace belay::plan {

// A fact that must hold before a rung, for each of some datastores.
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
  std::size_t chart = 0;    // index into PlanInputs::charts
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
  Report report;                         // the judge's report, assuming that the conditions hold
  std::vector<Precondition> conditions;  // must hold before it starts; for a manual rung, what it brings about
  std::string health;                    // when it has settled, in words
  bool reversible = true;
  std::vector<std::string> migrated;  // names of CRDs

  std::shared_ptr<const state::State> state;  // the whole state after the rung
  std::vector<Fact> facts;                    // what it was judged with, conditions included
  std::vector<ObjectChange> changes;
  std::vector<Object> crds;  // the CRDs and RBAC to apply first
  std::vector<ChartUse> charts;

  bool rolls() const { return !report.restarts.empty() || contains(report.findings, "restart", &Finding::rule); }
  bool has_outage() const;
  // The conditions and the health gate, in words.
  std::string gate() const;
};

// The versions and restarts after each rung, for datastores that all go through the same ones.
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
  std::vector<std::string> columns;  // "operator", then knobs, then the sizes that change
  std::vector<Row> rows;             // now, then after each rung
};

// What the planner had to assume or rearrange. report/ladder puts it into words.
struct Caveats {
  std::vector<std::string> operators_without_crds;  // titles of those that move, though no source has their CRDs
  std::vector<std::string> stops_without_source;    // operator versions that are deployed only by changing the image
  std::size_t unrendered_rung = 0;                  // the first that the chart cannot render, counted from 1
  bool lacks_old_chart = false;                     // FROM is not a chart, which might have rendered that rung
  std::string chart_refusal;                        // what the chart said against the cheapest ladder
  bool has_older_rbac = false;                      // the old chart grants less than an operator on the way needs
  bool keeps_old_crds = false;                      // TO has a new operator beside FROM's CRDs
  std::vector<std::string> pruned_first;            // removed datastores that have to go before the operator moves
  // The releases on the way that operators run at the rung which the chart cannot render.
  std::vector<const profile::CatalogueRelease*> unrendered_stops;
};

struct Ladder {
  Report direct;  // TO applied in one step
  std::vector<Rung> rungs;
  std::vector<VersionTable> version_tables;
  // Why there is no safe ladder; empty if there is one. If there are rungs as well, they show the ladder that would
  // exist once these are fixed.
  std::vector<Finding> blockers;
  std::vector<std::string> holding_back;  // datastores that an operator has to wait for
  Caveats caveats;
  std::vector<std::string> notes;                      // further sentences for the report, added by the caller
  std::shared_ptr<const Inventory> unrelated_objects;  // objects of FROM that the release does not manage

  std::size_t rolls() const;
  std::size_t outages() const;
  // Safe if there are no blockers, else unknown or blocked.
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

// The object as it is applied, with its namespace written out.
Node with_own_namespace(const Object& object);

std::string_view name_of(Rung::Kind kind);

}  // namespace belay::plan
