#pragma once

#include <string>
#include <vector>

#include "source/repository/entry_point.hpp"

namespace belay::source {

// Something that is an entry point unless another turns out to deploy it.
struct Candidate {
  // The order in which they are tried.
  enum class Rank { deploys_folders, command, deploying_chart, helmfile, other_helmfile, deploys_charts, plain, chart };

  EntryPoint::Type type = EntryPoint::Type::manifests;
  Rank rank = Rank::plain;
  std::string path;
  std::string file;                        // whatever reads this deploys the candidate
  std::vector<std::string> named_folders;  // the paths that its Kustomizations and Applications have, as written
};

// Looks at the files of the named folder, and renders nothing.
std::vector<Candidate> find_candidates(const Repository& repository);

}  // namespace belay::source
