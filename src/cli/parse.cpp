#include <getopt.h>

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "cli/help/help.hpp"
#include "cli/help/suggest.hpp"
#include "cli/plugin.hpp"
#include "cli/verb.hpp"

namespace belay::cli {
namespace {

[[noreturn]] void refuse_usage(const Verb& verb, std::string_view fault) {
  throw Error("{}\nusage: {}\nRun '{} {} --help' for its flags and examples.", fault, synopsis(verb), program_name(),
              verb.name);
}

// Adds the flags to `arguments`, and returns the operands.
std::vector<std::string> parse_flags(const Verb& verb, std::vector<std::string> words, Arguments& arguments) {
  std::vector<std::string_view> names;
  std::vector<option> long_options;
  std::string short_options = "-:";  // return operands in order as code 1, and a missing value as ':'
  for (const auto& flag : std::views::join(verb.flags)) {
    const bool is_switch = flag.value_name.empty();
    names.push_back(flag.name);
    long_options.push_back({&flag.name[2], is_switch ? optional_argument : required_argument, nullptr, 0});
    if (!flag.short_name.empty()) {
      short_options += fmt::format("{}{}", flag.short_name.back(), is_switch ? "" : ":");
    }
  }
  long_options.emplace_back();
  std::vector<char*> argv{program_invocation_name};
  std::ranges::transform(words, std::back_inserter(argv), [](std::string& word) { return word.data(); });
  const auto next = std::bind_front(getopt_long, static_cast<int>(argv.size()), argv.data(), short_options.c_str(),
                                    long_options.data(), nullptr);

  std::vector<std::string> operands;
  for (int at = optind, code = next(); code != -1; at = optind, code = next()) {
    if (code == 1) {
      operands.emplace_back(optarg);
      continue;
    }
    // Looked up by its full name, because getopt_long also accepts abbreviations.
    const std::string_view word = argv[static_cast<std::size_t>(at)];
    const auto name = word.substr(0, word.find('='));
    const std::string letter{'-', static_cast<char>(code == ':' ? optopt : code)};
    const auto* flag = find_flag(verb, word.starts_with("--") ? name : letter);
    if (!flag) {
      refuse_usage(verb, fmt::format("{} has no flag {}{}", verb.name, name, suggestion(name, names)));
    }
    const std::string value = optarg ? optarg : "true";
    if (code == ':') {
      refuse_usage(verb, fmt::format("{} needs a value", flag->name));
    } else if (!flag->value_name.empty() || value == "true") {
      arguments.add(flag->name, value);
    } else if (value != "false") {
      refuse_usage(verb, fmt::format("{} takes no value, or true or false", flag->name));
    }
  }
  operands.insert(operands.end(), argv.begin() + optind, argv.end());
  return operands;
}

// Each operand takes as many words as it may, leaving enough for the required ones after it.
void assign_operands(const Verb& verb, std::span<const std::string> words, Arguments& arguments) {
  using enum Operand::Count;
  const auto is_required = [](const Operand& operand) { return operand.count == one || operand.count == at_least_one; };
  auto required = static_cast<std::size_t>(std::ranges::count_if(verb.operands, is_required));
  for (const auto& operand : verb.operands) {
    const std::size_t least = is_required(operand) ? 1 : 0;
    if (words.size() < least) {
      refuse_usage(verb, fmt::format("{} needs {}", verb.name, operand.name));
    }
    required -= least;
    const auto spare = std::max(least, words.size() - std::min(required, words.size()));
    const auto count = operand.count == any || operand.count == at_least_one ? spare : std::min<std::size_t>(spare, 1);
    for (const auto& word : words.first(count)) {
      arguments.add(operand.name, word);
    }
    words = words.subspan(count);
  }
  if (!words.empty()) {
    // The word itself is not repeated: it may be part of a connection string.
    refuse_usage(verb, fmt::format("{} was given {} too many", verb.name,
                                   words.size() == 1 ? "one argument" : fmt::format("{} arguments", words.size())));
  }
}

}  // namespace

Arguments parse_arguments(const Verb& verb, std::span<const std::string> words) {
  Arguments arguments;
  const auto operands = parse_flags(verb, {words.begin(), words.end()}, arguments);
  if (!arguments.has("--help")) {
    assign_operands(verb, operands, arguments);
    restore_helm_flags(verb, arguments);
  }
  return arguments;
}

}  // namespace belay::cli
