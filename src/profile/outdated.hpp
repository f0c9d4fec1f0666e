#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/version.hpp"
#include "profile/registry.hpp"

// An old copy of the built-in profiles must not replace the newer ones of this binary.
namespace belay::profile {

// A release's archive of profiles has this file, whose `belay` is the release's version.
inline constexpr std::string_view release_file = "common/release.yaml";

// The release of belay that published these files, if they say.
std::optional<Version> published_by(std::span<const ProfileFile> files);

// A profile whose catalogue among `files` ends on an earlier release or day than the built-in one; empty if none does.
std::string first_outdated_catalogue(const std::vector<ProfileFile>& files);

// Without those that would replace a built-in file. Imported releases stay, since they only add.
std::vector<ProfileFile> without_built_in(std::vector<ProfileFile> files);

}  // namespace belay::profile
