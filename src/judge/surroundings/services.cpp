#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"
#include "k8s/ownership.hpp"
#include "k8s/statefulset.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view services_page = "https://kubernetes.io/docs/concepts/services-networking/service/";
constexpr std::string_view pod_name_label = "statefulset.kubernetes.io/pod-name";

using PodOwners = std::vector<const PodOwner*>;

// The pods that a Service leads to before the change.
struct Backends {
  PodOwners owners;
  Node runtime_labels;  // those of its selector that no template has, such as the role that a leader gives itself
};

Node without_labels(Node selector, const Node& labels) {
  for (const auto& [key, value] : labels.entries()) {
    if (selector[key] == value) {
      selector = selector.without(key);
    }
  }
  return selector;
}

// Whether the workload is a StatefulSet that has the one pod which a selector names.
bool has_named_pod(const Node& selector, const Object* set) {
  const auto index = set && is_stateful_set(*set) ? replica_index(*set, selector[pod_name_label].text()) : std::nullopt;
  return index && *index >= 0 && *index < replicas_of(*set);
}

PodOwners selected_by_service(const PodIndex& pods, std::string_view ns, const Node& selector, PodIndex::Side side) {
  if (selector.is_empty()) {
    return {};
  }
  const auto pod = selector[pod_name_label].text();
  auto owners = pods.selected(ns, as_label_selector(selector), side);
  if (owners.empty() && !pod.empty()) {
    owners = pods.selected(ns, as_label_selector(selector.without(pod_name_label)), side);
    std::erase_if(owners, [&](const PodOwner* owner) {
      return !has_named_pod(selector, side == PodIndex::Side::before ? owner->before : owner->after);
    });
  }
  return owners;
}

Backends backends_of(const Object& service, const PodIndex& pods) {
  const auto& selector = service["spec"]["selector"];
  Backends backends{selected_by_service(pods, service.ns(), selector, PodIndex::Side::before)};
  for (const auto& [key, value] : selector.entries()) {
    if (!backends.owners.empty()) {
      break;
    }
    backends = {selected_by_service(pods, service.ns(), selector.without(key), PodIndex::Side::before),
                Node::map({{key, value}})};
    std::erase_if(backends.owners, [&label = key](const PodOwner* owner) {
      return !owner->has_template || !pod_labels_of(*owner->before)[label].is_null();
    });
  }
  // Where the datastore or the one pod goes as well, that is what the report says.
  std::erase_if(backends.owners, [&](const PodOwner* owner) {
    const bool loses_pod =
        owner->has_template && !selector[pod_name_label].is_null() && !has_named_pod(selector, owner->after);
    return !owner->is_datastore || !owner->after || loses_pod;
  });
  return backends;
}

const Node& target_of(const Node& port) { return port["targetPort"].is_empty() ? port["port"] : port["targetPort"]; }

std::string_view protocol_of(const Node& port) { return port["protocol"].is_empty() ? "TCP" : port["protocol"].text(); }

bool serves_metrics(const Object& service, const Node& port) {
  return is_metrics_name(port["name"].text()) || is_metrics_name(port["targetPort"].text()) ||
         service.name().ends_with("-metrics");
}

// Whether a port of the Service, which led to the server, no longer does.
bool misses_server(const Node& before, const Node& after, const PodOwner& owner) {
  if (!owner.has_template) {
    return target_of(before) != target_of(after) && target_of(before).integer() && target_of(after).integer();
  }
  const auto ports_before = container_ports_of(*owner.before);
  const auto ports_after = container_ports_of(owner.restart ? *owner.after : *owner.before);
  const auto was = resolve_port(target_of(before), ports_before);
  const auto is = resolve_port(target_of(after), ports_after);
  if (!was || !is) {
    return was.has_value();
  }
  const auto number_of = [](const Node& port) { return port["containerPort"].integer(); };
  if (ports_after.empty()) {
    return was != is && owner.restart == nullptr;
  }
  return contains(ports_before, was, number_of) && !contains(ports_after, is, number_of);
}

class ServiceJudge {
public:
  ServiceJudge(const Object& before, Backends backends, const PodIndex& pods, SurroundingsContext& context)
      : before_(before),
        after_(context.change().after(before.id())),
        backends_(std::move(backends)),
        pods_(pods),
        context_(context) {}

  void judge() {
    if (!after_) {
      judge_removal();
      return;
    }
    judge_cluster_ip();
    if (const auto* reached = judge_selector()) {
      judge_ports(*reached);
      judge_exposure();
    }
  }

private:
  const Object& datastore() const { return backends_.owners.front()->object(); }

  void report(std::string_view field, std::string message, std::string fix, std::string rule = "outage") {
    const auto path = Path::parse(field);
    context_.add(
        Finding{.rule = std::move(rule),
                .message = std::move(message),
                .fix = std::move(fix),
                .source = std::string(services_page),
                .values = Node::list({datastore().name(), get(before_.root(), path.empty() ? Path().key("spec") : path),
                                      after_ ? get(after_->root(), path) : Node{}})}
            .at(after_ ? *after_ : before_, path));
  }

