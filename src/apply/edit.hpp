#pragma once

#include <optional>
#include <vector>

#include "state/state.hpp"

// What a ladder changes in one object, and how far a live object has got. No I/O.
namespace belay::apply {

// What one rung does to one object.
struct ObjectEdit {
  std::size_t rung = 0;  // from 1
  std::optional<Object> before;
  std::optional<Object> after;
  std::vector<Path> fields;  // those that it sets or removes

  const Object& object() const { return after ? *after : *before; }
};

// The fields in which two forms of an object differ. Finalizers are only ever added. If `before` was read from a
// cluster, a field that `after` lacks may be a controller's, and counts only where a person would have written it.
std::vector<Path> changed_fields(const Object& before, const Object& after, bool was_live,
                                 const state::Datastore* datastore);

// The first field of the edit that the live object lacks; nothing once the edit is written.
std::optional<Path> first_unmet(const ObjectEdit& edit, const Object& live);
bool is_written_to(const ObjectEdit& edit, const Object* live);

// The live object with the edit's fields changed, and no others.
Object edited(const Object& live, const ObjectEdit& edit);
// The JSON merge patch that makes one document the other.
Node merge_patch(const Node& from, const Node& to);

// All the edits of one object, in order. Stage 0 is the object before the first edit, and stage N after the Nth.
struct ObjectTimeline {
  std::vector<ObjectEdit> edits;
  bool is_operator_or_datastore = false;
  std::string uid;  // as the plan saw them, if it saw a cluster
  std::string spec;

  // An edit of an operator or datastore also covers the fields of earlier edits. Otherwise, removing a pinned value
  // would look done before the value was ever set.
  void add(ObjectEdit edit);

  const Object& object() const { return edits.front().object(); }
  // Its stage once that rung is applied.
  std::size_t stage_after(std::size_t rung) const;
  // The stages whose values the live object has. With `closest`, only those where it has the fewest extra fields.
  std::vector<std::size_t> matching_stages(const Object* live, bool closest) const;
  // A field of the spec that no rung edits, but that has changed since the plan was made.
  std::optional<Path> drift_in(const Object& live) const;
};

// `KIND NAMESPACE/NAME`
std::string title_of(const Object& object);

}  // namespace belay::apply
