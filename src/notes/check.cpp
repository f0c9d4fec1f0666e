#include "notes/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "document/encoding.hpp"

namespace belay::notes {
namespace {

std::string visible_part(std::string text) {
  for (auto start = text.find("<!--"); start != std::string::npos; start = text.find("<!--", start)) {
    const auto end = text.find("-->", start);
    text.erase(start, end == std::string::npos ? end : end + 3 - start);
  }
  for (const auto* markup : {"&lt;", "&gt;", "&amp;", "&#8203;", "&nbsp;", "<br>"}) {
    text = replace_all(text, markup, " ");
  }
  return text;
}

// Each word between single spaces. A version is one word, so that 1.2 is not found in 1.2.3.
std::string bare_words(std::string_view text) {
  const auto is_digit_at = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  std::string words = " ";
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (std::isalnum(static_cast<unsigned char>(text[i])) != 0 ||
        (text[i] == '.' && is_digit_at(i - 1) && is_digit_at(i + 1))) {
      words += text[i];
    } else if (words.back() != ' ') {
      words += ' ';
    }
  }
  return lower_case(words.back() == ' ' ? words : words + ' ');
}

}  // namespace

std::vector<Finding> check_callout(std::span<const std::string> statements, std::string_view bytes,
                                   std::string_view file) {
  // Callouts that 0.1 wrote have other words for a skip.
  const auto words =
      replace_all(bare_words(visible_part(Encoding::of(bytes).decode(bytes))), " passes over ", " skips ");
  // The notes of earlier releases must not make up for what this one's lack.
  const auto parts = replace_all(words, bare_words(callout_heading), " \n ");
  std::vector<std::string> missing(statements.begin(), statements.end());
  for (const auto part : split(parts, '\n')) {
    std::vector<std::string> lacked;
    std::ranges::copy_if(statements, std::back_inserter(lacked),
                         [&](const std::string& statement) { return !part.contains(bare_words(statement)); });
    if (lacked.size() < missing.size()) {
      missing = std::move(lacked);
    }
  }
  if (missing.empty()) {
    return {};
  }
  const bool has_none = missing.size() == statements.size();
  return {{.rule = has_none ? "notes-missing" : "notes-stale",
           .severity = Severity::blocked,
           .file = std::string(file),
           .message = fmt::format("{}:\n{}",
                                  has_none ? "The notes lack this release's callout, which must say"
                                           : "The callout is out of date, and does not say",
                                  join(missing, "\n")),
           .fix = "Run the same command with -o markdown in place of --check, and put its output into the file"}};
}

}  // namespace belay::notes
