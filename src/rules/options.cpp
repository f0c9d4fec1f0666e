#include "rules/options.hpp"

#include <algorithm>
#include <array>

namespace belay::inline rules {
namespace {

constexpr std::array<std::string_view, 4> deployer_names{"helm", "argocd", "flux", "kubectl"};

}  // namespace

std::string_view name_of(Deployer deployer) { return deployer_names.at(static_cast<std::size_t>(deployer)); }

std::optional<Deployer> parse_deployer(std::string_view name) {
  const auto* found = std::ranges::find(deployer_names, name);
  return found == deployer_names.end() ? std::nullopt
                                       : std::optional(static_cast<Deployer>(found - deployer_names.begin()));
}

}  // namespace belay::inline rules
