#include "doctor/fix.hpp"

#include <fmt/core.h>

namespace belay::doctor {

bool delete_stuck_pods(const Diagnosis& diagnosis, const FixOptions& options) {
  if (diagnosis.replaceable.empty()) {
    options.say("Nothing here can be fixed without a risk to data; each finding has its command.");
  }
  bool has_changed = false;
  for (const auto& pod : diagnosis.replaceable) {
    const auto name = pod.display_name();
    if (options.dry_run) {
      options.say(fmt::format("Would delete pod {}.", name));
    } else if (options.confirm(fmt::format("Delete pod {}, so that it is made anew?", name))) {
      kube::Client client(options.cluster);
      const bool is_deleted = kube::try_write([&] { client.remove(pod); });
      options.say(is_deleted ? fmt::format("Deleted pod {}.", name)
                             : fmt::format("Pod {} changed meanwhile, and was left alone.", name));
      has_changed = true;
    }
  }
  return has_changed;
}

}  // namespace belay::doctor
