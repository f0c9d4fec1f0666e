#pragma once

#include <optional>
#include <string_view>

#include "profile/catalogue.hpp"

namespace belay::plan {

// The build that the catalogue lists for a version, or else one that is tagged as the version reads.
profile::Build build_of(const profile::Catalogue& catalogue, std::string_view knob, const Version& version);

// The image of another version, written as `style`, which is of version `own`: the same repository, the same prefix and
// flavour in its tag, and a digest if `style` has one and the catalogue knows the new one.
Image image_at_version(const Image& style, const std::optional<Version>& own, const Version& version,
                       const profile::Catalogue& catalogue, std::string_view knob);

}  // namespace belay::plan
