#include "helm/chart.hpp"

#include "helm/values.hpp"

namespace belay::helm {

Node with_override(const Chart& chart, const Node& overrides, const Path& key, Node value) {
  return with_override(chart.all_values(), overrides, key, std::move(value));
}

}  // namespace belay::helm
