#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lists.hpp"
#include "cel/expression.hpp"
#include "document/path.hpp"
#include "profile/catalogue.hpp"
#include "profile/coverage.hpp"
#include "profile/engines.hpp"
#include "profile/gate.hpp"
#include "profile/template.hpp"
#include "profile/vendor_chart.hpp"
#include "rules/finding.hpp"

// A profile, compiled. docs/profile-reference.md says what each part means to its author.
namespace belay::profile {

using OptionalExpression = std::optional<cel::Expression>;

// A place in a resource (`spec.image`), or in the item at hand (`item.size`).
struct FieldPath {
  bool in_item = false;
  Path path;
  bool is_pattern = path.is_pattern();
};

enum class Comparison { value, exact, presence, quantity, unordered, yaml, pod };

// One value of a datastore: where it is set, when it counts, its default and how it compares.
struct ValueSpec {
  std::string name;
  std::vector<FieldPath> paths;  // the first that is set gives the value, unless `value` does
  OptionalExpression value;
  OptionalExpression when;
  Template fallback;  // stands in for an absent value
  Template fill;      // supplies absent keys one by one
  std::vector<Path> except;
  Comparison comparison = Comparison::value;
};

struct Variable {
  std::string name;
  OptionalExpression definition;  // none: belay supplies it
};

// The variables that one level of a profile adds, and the items that it repeats for.
struct ScopeLayout {
  std::size_t first_slot = 0;
  std::vector<Variable> variables;  // `item` and `index` come first if it repeats
  std::vector<FieldPath> each;
  OptionalExpression over;

  bool repeats() const { return !each.empty() || over; }
};

// The variables that every outermost block starts with, in the order of their slots.
enum class BuiltIn {
  name,
  ns,
  metadata,
  spec,
  status,
  live,
  has_operator,
  own_operator,
  release,
  catalogue,
  crd,
  engine_file,
  engine_files,
  engine_knob,
  declared_as,
  count
};
inline constexpr std::array<std::string_view, static_cast<std::size_t>(BuiltIn::count)> built_in_names{
    "name",    "ns",        "metadata", "spec",       "status",      "live",       "hasOperator", "operator",
    "release", "catalogue", "crd",      "engineFile", "engineFiles", "engineKnob", "declaredAs"};

enum class HostFunction { fact, secret, lookup, release_of, engine_image };

struct Rule {
  std::string id;
  Severity severity = Severity::blocked;
  ScopeLayout block;
  OptionalExpression when;
  std::optional<ValueSpec> changes;  // it fires only if this differs between the states
  bool only_if_smaller = false;
  bool compares_states = false;
  std::vector<FieldPath> paths;
  OptionalExpression values;  // what makes up the fault, if not the value at its path
  Template message;
  Template fix;
  std::string source;
  Template needed_fact;
  Template needed_value;
  Template needed_action;
};

// Something that a workload's pods are made from.
struct Input {
  ValueSpec reading;
  OptionalExpression differs;  // replaces the comparison
  OptionalExpression held;
  OptionalExpression outage;
  bool removal_ignored = false;
  std::string source;
};

struct Volume {
  ScopeLayout block;
  Template name;
  ValueSpec size;
  std::optional<ValueSpec> storage_class;
  std::vector<Rule> growth;  // asked when it grows
};

struct Workload {
  ScopeLayout block;
  OptionalExpression when;
  Template name;
  Template role;
  ValueSpec members;
  std::size_t members_slot = 0;
  bool holds_data = true;  // routers and proxies are not counted as members of the datastore
  std::optional<ValueSpec> resources;
  Template order;
  OptionalExpression outage;
  OptionalExpression held;
  std::string source;
  std::vector<Input> inputs;
  std::vector<Volume> volumes;
  std::vector<ValueSpec> images;
  std::vector<Rule> rules;
  std::vector<Rule> removed;
};

struct Knob {
  enum class Role { resource, init, engine, agent };

  Role role = Role::engine;
  ValueSpec reading;  // its name is the knob's
  std::size_t slot = 0;
  bool is_image = false;
  bool written_once = false;
  OptionalExpression version;  // if it is not the tag, or the value itself
  OptionalExpression builds;   // in place of the catalogue's
  std::string source;

  const std::string& name() const { return reading.name; }
  // The name that the catalogue lists its builds under. An init image is the operator's.
  std::string_view listed_as() const { return role == Role::init ? Catalogue::operator_knob : name(); }
};

struct FactDefinition {
  std::string name;
  std::size_t slot = 0;
  std::string about;
  Template check;            // how to find it out
  OptionalExpression value;  // where the manifests settle it
  OptionalExpression after;  // what it is once a change is applied
  std::string action;        // how to bring a value about; `{value}` stands for it
  bool reversible = true;    // of the action
  std::string probe_read;    // its name in belay-probe's answer
  std::string probe_set;     // the belay-probe request that carries out the action, if there is one
};

// Other objects that belong to a datastore.
struct Part {
  std::string name;
  std::size_t slot = 0;
  std::string group;
  std::string kind;
  ScopeLayout block;  // `item` is the candidate
  OptionalExpression when;
  OptionalExpression names;  // the list in a `when` of the form `item.metadata.name in LIST`
};

// The health gate, over a live resource.
struct Settled {
  ScopeLayout block;  // a level inside the datastore's, with the live objects below
  std::size_t pods_slot = 0;
  std::size_t stateful_sets_slot = 0;
  std::size_t deployments_slot = 0;
  std::vector<Part> objects;

