#include "report/markdown.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace belay::report::markdown {
namespace {

// More backticks than any run of them in the content.
std::string fence_for(std::string_view content, std::size_t least) {
  std::size_t run = 0;
  for (const char c : content) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

bool is_alphanumeric_at(std::string_view line, std::size_t at) {
  return at < line.size() && std::isalnum(static_cast<unsigned char>(line[at])) != 0;
}

// Whether the mark at `at` would begin a list or underline a heading, were the text to start a line.
bool opens_block(std::string_view line, std::size_t at) {
  if (at == 0) {
    return std::string_view("-+=").contains(line[0]);
  }
  return (line[at] == '.' || line[at] == ')') && (at + 1 == line.size() || line[at + 1] == ' ') &&
         line.find_first_not_of("0123456789") == at;
}

}  // namespace

std::string text(std::string_view untrusted) {
  const auto line = line_of(trim(untrusted));
  std::string escaped;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    const bool is_inside_word = is_alphanumeric_at(line, i - 1) && is_alphanumeric_at(line, i + 1);
    const bool is_emphasis = c == '_' && !is_inside_word;
    if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<' || c == '>') {
      escaped += c == '<' ? "&lt;" : "&gt;";
    } else if (c == '@' && !is_alphanumeric_at(line, i - 1)) {
      escaped += "@&#8203;";  // a space of no width, which keeps it from being a mention
    } else if (is_emphasis || std::string_view("\\`*[]|~#$").contains(c) || opens_block(line, i)) {
      escaped += {'\\', c};
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string code(std::string_view untrusted) {
  const auto line = line_of(untrusted);
  return line.empty() ? "" : fmt::format("{0}{1}{2}{1}{0}", fence_for(line, 1), line.contains('`') ? " " : "", line);
}

std::string block(std::string_view untrusted, std::string_view language) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence_for(untrusted, 3), language, printable(untrusted),
                     untrusted.ends_with('\n') ? "" : "\n");
}

std::string link(std::string_view label, std::string_view address) {
  if (!address.starts_with("https://") && !address.starts_with("http://")) {
    return text(address);
  }
  std::string target;
  for (const char c : address) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = std::isalnum(byte) != 0 || std::string_view("-._~:/?#@!$&+,;=%").contains(c);
    target += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return fmt::format("[{}]({})", text(label), target);
}

std::string table(std::span<const Row> rows) {
  std::string lines;
  for (const auto& row : rows) {
    for (const auto& cell : row) {
      // A bar ends a cell even inside a code span.
      lines += fmt::format("| {} ", replace_all(replace_all(cell, "\\|", "|"), "|", "\\|"));
    }
    lines += "|\n";
    if (&row == rows.data()) {
      lines += fmt::format("|{}|\n", join(Row(row.size(), "---"), "|"));
    }
  }
  return lines;
}

std::string folded(std::string_view summary, std::string_view body) {
  return fmt::format("<details><summary>{}</summary>\n\n{}\n</details>\n", summary, body);
}

}  // namespace belay::report::markdown
