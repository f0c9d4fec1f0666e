#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/lists.hpp"
#include "judge/account/kinds.hpp"
#include "judge/families.hpp"

namespace belay::judge {
namespace {

// Whoever may read only a namespace is refused the kinds that have none, and cannot deploy those either. Of any other
// list, the release may prune something.
bool is_above_namespace(const ForbiddenList& list, const state::State& from) {
  const auto& scopes = from.inventory().manifests().cluster_scopes;
  return list.ns.empty() && !scopes.empty() && !contains(scopes, "");
}

// A cluster-wide operator that is in sight may in turn run datastores that are not.
bool may_hide_an_operator(const Pairing& pairing) {
  const auto watches_all = [](const state::Operator& running) { return running.watched.empty(); };
  return std::ranges::any_of(pairing.datastores(), &DatastorePair::lacks_operator) ||
         std::ranges::any_of((pairing.from() ? *pairing.from() : pairing.to()).operators(), watches_all);
}

// Its CRD may refuse the edit, or drop a field.
bool edits_a_custom_resource(const DatastorePair& pair) {
  return pair.after && pair.after->profile->operator_model &&
         (!pair.before || (*pair.before->object)["spec"] != (*pair.after->object)["spec"]);
}

bool lacks_a_storage_class(const Change& change, const Report& report) {
  const auto was_skipped = [](const Finding& each) {
    return each.rule == "check-skipped" && each.message.contains("StorageClass");
  };
  const auto is_resized_claim = [&](const Object& object) {
    const auto* before = is_claim(object) ? change.from()->find(object.id()) : nullptr;
    return before != nullptr && (*before)["spec"]["resources"] != object["spec"]["resources"];
  };
  return std::ranges::any_of(report.findings, was_skipped) ||
         std::ranges::any_of(change.to().objects(), is_resized_claim);
}

// Whether the objects of a list that was not read could change the verdict.
bool list_matters(const ForbiddenList& list, const Pairing& pairing, const Report& report) {
  if (list.ns == "*") {  // the search for operators in other namespaces
    return may_hide_an_operator(pairing);
  }
  if (!pairing.to().profiles().for_kind(list.group, list.kind).empty()) {
    return true;
  }
  if (!pairing.from() || traits_of_kind(list.group, list.kind).is_harmless) {
    return false;
  }
  const auto is_of_list = [&](const Object& object) { return object.is(list.group, list.kind); };
  if (!is_above_namespace(list, *pairing.from()) || std::ranges::any_of(pairing.change().to().objects(), is_of_list)) {
    return true;
  }
  if (list.kind == "CustomResourceDefinition") {
    return std::ranges::any_of(pairing.datastores(), edits_a_custom_resource);
  }
  return list.kind == "StorageClass" && lacks_a_storage_class(pairing.change(), report);
}

}  // namespace

void account_for_refused_lists(const Pairing& pairing, Report& report) {
  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> seen;
  std::vector<Finding> findings;
  for (const auto* state : {pairing.from(), &pairing.to()}) {
    if (!state) {
      continue;
    }
    const auto& manifests = state->inventory().manifests();
    for (const auto& list : manifests.forbidden_lists) {
      if (!seen.emplace(list.group, list.kind, list.ns).second) {
        continue;
      }
      const bool matters = list_matters(list, pairing, report);
      findings.push_back({.rule = matters ? "not-judged" : "check-skipped",

                          .kind = list.kind,
                          .file = manifests.name,
                          .message = fmt::format("No {} could be read: {}", list.kind, list.reason),
                          .fix = "Grant that permission"});
      report.account.push_back({.kind = list.kind, .outcome = matters ? Outcome::unread : Outcome::unrelated});
    }
  }
  append(report.findings, std::move(findings));
}

}  // namespace belay::judge
