#include "judge/surroundings/pod_template.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/statefulset.hpp"

namespace belay::judge {
namespace {

// Empty if the volume is no claim, or is read-only. A claim template takes the place of a volume of its name.
std::string writable_claim_behind(const Object& workload, const Node& volume_name) {
  for (const auto& pattern : workload["spec"]["volumeClaimTemplates"].items()) {
    if (pattern["metadata"]["name"] == volume_name) {
      return fmt::format("{}-{}-{}", volume_name.spelling(), workload.name(), first_ordinal_of(workload));
    }
  }
  for (const auto& volume : pod_spec_of(workload)["volumes"].items()) {
    if (volume["name"] == volume_name && !volume["persistentVolumeClaim"]["readOnly"].is_true()) {
      return volume["persistentVolumeClaim"]["claimName"].spelling();
    }
  }
  return {};
}

std::string_view without_final_slash(std::string_view path) {
  return path.size() > 1 && path.ends_with('/') ? path.substr(0, path.size() - 1) : path;
}

}  // namespace

std::vector<ClaimMount> claim_mounts_of(const Object& workload) {
  static const auto containers_field = Path::parse("spec.template.spec.containers");
  std::vector<ClaimMount> found;
  const auto containers = pod_spec_of(workload)["containers"].items();
  for (std::size_t c = 0; c < containers.size(); ++c) {
    for (const auto& [list, place] : {std::pair{"volumeMounts", "mountPath"}, {"volumeDevices", "devicePath"}}) {
      const auto mounts = containers[c][list].items();
      for (std::size_t m = 0; m < mounts.size(); ++m) {
        const auto& mount = mounts[m];
        auto claim = writable_claim_behind(workload, mount["name"]);
        if (claim.empty() || mount["readOnly"].is_true()) {
          continue;
        }
        const auto& sub_path = mount["subPath"].is_empty() ? mount["subPathExpr"] : mount["subPath"];
        found.push_back({std::move(claim), without_final_slash(mount[place].text()),
                         without_final_slash(sub_path.text()), containers[c],
                         containers_field.index(c).key(list).index(m)});
      }
    }
  }
  return found;
}

bool is_metrics_name(std::string_view name) {
  static constexpr std::array<std::string_view, 5> words{"metrics", "exporter", "prometheus", "prom", "monitoring"};
  return std::ranges::any_of(split(name, '-'), [](std::string_view word) { return contains(words, word); });
}

std::vector<Node> container_ports_of(const Object& workload) {
  std::vector<Node> ports;
  for (const auto* list : {"containers", "initContainers"}) {
    for (const auto& container : pod_spec_of(workload)[list].items()) {
      ports.insert(ports.end(), container["ports"].items().begin(), container["ports"].items().end());
    }
  }
  return ports;
}

std::optional<std::int64_t> resolve_port(const Node& port, std::span<const Node> container_ports) {
  if (!port.is_string()) {
    return port.integer();
  }
  for (const auto& declared : container_ports) {
    if (declared["name"] == port) {
      return declared["containerPort"].integer();
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> scaled_count(const Node& count, std::int64_t total, bool rounds_up) {
  const auto text = count.text();
  if (!text.ends_with('%')) {
    return count.integer();
  }
  constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
  const auto percent = parse_integer(text.substr(0, text.size() - 1));
  if (!percent || *percent < 0 || *percent > most) {
    return std::nullopt;
  }
  return (*percent * std::clamp<std::int64_t>(total, 0, most) + (rounds_up ? 99 : 0)) / 100;
}

}  // namespace belay::judge
