#include "k8s/hook_job.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/image.hpp"
#include "document/path.hpp"
#include "document/read.hpp"

namespace belay::inline k8s {
namespace {

constexpr std::string_view rbac_version = "rbac.authorization.k8s.io/v1";

constexpr std::string_view hook_job_spec = R"(
backoffLimit: 3
podFailurePolicy:
  rules: [{action: FailJob, onExitCodes: {operator: In}}]
template:
  spec:
    restartPolicy: Never
    securityContext: {runAsNonRoot: true, runAsUser: 65532, seccompProfile: {type: RuntimeDefault}}
    containers:
      - command: [belay]
        resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 256Mi}}
        securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
)";

Node hook_object(const Hook& hook, std::string_view api_version, std::string_view kind, std::string_view name,
                 std::string_view ns, std::string_view weight) {
  const Node named = Node::map({{"name", name}});
  const Node annotations = hook.annotations.with("helm.sh/hook-weight", weight)
                               .with("helm.sh/hook-delete-policy", "before-hook-creation,hook-succeeded");
  return Node::map({{"apiVersion", api_version},
                    {"kind", kind},
                    {"metadata", (ns.empty() ? named : named.with("namespace", ns)).with("annotations", annotations)}});
}

}  // namespace

Node grant(std::string_view group, std::vector<Node> resources, std::vector<Node> verbs,
           const std::vector<std::string>& names) {
  const Node granted = Node::map({{"apiGroups", Node::list({group})},
                                  {"resources", Node::list(std::move(resources))},
                                  {"verbs", Node::list(std::move(verbs))}});
  return names.empty() ? granted : granted.with("resourceNames", Node::list_of(names));
}

Node hook_account(const Hook& hook) { return hook_object(hook, "v1", "ServiceAccount", hook.name, hook.ns, "-20"); }

Node hook_role(const Hook& hook, std::string_view name, std::string_view ns, Node rules) {
  return hook_object(hook, rbac_version, ns.empty() ? "ClusterRole" : "Role", name, ns, "-20")
      .with("rules", std::move(rules));
}

Node hook_binding(const Hook& hook, const Node& role) {
  const auto& metadata = role["metadata"];
  const auto account = Node::map({{"kind", "ServiceAccount"}, {"name", hook.name}, {"namespace", hook.ns}});
  return hook_object(hook, rbac_version, std::string(role["kind"].text()) + "Binding", metadata["name"].text(),
                     metadata["namespace"].text(), "-15")
      .with("roleRef",
            Node::map({{"apiGroup", "rbac.authorization.k8s.io"}, {"kind", role["kind"]}, {"name", metadata["name"]}}))
      .with("subjects", Node::list({account}));
}

Node hook_job(const Hook& hook) {
  if (!RE2::FullMatch(hook.ns, "[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")) {
    throw Error("\"{}\" is not the name of a namespace", hook.ns);
  }
  if (!Image::parse(hook.image).is_valid()) {
    throw Error("\"{}\" is not an image reference", hook.image);
  }
  const std::vector<Entry> fields{{"podFailurePolicy.rules[0].onExitCodes.values", Node::list_of(hook.refusals)},
                                  {"template.spec.serviceAccountName", hook.name},
                                  {"template.spec.containers[0].name", hook.arguments.front()},
                                  {"template.spec.containers[0].image", hook.image},
                                  {"template.spec.containers[0].args", Node::list_of(hook.arguments)}};
  auto spec = read_document(hook_job_spec, "the Job's skeleton");
  for (const auto& [path, value] : fields) {
    spec = with_value(spec, Path::parse(path), value);
  }
  return hook_object(hook, "batch/v1", "Job", hook.name, hook.ns, "-10").with("spec", spec);
}

}  // namespace belay::inline k8s
