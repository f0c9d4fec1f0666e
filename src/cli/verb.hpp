#pragma once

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
  std::span<const std::string> all(std::string_view name) const;
  // The last one given.
  std::optional<std::string> value(std::string_view name) const;
  // Throws an Error that names the flag unless its value is a whole number of at least `least`.
  std::optional<long> number(std::string_view name, long least = 0) const;

private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

struct Verb {
  std::string_view name;  // "diff", "profile list"
  std::string_view summary;
  std::vector<Operand> operands;
  std::vector<std::vector<Flag>> flags;  // in groups, so that verbs can share one
  std::vector<std::string_view> examples;
  // Gives the exit status, or throws an Error.
  std::function<int(const Arguments&)> run;
};

// Each file in verbs/ holds one of these for each of its verbs.
struct Registration {
  explicit Registration(Verb verb);
};

}  // namespace belay::cli
