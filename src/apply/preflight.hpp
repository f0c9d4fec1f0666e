#pragma once

#include "apply/helm_release.hpp"
#include "kube/time.hpp"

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

// Whether the object has the same uid and spec as when it was judged.
bool is_unchanged_since(const Object& now, const Object& judged);

// When the newest backup of a datastore that succeeded was taken, by its profile's `doctor.backups`.
std::optional<kube::Time> last_backup_of(const state::Datastore& datastore, const Inventory& live);

}  // namespace belay::apply
