#include "k8s/statefulset.hpp"

#include <string>

#include "base/text.hpp"

namespace belay::inline k8s {

bool is_stateful_set(const Object& object) { return object.is("apps", "StatefulSet"); }

std::int64_t first_ordinal_of(const Object& set) { return set["spec"]["ordinals"]["start"].integer().value_or(0); }

std::int64_t replicas_of(const Object& set) { return set["spec"]["replicas"].integer().value_or(1); }

std::int64_t partition_of(const Object& set) {
  return set["spec"]["updateStrategy"]["rollingUpdate"]["partition"].integer().value_or(0);
}

std::optional<std::int64_t> replica_index(const Object& set, std::string_view pod) {
  const auto prefix = std::string(set.name()) + "-";
  const auto ordinal = pod.starts_with(prefix) ? parse_integer(pod.substr(prefix.size())) : std::nullopt;
  const bool is_own = ordinal >= 0 && prefix + std::to_string(*ordinal) == pod;
  return is_own ? std::optional(*ordinal - first_ordinal_of(set)) : std::nullopt;
}

}  // namespace belay::inline k8s
