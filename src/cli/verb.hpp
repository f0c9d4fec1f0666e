#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace belay::cli {

struct Flag {
  std::string_view name;        // "--output"
  std::string_view value_name;  // "FORMAT"; empty for a switch
  std::string_view help;
  std::string_view short_name;  // "-o"
  bool repeats = false;
  std::string_view choices;  // "text json", for a shell to complete
};

struct Operand {
  enum class Count { one, optional, any, at_least_one };

  std::string_view name;  // "FROM"
  std::string_view help;
  Count count = Count::one;
};

// What was typed after a verb, by the name of the flag or operand.
class Arguments {
public:
  void add(std::string_view name, std::string value) { given_[std::string(name)].push_back(std::move(value)); }

  bool has(std::string_view name) const { return given_.contains(name); }
  const std::vector<std::string>& all(std::string_view name) const;
  // The last one given.
  std::optional<std::string> value(std::string_view name) const;
  // Throws an Error that names the flag unless its value is a whole number of at least `least`.
  std::optional<long> number(std::string_view name, long least = 0) const;
  // The same unless it is a time.
  std::optional<std::chrono::milliseconds> time(std::string_view name) const;

private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

// `30s` or `1h30m`; a bare number is seconds.
std::optional<std::chrono::milliseconds> parse_time_flag(std::string_view text);

struct Verb {
  std::string_view name;  // "diff", "profile list"
  std::string_view summary;
  std::vector<Operand> operands;
  std::vector<std::vector<Flag>> flags;  // in groups, so that verbs can share one
  std::vector<std::string_view> examples;
  // Gives the exit status, or throws an Error.
  std::function<int(const Arguments&)> run;
};

// Defined in verbs/, and listed by `verbs()`.
extern const Verb show_verb, check_verb, diff_verb, plan_verb, set_verb, apply_verb, wait_verb;
extern const Verb guard_helm_verb, guard_policy_verb, guard_job_verb, guard_live_verb;
extern const Verb notes_verb, migrate_verb, probe_verb, doctor_verb;
extern const Verb release_check_verb, release_next_verb, release_changelog_verb, release_cut_verb;
extern const Verb profile_list_verb, profile_lint_verb, profile_test_verb, profile_explain_verb, profile_import_verb;

// Every verb, in the order that help shows. Each has `--config` and `--help` as its last group, and no flag twice.
std::span<const Verb> verbs();
// The verbs whose name starts with this word: `diff` alone, or all of `profile ...`.
std::vector<const Verb*> verbs_under(std::string_view word);
// By its long or short name; null if the verb has no such flag.
const Flag* find_flag(const Verb& verb, std::string_view name);

// Parses the words after a verb's name. Throws an Error unless they fit the verb or ask for its help.
Arguments parse_arguments(const Verb& verb, std::span<const std::string> words);

}  // namespace belay::cli
