#include "report/ladder/clusters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "report/ladder/ladder.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

std::size_t index_of_worst(std::span<const ClusterLadder> ladders) {
  const auto worst = std::ranges::max_element(ladders, {}, [](const ClusterLadder& each) {
    return std::pair(each.ladder.verdict(), each.ladder.direct.verdict());
  });
  return static_cast<std::size_t>(worst - ladders.begin());
}

}  // namespace

std::string cluster_ladders_text(std::span<const ClusterLadder> ladders, const View& view) {
  return join(mapped(ladders,
                     [&](const ClusterLadder& each) {
                       return view.style.paint(Colour::bold, "Cluster " + line_of(each.cluster)) + "\n" +
                              ladder_text(each.ladder, view);
                     }),
              "\n");
}

std::string cluster_ladders_markdown(std::span<const ClusterLadder> ladders, const View& view) {
  const auto& worst = ladders[index_of_worst(ladders)];
  const auto section = [&](const ClusterLadder& each) {
    auto text = ladder_markdown(each.ladder, view);
    return text.insert(text.find('\n') + 1, fmt::format("\n**Cluster {}**\n", markdown::code(each.cluster)));
  };
  const auto first = section(worst);
  markdown::BoundedText others(markdown::comment_bytes - std::min(first.size(), markdown::comment_bytes));
  for (const auto& each : ladders) {
    if (&each != &worst) {
      others.add("\n" + section(each));
    }
  }
  return first + others.text();
}

Node cluster_ladders_json(std::span<const ClusterLadder> ladders) {
  std::vector<Node> clusters;
  std::vector<Node> rungs;
  std::int64_t rolls = 0;
  for (const auto& [cluster, ladder] : ladders) {
    std::string text;
    write_ladder_json(ladder, [&](std::string_view piece) { text += piece; });
    const auto& own = clusters.emplace_back(read_document(text, "the ladder").with("cluster", cluster));
    for (const auto& rung : own["rungs"].items()) {
      rungs.push_back(rung.with("cluster", cluster));
    }
    rolls += static_cast<std::int64_t>(ladder.rolls());
  }
  return clusters[index_of_worst(ladders)]
      .with("rolls", rolls)
      .with("rungs", Node::list(rungs))
      .with("clusters", Node::list(clusters));
}

}  // namespace belay::report
