#pragma once

#include <functional>
#include <span>
#include <vector>

#include "profile/profile.hpp"

namespace belay::guard {

// A field of a probe, and the sections around it whose `enabled` is set so that the field counts.
class TrialField {
public:
  // `field` may be a pattern. Every section starts switched on.
  explicit TrialField(Path field);

  const Path& field() const { return field_; }
  // `fields` with this one set, in a first item or under a made-up key where the pattern leaves that open.
  Node with(const Node& value, Node fields = {}) const;
  // Keeps only the switches without which `holds` fails.
  void drop_idle_switches(const std::function<bool()>& holds);
  // As templates/helpers.tpl follows them.
  Node steps() const;

private:
  Path field_;
  std::vector<std::size_t> switched_;  // for each such section, the length of its path
};

// The steps to one place, with no switch on the way.
Node steps_to(const Path& path);

// Where `paths` lead from the top of the resource, when `item` is any of `items`. Those into its parts are left out.
std::vector<Path> own_fields(std::span<const profile::FieldPath> paths, std::span<const Path> items = {});

}  // namespace belay::guard
