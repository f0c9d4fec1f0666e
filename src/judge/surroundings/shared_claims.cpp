#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"
#include "k8s/statefulset.hpp"

namespace belay::judge {
namespace {

struct ClaimUser {
  const PodOwner* owner;
  ClaimMount mount;

  bool is_new() const {
    return owner->before == nullptr || replicas_of(*owner->before) == 0 ||
           !contains(claim_mounts_of(*owner->before), mount.claim, &ClaimMount::claim);
  }
};

// Why two workloads cannot both have the claim; empty if they can.
std::string_view conflict_between(const ClaimUser& one, const ClaimUser& other, const Change& change) {
  if (one.owner == other.owner || (!one.owner->is_datastore && !other.owner->is_datastore)) {
    return {};
  }
  const auto* claim = change.after({"", "PersistentVolumeClaim", one.owner->after->ns(), one.mount.claim});
  if (claim != nullptr && contains((*claim)["spec"]["accessModes"].items(), "ReadWriteOncePod", &Node::text)) {
    return "It is ReadWriteOncePod, so only one of their pods starts";
  }
  // A claim for backups may well be shared. One that is all that each of them has is where both keep their data.
  const auto holds_its_data = [](const ClaimUser& user) {
    return user.owner->is_datastore && std::ranges::all_of(claim_mounts_of(*user.owner->after), [&](const auto& mount) {
             return mount.claim == user.mount.claim;
           });
  };
  if (one.mount.sub_path == other.mount.sub_path && holds_its_data(one) && holds_its_data(other)) {
    return "Two servers on the same files lock each other out, or corrupt them";
  }
  return {};
}

}  // namespace

void judge_shared_claims(SurroundingsContext& context) {
  // Datastores come first among the owners, so the first user of a claim is one if any is.
  std::map<std::pair<std::string_view, std::string>, ClaimUser> first_users;
  std::map<std::tuple<std::string_view, std::string, std::string_view>, ClaimUser> first_in_directory;
  for (const auto& owner : context.owners()) {
    if (!owner.has_template || !owner.after || replicas_of(*owner.after) == 0) {
      continue;
    }
    for (const auto& mount : claim_mounts_of(*owner.after)) {
      const ClaimUser user{&owner, mount};
      const auto ns = owner.after->ns();
      const auto& first = first_users.try_emplace({ns, mount.claim}, user).first->second;
      const auto& beside = first_in_directory.try_emplace({ns, mount.claim, mount.sub_path}, user).first->second;
      const auto& other = beside.owner == &owner ? first : beside;
      if (const auto conflict = conflict_between(other, user, context.change()); !conflict.empty()) {
        const auto other_name = other.owner->after->name();
        context.add(
            Finding{.rule = "claim-shared",
                    .message = fmt::format("{} also mounts PVC {}. {}", other_name, mount.claim, conflict),
                    .fix = "Give each a PVC of its own, or stop one first",
                    .source = "https://kubernetes.io/docs/concepts/storage/persistent-volumes/#access-modes",
                    .status = user.is_new() || other.is_new() ? FindingStatus::counts : FindingStatus::preexisting,
                    .values = Node::list({mount.claim, other_name})}
                .at(*owner.after, mount.field));
        break;
      }
    }
  }
}

}  // namespace belay::judge
