#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "state/state.hpp"

namespace belay::source {

// Tells the Secrets and ConfigMaps of a cluster that a judgement may turn on from the many that it cannot. It errs
// towards keeping one: to the judge, a Secret that is not there is unchanged.
class UsedConfig {
public:
  // `deployed` is the rest of the cluster. `release` is what it is compared with, if anything.
  UsedConfig(const state::State& deployed, const state::State* release);

  bool has(const Object& config) const;

private:
  void add_names_in(const state::State& state);
  bool is_named_after_datastore(const Object& config) const;
  void add_name(std::string_view ns, std::string_view name) { names_.emplace(ns, name); }

  std::set<std::pair<std::string, std::string>> names_;  // by namespace
  std::set<std::pair<std::string, std::string>> datastores_;
  std::set<std::string> releases_;
};

}  // namespace belay::source
