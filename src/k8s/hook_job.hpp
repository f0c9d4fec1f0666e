#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

// The objects of a Job that runs belay as a Helm or Argo CD hook.
namespace belay::inline k8s {

struct Hook {
  std::string name;  // of the Job and its ServiceAccount
  std::string ns;
  Node annotations;  // those that say when it runs
  std::string image;
  std::vector<std::string> arguments;
  std::vector<int> refusals;  // the exit statuses that another try would not change
};

// One RBAC rule.
Node grant(std::string_view group, std::vector<Node> resources, std::vector<Node> verbs,
           const std::vector<std::string>& names = {});

Node hook_account(const Hook& hook);
// A Role, or without a namespace a ClusterRole.
Node hook_role(const Hook& hook, std::string_view name, std::string_view ns, Node rules);
Node hook_binding(const Hook& hook, const Node& role);
// Throws an Error if the namespace or the image is not valid.
Node hook_job(const Hook& hook);

}  // namespace belay::inline k8s
