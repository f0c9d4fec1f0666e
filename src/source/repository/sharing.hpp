#pragma once

#include <vector>

#include "profile/registry.hpp"
#include "source/repository/clusters.hpp"

// What one cluster of a repository takes from another.
namespace belay::source {

// Whether a datastore of the cluster has no operator in it.
bool lacks_operator(const Cluster& cluster, const profile::Profiles& profiles);

// Whether the two sides differ in their operators.
bool changes_operator(const Cluster& cluster, const profile::Profiles& profiles);

// Gives a cluster the operators that it lacks, each from the first tier of lenders that has it. Where several of one
// tier have it, nothing says which is meant. Whether it took any.
bool borrow_operators(Cluster& cluster, const std::vector<std::vector<const Cluster*>>& tiers,
                      const profile::Profiles& profiles);

// Gives it the Secrets, ConfigMaps, StorageClasses and CRDs of what all environments share.
void borrow_shared_objects(Cluster& cluster, const Cluster& shared);

// An object that leaves `loose` and appears in another cluster has moved there, so it is judged as a change.
void move_adopted_objects(Cluster& loose, const std::vector<Cluster*>& others);

}  // namespace belay::source
