#pragma once

#include "apply/helm_release.hpp"
#include "apply/preconditions.hpp"

namespace belay::apply {

// What is needed to apply one rung that edits objects.
struct RungContext {
  kube::Client& client;
  const LoadedPlan& ladder;
  const ApplyOptions& options;
  std::size_t number;
  std::span<const HelmRelease> releases;
  std::function<void()> before_write;
  std::function<void(const std::string&)> note;  // prints it now, and again in the result
};

// The edits of a rung that the cluster does not have yet, removals among them.
std::vector<ObjectEdit> edits_left(const LoadedPlan& ladder, std::size_t number, const Inventory& live);

// The edits that belay writes itself, because no Helm release deploys them.
std::vector<ObjectEdit> outside_releases(std::vector<ObjectEdit> edits, std::span<const HelmRelease> releases);

// Checks the rung once more, writes what is left of it in batches, and returns when all has settled.
void apply_rung(const RungContext& rung, Preconditions& preconditions);

}  // namespace belay::apply
