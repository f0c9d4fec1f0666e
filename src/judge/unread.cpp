#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "judge/families.hpp"
#include "judge/judge.hpp"
#include "judge/objects/deployer.hpp"

namespace belay::judge {
namespace {

// Whether values that are not known may end up in a datastore, an operator, a claim or a chart's settings.
bool may_reach_data(const Unread& unread, const state::State& state) {
  return std::ranges::any_of(state.inventory().objects(), [&](const Object& object) {
    const auto& owner = object.origin().owner;
    if (!owner || (!state.as_datastore(&object) && !state.as_operator(&object) && !is_claim(object))) {
      return false;
    }
    if (unread.used_by.empty()) {
      return owner->id == unread.owner;
    }
    return unread.used_by == owner->name ||
           unread.used_by == fmt::format("{} {}", object.kind(), object.display_name());
  });
}

void report_unread_under_operator(const state::Operator& moved, const Manifests& to, std::vector<Finding>& findings) {
  std::vector<std::string> names;
  for (const auto& unread : to.unread) {
    const bool is_its_own = moved.object->origin().owner && moved.object->origin().owner->id == unread.owner;
    if (!unread.is_changed && !unread.is_only_values && !is_its_own &&
        (moved.watched.empty() || unread.ns.empty() || contains(moved.watched, unread.ns))) {
      add_once(names, unread.name);
    }
  }
  if (!names.empty()) {
    findings.push_back(Finding{.rule = "not-judged",
                               .message = fmt::format("This operator moves, and may run something in {}, which belay "
                                                      "could not render",
                                                      listing(names, 5)),
                               .fix = "'belay check' on this directory says why each was not rendered",
                               .values = Node::list({moved.image.text(), Node::list_of(names)})}
                           .at(*moved.object));
  }
}

void report_suspended(const DatastorePair& pair, std::vector<Finding>& findings) {
  if (!pair.before || !pair.after || pair.before->object->root() == pair.after->object->root()) {
    return;
  }
  if (const auto& owner = pair.after->object->origin().owner; owner && owner->is_suspended) {
    findings.push_back(
        Finding{.rule = "edit-deferred",
                .message = fmt::format("{} is suspended, so this happens when it is resumed", owner->name)}
            .at(*pair.after->object));
  }
}

// In a repository, a release whose chart and values are the same on both sides is not upgraded.
void report_unsettled_renders(const state::State& from, const state::State& to, std::vector<Finding>& findings) {
  for (const auto& object : to.inventory().objects()) {
    const auto& render = object.origin().unsettled_render;
    const auto* before = render ? from.inventory().find(object.id()) : nullptr;
    if (!before || is_hook(object) || (object.origin().owner && before->origin().unsettled_render == render)) {
      continue;
    }
    const bool is_stored = is_claim(object) || object.is("", "Secret");
    if (to.as_datastore(&object) != nullptr || (is_stored && !is_protected(*before, Deployer::helm))) {
      findings.push_back(
          Finding{.rule = "not-judged",
                  .message = "Its template depends on what Helm finds in the cluster, so the upgrade may "
                             "change or delete it",
                  .fix = "Give release:NAME or cluster: as FROM, so that the server's dry run settles it"}
              .at(object));
    }
  }
}

}  // namespace

Finding not_judged(const Unread& unread) {
  return {.rule = "not-judged",
          .object = unread.name,
          .file = unread.file,
          .line = unread.line,
          .message = fmt::format("{} was not judged{}: {}", unread.name, unread.is_only_values ? " in full" : "",
                                 unread.reason),
          .fix = unread.fix,
          .owner = unread.owner,
          .values = unread.digest.empty() ? Node() : Node(unread.digest)};
}

void judge_unread(const Pairing& pairing, Report& report) {
  const auto* from = pairing.from();
  const auto& to = pairing.to();
  const auto& manifests = to.inventory().manifests();
  auto all = manifests.unread;
  if (from) {
    append(all, from->inventory().manifests().unread);
  }
  for (const auto& unread : all) {
    const bool matters =
        !unread.is_only_values || may_reach_data(unread, to) || (from != nullptr && may_reach_data(unread, *from));
    if (unread.is_changed && matters) {
      report.findings.push_back(not_judged(unread));
      report.account.push_back({.object = unread.name, .file = unread.file, .owner = unread.owner});
    }
  }
  if (from) {
    report_unsettled_renders(*from, to, report.findings);
  }
  for (const auto& [before, after] : pairing.operators()) {
    if (before != nullptr && after != nullptr && before->image.text() != after->image.text()) {
      report_unread_under_operator(*after, manifests, report.findings);
    }
  }
  for (const auto& pair : pairing.datastores()) {
    report_suspended(pair, report.findings);
  }
}

}  // namespace belay::judge
