#pragma once

#include "guard/guard.hpp"
#include "source/subcharts.hpp"

namespace belay::guard {

// Where in a chart its operators and datastores are rendered, under any values.
struct ChartLocations {
  // For each such template: the `scope` (subchart aliases from the top), its `template` path, the profile of the
  // operator in each of its `containers`, and by field the values keys of a `version` or a whole `image`.
  Node table;
  std::vector<const profile::Profile*> profiles;
  std::vector<source::Switches> optional_stores;  // what switches each of them on
  std::vector<std::string> covered;
  std::vector<std::string> unchecked;
};

// With `none`, which is for the hook, workloads that have an engine and no operator count as sites too.
enum class Tracing { none, versions, images };

// A stale guard may refuse the very chart that it is to be written again for.
void copy_unguarded(const std::filesystem::path& chart, const std::filesystem::path& copy);

// Renders the chart without its guards, with each optional datastore switched on. Throws an Error if it finds no site.
ChartLocations find_sites(const std::filesystem::path& chart, const source::SourceOptions& rendering,
                          const profile::Profiles& profiles, Tracing tracing);

// Whether no operator runs it, and its engine has rules for steps.
bool is_plain_engine(const state::Datastore& datastore);

// The profiles of a state's operators and datastores that have an operator, by name.
std::vector<const profile::Profile*> operated_profiles(const state::State& state);

}  // namespace belay::guard