  OptionalExpression ready;
  OptionalExpression failed;
  OptionalExpression waiting;  // for a person
  Template message;
  Template hint;                    // a likely cause while it is not ready
  Template gate;                    // in words; it sees only the datastore's variables
  std::string outdated_annotation;  // marks the pods that await a restart, where their revision does not tell
};

// The `doctor` section. `apply` reads its backups too.
struct DoctorProfile {
  // The variables of `made_for`, by slot. It runs on objects whose datastore may be gone, so it has no others.
  static constexpr std::array<std::string_view, 5> made_for_variables{"kind", "name", "metadata", "keys", "secrets"};

  ScopeLayout block;  // a level inside the datastore's
  OptionalExpression made_for;
  OptionalExpression needs;
  OptionalExpression leftovers;
  std::vector<Rule> checks;

  OptionalExpression credentials;
  std::vector<std::string> credential_keys;

  OptionalExpression certificates;
  OptionalExpression certificate_names;
  OptionalExpression ca_copies;
  Template before_reissue;

  std::string backup_group;
  std::string backup_kind;
  ScopeLayout backup;  // `item` is a candidate
  OptionalExpression backup_when;
  OptionalExpression backup_finished;
  std::string schedule_kind;  // if schedules are objects of their own, each is `item` in turn
  OptionalExpression schedules;
  OptionalExpression backup_request;
};

// The `leader` section: how to find the pod that should restart last.
struct LeaderProfile {
  ScopeLayout block;  // `item` is a pod
  OptionalExpression marked;
  OptionalExpression asks;
  Template handover;       // how a person moves the leadership away from the pod
  std::string probe_read;  // the name of the leader's address in belay-probe's answer
};

// Where the engine's own settings go, and how they are written there.
struct ConfigField {
  enum class Format { map, strings, yaml, properties };

  std::vector<FieldPath> fields;  // a key is edited wherever it is set; a new one goes into the last
  Format format = Format::map;
  std::string section;  // of properties
};

// The container of a pod template that holds the CPU and memory, and that a resource need not list.
struct ContainerField {
  FieldPath list;
  std::string name;
};

// The `set` section: the fields that `belay set` edits, besides those that the workloads name.
struct SetProfile {
  std::optional<ContainerField> container;
  std::optional<ConfigField> config;
  std::vector<Path> growth_switches;
};

// One kind of datastore.
struct DatastoreProfile {
  std::string group;
  std::string kind;
  OptionalExpression when;
  Template engine;
  ScopeLayout block;
  std::vector<Part> parts;
  std::vector<Knob> knobs;
  std::vector<FactDefinition> facts;
  std::vector<Workload> workloads;
  std::vector<ValueSpec> images;
  std::vector<Rule> rules;
  std::vector<Rule> removed;
  std::vector<std::pair<std::string, Template>> view;
  std::vector<Gate> gates;
  std::optional<Part> restores;        // the objects that order a backup to be restored over it
  OptionalExpression restore_failure;  // why one of those, `item`, has failed; null if it has not
  Settled settled;
  std::optional<DoctorProfile> doctor;
  LeaderProfile leader;
  SetProfile set;
  FieldCoverage classified;

  const Knob* knob(Knob::Role role) const { return find_by(knobs, role, &Knob::role); }
  const FactDefinition* fact(std::string_view name) const { return find_by(facts, name, &FactDefinition::name); }
  // Whether a field of the resource, or of one of its parts, may hold the size of a volume.
  bool may_be_volume_size(const Path& field) const;
};

struct OperatorModel {
  std::vector<std::string> images;  // globs for the end of its repository
  ScopeLayout block;
  OptionalExpression when;
  OptionalExpression watches;
  OptionalExpression settings;
  bool one_minor_at_a_time = false;
  bool may_downgrade = false;
  std::optional<std::int64_t> crd_window;  // how many earlier operator minors a CRD also serves; none: any
  std::string source;
  std::vector<Rule> rules;
};

// How far an operator carries one step of a datastore's life by itself.
struct Capability {
  std::string step;
  std::string support;  // automatic, flag, manual or unknown
  std::string note;
};

struct Profile {
  std::string name;
  std::string title;
  std::optional<OperatorModel> operator_model;
  std::vector<DatastoreProfile> models;
  Catalogue catalogue;
  std::shared_ptr<const Engines> engines;
  std::vector<VendorChart> charts;  // from the catalogue's file
  std::vector<Capability> lifecycle;
  std::vector<std::string> own_rules;  // the ids that it adds to the table of rules
  OptionalExpression import;           // from `file`, one of the vendor's, to a list of releases
};

}  // namespace belay::profile
