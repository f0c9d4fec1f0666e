#include "judge/datastore/random_secrets.hpp"

#include <fmt/core.h>

#include <set>

#include "base/text.hpp"
#include "k8s/secret.hpp"

namespace belay::judge {
namespace {

std::vector<std::string> random_keys(const Object& secret) {
  std::vector<std::string> keys;
  const auto digests = secret_digests(secret);
  for (const auto& entry : digests.entries()) {
    if (is_random(secret, entry.key)) {
      keys.emplace_back(entry.key.view());
    }
  }
  return keys;
}

}  // namespace

void check_random_secrets(state::Evaluator& evaluator, std::optional<Deployer> deployer, UnplacedFindings& findings) {
  std::set<ObjectId> seen;
  for (const auto& [query, secret] : evaluator.consulted()) {
    if (secret == nullptr || secret->origin().unstable.empty() || !secret->is("", "Secret") ||
        !seen.insert(secret->id()).second) {
      continue;
    }
    const auto keys = random_keys(*secret);
    if (keys.empty()) {
      continue;
    }
    const auto* deployed = evaluator.earlier() ? evaluator.context().other->find(secret->id()) : nullptr;
    // Helm and Flux render against the cluster, where a chart can look the old value up. The others cannot.
    const bool is_overwritten =
        deployer == Deployer::argocd || deployer == Deployer::kubectl || !secret->origin().looks_up;
    const auto weight = is_overwritten ? Severity::blocked : Severity::unknown;
    findings.push_back({
        .rule = "secret-changed",
        .severity = deployed ? weight : Severity::advice,
        .values = Node::list({secret->name(), Node::list_of(keys)}),
        .message =
            fmt::format("The chart makes up {} in Secret {} anew at every render, {}", join(keys, ", "), secret->name(),
                        is_overwritten ? "so applying it overwrites the values in use"
                                       : "so the values in use survive only if it looks them up in the cluster"),
        .fix = "Give the values, or name an existing Secret, in the chart's values",
    });
  }
}

}  // namespace belay::judge
