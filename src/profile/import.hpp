#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "profile/profile.hpp"
#include "profile/section.hpp"

namespace belay::profile {

// An expression over one variable, which holds what was read from the vendor.
OptionalExpression compile_import(const Section& section, const std::string& variable);
cel::Value evaluate_import(const OptionalExpression& expression, const Node& read);

// `catalogue`, which may be null, with the releases, builds and date of a file that adds to it. It loses nothing, and
// an entry that was derived from a clone gives way to one that is listed already.
Node with_additions(const Node& catalogue, const Node& additions);
// The releases and builds of `extended` that `catalogue` lacks or has otherwise.
Node additions_to(const Node& catalogue, const Node& extended);

// `catalogue` with the releases that the profile's `import` finds in one of its vendor's files; nothing if it finds
// none. What the file does not speak of stays. Throws an Error that names `origin` if the result is no catalogue.
std::optional<Node> import_releases(const Profile& profile, const Node& catalogue, const Node& file,
                                    std::string_view origin);

}  // namespace belay::profile
