#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "base/quantity.hpp"
#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/objects/deployer.hpp"
#include "judge/objects/recreation.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"
#include "k8s/statefulset.hpp"

// What the API server refuses of a StatefulSet or Deployment, or of the pods that it makes: pkg/apis/apps/validation
// and pkg/apis/core/validation in Kubernetes.
namespace belay::judge {
namespace {

struct ValidationFault {
  Path field;
  std::string reason;
};

bool is_dns_label_name(std::string_view name) {
  static const RE2 pattern("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?");
  return RE2::FullMatch(std::string(name), pattern);
}

class WorkloadValidator {
public:
  WorkloadValidator(const Object& workload, const std::optional<Version>& kube) : workload_(workload), kube_(kube) {}

  std::vector<ValidationFault> faults() && {
    check_counts();
    check_labels();
    if (is_stateful_set(workload_)) {
      check_set_strategy();
    } else {
      check_deployment_strategy();
    }
    check_volumes();
    const auto pod = Path::parse("spec.template.spec");
    if (const auto policy = at(pod)["restartPolicy"].text(); !policy.empty() && policy != "Always") {
      refuse(pod.key("restartPolicy"), "restartPolicy must be Always");
    }
    if (!at(pod)["activeDeadlineSeconds"].is_null()) {
      refuse(pod.key("activeDeadlineSeconds"), "Its pods may not have activeDeadlineSeconds");
    }
    for (const auto* list : {"containers", "initContainers"}) {
      for (std::size_t i = 0; i < at(pod)[list].items().size(); ++i) {
        check_container(pod.key(list).index(i));
      }
    }
    return std::move(faults_);
  }

private:
  const Node& at(const Path& field) const { return get(workload_.root(), field); }
  void refuse(Path field, std::string reason) { faults_.push_back({std::move(field), std::move(reason)}); }

  void check_counts() {
    for (const auto* text : {"spec.replicas", "spec.minReadySeconds", "spec.ordinals.start",
                             "spec.updateStrategy.rollingUpdate.partition"}) {
      if (const auto field = Path::parse(text); at(field).integer().value_or(0) < 0) {
        refuse(field, fmt::format("{} is negative", text));
      }
    }
  }

  void check_labels() {
    static const RE2 label_value("([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?");
    const auto selector = Path::parse("spec.selector");
    if (at(selector).is_map() && at(selector)["matchLabels"].is_empty() &&
        at(selector)["matchExpressions"].is_empty()) {
      refuse(selector, "The selector is empty");
    } else if (!selector_matches(at(selector), pod_labels_of(workload_))) {
      refuse(selector, "The selector does not match the pod template's labels");
    }
    for (const auto* place : {"metadata.labels", "spec.template.metadata.labels", "metadata.annotations",
                              "spec.template.metadata.annotations", "spec.template.spec.nodeSelector"}) {
      const auto field = Path::parse(place);
      for (const auto& [key, value] : at(field).entries()) {
        if (!value.is_string() && !value.is_null()) {
          refuse(field.key(key),
                 fmt::format("The value of {} is {}, and needs quotes", key.view(), describe(value.kind())));
        } else if (field.steps().back().key == "labels" && !value.text().contains("${") &&
                   !RE2::FullMatch(std::string(value.text()), label_value)) {
          refuse(field.key(key),
                 fmt::format("The value of label {} is too long, or has a character that labels may not", key.view()));
        }
      }
    }
  }

  void check_set_strategy() {
    const auto strategy = Path::parse("spec.updateStrategy");
    const auto type = at(strategy)["type"].text();
    const bool has_recreate = !kube_ || kube_->minor() >= 37;
    if (!type.empty() && type != "RollingUpdate") {
      if (type != "OnDelete" && (type != "Recreate" || !has_recreate)) {
        refuse(strategy.key("type"), fmt::format("A StatefulSet has no update strategy {}", type));
      } else if (!at(strategy)["rollingUpdate"].is_null()) {
        refuse(strategy.key("rollingUpdate"), fmt::format("rollingUpdate may not stand beside type {}", type));
      }
    }
    for (const auto* key : {"whenDeleted", "whenScaled"}) {
      const auto field = Path::parse("spec.persistentVolumeClaimRetentionPolicy").key(key);
      if (!at(field).is_empty() && at(field).text() != "Retain" && at(field).text() != "Delete") {
        refuse(field, fmt::format("{} must be Retain or Delete", key));
      }
    }
  }

  void check_deployment_strategy() {
    const auto strategy = Path::parse("spec.strategy");
    const auto type = at(strategy)["type"].text();
    const auto& rolling = at(strategy)["rollingUpdate"];
    if (!type.empty() && type != "RollingUpdate" && type != "Recreate") {
      refuse(strategy.key("type"), fmt::format("A Deployment has no strategy {}", type));
    } else if (type == "Recreate" && !rolling.is_null()) {
      refuse(strategy.key("rollingUpdate"), "rollingUpdate may not stand beside type Recreate");
    } else if (scaled_count(rolling["maxSurge"], 100) == 0 && scaled_count(rolling["maxUnavailable"], 100) == 0) {
      refuse(strategy.key("rollingUpdate"), "maxSurge and maxUnavailable may not both be 0");
    }
  }

