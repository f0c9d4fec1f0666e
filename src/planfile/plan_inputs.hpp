#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "plan/ladder.hpp"
#include "source/source.hpp"

// From sources to what the planner makes rungs of.
namespace belay {

// One of TO's charts, and FROM's version of it if there is one.
struct ChartPair {
  std::shared_ptr<const Chart> own;
  std::shared_ptr<const Chart> earlier;

  const Chart& used_by(const ChartUse& use) const { return use.is_earlier ? *earlier : *own; }
};

// Matched by release name and, among several of one release, by the chart's name.
std::vector<ChartPair> pair_charts(const Source& from, const Source& to);

// Of a repository's many charts, a ladder needs only those with a datastore or an operator.
void keep_charts_with_data(Source& source, const State& state);

Materials::Chart materials_of(const ChartPair& charts);

// The operator releases in a `--via` source: the source itself if it holds one, or else each of its charts, files or
// folders that does. Throws an Error if it holds none.
std::vector<Manifests> open_releases(const std::string& name, const SourceOptions& options, const Profiles& profiles);

}  // namespace belay
