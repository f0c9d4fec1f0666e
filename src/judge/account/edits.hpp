#pragma once

#include <optional>
#include <vector>

#include "judge/change.hpp"

namespace belay::judge {

// An object that a change adds, edits or takes out of the release.
struct ObjectEdit {
  const Object* before = nullptr;  // null if it is added
  const Object* after = nullptr;   // null if it leaves the release
  bool is_kept = false;            // it leaves the release, but stays in the cluster

  const Object& object() const { return after ? *after : *before; }
  // "is added", "changes" or "is deleted".
  std::string_view verb() const;
};

// The change must have a FROM.
std::vector<ObjectEdit> edits_of(const Change& change);

// The first field of an edited object that changes and may have an effect: not its metadata or status, a default that
// is written out, or a field that is listed as harmless.
std::optional<Path> first_effective_field(const ObjectEdit& edit, const Change& change);

// What ties an acceptance to this edit. Whatever may be a secret is left out, since change ids are public.
Node public_values_of(const ObjectEdit& edit);

}  // namespace belay::judge
