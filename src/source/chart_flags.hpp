#pragma once

#include <vector>

#include "source/part.hpp"

namespace belay::source {

// The parts of one source, with its options.
struct SourceSide {
  std::vector<SourcePart>* parts;
  const SourceOptions* options;
};

// Gives each chart the values, release name and namespace of its side's options. `-f CHART=FILE`,
// `--set CHART:KEY=VALUE` and `--release CHART=[NAMESPACE/]NAME` are for one chart alone.
void apply_chart_flags(const std::vector<SourceSide>& sides);

}  // namespace belay::source
