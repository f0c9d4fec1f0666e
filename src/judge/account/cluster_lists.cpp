#include "judge/account/cluster_lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/lists.hpp"
#include "judge/account/kinds.hpp"

namespace belay::judge {
namespace {

// Tells whether the objects of a list that was not read could change the verdict.
class RefusedLists {
public:
  RefusedLists(const state::State* from, const state::State& to, const Pairing& pairing, const Report& report)
      : from_(from), to_(&to), pairing_(&pairing), report_(&report) {}

  bool matters(const ForbiddenList& list) const {
    if (list.ns == "*") {  // the search for operators in other namespaces
      return hides_an_operator();
    }
    if (!to_->profiles().for_kind(list.group, list.kind).empty()) {
      return true;
    }
    const auto& traits = traits_of_kind(list.group, list.kind);
    if (!from_ || traits.is_harmless) {
      return false;
    }
    if (!is_above_namespace(list) || is_in_release(list)) {
      return true;
    }
    if (list.kind == "CustomResourceDefinition") {
      return edits_a_custom_resource();
    }
    return list.kind == "StorageClass" && lacks_a_storage_class();
  }

private:
  // Whoever may read only a namespace is refused the kinds that have none, and cannot deploy those either. Of any other
  // list, the release may prune something.
  bool is_above_namespace(const ForbiddenList& list) const {
    const auto& scopes = from_->inventory().manifests().cluster_scopes;
    return list.ns.empty() && !scopes.empty() && !contains(scopes, "");
  }

  // A cluster-wide operator that is in sight may in turn run datastores that are not.
  bool hides_an_operator() const {
    const auto lacks_operator = [](const DatastorePair& pair) {
      return pair.after && pair.after->profile->operator_model && (!pair.after->run_by || pair.operator_assumed);
    };
    const auto watches_all = [](const state::Operator& running) { return running.watched.empty(); };
    return std::ranges::any_of(pairing_->datastores(), lacks_operator) ||
           std::ranges::any_of((from_ ? from_ : to_)->operators(), watches_all);
  }

  bool is_in_release(const ForbiddenList& list) const {
    return std::ranges::any_of(to_->inventory().objects(), [&](const Object& object) {
      return object.is(list.group, list.kind) && (list.ns.empty() || object.ns() == list.ns);
    });
  }

  // Its CRD may refuse the edit, or drop a field.
  bool edits_a_custom_resource() const {
    return std::ranges::any_of(pairing_->datastores(), [](const DatastorePair& pair) {
      return pair.after && pair.after->profile->operator_model &&
             (!pair.before || (*pair.before->object)["spec"] != (*pair.after->object)["spec"]);
    });
  }

  bool lacks_a_storage_class() const {
    const auto was_skipped = [](const Finding& each) {
      return each.rule == "check-skipped" && each.message.contains("StorageClass");
    };
    const auto is_resized_claim = [&](const Object& object) {
      const auto* before = is_claim(object) ? from_->inventory().find(object.id()) : nullptr;
      return before != nullptr && (*before)["spec"]["resources"] != object["spec"]["resources"];
    };
    return std::ranges::any_of(report_->findings, was_skipped) ||
           std::ranges::any_of(to_->inventory().objects(), is_resized_claim);
  }

  const state::State* from_;
  const state::State* to_;
  const Pairing* pairing_;
  const Report* report_;
};

}  // namespace

void account_for_refused_lists(const state::State* from, const state::State& to, const Pairing& pairing,
                               Report& report) {
  const RefusedLists lists(from, to, pairing, report);
  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> seen;
  std::vector<Finding> findings;
  for (const auto* state : {from, &to}) {
    if (!state) {
      continue;
    }
    const auto& manifests = state->inventory().manifests();
    for (const auto& list : manifests.forbidden_lists) {
      if (!seen.emplace(list.group, list.kind, list.ns).second) {
        continue;
      }
      const bool matters = lists.matters(list);
      findings.push_back({.rule = matters ? "not-judged" : "check-skipped",
                          .severity = matters ? Severity::unknown : Severity::advice,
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
