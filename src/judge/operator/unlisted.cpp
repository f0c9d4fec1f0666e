#include "judge/operator/unlisted.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "judge/judge.hpp"
#include "profile/vendor.hpp"

namespace belay::judge {
namespace {

struct UnlistedRelease {
  const state::Operator* running;
  const profile::CatalogueRelease* like;
};

void find_unlisted_releases(const state::State& state, std::vector<UnlistedRelease>& found) {
  for (const auto& running : state.operators()) {
    // A tag such as `1.22` floats, so no entry could stand for it.
    if (running.release != nullptr || !running.version || running.version->precision() < 3) {
      continue;
    }
    if (const auto* like = profile::described_before(running.profile->catalogue, *running.version)) {
      found.push_back({&running, like});
    }
  }
}

Verdict verdict_if_listed(const state::State* from, const state::State& to, const Options& options,
                          const std::vector<UnlistedRelease>& unlisted) {
  auto profiles = to.profiles();
  for (const auto& [running, like] : unlisted) {
    profiles = profiles.with_release(running->profile->name, like->entry.with("version", running->version->text()));
  }
  const state::State later(to.inventory().manifests(), profiles);
  if (from == nullptr) {
    return check(later, options).verdict();
  }
  return diff(state::State(from->inventory().manifests(), profiles), later, options).verdict();
}

}  // namespace

void explain_unlisted_releases(const state::State* from, const state::State& to, const Options& options,
                               Report& report) {
  std::vector<UnlistedRelease> unlisted;
  find_unlisted_releases(to, unlisted);
  if (from != nullptr) {
    find_unlisted_releases(*from, unlisted);
  }
  std::optional<Verdict> verdict;
  for (auto& finding : report.findings) {
    const auto release = std::ranges::find_if(unlisted, [&](const UnlistedRelease& each) {
      return finding.rule == "version-unknown" && finding.object == each.running->object->display_name() &&
             finding.values.text() == each.running->version->text();
    });
    if (release == unlisted.end()) {
      continue;
    }
    if (finding.counts()) {
      if (!verdict) {
        verdict = verdict_if_listed(from, to, options, unlisted);
      }
      finding.message += fmt::format(". Under the rules of {} the verdict would be {}", release->like->version.text(),
                                     name_of(*verdict));
    }
    const auto& its = *release->running->profile;
    if (profile::is_new_release(its.catalogue, *release->running->version) &&
        profile::vendor_of(to.profiles(), its.name)) {
      finding.fix =
          fmt::format("Run 'belay profile import {} --out my-profiles', then pass --profiles my-profiles", its.name);
    }
  }
}

}  // namespace belay::judge
