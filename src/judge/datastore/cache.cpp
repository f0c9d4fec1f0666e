#include "judge/datastore/cache.hpp"

#include <algorithm>

namespace belay::judge {
namespace {

// A fleet in which every datastore differs must not be held in memory twice.
constexpr std::size_t most_cached = 1024;

// A summary of one side, which picks the entry to compare with.
Node cache_key(const state::Evaluator* side) {
  if (!side) {
    return {};
  }
  return Node::list({side->object()["metadata"]["name"], side->object()["spec"], side->context().facts,
                     side->run_by() ? side->run_by()->configuration : Node{}});
}

bool equal_but_for_namespace(const Object* one, const Object* other) {
  if (one == nullptr || other == nullptr) {
    return one == other;
  }
  const auto document = [](const Object* object) {
    return object->root().with("metadata", (*object)["metadata"].without("namespace"));
  };
  return one->origin().unstable.empty() && other->origin().unstable.empty() && one->is_live() == other->is_live() &&
         one->origin().has_unseen_data == other->origin().has_unseen_data && document(one) == document(other);
}

// Whether all that went into assessing `cached` is the same for `side`.
bool has_same_inputs(const state::Evaluator* cached, const state::Evaluator* side) {
  if (cached == nullptr || side == nullptr) {
    return cached == side;
  }
  const auto finds_the_same = [&](const auto& lookup) {
    const auto& [query, found] = lookup;
    return equal_but_for_namespace(found,
                                   side->neighbour(query.item(0).text(), query.item(1).text(), query.item(2).text()));
  };
  return &cached->model() == &side->model() && cached->context().crd == side->context().crd &&
         !cached->depends_on_namespace() && cached->borrows_operator() == side->borrows_operator() &&
         cache_key(cached) == cache_key(side) && equal_but_for_namespace(&cached->object(), &side->object()) &&
         std::ranges::all_of(cached->consulted(), finds_the_same);
}

}  // namespace

Assessment AssessmentCache::find_or(const Evaluators& evaluators, std::optional<Deployer> deployer,
                                    const std::function<Assessment()>& assess) {
  const auto key = Node::list({cache_key(evaluators.before.get()), cache_key(evaluators.after.get())}).hash();
  if (const auto found = entries_.find(key); found != entries_.end()) {
    const auto& cached = found->second;
    if (cached.deployer == deployer && has_same_inputs(cached.evaluators.before.get(), evaluators.before.get()) &&
        has_same_inputs(cached.evaluators.after.get(), evaluators.after.get())) {
      return cached.assessment;
    }
  }
  auto assessment = assess();
  if (entries_.size() < most_cached) {
    entries_.try_emplace(key, Cached{evaluators, deployer, assessment});
  }
  return assessment;
}

}  // namespace belay::judge