  void check_name(const Path& field, std::string_view noun, std::set<std::string>& taken) {
    const auto name = at(field).spelling();
    if (!name.empty() && !taken.insert(name).second) {
      refuse(field, fmt::format("Two {}s are named {}", noun, name));
    } else if (!name.empty() && !name.contains("${") && !is_dns_label_name(name)) {
      refuse(field, fmt::format("The {} name {} is no DNS label", noun, name));
    }
  }

  void check_volumes() {
    const auto volumes = Path::parse("spec.template.spec.volumes");
    for (std::size_t i = 0; i < at(volumes).items().size(); ++i) {
      const auto& volume = at(volumes).item(i);
      check_name(volumes.index(i).key("name"), "volume", volumes_);
      if (std::ranges::count_if(volume.entries(), [](const Entry& entry) { return entry.value.is_map(); }) > 1) {
        refuse(volumes.index(i), fmt::format("Volume {} has more than one source", volume["name"].spelling()));
      } else if (volume["persistentVolumeClaim"].is_map() && volume["persistentVolumeClaim"]["claimName"].is_empty()) {
        refuse(volumes.index(i), fmt::format("Volume {} names no claim", volume["name"].spelling()));
      }
    }
    for (const auto& pattern : workload_["spec"]["volumeClaimTemplates"].items()) {
      volumes_.insert(pattern["metadata"]["name"].spelling());
    }
  }

  void check_container(const Path& container) {
    check_name(container.key("name"), "container", containers_);
    check_mounts(container.key("volumeMounts"));
    check_ports(container.key("ports"));
    check_environment(container.key("env"));
    check_resources(container.key("resources"));
    for (const auto* key : {"livenessProbe", "readinessProbe", "startupProbe"}) {
      const auto& probe = at(container)[key];
      const auto handlers = std::ranges::count_if(std::array{"exec", "httpGet", "tcpSocket", "grpc"},
                                                  [&](const char* handler) { return !probe[handler].is_null(); });
      if (probe.is_map() && handlers != 1) {
        refuse(container.key(key), fmt::format("{} needs exactly one of exec, httpGet, tcpSocket and grpc", key));
      } else if (probe["successThreshold"].integer() > 1 && std::string_view(key) != "readinessProbe") {
        refuse(container.key(key), fmt::format("The successThreshold of {} must be 1", key));
      }
    }
  }

  void check_mounts(const Path& mounts) {
    std::set<std::string_view> paths;
    for (std::size_t i = 0; i < at(mounts).items().size(); ++i) {
      const auto& mount = at(mounts).item(i);
      const auto sub_path = mount["subPath"].text();
      if (!volumes_.contains(mount["name"].spelling())) {
        refuse(mounts.index(i), fmt::format("The pods mount {}, and have no such volume", mount["name"].spelling()));
      } else if (!paths.insert(mount["mountPath"].text()).second) {
        refuse(mounts.index(i), fmt::format("Two volumes are mounted at {}", mount["mountPath"].text()));
      } else if (sub_path.starts_with('/') || contains(split(sub_path, '/'), "..")) {
        refuse(mounts.index(i), fmt::format("subPath {} leads out of its volume", sub_path));
      }
    }
  }

  void check_ports(const Path& ports) {
    std::set<std::string> names;
    for (std::size_t i = 0; i < at(ports).items().size(); ++i) {
      const auto& port = at(ports).item(i);
      check_name(ports.index(i).key("name"), "port", names);
      const auto number = port["containerPort"].integer().value_or(0);
      if (port["name"].text().size() > 15) {
        refuse(ports.index(i), fmt::format("The port name {} is longer than 15 characters", port["name"].text()));
      } else if ((number < 1 || number > 65535) && !port["containerPort"].text().contains("${")) {
        refuse(ports.index(i), "containerPort must be a number from 1 to 65535");
      }
    }
  }

  void check_environment(const Path& variables) {
    for (std::size_t i = 0; i < at(variables).items().size(); ++i) {
      const auto& variable = at(variables).item(i);
      const auto& value = variable["value"];
      if (!value.is_string() && !value.is_null()) {
        refuse(variables.index(i),
               fmt::format("The value of {} is {}, and needs quotes", variable["name"].text(), describe(value.kind())));
      } else if (!value.is_empty() && !variable["valueFrom"].is_null()) {
        refuse(variables.index(i), fmt::format("{} has both value and valueFrom", variable["name"].text()));
      }
    }
  }

  void check_resources(const Path& resources) {
    for (const auto* side : {"requests", "limits"}) {
      for (const auto& [name, amount] : at(resources)[side].entries()) {
        if (!amount.is_empty() && !amount.text().contains("${") && !Quantity::parse(amount.spelling())) {
          refuse(resources.key(side).key(name), fmt::format("{} is no quantity of {}", amount.spelling(), name.view()));
        }
      }
    }
    for (const auto& [name, request] : at(resources)["requests"].entries()) {
      if (const auto& limit = at(resources)["limits"][name]; !limit.is_null() && compare_sizes(limit, request) == 1) {
        refuse(resources.key("requests").key(name), fmt::format("The {} request of {} is above its limit of {}",
                                                                name.view(), request.spelling(), limit.spelling()));
      }
    }
  }

