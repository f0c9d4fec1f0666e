#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "k8s/crd/crd.hpp"
#include "state/scope.hpp"
#include "state/state.hpp"

namespace belay::state {

// What an evaluator can see besides its own object.
struct EvaluationContext {
  const Inventory* inventory = nullptr;
  const Inventory* other = nullptr;             // the other state of a change
  std::function<bool(const Object&)> survives;  // whether an object that only `other` has is here too
  const Crd* crd = nullptr;                     // in force
  Node facts;                                   // given, by name
};

// A knob as it stands in one state.
struct KnobValue {
  bool in_use = false;   // it has a value, and its section is switched on
  bool written = false;  // the resource sets it
  bool assumed = false;  // a default written once, which nothing at hand shows
  Node value;            // an image, or a version
  std::optional<Version> version;

  std::string text() const { return version ? version->text() : value.spelling(); }
};

// One datastore or operator in one state, as its profile sees it.
class Evaluator {
public:
  Evaluator(const Datastore& datastore, EvaluationContext context);
  Evaluator(const Operator& running, EvaluationContext context);

  // Makes `earlier` the state before this one. Call it before anything is evaluated.
  void set_previous(Evaluator& earlier);
  Evaluator* earlier() const { return earlier_; }

  const profile::Profile& profile() const { return *datastore_.profile; }
  // Not for an operator.
  const profile::DatastoreProfile& model() const { return *datastore_.model; }
  const Object& object() const { return *datastore_.object; }
  const Operator* run_by() const { return datastore_.run_by; }
  // Whether its operator is that of the other state of a change, because its own has none.
  bool borrows_operator() const;
  const EvaluationContext& context() const { return context_; }
  EvaluationScope& scope() { return scope_; }

  const KnobValue& knob(const profile::Knob& knob);
  // The versions that a ladder may stop at, oldest first: the knob's own, the catalogue's, or else its engine's.
  std::vector<profile::Build> builds(const profile::Knob& knob);
  cel::Value fact(std::string_view name);
  // Null if no file of engines/ describes its engine.
  Node engine_file();

  // The resource with the CRD's defaults filled in and, if `path` starts at one, with its parts beside `spec`.
  const Node& document_for(const Path& path);
  const Node& at(const Path& path) { return get(document_for(path), path); }
  // The object that a path leads into, the resource or one of its parts, and the path inside that.
  std::pair<const Object*, Path> owner_of(const Path& path);
  // In the order of their ids.
  std::span<const Object* const> objects_of(const profile::Part& part);

  // An object in the same namespace or in none; null if there is none. `find` also records the question.
  const Object* neighbour(std::string_view group, std::string_view kind, std::string_view name) const;
  const Object* find(std::string_view group, std::string_view kind, std::string_view name);
  // The neighbours that have been asked for, found or not.
  std::span<const std::pair<Node, const Object*>> consulted() const { return consulted_; }
  // Whether anything evaluated so far could come out otherwise in another namespace with the same neighbours.
  bool depends_on_namespace() const { return depends_on_namespace_; }

  // Records why something could not be evaluated.
  void note(const cel::Value& unknown);
  std::span<const cel::Value> gaps() const { return gaps_; }

private:
  friend class EvaluationScope;

  cel::Value supplied(std::size_t slot);
  cel::Value built_in(profile::BuiltIn variable);
  cel::Value call(profile::HostFunction function, std::span<const Node> arguments);
  cel::Value settled_fact(const profile::FactDefinition& definition);
  cel::Value resolve(const profile::Knob& knob, KnobValue& resolved);
  std::optional<cel::Value> written_once(const profile::Knob& knob, KnobValue& resolved);
  Node secret(std::string_view name);

  Datastore datastore_;
  EvaluationContext context_;
  Node document_;
  Node document_with_parts_;
  EvaluationScope scope_;
  Evaluator* earlier_ = nullptr;
  std::vector<KnobValue> knobs_;
  std::vector<std::optional<std::vector<const Object*>>> parts_;
  std::vector<std::pair<Node, const Object*>> consulted_;
  std::multimap<std::string_view, std::size_t> consulted_by_name_;  // indexes into the above
  std::vector<cel::Value> gaps_;
  bool depends_on_namespace_ = false;
};

}  // namespace belay::state
