#include "migrate/job.hpp"

#include <re2/re2.h>

#include "base/image.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "migrate/task.hpp"

namespace belay::migrate {
namespace {

constexpr std::string_view job_skeleton = R"(
apiVersion: v1
kind: ServiceAccount
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole}
subjects: [{kind: ServiceAccount}]
---
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 3
  podFailurePolicy:
    rules: [{action: FailJob, onExitCodes: {operator: In, values: [4]}}]
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsNonRoot: true, runAsUser: 65532, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: migrate
          command: [belay]
          resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 256Mi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
)";

Node rule(std::string_view group, std::vector<Node> resources, std::vector<Node> verbs,
          const std::vector<std::string>& names = {}) {
  const Node granted = Node::map({{"apiGroups", Node::list({group})},
                                  {"resources", Node::list(std::move(resources))},
                                  {"verbs", Node::list(std::move(verbs))}});
  return names.empty() ? granted : granted.with("resourceNames", Node::list_of(names));
}

Node rules_for(const JobOptions& options) {
  std::vector<Node> rules;
  std::vector<std::string> leases;
  for (const std::string_view crd : options.crds) {
    const auto plural = crd.substr(0, crd.find('.'));
    const auto group = crd.substr(plural.size() + 1);
    rules.push_back(rule(group, {plural}, {"get", "list", "patch"}));
    if (options.via_status) {
      rules.push_back(rule(group, {fmt::format("{}/status", plural)}, {"patch"}));
    }
    leases.push_back(lease_name(crd));
  }
  if (options.crds.empty()) {
    // RBAC has no way to say "custom resources only".
    rules.push_back(rule("*", {"*"}, {"get", "list", "patch"}));
  }
  rules.push_back(rule("apiextensions.k8s.io", {"customresourcedefinitions"}, {"get"}, options.crds));
  rules.push_back(rule("apiextensions.k8s.io", {"customresourcedefinitions/status"}, {"patch"}, options.crds));
  rules.push_back(rule("coordination.k8s.io", {"leases"}, {"create"}));
  rules.push_back(rule("coordination.k8s.io", {"leases"}, {"get", "patch", "delete"}, leases));
  return Node::list(std::move(rules));
}

Node job_arguments(const JobOptions& options) {
  // On a first install Argo CD runs the hook before there is any CRD.
  std::vector<std::string> arguments{"migrate", options.crds.empty() ? "--all" : "--ignore-missing"};
  arguments.insert(arguments.end(), options.flags.begin(), options.flags.end());
  arguments.insert(arguments.end(), options.crds.begin(), options.crds.end());
  return Node::list_of(arguments);
}

// Before an upgrade, for one that removes a version; after it, for one that changes the storage version.
Node hook_metadata(std::string_view name, std::string_view ns, std::string_view weight) {
  const Node metadata = Node::map({{"name", name}});
  return (ns.empty() ? metadata : metadata.with("namespace", ns))
      .with("annotations", Node::map({{"helm.sh/hook", "pre-upgrade,post-upgrade"},
                                      {"helm.sh/hook-weight", weight},
                                      {"helm.sh/hook-delete-policy", "before-hook-creation,hook-succeeded"}}));
}

bool has_form(std::string_view text, const RE2& form) { return RE2::FullMatch({text.data(), text.size()}, form); }

}  // namespace

void require_crd_name(std::string_view name) {
  static const RE2 form(R"([a-z0-9][-a-z0-9]*(\.[a-z0-9][-a-z0-9]*){2,})");
  if (!has_form(name, form)) {
    throw Error("\"{}\" is not the name of a CRD, such as widgets.example.com; belay migrate --status lists them",
                name);
  }
}

std::string job_manifests(const JobOptions& options) {
  if (!has_form(options.ns, RE2("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"))) {
    throw Error("\"{}\" is not the name of a namespace", options.ns);
  }
  if (!Image::parse(options.image).is_valid()) {
    throw Error("\"{}\" is not an image reference", options.image);
  }
  const std::string name = "belay-migrate";
  const std::string role_name = name + "-" + options.ns;
  const auto skeleton = read_documents(job_skeleton, "the Job's skeleton");
  const auto filled = [&](std::size_t index, const Node& metadata, const std::vector<Entry>& fields) {
    const Node& root = skeleton.at(index).root;
    Node document = Node::map({{"apiVersion", root["apiVersion"]}, {"kind", root["kind"]}, {"metadata", metadata}});
    for (const auto& [key, value] : root.entries()) {
      document = document.with(key, value);
    }
    for (const auto& [path, value] : fields) {
      document = set(document, Path::parse(path), value);
    }
    return "---\n" + to_yaml(document);
  };
  return filled(0, hook_metadata(name, options.ns, "-20"), {}) +
         filled(1, hook_metadata(role_name, "", "-20"), {{"rules", rules_for(options)}}) +
         filled(2, hook_metadata(role_name, "", "-15"),
                {{"roleRef.name", role_name}, {"subjects[0].name", name}, {"subjects[0].namespace", options.ns}}) +
         filled(3, hook_metadata(name, options.ns, "-10"),
                {{"spec.template.spec.serviceAccountName", name},
                 {"spec.template.spec.containers[0].image", options.image},
                 {"spec.template.spec.containers[0].args", job_arguments(options)}});
}

}  // namespace belay::migrate
