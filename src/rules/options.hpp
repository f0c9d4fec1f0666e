#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/version.hpp"
#include "rules/facts.hpp"

namespace belay::inline rules {

// The tools that apply manifests. They differ in what they prune and in how they treat CRDs.
enum class Deployer { helm, argocd, flux, kubectl };

std::string_view name_of(Deployer deployer);
std::optional<Deployer> parse_deployer(std::string_view name);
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
