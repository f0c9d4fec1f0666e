#pragma once

#include <string>
#include <vector>

namespace belay::migrate {

struct JobOptions {
  std::vector<std::string> crds;  // none: all of them
  std::string ns;
  std::string image;
  bool via_status = false;
  std::vector<std::string> flags;  // passed on to belay migrate
};

// A Job that runs the migration as a Helm or Argo CD hook, with the least RBAC that it needs, as YAML.
std::string job_manifests(const JobOptions& options);

// Throws an Error unless the text has the form PLURAL.GROUP.
void require_crd_name(std::string_view name);

}  // namespace belay::migrate
