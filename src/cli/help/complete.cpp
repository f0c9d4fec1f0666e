
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "cli/help/help.hpp"
#include "cli/verb.hpp"

namespace belay::cli {
namespace {

enum class Paths { files = 0, none = 4, folders = 16 };

struct Offer {
  std::map<std::string_view, std::string_view> described;
  Paths paths = Paths::none;
};

Paths paths_for(std::string_view placeholder) {
  if (placeholder == "DIR" || placeholder == "CHART") {
    return Paths::folders;
  }
  const bool is_path = placeholder == "FILE" || placeholder == "SOURCE" || placeholder == "FROM" || placeholder == "TO";
  return is_path ? Paths::files : Paths::none;
}

// The verbs, or the second words of those that start with `prefix`.
Offer offer_verbs(std::string_view prefix) {
  Offer offer;
  for (const auto& verb : verbs()) {
    if (verb.name.starts_with(prefix)) {
      const auto parts = split(verb.name.substr(prefix.size()), ' ');
      offer.described.emplace(parts.front(), parts.size() == 1 ? verb.summary : "");
    }
  }
  return offer;
}

Offer offer_flags(const Verb& verb) {
  Offer offer;
  for (const auto& flag : std::views::join(verb.flags)) {
    offer.described.emplace(flag.name, flag.help);
  }
  return offer;
}

Offer offer_values(const Flag& flag) {
  Offer offer{.paths = paths_for(flag.value_name)};
  for (const auto choice : split(flag.choices, ' ')) {
    offer.described.emplace(choice, "");
  }
  return offer;
}

// `before` are the whole words after the verb's name.
Offer offer_for(const Verb& verb, std::span<const std::string> before, std::string_view word) {
  const Flag* pending = nullptr;
  std::size_t operands = 0;
  for (const auto& typed : before) {
    operands += pending || (typed.size() > 1 && typed.starts_with('-')) ? 0 : 1;
    const auto* flag = pending ? nullptr : find_flag(verb, typed);
    pending = flag && !flag->value_name.empty() ? flag : nullptr;
  }
  if (const auto* flag = word.contains('=') ? find_flag(verb, split(word, '=').front()) : pending) {
    return offer_values(*flag);
  }
  if (word.starts_with('-') || verb.operands.empty()) {
    return offer_flags(verb);
  }
  return {.paths = paths_for(verb.operands[std::min(operands, verb.operands.size() - 1)].name)};
}

Offer offer_after(std::span<const std::string> before, std::string_view word) {
  if (!before.empty() && before.front() == "help") {
    before = before.subspan(1);
  }
  for (const auto length : {2UZ, 1UZ}) {
    if (length <= before.size()) {
      const auto verb = std::ranges::find(verbs(), join(before.first(length), " "), &Verb::name);
      if (verb != verbs().end()) {
        return offer_for(*verb, before.subspan(length), word);
      }
    }
  }
  if (before.empty() && word.starts_with('-')) {
    return {{{"--help", "List the commands"}, {"--version", "Show the version"}}};
  }
  return offer_verbs(before.empty() ? "" : join(before, " ") + " ");
}

}  // namespace

std::string completions(std::span<const std::string> words) {
  std::string_view word = words.empty() ? std::string_view{} : words.back();
  const auto offer = offer_after(words.first(words.empty() ? 0 : words.size() - 1), word);
  if (word.starts_with("--") && word.contains('=')) {
    word.remove_prefix(word.find('=') + 1);
  }
  std::string text;
  for (const auto& [candidate, description] : offer.described) {
    if (!candidate.empty() && candidate.starts_with(word)) {
      text += fmt::format("{}{}{}\n", candidate, description.empty() ? "" : "\t", description);
    }
  }
  return text + fmt::format(":{}\n", static_cast<int>(offer.paths));
}

}  // namespace belay::cli
