#pragma once

#include <memory>
#include <string>
#include <vector>

#include "plan/ladder.hpp"
#include "source/source.hpp"

// Reads the planner's inputs from sources: charts, and the operator releases of --via.
namespace belay::planfile {

// One of TO's charts, and FROM's version of it if there is one.
struct ChartPair {
  std::shared_ptr<const helm::Chart> own;
  std::shared_ptr<const helm::Chart> earlier;

  const helm::Chart& used_by(const plan::ChartUse& use) const { return use.is_earlier ? *earlier : *own; }
};

// Matched by release name and, among several of one release, by the chart's name.
std::vector<ChartPair> pair_charts(const source::Source& from, const source::Source& to);

// Of a repository's many charts, a ladder needs only those with a datastore or an operator.
void keep_charts_with_data(source::Source& source, const state::State& state);

plan::PlanInputs::Chart plan_inputs_of(const ChartPair& charts);

// The operator releases in a `--via` source: the source itself if it holds one, or else each of its charts, files or
// folders that does. Throws an Error if it holds none.
std::vector<Manifests> open_releases(const std::string& name, const source::SourceOptions& options,
                                     const profile::Profiles& profiles);

}  // namespace belay::planfile
