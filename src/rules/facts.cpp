#include "rules/facts.hpp"

namespace belay::inline rules {
namespace {

std::string_view name_without_namespace(std::string_view name) { return name.substr(name.find('/') + 1); }

}  // namespace

Facts::Facts(std::span<const Fact> given) {
  for (const auto& fact : given) {
    auto& values = by_datastore_[fact.datastore];
    values = values.with(fact.name, fact.value);
  }
}

Node Facts::of(std::string_view display_name) const {
  Node values;
  for (const auto key : {std::string_view(), name_without_namespace(display_name), display_name}) {
    if (const auto found = by_datastore_.find(key); found != by_datastore_.end()) {
      for (const auto& [name, value] : found->second.entries()) {
        values = values.with(name, value);
      }
    }
  }
  return values;
}

void add_probed_facts(std::vector<Fact>& facts, std::span<const Fact> probed) {
  for (const auto& answer : probed) {
    std::erase_if(facts, [&](const Fact& fact) {
      return fact.name == answer.name && (answer.datastore.empty() || answer.datastore == fact.datastore ||
                                          answer.datastore == name_without_namespace(fact.datastore));
    });
    facts.push_back(answer);
  }
}

}  // namespace belay::inline rules