  void judge_removal() {
    const bool governs = datastore()["spec"]["serviceName"].text() == before_.name();
    if (governs && context_.has_reported(datastore(), "outage", "spec.serviceName")) {
      return;
    }
    report("",
           fmt::format("The release deletes this Service, so {} that use its name no longer reach {}",
                       governs ? "members and clients" : "clients", datastore().name()),
           "Keep it until every client uses another name");
  }

  void judge_cluster_ip() {
    const auto was = before_["spec"]["clusterIP"].text();
    const auto is = (*after_)["spec"]["clusterIP"].text();
    if (!is.empty() && was != is && (!was.empty() || is == "None")) {
      report("spec.clusterIP", "The API server refuses to change a Service's clusterIP, to or from None as well",
             "Revert the edit, or add a Service of another name", "immutable-field");
    }
  }

  // One of the datastores that the Service still leads to; null, with a finding, if there is none.
  const PodOwner* judge_selector() {
    const auto& spec = (*after_)["spec"];
    const auto selector = without_labels(spec["selector"], backends_.runtime_labels);
    const auto now = spec["type"].text() == "ExternalName"
                         ? PodOwners{}
                         : selected_by_service(pods_, before_.ns(), selector, PodIndex::Side::after);
    const auto kept = std::ranges::find_first_of(backends_.owners, now);
    if (kept == backends_.owners.end()) {
      report_lost_pods(now);
      return nullptr;
    }
    if (!pods_.knows_labels_of(**kept) && !without_labels(selector, before_["spec"]["selector"]).is_empty()) {
      report("spec.selector",
             fmt::format(
                 "The selector asks for other labels, and the sources do not show whether the pods of {} have them",
                 datastore().name()),
             "Compare with cluster:, or check with kubectl get pods --show-labels and accept this", "cannot-judge");
    }
    return *kept;
  }

  void report_lost_pods(const PodOwners& now) {
    const bool are_new = std::ranges::all_of(now, [](const PodOwner* owner) {
      return owner->is_datastore && !owner->before && (!owner->has_template || !claim_mounts_of(*owner->after).empty());
    });
    if (!now.empty() && are_new) {
      report("spec.selector",
             fmt::format("The Service moves from {} to {}, which is new and has none of its data", datastore().name(),
                         now.front()->object().name()),
             "Deploy the new one and copy the data first, then move the Service", "data-stranded");
      return;
    }
    report(
        "spec.selector",
        fmt::format("The selector no longer matches the pods of {}, so clients of this Service {}", datastore().name(),
                    now.empty() ? "lose it" : fmt::format("reach {} instead", now.front()->object().name())),
        "Keep the selector and the labels of the running pods in step");
  }

  void judge_ports(const PodOwner& owner) {
    const auto ports = (*after_)["spec"]["ports"].items();
    for (const auto& port : before_["spec"]["ports"].items()) {
      if (serves_metrics(before_, port)) {
        continue;
      }
      const auto same = std::ranges::find_if(ports, [&](const Node& other) {
        return other["port"] == port["port"] && protocol_of(other) == protocol_of(port);
      });
      const auto number = port["port"].spelling();
      if (same == ports.end()) {
        report("spec.ports", fmt::format("Port {} goes, so clients that use it lose {}", number, owner.object().name()),
               "Keep the port until every client uses another");
      } else if (misses_server(port, *same, owner)) {
        report(fmt::format("spec.ports[{}].targetPort", same - ports.begin()),
               fmt::format("Port {} leads to {}, which the pods of {} do not serve", number,
                           target_of(*same).spelling(), owner.object().name()),
               "Keep targetPort and the container's port in step");
      } else if (port["nodePort"].integer() && (*same)["nodePort"].integer() > 0 &&
                 port["nodePort"] != (*same)["nodePort"]) {
        report(fmt::format("spec.ports[{}].nodePort", same - ports.begin()),
               fmt::format("Node port {} goes, so clients outside the cluster lose {}", port["nodePort"].spelling(),
                           owner.object().name()),
               "Keep the node port until every client uses another");
      }
    }
  }

  void judge_exposure() {
    const auto was = before_["spec"]["type"].text();
    const auto is = (*after_)["spec"]["type"].text();
    if ((was == "LoadBalancer" || was == "NodePort") && is != was && is != "LoadBalancer") {
      report(
          "spec.type",
          fmt::format("The Service is no longer a {}, so clients outside the cluster lose {}", was, datastore().name()),
          "Keep the type until those clients have another way in");
    }
  }

  const Object& before_;
  const Object* after_;
  Backends backends_;
  const PodIndex& pods_;
  SurroundingsContext& context_;
};

}  // namespace

void judge_services(const PodIndex& pods, SurroundingsContext& context) {
  for (const auto& service : context.change().from()->objects()) {
    if (!service.is("", "Service") || is_controlled(service)) {
      continue;
    }
    const auto ports = service["spec"]["ports"].items();
    if (!ports.empty() && std::ranges::all_of(ports, [&](const Node& port) { return serves_metrics(service, port); })) {
      continue;
    }
    if (auto backends = backends_of(service, pods); !backends.owners.empty()) {
      ServiceJudge(service, std::move(backends), pods, context).judge();
    }
  }
}

}  // namespace belay::judge
