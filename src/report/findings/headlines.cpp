#include "report/findings/headlines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "base/text.hpp"
#include "report/layout.hpp"
#include "rules/rule_table.hpp"

namespace belay::report {
namespace {

constexpr std::size_t lines_before_folding = 6;

// What the restarts and findings say of one datastore.
struct Consequences {
  std::vector<const Restart*> restarts;
  bool loses_data = false;
  bool strands_data = false;
  bool stops = false;
  bool is_unknown = false;
  bool is_blocked = false;  // the change as a whole, so nobody can say that a roll ends well
};

// Where there are many lines, keeps the first with each key, and counts the rest in its `more`.
template <typename Line, typename Key>
void fold_equal(std::vector<Line>& lines, bool verbose, Key key_of) {
  if (verbose || lines.size() <= lines_before_folding) {
    return;
  }
  std::unordered_map<std::string, std::size_t> places;
  for (auto& line : std::exchange(lines, {})) {
    if (const auto [place, is_first] = places.try_emplace(key_of(line), lines.size()); is_first) {
      lines.push_back(std::move(line));
    } else {
      ++lines[place->second].more;
    }
  }
}

std::unordered_map<std::string_view, Consequences> consequences_by_datastore(const Report& report) {
  std::unordered_map<std::string_view, Consequences> consequences;
  for (const auto& restart : report.restarts) {
    consequences[restart.datastore].restarts.push_back(&restart);
    consequences[restart.datastore].stops |= restart.outage;
  }
  for (const auto& finding : report.findings) {
    if (finding.severity != Severity::advice && finding.status != FindingStatus::preexisting) {
      auto& of_object = consequences[finding.object];
      of_object.loses_data |= has_trait(finding.rule, RuleTrait::loses_data);
      of_object.strands_data |= finding.rule == "data-stranded" && finding.severity == Severity::blocked;
      of_object.stops |= has_trait(finding.rule, RuleTrait::stops_serving);
      of_object.is_unknown |= finding.severity == Severity::unknown;
    }
  }
  return consequences;
}

std::string roll_words(const Impact& impact, const Consequences& consequences) {
  std::int64_t pods = 0;
  std::string_view order;
  for (const auto* restart : consequences.restarts) {
    pods += restart->members;
    if (order.empty()) {
      order = restart->order;
    }
  }
  std::string words = "rolls";
  if (consequences.restarts.size() > 1) {
    words += fmt::format(" {} workloads", consequences.restarts.size());
  } else if (pods > 0 && pods != impact.members) {
    words += " " + count_of(static_cast<std::size_t>(pods), "pod");
  }
  if (!order.empty()) {
    words += fmt::format(", {}", order);
  }
  if (consequences.is_blocked) {
    return words;
  }
  return words + (consequences.is_unknown ? "; the rest cannot be judged" : "; no outage");
}

ExpectedEffect expected_effect(const Impact& impact, const Consequences& consequences) {
  using enum Impact::Kind;
  // First, since the findings may be those of a removed datastore of the same name.
  if (impact.kind == added && consequences.strands_data) {
    return {4, Verdict::blocked, "is new and starts EMPTY"};
  }
  if (impact.kind == added) {
    return {1, Verdict::safe, "is new"};
  }
  if (consequences.loses_data) {
    return {6, Verdict::blocked, impact.kind == removed ? "is removed: DATA IS DELETED" : "changes: DATA IS DELETED"};
  }
  if (impact.kind == removed) {
    return {5, Verdict::disruptive, "is removed"};
  }
  if (consequences.strands_data) {
    return {5, Verdict::blocked, "changes: ITS DATA IS LEFT BEHIND"};
  }
  if (consequences.stops) {
    return {4, Verdict::blocked, consequences.restarts.empty() ? "stops: OUTAGE" : "is down while it restarts: OUTAGE"};
  }
  if (!consequences.restarts.empty()) {
    return {3, Verdict::disruptive, roll_words(impact, consequences)};
  }
  if (consequences.is_unknown) {
    return {2, Verdict::unknown, "may restart: the change cannot be judged"};
  }
  if (impact.kind == changed) {
    return {1, Verdict::safe, "changes; no restart"};
  }
  return {0, Verdict::safe, "is unchanged"};
}

// The same, led by "6 members become 2" where that is so.
ExpectedEffect effect_with_members(const Impact& impact, const Consequences& consequences) {
  auto effect = expected_effect(impact, consequences);
  if (!impact.new_members) {
    return effect;
  }
  const auto members = fmt::format("{} become{} {}", count_of(static_cast<std::size_t>(impact.members), "member"),
                                   impact.members == 1 ? "s" : "", *impact.new_members);
  for (const std::string_view vague : {"changes", "stops"}) {
    if (effect.words.starts_with(vague)) {
      effect.words.replace(0, vague.size(), members);
      return effect;
    }
  }
  effect.words = fmt::format("{}; {}", members, effect.words);
  return effect;
}

std::string about_datastore(const Impact& impact) {
  Row parts;
  if (!impact.engine.empty()) {
    parts.push_back(impact.engine);
  }
  if (impact.members > 0 && !impact.new_members) {
    parts.push_back(count_of(static_cast<std::size_t>(impact.members), "member"));
  }
  return parts.empty() ? "" : fmt::format("({})", join(parts, ", "));
}

}  // namespace

std::vector<Headline> headlines(const Report& report, bool verbose) {
  auto consequences = consequences_by_datastore(report);
  const bool is_blocked = report.verdict() == Verdict::blocked;
  auto lines = mapped(report.datastores, [&](const Impact& impact) {
    auto& of_datastore = consequences[impact.datastore];
    of_datastore.is_blocked = is_blocked;
    return Headline{&impact, about_datastore(impact), effect_with_members(impact, of_datastore)};
  });
  fold_equal(lines, verbose, [](const Headline& line) { return line.impact->engine + line.effect.words; });
  std::ranges::stable_sort(lines, std::greater{}, [](const Headline& line) { return line.effect.priority; });
  return lines;
}

std::string Headline::words() const {
  return more == 0 ? effect.words : fmt::format("{}. The same for {} more", effect.words, more);
}

std::vector<MoveLine> move_lines(const Report& report, bool verbose) {
  std::vector<MoveLine> lines;
  std::unordered_map<std::string_view, std::size_t> by_object;
  for (const auto& move : report.moves) {
    const auto [place, is_first] = by_object.try_emplace(move.object, lines.size());
    if (is_first) {
      lines.push_back({move.object});
    }
    lines[place->second].moves +=
        fmt::format("{}{} {} → {}", is_first ? "" : ", ", move.knob, move.from.empty() ? "none" : move.from,
                    move.to.empty() ? "none" : move.to);
  }
  fold_equal(lines, verbose, [](const MoveLine& line) { return line.moves; });
  return lines;
}

std::string removal_line(const Report& report, bool verbose) {
  if (verbose || report.removed.size() <= lines_before_folding) {
    return report.removed.empty() ? "" : "Removes " + listing(report.removed);
  }
  std::map<std::string_view, std::size_t> by_kind;
  for (const std::string_view object : report.removed) {
    ++by_kind[object.substr(0, object.find(' '))];
  }
  const auto counts = mapped(by_kind, [](const auto& kind) { return fmt::format("{} {}", kind.second, kind.first); });
  return fmt::format("Removes {} objects: {}", report.removed.size(), listing(counts, 20));
}

std::vector<std::string> closing_lines(const Report& report) {
  std::vector<std::string> lines;
  if (!report.set_by_change.empty()) {
    lines.push_back(fmt::format("In belay.yaml, this change itself {}.", listing(report.set_by_change, 50)));
  }
  if (const auto& counts = report.coverage) {
    lines.push_back(fmt::format("Changed {}: {} judged, {} unrelated, {} unread.",
                                counts->counts_files ? "files" : "objects", counts->judged, counts->unrelated,
                                counts->unread));
  }
  return lines;
}

std::string and_more(std::size_t more) { return more == 0 ? "" : fmt::format(" and {} more", more); }

}  // namespace belay::report
