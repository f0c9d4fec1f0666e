#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "source/source.hpp"
#include "state/state.hpp"

// A chart often has its datastore off by default. Whoever judges the chart for all its users must switch it on.
namespace belay::source {

// Assignments for --set.
using Switches = std::vector<std::string>;

// What a chart's defaults leave out: a subchart at any depth, or a part of a template that mentions storage.
struct OptionalPart {
  std::string name;           // "the subchart store.operator"
  Switches switches;          // bring it in, with the charts above it
  Switches disable_siblings;  // take out the optional charts beside it
  std::string revision;       // changes with its version and, if it may hold data, with its files
  bool is_setting = false;    // unlikely to be a datastore: its template renders without it too, or makes no storage
};

// Those that the user's own values switch off stay off, and are not among these.
std::vector<OptionalPart> optional_parts(const Source& source);

struct RenderedSide {
  Source source;
  std::shared_ptr<const state::State> state;
};

// Both sides of a change with one optional datastore switched on.
struct OptionalStore {
  Switches switches;
  RenderedSide from;
  RenderedSide to;
  std::set<ObjectId> own;  // the operators, datastores and PVCs that fewer switches do not give

  // Whether the datastore, or its operator, is among those.
  bool brings(const state::Datastore& datastore) const;
  // Whether FROM's chart does not offer it, so that no site has it to upgrade.
  bool is_new() const;
  bool has_switches_of(const OptionalStore& other) const;
};

// An optional part that does not render when it is switched on.
struct UnrenderedPart {
  std::string name;
  std::string reason;       // a sentence that says what to do, then what Helm said
  bool is_changed = false;  // its revision differs between the two sides
};

struct OptionalStores {
  std::vector<OptionalStore> stores;
  std::vector<UnrenderedPart> unrendered;
};

// Reads both sides of a change again with these switches, or throws an Error.
using OpenWithSwitches = std::function<std::pair<Source, Source>(const Switches& from, const Switches& to)>;

// Switches the optional parts of either side on, one at a time, and keeps those that bring an operator, a datastore or
// a PVC. A datastore and its operator that each have a switch are kept as one. For a single state, `from` is empty.
OptionalStores render_optional_stores(const Source& from, const Source& to, const OpenWithSwitches& open,
                                      const profile::Profiles& profiles);

}  // namespace belay::source
