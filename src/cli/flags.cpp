#include "cli/flags.hpp"

#include "base/lists.hpp"

namespace belay::cli {

std::vector<Flag> output_flags() {
  return {{"--output", "FORMAT", "text (the default), json or markdown", "-o", false, "text json markdown"},
          {"--verbose", "", "Show everything in full, with nothing grouped or left out", "-v"}};
}

std::vector<Flag> verdict_flags() {
  return {{"--fail-on", "VERDICT", "The least verdict that fails: disruptive (the default), unknown or blocked", "",
           false, "disruptive unknown blocked"},
          {"--accept", "RULE[:OBJECT]", "Show this finding, but do not count it", "", true}};
}

std::vector<Flag> judging_flags() {
  auto flags = verdict_flags();
  append(flags, {{"--allow-registry", "PREFIX", "Allow images only from here", "", true},
                 {"--require-digest", "", "Require every image to be pinned by digest"},
                 {"--kube-version", "VERSION", "The cluster's Kubernetes version, such as 1.33"},
                 {"--max-lag", "N", "How many minors a resource may trail its operator (default 1)"},
                 {"--fact", "[DB:]NAME=VALUE", "What manifests cannot show, such as fcv=7.0", "", true},
                 {"--probe", "[DB=]env:NAME|file:PATH", "Learn facts from the database whose URI is there", "", true},
                 {"--deployer", "TOOL", "helm, argocd, flux or kubectl (default: as the labels tell)", "", false,
                  "helm argocd flux kubectl"}});
  append(flags, profile_flags());
  return flags;
}

std::vector<Flag> profile_flags() {
  return {
      {"--profiles", "DIR", "Add the profiles in this directory or .tar.gz, which override built-in files", "", true}};
}

std::vector<Flag> source_flags() {
  return {{"--values", "[CHART=]FILE", "Values for a chart (default: those of its deployed release)", "-f", true},
          {"--set", "[CHART:]KEY=VALUE", "One value for a chart, as helm takes it", "", true},
          {"--namespace", "NAME", "Where objects that name no namespace land", "-n"},
          {"--release", "NAME", "The release name to render a chart under; for several, CHART=NAME,CHART=NAME"},
          {"--cluster", "NAME", "In a repository, only this cluster or environment"},
          {"--offline", "", "Open no connection: take charts from the cache alone"},
          {"--chart-mirror", "[PREFIX=]URL|DIR", "Fetch charts from here instead", "", true},
          {"--render", "GLOB=COMMAND", "Render the matching files or directories with a command, which gets each as $1",
           "", true},
          {"--allow-exec", "", "Let plugins and hooks in the repository run"}};
}

std::vector<Flag> two_source_flags() {
  auto flags = source_flags();
  append(flags, {{"--from-values", "FILE", "Values for FROM alone, over those of -f", "", true},
                 {"--to-values", "FILE", "Values for TO alone, over those of -f", "", true},
                 {"--from-set", "KEY=VALUE", "One value for FROM alone", "", true},
                 {"--to-set", "KEY=VALUE", "One value for TO alone", "", true}});
  return flags;
}

std::vector<Flag> pull_request_flags() {
  return {{"--base", "REV", "Judge the working tree against its merge base with REV, which also sets the bar"}};
}

std::vector<Flag> cluster_flags() {
  return {{"--kubeconfig", "FILE", "The kubeconfig to use (default: $KUBECONFIG, or ~/.kube/config)"},
          {"--context", "NAME", "The kubeconfig context to use"}};
}

std::vector<Flag> writing_flags() {
  return {{"--yes", "", "Go ahead without asking", "-y"},
          {"--dry-run", "", "Say what would be done, and change nothing"}};
}

}  // namespace belay::cli
