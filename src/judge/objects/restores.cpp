#include "judge/objects/restores.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace belay::judge {
namespace {

// The deployed datastore of the order's own API group that a field such as `clusterName` names.
const Object* target_of_restore(const Object& order, const state::State& from) {
  for (const auto& [key, value] : order["spec"].entries()) {
    for (const auto& datastore :
         lower_case(key).contains("cluster") ? from.datastores() : std::span<const state::Datastore>{}) {
      const auto& target = *datastore.object;
      if (target.name() == value.text() && target.ns() == order.ns() && target.group() == order.group()) {
        return &target;
      }
    }
  }
  return nullptr;
}

}  // namespace

void judge_restores(const state::State& from, const state::State& to, std::vector<Finding>& findings) {
  for (const auto& order : to.inventory().objects()) {
    const bool is_new =
        order.kind().ends_with("Restore") && !order.is_live() && from.inventory().find(order.id()) == nullptr;
    if (const auto* target = is_new ? target_of_restore(order, from) : nullptr) {
      findings.push_back(Finding{
          .rule = "data-deleted",
          .severity = Severity::blocked,
          .message =
              fmt::format("This new {} replaces the data of {} with a backup", order.kind(), target->display_name()),
          .fix = "Accept the finding if that is what you mean; a restore into a new cluster keeps both",
          .values = order["spec"]}
                             .at(order));
    }
  }
}

}  // namespace belay::judge
