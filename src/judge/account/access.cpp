#include "judge/account/access.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/lists.hpp"

namespace belay::judge {
namespace {

struct RoleGrant {
  const Object* binding;
  const Object* role;  // null if the source lacks it, as with a role that Kubernetes brings
};

bool binds_account_of(const Object& binding, const Object& workload) {
  const auto written = workload["spec"]["template"]["spec"]["serviceAccountName"].text();
  return std::ranges::any_of(binding["subjects"].items(), [&](const Node& subject) {
    const auto ns = subject["namespace"].is_empty() ? binding.ns() : subject["namespace"].text();
    return subject["kind"].text() == "ServiceAccount" && ns == workload.ns() &&
           subject["name"].text() == (written.empty() ? "default" : written);
  });
}

// `find` gives an object as it is at the time in question.
template <typename Find>
std::vector<RoleGrant> grants_to(const Object& workload, const Change& change, const Find& find) {
  std::vector<RoleGrant> grants;
  for (const auto* side : {change.from(), &change.to()}) {
    for (const auto& object : side->objects()) {
      if (object.group() == rbac_group && find(object.id()) == &object && binds_account_of(object, workload)) {
        const auto kind = object["roleRef"]["kind"].text();
        const auto ns = kind == "Role" ? object.ns() : std::string_view();
        grants.push_back({&object, find({rbac_group, kind, ns, object["roleRef"]["name"].text()})});
      }
    }
  }
  return grants;
}

bool rule_allows(const Node& rule, const Node& group, const Node& resource, const Node& verb) {
  const auto lists = [&](std::string_view key, const Node& value) {
    return contains(rule[key].items(), value) || contains(rule[key].items(), Node("*"));
  };
  return lists("apiGroups", group) && lists("resources", resource) && lists("verbs", verb);
}

// Something that `grant` allows and `remaining` do not, in words; empty if there is nothing.
std::string first_lost_right(const RoleGrant& grant, const std::vector<RoleGrant>& remaining) {
  const auto& role_name = (*grant.binding)["roleRef"]["name"];
  if (!grant.role) {
    const auto role_name_of = [](const RoleGrant& each) { return (*each.binding)["roleRef"]["name"]; };
    return contains(remaining, role_name, role_name_of) ? "" : fmt::format("the role {}", role_name.text());
  }
  std::vector<Node> rules;
  for (const auto& [binding, role] : remaining) {
    if (role != nullptr &&
        (binding->ns().empty() || grant.binding->ns().empty() || binding->ns() == grant.binding->ns())) {
      rules.insert(rules.end(), (*role)["rules"].items().begin(), (*role)["rules"].items().end());
    }
  }
  for (const auto& rule : (*grant.role)["rules"].items()) {
    for (const auto& group : rule["apiGroups"].items()) {
      for (const auto& resource : rule["resources"].items()) {
        for (const auto& verb : rule["verbs"].items()) {
          if (std::ranges::none_of(rules, [&](const Node& each) { return rule_allows(each, group, resource, verb); })) {
            return fmt::format("the right to {} {}", verb.text(), resource.text());
          }
        }
      }
    }
  }
  return {};
}

// A chart's version is in its labels.
bool is_same_release(const OperatorPair& pair) {
  return pair.before != nullptr && pair.after != nullptr && pair.before->image == pair.after->image &&
         (*pair.before->object)["metadata"]["labels"] == (*pair.after->object)["metadata"]["labels"];
}

}  // namespace

std::string describe_lost_access(const ObjectEdit& edit, const Pairing& pairing) {
  const auto& change = pairing.change();
  for (const auto& pair : pairing.operators()) {
    if (!edit.before || !is_same_release(pair)) {
      continue;
    }
    const auto had =
        grants_to(*pair.before->object, change, [&](const ObjectId& id) { return change.from()->find(id); });
    const auto has = grants_to(*pair.after->object, change, [&](const ObjectId& id) { return change.after(id); });
    for (const auto& grant : had) {
      const bool is_edited = grant.binding == edit.before || grant.role == edit.before;
      if (const auto lost = is_edited ? first_lost_right(grant, has) : ""; !lost.empty()) {
        return fmt::format("takes {} from operator {}", lost, pair.after->object->display_name());
      }
    }
  }
  return {};
}

}  // namespace belay::judge
