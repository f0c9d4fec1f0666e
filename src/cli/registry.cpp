#include "cli/registry.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace belay::cli {
namespace {

std::vector<Verb>& registered() {
  static std::vector<Verb> all;
  return all;
}

std::string_view first_word(std::string_view name) { return name.substr(0, name.find(' ')); }

std::ptrdiff_t rank_of(const Verb& verb) {
  const auto order = split("show check diff plan set apply wait guard notes migrate probe doctor release profile", ' ');
  return std::ranges::find(order, first_word(verb.name)) - order.begin();
}

}  // namespace

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = given_.find(name);
  return found == given_.end() ? std::span<const std::string>{} : found->second;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
  const auto values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<long> Arguments::number(std::string_view name, long least) const {
  const auto text = value(name);
  const auto parsed = text ? parse_integer(*text) : std::nullopt;
  if (text && (!parsed || *parsed < least)) {
    throw Error("{} takes a whole number of at least {}, not '{}'", name, least, *text);
  }
  return parsed;
}

Registration::Registration(Verb verb) {
  verb.flags.push_back({{"--config", "FILE", "Take defaults from this file instead of the nearest belay.yaml"},
                        {"--help", "", "Show this help", "-h"}});
  std::set<std::string_view> seen;
  for (auto& group : verb.flags) {
    std::erase_if(group, [&](const Flag& flag) { return !seen.insert(flag.name).second; });
  }
  std::erase_if(verb.flags, [](const auto& group) { return group.empty(); });
  auto& all = registered();
  const auto place = std::ranges::upper_bound(all, rank_of(verb), {}, rank_of);
  all.insert(place, std::move(verb));
}

std::span<const Verb> verbs() { return registered(); }

std::vector<const Verb*> verbs_under(std::string_view word) {
  std::vector<const Verb*> found;
  for (const auto& verb : verbs()) {
    if (first_word(verb.name) == word) {
      found.push_back(&verb);
    }
  }
  return found;
}

const Flag* find_flag(const Verb& verb, std::string_view name) {
  for (const auto& group : verb.flags) {
    for (const auto& flag : group) {
      if (flag.name == name || (flag.short_name == name && !name.empty())) {
        return &flag;
      }
    }
  }
  return nullptr;
}

}  // namespace belay::cli
