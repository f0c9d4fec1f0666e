#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plan/objects.hpp"
#include "rules/options.hpp"

// `belay set`: KEY=VALUE assignments whose keys are the same for every engine. docs/set.md describes them.
namespace belay::set {

struct Assignment {
  enum class Word { own_operator, version, members, storage, cpu, memory, config };

  Word word = Word::config;
  std::string key;  // as typed: `members`, `config.max_connections`
  std::string value;

  // Throws an Error unless the text is `KEY=VALUE` with a known word and a value that suits it.
  static Assignment parse(std::string_view text);
};

struct Assignments {
  std::string datastore;            // `NAME`, `NAMESPACE/NAME` or `KIND/NAMESPACE/NAME`; empty if there is only one
  std::vector<std::string> groups;  // names or roles of its groups of pods; none for its members
  std::vector<Assignment> all;
};

// The state with the assignments applied; it is not judged here. Throws an Error if one is ambiguous, is not mapped by
// the profile, or would not take effect.
plan::SharedState apply_assignments(const state::State& state, const Assignments& assignments, const Options& options);

}  // namespace belay::set
