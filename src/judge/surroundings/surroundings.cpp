#include "judge/surroundings/surroundings.hpp"

#include "judge/surroundings/context.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_index.hpp"

namespace belay::judge {

void judge_surroundings(const Pairing& pairing, const Change& change, Report& report) {
  SurroundingsContext context(pairing, change, report);
  judge_workload_validity(context);
  judge_shared_claims(context);
  if (!change.from()) {
    return;
  }
  judge_pod_references(context);
  judge_rollouts(context);
  judge_mounted_claims(context);
  judge_replacements(context);
  const PodIndex pods(context);
  judge_services(pods, context);
  judge_network_policies(pods, context);
}

}  // namespace belay::judge
