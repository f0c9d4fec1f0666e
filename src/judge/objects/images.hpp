#pragma once

#include <span>

#include "judge/change.hpp"
#include "judge/unplaced_finding.hpp"
#include "state/images.hpp"

namespace belay::judge {

// Allowed registries and required digests.
void check_images(std::span<const state::ImageUse> uses, const Options& options, UnplacedFindings& findings);

// References that no runtime can pull, which leave a roll stuck on its first pod.
void check_references(std::span<const state::ImageUse> uses, UnplacedFindings& findings);

// Tags that move while their digests stay.
void check_image_moves(std::span<const state::ImageUse> before, std::span<const state::ImageUse> after,
                       UnplacedFindings& findings);

// The first and the last, for an object that is no datastore.
void judge_written_images(const Object& object, const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
