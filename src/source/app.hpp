#pragma once

#include <vector>

#include "source/part.hpp"
#include "source/place.hpp"

namespace belay {

// What the Argo CD Applications and Flux HelmReleases in a file or folder deploy, and the other objects beside them.
std::vector<SourcePart> load_apps(const Place& place, const SourceOptions& options);

// One Application or HelmRelease, and where it was read.
struct App {
  Object object;
  Place place;
  const SourceOptions& options;

  // Nothing if there is no such file.
  std::optional<std::string> read_values(const Place& file) const;
  [[noreturn]] void refuse(const Path& field, std::string_view reason) const;
  // The top of the git repository at `url`, as `revision` has it. Only the repository that holds the app is at hand.
  // Outside git, the top is the nearest folder above the app that holds `wanted`, or else the current one.
  Place checkout(const Path& field, std::string_view url, std::string_view revision, std::string_view wanted) const;
};

// A values file inside a chart; nothing if it lacks one.
std::optional<std::string> file_in_chart(const LocalChart& chart, std::string_view path);

std::vector<SourcePart> load_argo_application(const App& app);
// `beside` are the objects that were read with it.
SourcePart load_helm_release(const App& app, const std::vector<Object>& beside);

}  // namespace belay
