#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "state/state.hpp"

// The `set` section of a profile's datastore (docs/profile-reference.md).
namespace belay::set {

// Where the engine's own settings go, and how they are written there.
struct ConfigPlace {
  enum class Format { map, strings, yaml, properties };

  profile::FieldPath field;
  Format format = Format::map;
  std::string section;  // of properties

  // What the field holds once the key has that value. An empty value removes the key. All else stays as it is written.
  Node with(const Node& now, std::string_view key, std::string_view value) const;
};

// The container of a pod template that holds the CPU and memory, and that a resource need not list.
struct ContainerPlace {
  profile::FieldPath list;
  std::string name;
};

struct Settable {
  std::optional<ContainerPlace> container;
  std::optional<ConfigPlace> config;
  std::vector<Path> growth_switches;
};

// Throws an Error with the file and line if the section is faulty.
Settable settable_in(const profile::Profiles& profiles, const state::Datastore& datastore);

}  // namespace belay::set
