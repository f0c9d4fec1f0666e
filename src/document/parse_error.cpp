#include "document/parse_error.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/redact.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"

namespace belay::inline document {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::size_t line_start(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

std::string_view line_at(std::string_view text, std::size_t start) {
  const auto line = text.substr(start, text.find('\n', start) - start);
  return line.substr(0, line.find_last_not_of('\r') + 1);
}

// How much of a line must be hidden.
enum class Secrecy { none, value, everything };

Secrecy secrecy_of(std::string_view text, std::size_t start) {
  static const RE2 secret_kind(R"(kind["']?\s*:\s*["']?Secret(List)?\b)");
  static const RE2 block_header(R"([:-]\s+[|>][-+0-9]*\s*(#.*)?$)");
  static const RE2 secret_data(R"(^\W*data\W*$)");
  const auto first = text.rfind("\n---", start) + 1;
  const auto document = text.substr(first, text.find("\n---", start) - first);
  const auto line = line_at(text, start);
  const auto next = std::min(text.find('\n', start), text.size() - 1) + 1;
  // The lines on either side count because an environment variable has its name there.
  bool secret = RE2::PartialMatch(document, secret_kind) || may_hold_secret(line) ||
                may_hold_secret(line_at(text, next)) ||
                (start > first && may_hold_secret(line_at(text, line_start(text, start - 1))));
  bool in_block = false;
  // A line that lost its indentation still belongs under the keys above it, so the search starts one line up.
  for (auto depth = nowhere; start > first && depth > 0;) {
    start = line_start(text, start - 1);
    const auto above = line_at(text, start);
    if (const auto indent = above.find_first_not_of(" \t"); indent < depth && above[indent] != '#') {
      depth = indent;
      secret = secret || may_hold_secret(above) ||
               (RE2::PartialMatch(above, secret_data) && !document.contains("ConfigMap"));
      in_block = in_block || RE2::PartialMatch(above, block_header);
    }
  }
  if (!secret) {
    return Secrecy::none;
  }
  return in_block ? Secrecy::everything : Secrecy::value;
}

// One asterisk for each hidden character, so that the caret still points at the fault.
std::string masked(std::string_view line, Secrecy secrecy) {
  static const RE2 leading_key(R"(^([ \t-]*"?[\w./-]+"?:)(?:\s|$))");
  std::string shown;
  if (secrecy == Secrecy::none) {
    return std::string(line);
  }
  if (secrecy == Secrecy::value) {
    RE2::PartialMatch({line.data(), line.size()}, leading_key, &shown);
  }
  const auto blanks = std::min(line.find_first_not_of(" \t", shown.size()), line.size());
  shown = line.substr(0, blanks);
  return shown.append(count_characters(line.substr(blanks)), '*');
}

std::string_view take_characters(std::string_view& text, std::size_t count) {
  const auto whole = text;
  for (; count > 0 && !text.empty(); --count) {
    take_character(text);
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string visible(std::string_view text) { return replace_all(printable(text), "\t", "\\t"); }

}  // namespace

Error explain(const ParseError& error, std::string_view text, std::string_view file) {
  constexpr std::size_t reach = 50;
  const auto offset = std::min(error.offset, text.find_last_not_of("\r\n") + 1);
  const auto start = line_start(text, offset);
  const auto number = std::to_string(1 + std::ranges::count(text.substr(0, start), '\n'));
  const auto column = count_characters(text.substr(start, offset - start));

  const auto line = masked(line_at(text, start), secrecy_of(text, start));
  std::string_view rest = line;
  const auto skipped = take_characters(rest, column - std::min(column, reach));
  const auto before = (skipped.empty() ? "" : "...") + visible(take_characters(rest, std::min(column, reach)));
  const auto after = visible(take_characters(rest, reach));
  return Error("{}:{}:{}: {}\n  {} | {}{}{}\n  {} | {}^", printable(file), number, column + 1, error.cause, number,
               before, after, rest.empty() ? "" : "...", std::string(number.size(), ' '),
               std::string(count_characters(before), ' '));
}

}  // namespace belay::inline document
