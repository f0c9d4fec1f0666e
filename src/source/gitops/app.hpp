#pragma once

#include <vector>

#include "source/file_ref.hpp"
#include "source/part.hpp"

namespace belay::source {

// `app:FILE`: what the Applications, ApplicationSets, Kustomizations and HelmReleases in a file or folder deploy, and
// the other objects beside them. Unlike in a repository, what cannot be rendered is an Error.
std::vector<SourcePart> load_apps(const FileRef& named, const SourceOptions& options);

}  // namespace belay::source
