#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "k8s/object.hpp"

// Reads the pod template of a workload.
namespace belay::judge {

inline const Node& pod_spec_of(const Object& workload) { return workload["spec"]["template"]["spec"]; }
inline const Node& pod_labels_of(const Object& workload) { return workload["spec"]["template"]["metadata"]["labels"]; }

// A claim that a container mounts and may write to.
struct ClaimMount {
  std::string claim;  // for a claim template, that of the first pod
  std::string_view path;
  std::string_view sub_path;
  Node container;
  Path field;  // the mount, in the workload
};

// Init containers do not count: what only they mount is not where the server keeps its data.
std::vector<ClaimMount> claim_mounts_of(const Object& workload);

// A port of the pods or of a Service that serves metrics, to go by its name. No client of the data uses it.
bool is_metrics_name(std::string_view name);

// The `ports` of all its containers.
std::vector<Node> container_ports_of(const Object& workload);
// The number of a port that is given by number or by name; nothing if no port has that name.
std::optional<std::int64_t> resolve_port(const Node& port, std::span<const Node> container_ports);

// A count that is a number or a percentage of `total`; nothing if it is neither.
std::optional<std::int64_t> scaled_count(const Node& count, std::int64_t total, bool rounds_up = false);

}  // namespace belay::judge
