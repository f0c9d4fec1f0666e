#include "judge/families.hpp"
#include "judge/surroundings/context.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_index.hpp"

namespace belay::judge {

void judge_surroundings(const Pairing& pairing, Report& report) {
  SurroundingsContext context(pairing, report);
  judge_workload_validity(context);
  judge_shared_claims(context);
  if (!pairing.from()) {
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
