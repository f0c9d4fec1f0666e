#pragma once

#include <list>

#include "apply/helm_release.hpp"
#include "apply/runner.hpp"
#include "kube/lease.hpp"

namespace belay::apply {

// One run of `apply`: what it works with, and how far it has got.
struct ApplyContext {
  kube::Client& client;
  const LoadedPlan& ladder;
  const ApplyOptions& options;
  std::vector<Fact> facts = options.facts;  // all that are known by now
  std::size_t number = 1;                   // of the rung that it is on
  std::vector<std::vector<HelmRelease>> releases_by_rung;
  std::list<kube::Lease> leases;
  bool has_started = false;  // the Leases are held, so it may write
  bool has_written = false;  // on this rung
  std::vector<std::string> notes;

  const plan::SavedRung& rung() const { return ladder.rung(number); }
  std::span<const HelmRelease> releases() const { return releases_by_rung[number]; }

  void check_leases() { std::ranges::for_each(leases, &kube::Lease::check); }
  void before_write() {
    check_leases();
    has_written = true;
  }

  template <typename... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) const {
    options.say(fmt::format(format, std::forward<Args>(args)...));
  }
  // Says it now, and again in the result.
  template <typename... Args>
  void note(fmt::format_string<Args...> format, Args&&... args) {
    options.say(notes.emplace_back(fmt::format(format, std::forward<Args>(args)...)));
  }
};

}  // namespace belay::apply
