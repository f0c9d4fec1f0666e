#include "notes/check.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/encoding.hpp"

namespace belay::notes {
namespace {

std::string visible_part(std::string text) {
  static const RE2 comment("(?s)<!--.*?(-->|$)", RE2::Latin1);
  static const RE2 markup("&lt;|&gt;|&amp;|&#8203;|&nbsp;|<br>", RE2::Latin1);
  RE2::GlobalReplace(&text, comment, "");
  RE2::GlobalReplace(&text, markup, " ");
  return text;
}

// Each word between single spaces. A version is one word, so that 1.2 is not found in 1.2.3.
std::string bare_words(std::string_view text) {
  static const RE2 word(R"(((?:[0-9]+(?:\.[0-9]+)+|[0-9A-Za-z])+))", RE2::Latin1);
  std::string words = " ";
  re2::StringPiece rest = text;
  for (std::string found; RE2::FindAndConsume(&rest, word, &found);) {
    words += lower_case(found) + ' ';
  }
  return words;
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
           .file = std::string(file),
           .message = fmt::format("{}:\n{}",
                                  has_none ? "The notes lack this release's callout, which must say"
                                           : "The callout is out of date, and does not say",
                                  join(missing, "\n")),
           .fix = "Run the same command with -o markdown in place of --check, and put its output into the file"}};
}

}  // namespace belay::notes
