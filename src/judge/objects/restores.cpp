#include <fmt/core.h>

#include "judge/families.hpp"
#include "state/evaluator.hpp"

namespace belay::judge {
namespace {

// The deployed datastore that its profile says the object restores a backup over; null if there is none.
const Object* target_of_restore(const Object& order, const state::State& from) {
  for (const auto& datastore : from.datastores()) {
    const auto& restores = datastore.model->restores;
    if (!restores || !order.is(restores->group, restores->kind) || order.ns() != datastore.object->ns()) {
      continue;
    }
    state::Evaluator evaluator(datastore, {&from.inventory()});
    if (state::EvaluationScope(evaluator, restores->block, &evaluator.scope(), {order.root()}).holds(restores->when)) {
      return datastore.object;
    }
  }
  return nullptr;
}

}  // namespace

void judge_restores(const Pairing& pairing, Report& report) {
  const auto& from = *pairing.from();
  for (const auto& order : pairing.to().inventory().objects()) {
    const bool is_new = !order.is_live() && from.inventory().find(order.id()) == nullptr;
    if (const auto* target = is_new ? target_of_restore(order, from) : nullptr) {
      report.findings.push_back(Finding{
          .rule = "data-deleted",
          .message =
              fmt::format("This new {} replaces the data of {} with a backup", order.kind(), target->display_name()),
          .fix = "Accept the finding if that is what you mean; a restore into a new cluster keeps both",
          .values = order["spec"]}
                                    .at(order));
    }
  }
}

}  // namespace belay::judge
