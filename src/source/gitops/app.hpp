#pragma once

#include <vector>

#include "source/part.hpp"
#include "source/file_ref.hpp"

namespace belay {

// `app:FILE`: what the Applications, ApplicationSets, Kustomizations and HelmReleases in a file or folder deploy, and
// the other objects beside them. Unlike in a repository, what cannot be rendered is an Error.
std::vector<SourcePart> load_apps(const Place& place, const SourceOptions& options);

}  // namespace belay
