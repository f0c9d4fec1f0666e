#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/image.hpp"
#include "base/text.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"

namespace belay::judge {
namespace {

// A datastore's engine, or any other workload's image.
std::string product_of(const PodOwner& owner) {
  if (owner.is_datastore) {
    return lower_case(owner.engine);
  }
  return Image::parse(pod_spec_of(owner.object())["containers"].item(0)["image"].text()).repository;
}

// What makes a new one the successor of one that goes, the strongest sign first.
std::vector<Node> signs_of_succession(const PodOwner& owner) {
  const auto& object = owner.object();
  const auto product = product_of(owner);
  std::vector signs{Node::list({object.ns(), product, object.name()}), Node::list({object.ns(), product, Node{}}),
                    Node::list({Node{}, product, object.name()})};
  if (owner.is_datastore) {
    signs.push_back(Node::list({object.ns(), Node{}, object.name()}));
  }
  return signs;
}

}  // namespace

void judge_replacements(SurroundingsContext& context) {
  if (context.change().removed_objects().empty()) {
    return;
  }
  const auto mounted = context.claims_in_use();
  std::unordered_map<Node, const Object*> added;
  for (const auto& owner : context.owners()) {
    if (!owner.before) {
      for (const auto& sign : signs_of_succession(owner)) {
        added.try_emplace(sign, owner.after);
      }
    }
  }
  for (const auto& gone : context.owners()) {
    if (gone.after) {
      continue;
    }
    const auto mounts = claim_mounts_of(*gone.before);
    const bool leaves_no_data = gone.has_template && mounts.empty();
    const bool is_taken_over = std::ranges::any_of(
        mounts, [&](const ClaimMount& mount) { return mounted.contains({gone.before->ns(), mount.claim}); });
    if (leaves_no_data || is_taken_over || context.has_reported(*gone.before, "data-deleted")) {
      continue;
    }
    const auto signs = signs_of_succession(gone);
    const auto sign = std::ranges::find_if(signs, [&](const Node& each) { return added.contains(each); });
    if (sign == signs.end()) {
      continue;
    }
    const auto& successor = *added.at(*sign);
    context.add(
        Finding{.rule = "data-stranded",
                .message = fmt::format("This {} takes the place of {} {}, but starts empty: the data stays on {}",
                                       successor.kind(), gone.before->kind(), gone.before->display_name(),
                                       mounts.empty() ? "the old volumes" : "PVC " + mounts.front().claim),
                .fix = "Keep the old one under its name. To move, run both, copy the data, and remove the old one in a "
                       "later change",
                .source = "https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#stable-storage",
                .values = Node::list({gone.before->kind(), gone.before->display_name()})}
            .at(successor, Path::parse("metadata.name")));
  }
}

}  // namespace belay::judge
