#include "migrate/job.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/write.hpp"
#include "k8s/hook_job.hpp"
#include "migrate/migrate.hpp"

namespace belay::migrate {
namespace {

Node rules_for(const JobOptions& options) {
  std::vector<Node> rules;
  std::vector<std::string> leases;
  for (const std::string_view crd : options.crds) {
    const auto plural = crd.substr(0, crd.find('.'));
    const auto group = crd.substr(plural.size() + 1);
    rules.push_back(grant(group, {plural}, {"get", "list", "patch"}));
    if (options.via_status) {
      rules.push_back(grant(group, {fmt::format("{}/status", plural)}, {"patch"}));
    }
    leases.push_back(lease_name(crd));
  }
  if (options.crds.empty()) {
    // RBAC has no way to say "custom resources only".
    rules.push_back(grant("*", {"*"}, {"get", "list", "patch"}));
  }
  rules.push_back(grant("apiextensions.k8s.io", {"customresourcedefinitions"}, {"get"}, options.crds));
  rules.push_back(grant("apiextensions.k8s.io", {"customresourcedefinitions/status"}, {"patch"}, options.crds));
  rules.push_back(grant("coordination.k8s.io", {"leases"}, {"create"}));
  rules.push_back(grant("coordination.k8s.io", {"leases"}, {"get", "patch", "delete"}, leases));
  return Node::list(std::move(rules));
}

std::vector<std::string> job_arguments(const JobOptions& options) {
  // On a first install Argo CD runs the hook before there is any CRD.
  std::vector<std::string> arguments{"migrate", options.crds.empty() ? "--all" : "--ignore-missing"};
  append(arguments, options.flags);
  append(arguments, options.crds);
  return arguments;
}

}  // namespace

void require_crd_name(std::string_view name) {
  static const RE2 form(R"([a-z0-9][-a-z0-9]*(\.[a-z0-9][-a-z0-9]*){2,})");
  if (!RE2::FullMatch({name.data(), name.size()}, form)) {
    throw Error("\"{}\" is not the name of a CRD, such as widgets.example.com; belay migrate --status lists them",
                name);
  }
}

std::string job_manifests(const JobOptions& options) {
  // Before an upgrade, for one that removes a version; after it, for one that changes the storage version.
  const Hook hook{.name = "belay-migrate",
                  .ns = options.ns,
                  .annotations = Node::map({{"helm.sh/hook", "pre-upgrade,post-upgrade"}}),
                  .image = options.image,
                  .arguments = job_arguments(options),
                  .refusals = {4}};
  const auto role = hook_role(hook, hook.name + "-" + options.ns, "", rules_for(options));
  std::string text;
  for (const auto& object : {hook_account(hook), role, hook_binding(hook, role), hook_job(hook)}) {
    text += "---\n" + to_yaml(object);
  }
  return text;
}

}  // namespace belay::migrate
