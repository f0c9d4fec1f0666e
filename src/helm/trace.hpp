#pragma once

#include <optional>
#include <vector>

#include "helm/cli.hpp"

namespace belay::helm {

// Finds the values keys behind a field by experiment: it gives likely keys marked values, renders the chart, and looks
// for the marks. It works on a copy of the chart with no schema and no `fail`, which would refuse those values.
class Tracer {
public:
  explicit Tracer(RenderRequest installation);

  std::vector<Path> trace(const ObjectId& id, const Path& field) const;

private:
  struct Target;
  struct Part;

  std::vector<Path> trace_in(const Object& object, const Path& field) const;
  std::vector<Path> trace_collection(const Object& object, const Path& field) const;
  std::vector<Path> trace_switch(const Target& target) const;
  void confirm_set_keys(const Target& target, std::span<const Path> keys, std::vector<Part>& parts) const;
  void confirm_unset_keys(const Target& target, std::vector<Part>& parts) const;
  // The field's text under these overrides; nothing if the render fails or loses the field.
  std::optional<std::string> try_out(const Target& target, const Node& overrides) const;

  RenderRequest installation_;
  Node values_;
  std::vector<Object> baseline_;
};

}  // namespace belay::helm
