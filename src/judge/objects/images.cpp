#include "judge/objects/images.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

std::string describe_image(const state::ImageUse& use) {
  return use.implied ? fmt::format("{}, which the operator supplies,", use.image) : use.image;
}

std::string how_to_set(const state::ImageUse& use, std::string_view what) {
  return fmt::format("Set {} to {}", use.path.empty() ? "the image" : use.path.text(), what);
}

}  // namespace

void check_images(std::span<const state::ImageUse> uses, const Options& options, UnplacedFindings& findings) {
  const auto& allowed = options.allowed_registries;
  if (allowed.empty() && !options.require_digest) {
    return;
  }
  for (const auto& use : uses) {
    const auto image = Image::parse(use.image);
    if (!allowed.empty() && std::ranges::none_of(allowed, [&](const auto& place) { return image.comes_from(place); })) {
      findings.push_back(
          {.rule = "image-unmirrored",
           .path = use.path,
           .values = use.image,
           .message = fmt::format("{} is pulled from {}, which is not allowed", describe_image(use), image.registry()),
           .fix = how_to_set(use, "a copy in " + join(allowed, " or "))});
    }
    if (options.require_digest && image.digest.empty()) {
      findings.push_back({.rule = "image-unpinned",
                          .path = use.path,
                          .values = use.image,
                          .message = fmt::format("{} has no digest", describe_image(use)),
                          .fix = how_to_set(use, "REPOSITORY:TAG@sha256:DIGEST")});
    }
  }
}

void check_references(std::span<const state::ImageUse> uses, UnplacedFindings& findings) {
  for (const auto& use : uses) {
    if (!Image::parse(use.image).is_valid()) {
      findings.push_back(
          {.rule = "image-invalid",
           .path = use.path,
           .values = use.image,
           .message = fmt::format("{} is not an image reference, so no pod can start", describe_image(use)),
           .fix = how_to_set(use, "REPOSITORY:TAG")});
    }
  }
}

void check_image_moves(std::span<const state::ImageUse> before, std::span<const state::ImageUse> after,
                       UnplacedFindings& findings) {
  for (const auto& use : after) {
    const auto earlier = std::ranges::find(before, use.slot, &state::ImageUse::slot);
    if (!use.image.contains('@') || earlier == before.end() || use.implied) {
      continue;
    }
    const auto was = Image::parse(earlier->image);
    const auto is = Image::parse(use.image);
    const bool is_reported = std::ranges::any_of(findings, [&](const UnplacedFinding& finding) {
      return finding.rule == "digest-mismatch" && finding.path == use.path;
    });
    if (was.digest == is.digest && was.tag != is.tag && !was.tag.empty() && !is.tag.empty() && !is_reported) {
      findings.push_back(
          {.rule = "digest-mismatch",
           .path = use.path,
           .values = Node::list({earlier->image, use.image}),
           .message = fmt::format("The tag moves from {} to {} but the digest stays, so {} keeps running", was.tag,
                                  is.tag, was.tag),
           .fix = "Move the digest with the tag"});
    }
  }
}

void judge_written_images(const Object& object, const Change& change, std::vector<Finding>& findings) {
  const auto uses = is_controlled(object) ? std::vector<state::ImageUse>{} : state::images_written_in(object);
  UnplacedFindings faults;
  check_images(uses, change.options(), faults);
  const bool has_digest = std::ranges::any_of(uses, [](const state::ImageUse& use) { return use.image.contains('@'); });
  const auto* before = change.from() ? change.from()->find(object.id()) : nullptr;
  if (before && (has_digest || !faults.empty())) {
    const auto earlier_uses = state::images_written_in(*before);
    UnplacedFindings earlier;
    check_images(earlier_uses, change.options(), earlier);
    mark_preexisting(faults, object.root(), earlier, before->root());
    check_image_moves(earlier_uses, uses, faults);
  }
  for (const auto& fault : faults) {
    findings.push_back(fault.placed(object, fault.path));
  }
}

}  // namespace belay::judge
