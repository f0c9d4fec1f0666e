#include "judge/versions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::judge {
namespace {

UnplacedFinding unknown_release(const state::Operator& running, std::string message) {
  return {.rule = "version-unknown",
          .path = running.image_path(),
          .values = running.version ? running.version->text() : running.image.tag + running.image.digest,
          .message = std::move(message),
          .fix = running.version ? "Use a listed release, or add this one to the catalogue and pass --profiles"
                                 : "Give the image a version tag; a digest may follow it"};
}

}  // namespace

void check_operator_version(const state::Operator& running, const Options& options, UnplacedFindings& findings) {
  const auto& catalogue = running.profile->catalogue;
  if (!running.version) {
    findings.push_back(
        unknown_release(running, fmt::format("{} does not tell the operator's version", running.image.text())));
    return;
  }
  if (running.release == nullptr && !catalogue.releases().empty()) {
    const auto dated = catalogue.date().empty() ? "" : fmt::format(" and dates from {}", catalogue.date());
    findings.push_back(unknown_release(
        running,
        fmt::format("operator {} is not in the catalogue, which has {} to {}{}", running.version->text(),
                    catalogue.releases().front().version.text(), catalogue.releases().back().version.text(), dated)));
  }
  const auto* pinned = catalogue.build_with_digest(profile::Catalogue::operator_knob, running.image.digest);
  if (pinned && pinned->version != *running.version) {
    findings.push_back({.rule = "digest-mismatch",
                        .path = running.image_path(),
                        .values = running.image.text(),
                        .message = fmt::format("The tag says {}, but the digest, which decides, is that of {}",
                                               running.image.tag, pinned->version.text()),
                        .fix = "Move the digest with the tag"});
  }
  if (const auto& kubernetes = options.kube_version; kubernetes && running.release != nullptr &&
                                                     running.release->kubernetes &&
                                                     !running.release->kubernetes->contains(kubernetes->series())) {
    const auto tested = running.release->kubernetes->text();
    findings.push_back({.rule = "kubernetes-unsupported",
                        .path = running.image_path(),
                        .values = Node::list({running.version->text(), kubernetes->series().text()}),
                        .message = fmt::format("operator {} supports Kubernetes {}, not {}", running.version->text(),
                                               tested, kubernetes->series().text()),
                        .fix = fmt::format("Run it on Kubernetes {}, or --accept kubernetes-unsupported", tested),
                        .source = running.profile->operator_model->source});
  }
}

void check_release_reviewed(const state::Operator& running, UnplacedFindings& findings) {
  if (running.release == nullptr || running.release->unreviewed().empty()) {
    return;
  }
  findings.push_back(
      {.rule = "release-unreviewed",
       .values = running.version->text(),
       .message = fmt::format("What operator {} restarts is not known: since {} the vendor has changed {}",
                              running.version->text(), running.release->entry["like"].spelling(),
                              listing(mapped(running.release->unreviewed(), &Node::spelling), 3)),
       .fix = "Read those changes, then delete 'unreviewed' from the release's entry, or accept this"});
}

void check_operator_step(const state::Operator& before, const state::Operator& after, UnplacedFindings& findings) {
  if (!after.version || before.version == after.version) {
    if (!before.version && !after.version &&
        before.image.tag + before.image.digest != after.image.tag + after.image.digest) {
      findings.push_back(unknown_release(after, "The operator changes, and neither image tells its version"));
    }
    return;
  }
  const auto& catalogue = after.profile->catalogue;
  const auto& model = *after.profile->operator_model;
  if (!before.version || (!catalogue.minors().empty() && before.version->series() < catalogue.minors().front())) {
    findings.push_back(unknown_release(before, fmt::format("The step from {} cannot be judged: the catalogue does not "
                                                           "have that release",
                                                           before.image.text())));
  }
  if (!before.version) {
    return;
  }
  const auto first = findings.size();
  check_release_reviewed(after, findings);
  if (findings.size() == first) {
    check_release_reviewed(before, findings);
  }
  for (auto& finding : std::span(findings).subspan(first)) {
    finding.path = after.image_path();
  }
  auto skipped =
      model.one_minor_at_a_time ? catalogue.minors_between(*before.version, *after.version) : std::vector<Version>{};
  const bool goes_back = after.version->series() < before.version->series() && !model.may_downgrade;
  if (!goes_back && skipped.size() <= 1) {
    return;
  }
  UnplacedFinding step{.path = after.image_path(),
                       .values = Node::list({before.version->text(), after.version->text()}),
                       .message = fmt::format("operator {} → {}", before.version->text(), after.version->text()),
                       .source = model.source};
  if (goes_back) {
    step.rule = "version-downgrade";
    step.message += " is a downgrade: an older operator cannot manage what a newer one has set up";
    step.fix = fmt::format("Keep the operator at {} or newer", before.version->series().text());
  } else {
    skipped.pop_back();
    auto names = mapped(skipped, &Version::text);
    step.rule = "version-skip";
    step.message += " skips " + join(names, ", ");
    step.fix = fmt::format("Go to {} first; belay plan lists all the steps", names.front());
  }
  findings.push_back(std::move(step));
}

}  // namespace belay::judge
