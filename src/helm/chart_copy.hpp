#pragma once

#include <string_view>

#include "helm/cli.hpp"

// Private copies of a chart with one thing changed.
namespace belay::helm {

// A copy in which `now` is over a year later, so that a render of it differs wherever the time shows, however coarse.
// The chart itself, if no template asks for the time.
LocalChart write_copy_with_later_clock(const LocalChart& chart);

// A copy whose version ends in `+METADATA`.
LocalChart write_copy_with_build_metadata(const LocalChart& chart, std::string_view metadata);

}  // namespace belay::helm
