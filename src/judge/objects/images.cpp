#include "judge/objects/images.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

std::string image_words(const state::ImageUse& use) {
  return use.implied ? fmt::format("{}, which the operator supplies,", use.image) : use.image;
}

std::string how_to_set(const state::ImageUse& use, std::string_view what) {
  return fmt::format("Set {} to {}", use.path.empty() ? "the image" : use.path.text(), what);
}

}  // namespace

void check_images(std::span<const state::ImageUse> uses, const Options& options, UnplacedFindings& drafts) {
  const auto& allowed = options.allowed_registries;
  if (allowed.empty() && !options.require_digest) {
    return;
  }
  for (const auto& use : uses) {
    const auto image = Image::parse(use.image);
    if (!allowed.empty() && std::ranges::none_of(allowed, [&](const auto& place) { return image.comes_from(place); })) {
      drafts.push_back(
          {.rule = "image-unmirrored",
           .path = use.path,
           .values = use.image,
           .message = fmt::format("{} is pulled from {}, which is not allowed", image_words(use), image.registry()),
           .fix = how_to_set(use, "a copy in " + join(allowed, " or "))});
    }
    if (options.require_digest && image.digest.empty()) {
      drafts.push_back({.rule = "image-unpinned",
                        .path = use.path,
                        .values = use.image,
                        .message = fmt::format("{} has no digest", image_words(use)),
                        .fix = how_to_set(use, "REPOSITORY:TAG@sha256:DIGEST")});
    }
  }
}

void check_references(std::span<const state::ImageUse> uses, UnplacedFindings& drafts) {
  for (const auto& use : uses) {
    if (!Image::parse(use.image).is_valid()) {
      drafts.push_back({.rule = "image-invalid",
                        .path = use.path,
                        .values = use.image,
                        .message = fmt::format("{} is not an image reference, so no pod can start", image_words(use)),
                        .fix = how_to_set(use, "REPOSITORY:TAG")});
    }
  }
}

void check_image_moves(std::span<const state::ImageUse> before, std::span<const state::ImageUse> after,
                       UnplacedFindings& drafts) {
  for (const auto& use : after) {
    const auto earlier = std::ranges::find(before, use.slot, &state::ImageUse::slot);
    if (!use.image.contains('@') || earlier == before.end() || use.implied) {
      continue;
    }
    const auto was = Image::parse(earlier->image);
    const auto is = Image::parse(use.image);
    const bool is_reported = std::ranges::any_of(drafts, [&](const UnplacedFinding& draft) {
      return draft.rule == "digest-mismatch" && draft.path == use.path;
    });
    if (was.digest == is.digest && was.tag != is.tag && !was.tag.empty() && !is.tag.empty() && !is_reported) {
      drafts.push_back({.rule = "digest-mismatch",
                        .path = use.path,
                        .values = Node::list({earlier->image, use.image}),
                        .message = fmt::format("The tag moves from {} to {} but the digest stays, so {} keeps running",
                                               was.tag, is.tag, was.tag),
                        .fix = "Move the digest with the tag"});
    }
  }
}

void judge_written_images(const Object& object, const Change& change, std::vector<Finding>& findings) {
  const auto uses = is_controlled(object) ? std::vector<state::ImageUse>{} : state::images_written_in(object);
  UnplacedFindings drafts;
  check_images(uses, change.options(), drafts);
  const bool has_digest = std::ranges::any_of(uses, [](const state::ImageUse& use) { return use.image.contains('@'); });
  if (const auto* before =
          change.from() && (has_digest || !drafts.empty()) ? change.from()->find(object.id()) : nullptr) {
    const auto earlier_uses = state::images_written_in(*before);
    UnplacedFindings earlier;
    check_images(earlier_uses, change.options(), earlier);
    mark_preexisting(drafts, object.root(), earlier, before->root());
    check_image_moves(earlier_uses, uses, drafts);
  }
  for (const auto& draft : drafts) {
    findings.push_back(draft.placed(object, draft.path));
  }
}

}  // namespace belay::judge
