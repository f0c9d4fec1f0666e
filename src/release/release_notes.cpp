#include "release/release_notes.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "document/encoding.hpp"

namespace belay::release {
namespace {

// Where the text under a second-level heading lies in the file.
struct NotesSection {
  std::size_t begin;
  std::size_t end;
  std::uint32_t line;
};

bool is_titled(std::string_view heading, std::string_view title) {
  const auto first_word = split(trim(heading.substr(3)), ' ').front();
  const auto bare = lower_case(replace_all(replace_all(first_word, "[", ""), "]", ""));
  return bare == lower_case(title);
}

std::optional<NotesSection> find_section(std::string_view file, std::string_view title) {
  std::optional<NotesSection> section;
  bool in_code = false;
  std::uint32_t number = 0;
  for (const auto line : split(file.substr(file.starts_with(utf8_mark) ? utf8_mark.size() : 0), '\n')) {
    ++number;
    const auto at = static_cast<std::size_t>(line.data() - file.data());
    in_code = in_code != (trim(line).starts_with("```") || trim(line).starts_with("~~~"));
    if (in_code || !line.starts_with("## ")) {
      continue;
    }
    if (section) {
      section->end = at;
      break;
    }
    if (is_titled(line, title)) {
      section = {std::min(at + line.size() + 1, file.size()), file.size(), number};
    }
  }
  return section;
}

bool says_something(std::string text) {
  static const RE2 scaffolding(R"((?ms)<!--.*?-->|^#{3,} [^\n]*)", RE2::Latin1);
  RE2::GlobalReplace(&text, scaffolding, "");
  return !trim(text).empty();
}

}  // namespace

Notes notes_under(std::string_view file, std::string_view tag) {
  const auto decoded = Encoding::of(file).decode(file);
  const auto section = find_section(decoded, tag);
  if (!section) {
    return {};
  }
  const auto text = replace_all(trim(decoded.substr(section->begin, section->end - section->begin)), "\r\n", "\n");
  return {says_something(text) ? text : "", section->line};
}

Notes unreleased_notes(std::string_view file) { return notes_under(file, "Unreleased"); }

std::string promote_notes(std::string_view file, std::string_view tag, std::string_view date) {
  if (unreleased_notes(file).text.empty() || find_section(file, tag)) {
    return std::string(file);
  }
  const auto at = find_section(file, "Unreleased")->begin;
  const std::string_view line_end = file.substr(0, at).ends_with("\r\n") ? "\r\n" : "\n";
  return fmt::format("{1}{0}## {2} - {3}{0}{4}", line_end, file.substr(0, at), tag, date, file.substr(at));
}

}  // namespace belay::release
