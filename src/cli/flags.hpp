#pragma once

#include <vector>

#include "cli/verb.hpp"

// The flags that verbs share. Settings (cli/settings.hpp) reads them. A verb may list groups that overlap.
namespace belay::cli {

// -o, --verbose
std::vector<Flag> output_flags();
// --fail-on, --accept: for any verb that ends in a verdict.
std::vector<Flag> verdict_flags();
// Those, and everything else that a judgement depends on.
std::vector<Flag> judging_flags();
// --profiles
std::vector<Flag> profile_flags();
// -f, --set, -n, --release, and how repositories are rendered
std::vector<Flag> source_flags();
// Those, and --from-values, --to-values, --from-set and --to-set: for verbs that take FROM and TO.
std::vector<Flag> two_source_flags();
// --base
std::vector<Flag> pull_request_flags();
// --kubeconfig, --context
std::vector<Flag> cluster_flags();
// --yes, --dry-run
std::vector<Flag> writing_flags();

}  // namespace belay::cli
