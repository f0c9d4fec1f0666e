#include "report/findings/groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <unordered_map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"

namespace belay::report {
namespace {

constexpr std::array<std::string_view, 6> finding_labels{"blocked", "unknown",  "disruptive",
                                                         "advice",  "accepted", "already there"};
constexpr std::size_t findings_before_folding = 6;
constexpr std::size_t most_findings_per_rule = 12;
constexpr std::size_t most_others_named = 3;
constexpr std::size_t most_acceptances = 8;

// Its index in finding_labels.
std::size_t rank_of(const Finding& finding) {
  if (finding.status == FindingStatus::counts) {
    return 3 - static_cast<std::size_t>(finding.severity);
  }
  return 3 + static_cast<std::size_t>(finding.status);
}

bool is_word_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

// The text without `word`, where that is not just part of a longer word or number.
std::string without_word(std::string_view text, std::string_view word) {
  std::string rest;
  std::size_t copied = 0;
  for (auto at = text.find(word); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + word.size())) {
    const auto end = at + word.size();
    if ((at == 0 || !is_word_character(text[at - 1])) && (end == text.size() || !is_word_character(text[end]))) {
      rest.append(text.substr(copied, at - copied));
      copied = end;
    }
  }
  return rest.append(text.substr(copied));
}

// Equal for findings that differ only in their object.
std::string similarity_key(const Finding& finding) {
  auto message = finding.message;
  for (const auto part : split(finding.object, '/')) {
    message = without_word(message, part);
  }
  return message.append(1, '\n').append(finding.path);
}

RuleGroup fold_similar(std::span<const Finding* const> findings, bool verbose) {
  RuleGroup group;
  std::unordered_map<std::string, std::size_t> places;
  const bool folds = !verbose && findings.size() > findings_before_folding;
  for (const auto* finding : findings) {
    auto key = folds ? similarity_key(*finding) : "";
    if (const auto place = places.find(key); folds && place != places.end()) {
      group.shown[place->second].others.emplace_back(finding->object);
    } else if (verbose || group.shown.size() < most_findings_per_rule) {
      places.emplace(std::move(key), group.shown.size());
      group.shown.push_back({finding});
    } else {
      ++group.left_out;
    }
  }
  return group;
}

}  // namespace

std::vector<const Finding*> worst_first(std::span<const Finding> findings) {
  auto ordered = mapped(findings, [](const Finding& finding) { return &finding; });
  std::ranges::stable_sort(ordered, {}, [](const Finding* finding) { return rank_of(*finding); });
  return ordered;
}

std::string SimilarFindings::objects() const {
  if (others.size() > most_others_named) {
    return fmt::format("{} and {} more", first->object, others.size());
  }
  std::vector<std::string> names{first->object};
  for (const auto other : others) {
    add_once(names, std::string(other));
  }
  return listing(names);
}

bool RuleGroup::shares(std::string Finding::* field) const {
  return std::ranges::all_of(shown,
                             [&](const SimilarFindings& similar) { return similar.first->*field == first().*field; });
}

std::vector<RuleGroup> group_findings(std::span<const Finding> findings, bool verbose) {
  std::vector<std::vector<const Finding*>> by_rule;
  std::map<std::pair<std::size_t, std::string_view>, std::size_t> places;
  for (const auto* finding : worst_first(findings)) {
    const auto place = places.try_emplace({rank_of(*finding), finding->rule}, by_rule.size()).first->second;
    by_rule.resize(places.size());
    by_rule[place].push_back(finding);
  }
  return mapped(by_rule, [&](const auto& members) { return fold_similar(members, verbose); });
}

std::string_view label_of(const Finding& finding) { return finding_labels.at(rank_of(finding)); }

std::string file_and_line(const Finding& finding) {
  return finding.line == 0 || finding.file.empty() ? finding.file : fmt::format("{}:{}", finding.file, finding.line);
}

std::string count_by_label(std::span<const Finding> findings) {
  std::map<std::size_t, std::size_t> by_rank;
  for (const auto& finding : findings) {
    ++by_rank[rank_of(finding)];
  }
  const auto parts = mapped(
      by_rank, [](const auto& each) { return fmt::format("{} {}", each.second, finding_labels.at(each.first)); });
  return parts.empty() ? "no findings" : join(parts, ", ");
}

std::string acceptance_lines(const Report& report, bool verbose) {
  if (!verbose && report.verdict() == Verdict::blocked) {
    return "";
  }
  std::map<std::pair<std::string_view, std::string_view>, std::vector<std::string>> changes;
  for (const auto& finding : report.findings) {
    if (!finding.counts()) {
      continue;
    }
    auto& ids = changes[{finding.rule, finding.object}];
    if (auto id = fmt::format("\"{}\"", finding.change_id()); ids.empty() || ids.back() != id) {
      ids.push_back(std::move(id));
    }
    if (!verbose && std::max(changes.size(), ids.size()) > most_acceptances) {
      return "";
    }
  }
  std::string lines = changes.empty() ? "" : "accept:\n";
  for (const auto& [key, ids] : changes) {
    lines += fmt::format("  - {{rule: {}, object: {}, change: {}}}\n", key.first, to_json(key.second),
                         ids.size() == 1 ? ids.front() : fmt::format("[{}]", join(ids, ", ")));
  }
  return lines;
}

}  // namespace belay::report
