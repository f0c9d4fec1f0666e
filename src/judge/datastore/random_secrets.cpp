#include <fmt/core.h>

#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/datastore/checks.hpp"
#include "k8s/secret.hpp"

namespace belay::judge {
namespace {

// Helm and Flux render against the cluster, where a chart can look the old value up. The others cannot.
bool can_look_up(std::optional<Deployer> deployer) {
  return deployer != Deployer::argocd && deployer != Deployer::kubectl;
}

bool is_kept_by_lookup(const Object& secret, std::string_view key) {
  return contains(secret.origin().kept, Path().key("data").key(key)) ||
         contains(secret.origin().kept, Path().key("stringData").key(key));
}

std::vector<std::string> random_keys(const Object& secret, std::optional<Deployer> deployer) {
  std::vector<std::string> keys;
  const auto digests = secret_digests(secret);
  for (const auto& entry : digests.entries()) {
    if (is_random(secret, entry.key) && !(can_look_up(deployer) && is_kept_by_lookup(secret, entry.key))) {
      keys.emplace_back(entry.key.view());
    }
  }
  return keys;
}

// Such as the hash of a password, in the datastore's own spec.
void check_derived_values(const state::Evaluator& evaluator, std::optional<Deployer> deployer,
                          UnplacedFindings& findings) {
  const auto& kept = evaluator.object().origin().kept;
  if (!kept.empty() && evaluator.earlier() && !can_look_up(deployer)) {
    findings.push_back({.rule = "secret-changed",
                        .severity = Severity::disruptive,
                        .path = kept.front(),
                        .message = fmt::format("This comes from a random value that the chart looks up in the cluster. "
                                               "{} cannot do that, so it changes at every render",
                                               name_of(*deployer)),
                        .fix = "Give the value, or name an existing Secret, in the chart's values"});
  }
}

void check_unseen_data(const state::Evaluator& evaluator, std::optional<Deployer> deployer,
                       UnplacedFindings& findings) {
  for (const auto& [query, config] : evaluator.consulted()) {
    if (config != nullptr && config->origin().has_unseen_data && evaluator.earlier() && can_look_up(deployer)) {
      findings.push_back({.rule = "not-judged",
                          .values = Node::list({config->kind(), config->name()}),
                          .message = fmt::format("The chart fills in {} {} by a lookup of something that it does not "
                                                 "make, so the upgrade may change it",
                                                 config->kind(), config->name()),
                          .fix = "Give release:NAME or cluster: as FROM, so that the server's dry run settles it"});
    }
  }
}

}  // namespace

void check_random_secrets(state::Evaluator& evaluator, std::optional<Deployer> deployer, UnplacedFindings& findings) {
  check_derived_values(evaluator, deployer, findings);
  check_unseen_data(evaluator, deployer, findings);
  std::set<ObjectId> seen;
  for (const auto& [query, secret] : evaluator.consulted()) {
    if (secret == nullptr || secret->origin().unstable.empty() || !secret->is("", "Secret") ||
        !seen.insert(secret->id()).second) {
      continue;
    }
    const auto keys = random_keys(*secret, deployer);
    if (keys.empty()) {
      continue;
    }
    const auto* deployed = evaluator.earlier() ? evaluator.context().other->find(secret->id()) : nullptr;
    const bool is_overwritten = !can_look_up(deployer) || !secret->origin().looks_up;
    const auto weight = is_overwritten ? Severity::blocked : Severity::unknown;
    findings.push_back({
        .rule = "secret-changed",
        .severity = deployed ? weight : Severity::advice,
        .values = Node::list({secret->name(), Node::list_of(keys)}),
        .message =
            fmt::format("The chart makes up {} in Secret {} anew at every render, {}", join(keys, ", "), secret->name(),
                        is_overwritten ? "so applying it overwrites the values in use"
                                       : "and its lookup was not seen to keep the values in use"),
        .fix = "Give the values, or name an existing Secret, in the chart's values",
    });
  }
}

}  // namespace belay::judge
