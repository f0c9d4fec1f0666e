#pragma once

#include <span>
#include <string>

#include "plan/ladder.hpp"
#include "report/view.hpp"

// The views of a change that takes a ladder in each of several clusters.
namespace belay::report {

struct ClusterLadder {
  std::string cluster;
  plan::Ladder ladder;
};

std::string cluster_ladders_text(std::span<const ClusterLadder> ladders, const View& view);
std::string cluster_ladders_markdown(std::span<const ClusterLadder> ladders, const View& view);
// That of the worst ladder with the rungs and rolls of all, and each whole under `clusters`.
Node cluster_ladders_json(std::span<const ClusterLadder> ladders);

}  // namespace belay::report
