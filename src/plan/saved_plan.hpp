#pragma once

#include <map>
#include <string>
#include <vector>

#include "plan/ladder.hpp"

// A ladder as `--out DIR` keeps it. planfile/folder.hpp writes and reads the folder:
//
//   plan.json          a SavedPlan
//   .gitignore         keeps the plan out of Git
//   start.yaml         the state that it starts from
//   NN/manifests.yaml  the whole state after a rung
//   NN/crds.yaml       the CRDs and RBAC to apply first, if any
//   NN/values.yaml     the pins, if TO is a chart
//   charts/            copies of the charts that the rungs use, and the user's values for each
//
// The manifests hold no field that a server wrote, and no object that is no part of the release.
namespace belay::plan {

struct SavedObject {
  std::string api_version;
  std::string kind;
  std::string ns;
  std::string name;
  std::string action;  // in a rung: create, update or delete
  std::string uid;     // as seen: empty unless it was live
  std::string spec;    // as seen: its spec_digest
};

// What to give `helm upgrade`. Its files are named from the plan's folder.
struct SavedChart {
  std::string reference;  // as the user named it
  std::string path;       // its copy: give helm this
  std::string name;
  std::string version;
  std::string release;
  std::string ns;
  std::vector<std::string> values;  // for -f, in order: the user's, then the pins
  std::vector<std::string> set;     // for --set: integers, which Helm would read from a file as floats
  int revision = 0;                 // the release's latest when the plan was made; 0 if it saw no cluster
};

struct SavedRung {
  Rung::Kind kind = Rung::Kind::resources;
  std::string title;
  std::vector<Move> changes;
  std::vector<std::string> restarted;
  bool outage = false;
  bool reversible = true;
  std::string gate;
  std::vector<Precondition> conditions;
  std::vector<std::string> migrated;
  std::vector<Fact> facts;  // to judge it again with, in place of SavedPlan::options.facts
  std::vector<SavedObject> objects;
  std::vector<SavedChart> charts;
  std::string manifests;  // a file, named from the plan's folder
  std::string crds;       // the same; empty if there are none

  bool edits_objects() const { return kind != Rung::Kind::manual && kind != Rung::Kind::migrate; }
};

struct SavedPlan {
  static constexpr std::int64_t format = 1;

  std::string from;  // the sources, as the user named them
  std::string to;
  std::string server;                           // of the cluster that FROM was read from; else empty
  std::string ns;                               // where objects that name no namespace land
  std::map<std::string, std::string> profiles;  // by name: profile_digest
  Options options;
  std::vector<SavedObject> seen;  // FROM's operators and datastores
  std::vector<SavedRung> rungs;
  std::vector<std::string> files;  // all that the plan wrote beside plan.json
  bool lacks_crds = false;         // an operator moves, and no source had the CRDs of its new release
};

inline constexpr std::string_view plan_file = "plan.json";
inline constexpr std::string_view start_file = "start.yaml";

std::string spec_digest(const Object& object);
std::string profile_digest(const profile::Profiles& profiles, std::string_view name);

// All but the server, the charts and the files, which only the caller knows.
SavedPlan saved_plan(const Ladder& ladder, const state::State& from, const state::State& to, const Options& options);

Node to_node(SavedPlan plan);
// A rung for JSON reports: as it is saved, less what only a saved plan needs.
Node to_node(const Rung& rung);
// Throws an Error that names `file` unless the document is a plan in a format that this version reads.
SavedPlan read_saved_plan(const Node& document, std::string_view file);

}  // namespace belay::plan
