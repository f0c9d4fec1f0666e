#include "cli/verb.hpp"

#include <ranges>
#include <set>

#include "base/duration.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::cli {
namespace {

Verb with_common_flags(Verb verb) {
  verb.flags.push_back({{"--config", "FILE", "Take defaults from this file instead of the nearest belay.yaml"},
                        {"--help", "", "Show this help", "-h"}});
  std::set<std::string_view> seen;
  for (auto& group : verb.flags) {
    std::erase_if(group, [&](const Flag& flag) { return !seen.insert(flag.name).second; });
  }
  std::erase_if(verb.flags, [](const auto& group) { return group.empty(); });
  return verb;
}

}  // namespace

const std::vector<std::string>& Arguments::all(std::string_view name) const {
  static const std::vector<std::string> none;
  const auto found = given_.find(name);
  return found == given_.end() ? none : found->second;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
  const auto& values = all(name);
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

std::optional<std::chrono::milliseconds> Arguments::time(std::string_view name) const {
  const auto text = value(name);
  const auto parsed = text ? parse_time_flag(*text) : std::nullopt;
  if (text && !parsed) {
    throw Error("{} takes a time such as 30s, 5m or 2h, not '{}'", name, *text);
  }
  return parsed;
}

std::optional<std::chrono::milliseconds> parse_time_flag(std::string_view text) {
  const auto to_time = [](std::int64_t count) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::nanoseconds(count));
  };
  return parse_duration_flag(text).transform(to_time);
}

std::span<const Verb> verbs() {
  static const auto all = mapped(std::vector{show_verb,
                                             check_verb,
                                             diff_verb,
                                             plan_verb,
                                             set_verb,
                                             apply_verb,
                                             wait_verb,
                                             guard_helm_verb,
                                             guard_policy_verb,
                                             guard_job_verb,
                                             guard_live_verb,
                                             notes_verb,
                                             migrate_verb,
                                             probe_verb,
                                             doctor_verb,
                                             release_check_verb,
                                             release_next_verb,
                                             release_changelog_verb,
                                             release_cut_verb,
                                             profile_list_verb,
                                             profile_lint_verb,
                                             profile_test_verb,
                                             profile_explain_verb,
                                             profile_import_verb},
                                 with_common_flags);
  return all;
}

std::vector<const Verb*> verbs_under(std::string_view word) {
  std::vector<const Verb*> found;
  for (const auto& verb : verbs()) {
    if (verb.name.substr(0, verb.name.find(' ')) == word) {
      found.push_back(&verb);
    }
  }
  return found;
}

const Flag* find_flag(const Verb& verb, std::string_view name) {
  for (const auto& flag : std::views::join(verb.flags)) {
    if (flag.name == name || (flag.short_name == name && !name.empty())) {
      return &flag;
    }
  }
  return nullptr;
}

}  // namespace belay::cli