  const Object& workload_;
  const std::optional<Version>& kube_;
  std::set<std::string> volumes_;
  std::set<std::string> containers_;
  std::vector<ValidationFault> faults_;
};

constexpr std::string_view validation_page =
    "https://github.com/kubernetes/kubernetes/blob/master/pkg/apis/apps/validation/validation.go";

void judge_workload_faults(const PodOwner& owner, SurroundingsContext& context) {
  const auto& kube = context.change().options().kube_version;
  const auto faults = WorkloadValidator(*owner.after, kube).faults();
  if (faults.empty()) {
    return;
  }
  const auto earlier = owner.before ? WorkloadValidator(*owner.before, kube).faults() : std::vector<ValidationFault>{};
  for (const auto& [field, reason] : faults) {
    const bool was_there = contains(earlier, reason, &ValidationFault::reason);
    context.add(Finding{
        .rule = "spec-rejected",
        .message = fmt::format("{}, so the API server refuses this {} or its pods", reason, owner.after->kind()),
        .fix = "Correct the field",
        .source = std::string(validation_page),
        .status = was_there ? FindingStatus::preexisting : FindingStatus::counts,
        .values = reason}
                    .at(*owner.after, field));
  }
}

void judge_fixed_fields(const PodOwner& owner, SurroundingsContext& context) {
  const auto& before = (*owner.before)["spec"];
  const auto& after = (*owner.after)["spec"];
  const auto report = [&](std::string_view key, std::string message, bool is_certain = true) {
    context.add(Finding{.rule = is_certain ? "immutable-field" : "check-skipped",
                        .message = std::move(message),
                        .fix = is_certain ? "Revert the edit, or delete it with --cascade=orphan and create it again"
                                          : "Give --kube-version",
                        .source = std::string(validation_page),
                        .values = Node::list({before[key], after[key]})}
                    .at(*owner.after, Path().key("spec").key(key)));
  };
  for (const auto* key : {"selector", "serviceName"}) {
    if (!is_same(before[key], after[key]) && !is_forced(*owner.after) &&
        !context.has_reported(*owner.after, "immutable-field", fmt::format("spec.{}", key))) {
      report(key, fmt::format("The API server refuses to change the {} of a {}", key, owner.after->kind()));
    }
  }
  const auto& kube = context.change().options().kube_version;
  const auto history = [](const Node& spec) { return spec["revisionHistoryLimit"].integer().value_or(10); };
  if (is_stateful_set(*owner.after) && history(before) != history(after) && (!kube || kube->minor() <= 30)) {
    report("revisionHistoryLimit",
           "Up to Kubernetes 1.30 the API server refuses to change a StatefulSet's revisionHistoryLimit",
           kube.has_value());
  }
}

// A StatefulSet created without a strategy gets a default rollingUpdate. No patch removes what no manifest wrote, so it
// would stand beside the new type. A live object does not show whether its rollingUpdate was written or defaulted.
void judge_default_rolling_update(const PodOwner& owner, SurroundingsContext& context) {
  const auto& before = (*owner.before)["spec"]["updateStrategy"];
  const auto& after = (*owner.after)["spec"]["updateStrategy"];
  const bool is_certain = !owner.before->is_live();
  const bool has_default = is_certain ? before["type"].is_empty() && before["rollingUpdate"].is_null()
                                      : before["rollingUpdate"]["partition"].integer() == 0;
  if (!has_default || after["type"].text() != "OnDelete" || after.find("rollingUpdate") != nullptr ||
      is_replaced_in_place(*owner.after, context.change().options().deployer)) {
    return;
  }
  context.add(Finding{
      .rule = is_certain ? "spec-rejected" : "check-skipped",
      .message = is_certain ? "The API server refuses type OnDelete beside the rollingUpdate that it added as a default"
                            : "If the live rollingUpdate is a default, the API server refuses type OnDelete beside it",
      .fix = "Also set updateStrategy.rollingUpdate to null",
      .source = std::string(validation_page)}
                  .at(*owner.after, Path::parse("spec.updateStrategy.type")));
}

}  // namespace

void judge_workload_validity(SurroundingsContext& context) {
  for (const auto& owner : context.owners()) {
    const bool is_applied =
        owner.after != nullptr && (owner.before == nullptr || owner.before->root() != owner.after->root());
    if (!owner.has_template || !is_applied || owner.after->is("apps", "DaemonSet") ||
        (!owner.is_datastore && claim_mounts_of(owner.before ? *owner.before : *owner.after).empty())) {
      continue;
    }
    judge_workload_faults(owner, context);
    if (owner.before) {
      judge_fixed_fields(owner, context);
      judge_default_rolling_update(owner, context);
    }
  }
}

}  // namespace belay::judge
