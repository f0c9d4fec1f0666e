#include "source/source.hpp"

#include <future>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/manifest_files.hpp"

namespace belay {

Source open_source(std::string_view name, const SourceOptions& options) {
  Source source{.manifests = {.name = std::string(name), .default_namespace = options.ns}};
  for (const auto part : std::filesystem::exists(name) ? std::vector{name} : split(name, ',')) {
    auto objects = part == "-" ? read_objects_from_standard_input() : read_objects(part, std::string(part));
    std::ranges::move(objects, std::back_inserter(source.manifests.objects));
  }
  return source;
}

std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options) {
  if (from == "-" && to == "-") {
    throw Error("standard input can be read only once");
  }
  auto second = std::async(std::launch::async, [&] { return open_source(to, to_options); });
  auto first = open_source(from, from_options);
  return {std::move(first), second.get()};
}

void name_values_keys(const Source& /*source*/, std::vector<Finding>& /*findings*/) {}

}  // namespace belay
