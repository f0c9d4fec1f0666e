#include "judge/precedents.hpp"

#include <algorithm>

namespace belay {
namespace {

// A fleet in which every datastore differs must not be held twice over.
constexpr std::size_t most_precedents = 1024;

Node address_of(const void* pointer) { return reinterpret_cast<std::intptr_t>(pointer); }

Node apart_from_namespace(const Object* object) {
  return object ? object->root().with("metadata", (*object)["metadata"].without("namespace")) : Node{};
}

void add_circumstances(const Subject* subject, std::vector<Node>& key) {
  if (!subject) {
    key.emplace_back();
    return;
  }
  const auto* running = subject->run_by();
  key.insert(key.end(), {address_of(&subject->model()), address_of(subject->surroundings().crd),
                         apart_from_namespace(&subject->object()), subject->object().is_live(),
                         running ? running->configuration : Node{}, subject->surroundings().facts});
}

}  // namespace

const Assessment& Precedents::recall_or(Subjects& subjects, std::optional<Deployer> deployer,
                                        const std::function<Assessment()>& assess) {
  std::vector<Node> circumstances{deployer ? static_cast<int>(*deployer) : -1};
  add_circumstances(subjects.before.get(), circumstances);
  add_circumstances(subjects.after.get(), circumstances);
  auto key = Node::take_list(circumstances);

  const auto still_holds = [&](const Lookup& lookup) {
    const auto& query = lookup.query;
    auto& subject = lookup.before ? *subjects.before : *subjects.after;
    const auto* found = subject.find(query.item(0).text(), query.item(1).text(), query.item(2).text());
    return apart_from_namespace(found) == lookup.answer && (!found || found->origin().unstable.empty());
  };
  const auto known = precedents_.find(key);
  if (known != precedents_.end() && std::ranges::all_of(known->second.lookups, still_holds)) {
    return known->second.assessment;
  }

  latest_ = assess();
  std::vector<Lookup> lookups;
  for (const auto* subject : {subjects.before.get(), subjects.after.get()}) {
    if (known != precedents_.end() || precedents_.size() == most_precedents ||
        (subject && subject->depends_on_namespace())) {
      return latest_;
    }
    for (const auto& [query, found] : subject ? subject->consulted() : decltype(subject->consulted()){}) {
      if (found && !found->origin().unstable.empty()) {
        return latest_;
      }
      lookups.push_back({subject == subjects.before.get(), query, apart_from_namespace(found)});
    }
  }
  return precedents_.emplace(std::move(key), Precedent{std::move(lookups), std::move(latest_)})
      .first->second.assessment;
}

}  // namespace belay
