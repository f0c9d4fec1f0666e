#include "cli/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/error.hpp"
#include "cli/help/help.hpp"
#include "cli/plugin.hpp"
#include "cli/help/suggest.hpp"

namespace belay::cli {
namespace {

[[noreturn]] void refuse_usage(const Verb& verb, std::string_view fault) {
  throw Error("{}\nusage: {}\nRun '{} {} --help' for its flags and examples.", fault, synopsis(verb), program_name(),
              verb.name);
}

void declare_flag(CLI::App& parser, const Flag& flag, Arguments& arguments) {
  const auto names = fmt::format("{}{}{}", flag.short_name, flag.short_name.empty() ? "" : ",", flag.name);
  if (flag.value_name.empty()) {
    parser.add_flag_callback(names, [&] { arguments.add(flag.name, "true"); });
  } else {
    parser.add_option(names)->take_all()->each([&](const std::string& value) { arguments.add(flag.name, value); });
  }
}

// CLI11 wants the words last first. It reads `--flag=` as lacking its value, and would take the next word.
std::vector<std::string> for_parser(std::span<const std::string> words) {
  std::vector<std::string> parts;
  for (const auto& word : words) {
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      parts.insert(parts.end(), {word.substr(0, word.size() - 1), ""});
    } else {
      parts.push_back(word);
    }
  }
  return {parts.rbegin(), parts.rend()};
}

std::vector<std::string> operands_among(const Verb& verb, const std::vector<std::string>& rest,
                                        std::span<const std::string_view> flag_names) {
  std::vector<std::string> operands;
  bool flags_ended = false;
  for (const auto& word : rest) {
    if (flags_ended || word.size() < 2 || word[0] != '-') {
      operands.push_back(word);
    } else if (word == "--") {
      flags_ended = true;
    } else {
      const auto name = word.substr(0, word.find('='));
      refuse_usage(verb, fmt::format("{} has no flag {}{}", verb.name, name, suggestion(name, flag_names)));
    }
  }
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
                                   words.size() == 1 ? "one operand" : fmt::format("{} operands", words.size())));
  }
}

}  // namespace

Arguments parse_arguments(const Verb& verb, std::span<const std::string> words) {
  Arguments arguments;
  CLI::App parser;
  parser.allow_extras()->set_help_flag();
  std::vector<std::string_view> flag_names;
  for (const auto& group : verb.flags) {
    for (const auto& flag : group) {
      declare_flag(parser, flag, arguments);
      flag_names.push_back(flag.name);
    }
  }
  try {
    parser.parse(for_parser(words));
  } catch (const CLI::ArgumentMismatch& fault) {
    const std::string_view message = fault.what();
    refuse_usage(verb, fmt::format("{} needs a value", message.substr(0, message.find(':'))));
  } catch (const CLI::ParseError& fault) {
    refuse_usage(verb, fault.what());
  }
  if (!arguments.has("--help")) {
    assign_operands(verb, operands_among(verb, parser.remaining(), flag_names), arguments);
    restore_helm_flags(verb, arguments);
  }
  return arguments;
}

}  // namespace belay::cli
