#pragma once

#include <span>

#include "judge/change.hpp"
#include "judge/unplaced_finding.hpp"
#include "state/images.hpp"

namespace belay {

// Allowed registries and required digests.
void check_images(std::span<const ImageUse> uses, const Options& options, Drafts& drafts);

// References that no runtime can pull, which leave a roll stuck on its first pod.
void check_references(std::span<const ImageUse> uses, Drafts& drafts);

// Tags that move while their digests stay.
void check_image_moves(std::span<const ImageUse> before, std::span<const ImageUse> after, Drafts& drafts);

// The first and the last, for an object that is no datastore.
void judge_written_images(const Object& object, const Change& change, std::vector<Finding>& findings);

}  // namespace belay
