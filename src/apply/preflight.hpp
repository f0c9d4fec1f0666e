#pragma once

#include "apply/helm_release.hpp"

// The checks before a write. Each `require` throws ApplyStopped with what to do instead.
namespace belay::apply {

// The plan was made for this cluster, and its profiles are loaded. They may be newer, as each rung is judged again.
void require_same_cluster(const LoadedPlan& ladder, const kube::Client& client);

// No edit is of an object that another tool owns, or one that Kubernetes refuses. `releases` are those of their rung.
void require_writable(const LoadedPlan& ladder, std::span<const ObjectEdit> edits,
                      std::span<const HelmRelease> releases, const state::State& live);

// Throws an Error, which names the verb and the resource.
void require_permission(kube::Client& client, std::size_t rung, std::string_view verb, const kube::Resource& resource,
                        const kube::ApiPath& path);
// RBAC lets the user make the edits that belay writes itself.
void require_permissions(kube::Client& client, std::span<const ObjectEdit> edits, const Inventory& live);

// Judges the cluster as it is against the cluster with the edits made. What the rung drops goes only if one of its
// `releases` owns it, since belay deletes nothing itself. Nothing may be blocked or unknown, and nothing may restart
// that the plan did not name. Gives the facts that are known afterwards.
std::vector<Fact> require_same_verdict(const LoadedPlan& ladder, std::size_t number, std::span<const ObjectEdit> edits,
                                       std::span<const HelmRelease> releases, const state::State& live,
                                       const std::vector<Fact>& known);

// The object still exists, with the uid and spec that it had when the rung was judged.
void require_unchanged(const std::optional<Object>& now, const Object& judged, std::size_t rung);

}  // namespace belay::apply
