#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"

namespace belay::judge {
namespace {

constexpr std::int64_t highest_port = 65535;

// One peer that may connect to a range of ports.
struct Admission {
  Node peer;  // null for everyone
  std::int64_t first_port = 1;
  std::int64_t last_port = highest_port;
  std::string_view protocol;   // empty for all
  std::string_view port_name;  // if the pods' ports are not known, in place of the range
  const Object* policy = nullptr;
};

// The policies that select one datastore's pods.
struct SelectingPolicies {
  std::vector<const Object*> before;
  std::vector<const Object*> after;
};

bool restricts(const Object& policy, std::string_view direction) {
  const auto& types = policy["spec"]["policyTypes"];
  if (types.is_empty()) {
    return direction == "Ingress" || !policy["spec"]["egress"].is_empty();
  }
  return contains(types.items(), direction, &Node::text);
}

std::vector<Admission> ports_admitted(const Node& rule, std::span<const Node> container_ports) {
  std::vector<Admission> ranges(rule["ports"].is_empty() ? 1 : 0);
  for (const auto& port : rule["ports"].items()) {
    Admission range{.protocol = port["protocol"].is_empty() ? "TCP" : port["protocol"].text()};
    if (const auto number = resolve_port(port["port"], container_ports)) {
      range.first_port = *number;
      range.last_port = port["endPort"].integer().value_or(*number);
    } else {
      range.port_name = port["port"].text();
    }
    ranges.push_back(range);
  }
  return ranges;
}

// Pods that no policy isolates admit everyone.
std::vector<Admission> admissions_of(std::span<const Object* const> policies, std::span<const Node> container_ports) {
  std::vector<Admission> admissions;
  bool is_isolated = false;
  for (const auto* policy : policies) {
    if (!restricts(*policy, "Ingress")) {
      continue;
    }
    is_isolated = true;
    for (const auto& rule : (*policy)["spec"]["ingress"].items()) {
      const auto peers = rule["from"].is_empty() ? Node::list({Node{}}) : rule["from"];
      for (auto admission : ports_admitted(rule, container_ports)) {
        admission.policy = policy;
        for (const auto& peer : peers.items()) {
          admission.peer = peer;
          admissions.push_back(admission);
        }
      }
    }
  }
  return is_isolated ? admissions : std::vector<Admission>(1);
}

// Narrows an admission to the ports that clients use, where the pods declare theirs.
std::vector<Admission> on_client_ports(const Admission& admission, std::span<const Node> container_ports) {
  if (container_ports.empty()) {
    return is_metrics_name(admission.port_name) ? std::vector<Admission>{} : std::vector{admission};
  }
  std::vector<Admission> used;
  for (const auto& port : container_ports) {
    const auto number = port["containerPort"].integer().value_or(0);
    const auto protocol = port["protocol"].is_empty() ? "TCP" : port["protocol"].text();
    if (admission.port_name.empty() && number >= admission.first_port && number <= admission.last_port &&
        (admission.protocol.empty() || admission.protocol == protocol) && !is_metrics_name(port["name"].text())) {
      used.push_back({admission.peer, number, number, protocol, {}, admission.policy});
    }
  }
  return used;
}

bool covers_ports(const Admission& wide, const Admission& narrow) {
  return (wide.protocol.empty() || wide.protocol == narrow.protocol) && wide.first_port <= narrow.first_port &&
         wide.last_port >= narrow.last_port && (wide.port_name.empty() || wide.port_name == narrow.port_name);
}

// Whether `wide` selects whatever `narrow` does.
bool covers_selector(const Node& wide, const Node& narrow) {
  const auto follows = [&](const Node& expression) {
    const bool is_decided = !narrow["matchLabels"][expression["key"].text()].is_null();
    return contains(narrow["matchExpressions"].items(), expression) ||
           (is_decided &&
            selector_matches(Node::map({{"matchExpressions", Node::list({expression})}}), narrow["matchLabels"]));
  };
  return selector_matches(as_label_selector(wide["matchLabels"]), narrow["matchLabels"]) &&
         std::ranges::all_of(wide["matchExpressions"].items(), follows);
}

// The leading bits of an IPv4 range, as text; nothing for any other.
std::optional<std::string> prefix_bits(std::string_view cidr) {
  const auto halves = split(cidr, '/');
  std::string bits;
  for (const auto part : split(halves.front(), '.')) {
    bits += fmt::format("{:08b}", parse_integer(part).value_or(-1));
  }
  const auto length = parse_integer(halves.back()).value_or(-1);
  if (bits.size() != 32 || bits.contains('-') || length < 0) {
    return std::nullopt;
  }
  return bits.substr(0, static_cast<std::size_t>(length));
}

bool covers_addresses(const Node& wide, const Node& narrow) {
  const auto outer = prefix_bits(wide["cidr"].text());
  const auto inner = prefix_bits(narrow["cidr"].text());
  return (wide["cidr"] == narrow["cidr"] || (outer && inner && inner->starts_with(*outer))) &&
         std::ranges::all_of(wide["except"].items(),
                             [&](const Node& range) { return contains(narrow["except"].items(), range); });
}

bool covers_peer(const Node& wide, const Node& narrow, std::string_view ns) {
  if (wide.is_null() || narrow.is_null()) {
    return wide.is_null();
  }
  if (!wide["ipBlock"].is_null() || !narrow["ipBlock"].is_null()) {
    return covers_addresses(wide["ipBlock"], narrow["ipBlock"]);
  }
  const auto namespaces_of = [&](const Node& peer) {
    const auto& written = peer["namespaceSelector"];
    return written.is_null() ? as_label_selector(Node::map({{"kubernetes.io/metadata.name", ns}})) : written;
  };
  return covers_selector(namespaces_of(wide), namespaces_of(narrow)) &&
         covers_selector(wide["podSelector"], narrow["podSelector"]);
}

// Whether the peer is workloads of the source, each of which goes or is still admitted, under whatever labels.
bool follows_its_workloads(const Node& peer, std::span<const Node> peers_after, std::string_view ns,
                           const PodIndex& pods) {
  if (peer["podSelector"].is_empty() || !peer["namespaceSelector"].is_null()) {
    return false;
  }
  const auto clients = pods.selected(ns, peer["podSelector"], PodIndex::Side::before);
  return !clients.empty() && std::ranges::all_of(clients, [&](const PodOwner* client) {
    if (!client->after || !client->has_template) {
      return client->after == nullptr;
    }
    const auto as_peer = Node::map({{"podSelector", as_label_selector(pod_labels_of(*client->after))}});
    return std::ranges::any_of(peers_after, [&](const Node& other) { return covers_peer(other, as_peer, ns); });
  });
}

std::string describe_peer(const Node& peer) {
  if (peer.is_null()) {
    return "every client";
  }
  if (!peer["ipBlock"].is_null()) {
    return "all of " + peer["ipBlock"]["cidr"].spelling();
  }
  const auto labelled = [](const Node& selector) {
    const auto labels = mapped(selector["matchLabels"].entries(), [](const Entry& label) {
      return fmt::format("{}={}", label.key.view(), label.value.spelling());
    });
    return labels.empty() ? std::string() : " with " + join(labels, ",");
  };
  const auto& namespaces = peer["namespaceSelector"];
  return fmt::format("all pods{} in {}", labelled(peer["podSelector"]),
                     namespaces.is_null() ? "its namespace" : "namespaces" + labelled(namespaces));
}

// The first admission that the change takes away.
std::optional<Admission> lost_admission(const PodOwner& owner, const SelectingPolicies& policies,
                                        const PodIndex& pods) {
  const auto ns = owner.object().ns();
  const auto ports = owner.has_template ? container_ports_of(*owner.after) : std::vector<Node>{};
  const auto after = admissions_of(policies.after, ports);
  for (const auto& admitted : admissions_of(policies.before, ports)) {
    for (const auto& used : on_client_ports(admitted, ports)) {
      std::vector<Node> peers;
      for (const auto& other : after) {
        if (covers_ports(other, used)) {
          peers.push_back(other.peer);
        }
      }
      if (std::ranges::none_of(peers, [&](const Node& peer) { return covers_peer(peer, used.peer, ns); }) &&
          !follows_its_workloads(used.peer, peers, ns, pods)) {
        return used;
      }
    }
  }
  return std::nullopt;
}

// The policy that leaves pods no way out at all; null if they have one.
const Object* denies_all_egress(std::span<const Object* const> policies) {
  const Object* denying = nullptr;
  for (const auto* policy : policies) {
    if (restricts(*policy, "Egress")) {
      if (!(*policy)["spec"]["egress"].is_empty()) {
        return nullptr;
      }
      denying = policy;
    }
  }
  return denying;
}

void judge_policies_of(const PodOwner& owner, const SelectingPolicies& policies, const PodIndex& pods,
                       SurroundingsContext& context) {
  const auto report = [&](const Object& policy, std::string_view field, std::string message) {
    const auto spec_of = [](const Object* each) { return (*each)["spec"]; };
    context.add(Finding{.rule = "outage",
                        .message = std::move(message),
                        .fix = "Keep a rule that admits them, or accept this if none of them needs it",
                        .source = "https://kubernetes.io/docs/concepts/services-networking/network-policies/",
                        .values = Node::list({owner.object().name(), Node::list(mapped(policies.after, spec_of))})}
                    .at(policy, Path().key("spec").key(field)));
  };
  const auto name = owner.object().name();
  if (const auto lost = lost_admission(owner, policies, pods)) {
    const auto isolating =
        std::ranges::find_if(policies.after, [](const Object* each) { return restricts(*each, "Ingress"); });
    const auto* edited = lost->policy ? context.change().after(lost->policy->id()) : *isolating;
    const auto port = lost->first_port == lost->last_port ? fmt::format(" on port {}", lost->first_port) : "";
    report(edited ? *edited : *lost->policy, "ingress",
           admissions_of(policies.after, {}).empty()
               ? fmt::format("No NetworkPolicy admits anyone to {}, so its clients are cut off", name)
               : fmt::format("NetworkPolicies no longer admit {} to {}{}", describe_peer(lost->peer), name, port));
  }
  const auto* denying = denies_all_egress(policies.after);
  if (denying != nullptr && owner.members > 1 && denies_all_egress(policies.before) == nullptr) {
    report(*denying, "egress", fmt::format("The members of {} may open no connection, so they lose each other", name));
  }
}

}  // namespace

void judge_network_policies(const PodIndex& pods, SurroundingsContext& context) {
  const auto& change = context.change();
  std::map<const PodOwner*, SelectingPolicies> by_owner;  // in the order of the owners
  const auto add = [&](const Object& policy, PodIndex::Side side) {
    for (const auto* owner : pods.selected(policy.ns(), policy["spec"]["podSelector"], side)) {
      if (owner->is_datastore && owner->stays()) {
        (side == PodIndex::Side::before ? by_owner[owner].before : by_owner[owner].after).push_back(&policy);
      }
    }
  };
  for (const auto& object : change.from()->objects()) {
    if (object.is("networking.k8s.io", "NetworkPolicy")) {
      add(object, PodIndex::Side::before);
      if (change.after(object.id()) == &object) {
        add(object, PodIndex::Side::after);
      }
    }
  }
  for (const auto& object : change.to().objects()) {
    if (object.is("networking.k8s.io", "NetworkPolicy")) {
      add(object, PodIndex::Side::after);
    }
  }
  for (const auto& [owner, policies] : by_owner) {
    judge_policies_of(*owner, policies, pods, context);
  }
}

}  // namespace belay::judge
