#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "base/version.hpp"
#include "rules/facts.hpp"

namespace belay::inline rules {

// The tools that apply manifests. They differ in what they prune and in how they treat CRDs.
enum class Deployer { helm, argocd, flux, kubectl };

inline constexpr std::array<std::string_view, 4> deployer_names{"helm", "argocd", "flux", "kubectl"};

inline std::string_view name_of(Deployer deployer) { return deployer_names.at(static_cast<std::size_t>(deployer)); }
inline std::optional<Deployer> parse_deployer(std::string_view name) {
  return enum_named<Deployer>(deployer_names, name);
}
inline bool is_gitops(std::optional<Deployer> tool) { return tool == Deployer::argocd || tool == Deployer::flux; }

// The user's permission to go ahead despite a finding.
struct Acceptance {
  std::string rule;
  std::string object;  // `NAME`, `NAMESPACE/NAME` or `KIND/NAMESPACE/NAME`; empty for all
  std::string change;  // a Finding::change_id; empty for any change
};

// Everything besides the states that a judgement depends on.
struct Options {
  std::vector<std::string> allowed_registries;  // none: any
  bool require_digest = false;
  std::optional<Version> kube_version;
  int max_lag = 1;
  std::vector<Fact> facts;  // look them up through Facts
  std::vector<Acceptance> acceptances;
  std::optional<Deployer> deployer;  // none: inferred
};

}  // namespace belay::inline rules
