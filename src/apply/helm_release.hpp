#pragma once

#include "apply/health/wait.hpp"
#include "helm/cli.hpp"

namespace belay::apply {

// One Helm release as one rung deploys it. Each revision that belay makes is labelled with its ladder and rung.
class HelmRelease {
public:
  // Renders the rung's chart. The ladder must outlive it.
  HelmRelease(const LoadedPlan& ladder, std::size_t number, const plan::SavedChart& chart,
              const source::SourceOptions& options);

  const plan::SavedChart& chart() const { return *chart_; }
  // Whether Helm deploys the object on this rung, which it does not for those of crds/.
  bool deploys(const Object& object) const;
  // Whether a live object has this release's annotations.
  bool owns(const Object& live) const;
  // The rung's RBAC where that grants more than the chart does, as under an older chart with a newer operator.
  std::vector<Object> widened_rbac() const;

  // Throws ApplyStopped unless the release is installed, nobody else has moved it, and the chart renders the rung.
  // Only the rung that `is_next` can be compared with the server's dry run.
  void check(kube::Client& client, bool is_next) const;
  // The keys that the deployed release sets and this rung does not.
  std::vector<std::string> read_dropped_values() const;
  // `has_work`: some of its objects are not as the rung has them.
  bool needs_upgrade(kube::Client& client, bool has_work) const;
  // First deletes a revision of this ladder that stays pending for `grace_period`, as a killed run leaves it.
  // Throws ApplyStopped unless the server's dry run equals the rung.
  void upgrade(kube::Client& client, Duration grace_period) const;
  // Writes one of its objects as Helm's own field manager, so that later upgrades meet no conflict.
  void apply_as_helm(kube::Client& client, const Object& object) const;

private:
  struct Revision {
    Object record;
    std::int64_t number = 0;
    std::string status;
    std::size_t rung = 0;  // 0 unless this ladder made it

    bool is_pending() const { return status.starts_with("pending"); }
  };

  Revision read_latest_revision(kube::Client& client) const;
  std::string mark(std::int64_t revision) const;
  bool follows_revision(const Object& object) const;
  void require_unmoved(const Revision& revision) const;
  void require_as_judged(const Inventory& rendered) const;
  void require_no_unjudged_removal(const Inventory& upgraded) const;
  void require_same_dry_run() const;

  const LoadedPlan* ladder_;
  std::size_t number_;
  const plan::SavedChart* chart_;
  helm::RenderRequest request_;
  Inventory render_;
};

// Null if none of them does.
const HelmRelease* release_deploying(const Object& object, std::span<const HelmRelease> releases);
bool is_owned_by_any(const Object& live, std::span<const HelmRelease> releases);

// A datastore, claim, CRD or namespace, which apply never lets Helm delete.
bool keeps_data(const Object& object, const state::State& state);

}  // namespace belay::apply
