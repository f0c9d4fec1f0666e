#pragma once

#include <string_view>

#include "helm/chart_files.hpp"

// What a render without a cluster may get wrong, as far as the text of the templates shows. Each `path` is as
// ChartFiles::find_template takes it.
namespace belay::helm {

// Whether the chart calls `lookup` or asks which APIs there are.
bool reads_cluster(const ChartFiles& chart);

// Whether a `lookup` can do more to the template's objects than fill in a password: it reads something other than a
// Secret, or decides whether an object is rendered at all.
bool depends_on_lookup(const ChartFiles& chart, std::string_view path);

// Whether it looks up something other than a Secret.
bool looks_up_other_kinds(const ChartFiles& chart, std::string_view path);

// Whether it compares what it finds with another value, so that no stand-in can show all that it may render.
bool compares_lookup(const ChartFiles& chart, std::string_view path);

// Whether the template has an object only on an install, or only on an upgrade.
bool depends_on_install(const ChartFiles& chart, std::string_view path);

}  // namespace belay::helm
