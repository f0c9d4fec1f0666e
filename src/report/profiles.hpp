#pragma once

#include <span>
#include <string>

#include "profile/profile.hpp"
#include "report/view.hpp"

// The views of `profile list`: each profile's releases, and how far its operator carries each life-cycle step.
namespace belay::report {

Node profiles_json(std::span<const profile::Profile* const> profiles);
// One profile, or a verbose view, has the note on each step.
std::string profiles_text(std::span<const profile::Profile* const> profiles, const View& view);
std::string profiles_markdown(std::span<const profile::Profile* const> profiles);

}  // namespace belay::report
