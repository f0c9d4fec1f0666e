#include "report/ladder/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "rules/rule_table.hpp"

namespace belay::report {
namespace {

constexpr std::size_t max_tables = 8;

std::string names_of(std::span<const std::string> objects, bool verbose) {
  return listing(objects, verbose ? std::string::npos : 3);
}

std::string rungs_named(const std::vector<std::string>& numbers) {
  return fmt::format("rung{} {}", numbers.size() == 1 ? "" : "s", listing(numbers));
}

bool concerns(const plan::Rung& rung, const plan::VersionTable& version_table) {
  return std::ranges::any_of(rung.conditions, [&](const plan::Precondition& condition) {
    return contains(condition.objects, version_table.objects.front());
  });
}

std::pair<Colour, std::string> effect_of(const plan::Rung& rung, const plan::VersionTable& version_table,
                                         const plan::VersionTable::Row& state) {
  auto restarted = state.others;
  if (state.restarted > 0) {
    restarted.insert(restarted.begin(), count_of(static_cast<std::size_t>(state.restarted), "member"));
  }
  if (state.outage) {
    return {Colour::red, restarted.empty() ? "OUTAGE" : "OUTAGE: restarts " + listing(restarted)};
  }
  if (!restarted.empty()) {
    return {Colour::yellow,
            fmt::format("rolls {}{}{}", listing(restarted), state.order.empty() ? "" : ", ", state.order)};
  }
  if (rung.kind == plan::Rung::Kind::manual && concerns(rung, version_table)) {
    return {Colour::cyan, "by hand: " + rung.health};
  }
  if (rung.kind == plan::Rung::Kind::crds || rung.kind == plan::Rung::Kind::migrate) {
    return {Colour::cyan, rung.title};
  }
  return state.deferred ? std::pair(Colour::yellow, "no restart yet: an edit is held back")
                        : std::pair(Colour::green, "no restart");
}

std::string marks_of(const plan::Rung& rung, bool is_concerned, const Style& style) {
  const bool is_gated = is_concerned && rung.kind != plan::Rung::Kind::manual && !rung.conditions.empty();
  return (is_gated ? style.paint(Colour::magenta, " [gate]") : "") +
         (rung.reversible ? "" : style.paint(Colour::red, " [one-way]"));
}

std::string draw_table(const plan::Ladder& ladder, const plan::VersionTable& version_table, const Style& style) {
  std::vector<Row> rows{{""}};
  for (const auto& column : version_table.columns) {
    rows.back().push_back(style.paint(Colour::dim, line_of(column)));
  }
  rows.back().emplace_back();
  for (std::size_t i = 0; i < version_table.rows.size(); ++i) {
    const auto& state = version_table.rows[i];
    auto& row =
        rows.emplace_back(Row{i == 0 ? "" : fmt::format("{:>{}}", i, std::to_string(ladder.rungs.size()).size())});
    for (std::size_t column = 0; column < version_table.columns.size(); ++column) {
      const auto version = state.versions[column].empty() ? "none" : line_of(state.versions[column]);
      const bool stays = i > 0 && state.versions[column] == version_table.rows[i - 1].versions[column];
      row.push_back(stays ? style.paint(Colour::dim, "  ·")
                          : style.paint(i == 0 ? Colour::plain : Colour::bold, version));
    }
    if (i == 0) {
      row.push_back(style.paint(Colour::dim, "now"));
      continue;
    }
    const auto& rung = ladder.rungs[i - 1];
    const auto [colour, effect] = effect_of(rung, version_table, state);
    const bool is_idle =
        colour == Colour::green && !state.edited && state.versions == version_table.rows[i - 1].versions;
    row.push_back(is_idle
                      ? style.paint(Colour::dim, "waits")
                      : style.paint(colour, line_of(effect)) + marks_of(rung, concerns(rung, version_table), style));
  }
  return table(std::span(rows).subspan(version_table.columns.empty() ? 2 : 0), "  ");
}

void remark_on_outages(const plan::Ladder& ladder, bool verbose, std::vector<Remark>& remarks) {
  std::vector<std::string> down;
  std::vector<std::string> rolled;
  for (const auto& version_table : ladder.version_tables) {
    const auto rolls = [](const plan::VersionTable::Row& state) {
      return state.restarted > 0 || !state.others.empty();
    };
    if (std::ranges::any_of(version_table.rows, &plan::VersionTable::Row::outage)) {
      append(down, version_table.objects);
    } else if (std::ranges::any_of(version_table.rows, rolls)) {
      append(rolled, version_table.objects);
    }
  }
  if (ladder.version_tables.size() > 1 && !down.empty()) {
    remarks.push_back({fmt::format("Outages: {}.", listing(down, verbose ? std::string::npos : 20))});
  }
  if (ladder.version_tables.size() > 1 && !rolled.empty()) {
    remarks.push_back({fmt::format("Rolls without an outage: {}.", names_of(rolled, verbose))});
  }
}

void remark_on_rung(const plan::Rung& rung, std::size_t number, bool verbose, std::vector<Remark>& remarks) {
  std::set<std::string> said;
  for (const auto& condition : rung.conditions) {
    if (!verbose && said.size() >= max_tables) {
      break;
    }
    said.insert(condition.objects.front());
    const auto who = names_of(condition.objects, verbose);
    if (rung.kind == plan::Rung::Kind::manual) {
      // Where commands follow the first line, that line is a sentence about them.
      const auto& action = condition.action;
      const auto end = action.find('\n');
      const auto sentence = end == std::string::npos ? "" : " " + action.substr(0, end);
      remarks.push_back({fmt::format("Rung {}, by hand, for {}:{}", number, who, sentence), action.substr(end + 1)});
      continue;
    }
    const auto words = condition.value.empty()
                           ? fmt::format("find out {} for {}, and plan again with --fact {}=VALUE", condition.about,
                                         who, condition.fact)
                           : fmt::format("make sure for {} that {} is {}", who, condition.about, condition.value);
    remarks.push_back(
        {fmt::format("Before rung {}, {}{}", number, words, condition.check.empty() ? "." : ":"), condition.check});
    if (!condition.action.empty()) {
      remarks.push_back({"If it is not:", condition.action});
    }
  }
  if (!rung.migrated.empty()) {
    remarks.push_back({fmt::format("Rung {} is:", number), "belay migrate " + join(rung.migrated, " ")});
  }
  for (const auto& finding : rung.report.findings) {
    const bool needs_saying = has_trait(finding.rule, RuleTrait::shown_in_ladder) ||
                              (finding.counts() && !has_trait(finding.rule, RuleTrait::part_of_roll) && !finding.need);
    if (needs_saying && said.insert(verbose ? finding.message : finding.rule).second) {
      remarks.push_back({fmt::format("Rung {}, {}: {} ({})", number, finding.rule, finding.message, finding.object)});
    }
  }
}

void remark_on_crds_and_charts(const plan::Ladder& ladder, bool verbose, std::vector<Remark>& remarks) {
  std::vector<std::string> with_crds;
  std::vector<std::string> with_earlier_chart;
  for (std::size_t i = 0; i < ladder.rungs.size(); ++i) {
    const auto& rung = ladder.rungs[i];
    if (!rung.crds.empty() && (rung.kind == plan::Rung::Kind::operators ||
                               (rung.kind == plan::Rung::Kind::resources && std::ranges::any_of(rung.crds, is_crd)))) {
      with_crds.push_back(std::to_string(i + 1));
    }
    if (!rung.changes.empty() && std::ranges::any_of(rung.charts, &plan::ChartUse::is_earlier)) {
      with_earlier_chart.push_back(std::to_string(i + 1));
    }
    if (verbose) {
      remarks.push_back({fmt::format("Rung {} has settled when: {}.", i + 1, rung.health)});
    }
  }
  if (!with_crds.empty()) {
    remarks.push_back({fmt::format("CRDs and RBAC go first on {}.", rungs_named(with_crds))});
  }
  if (!with_earlier_chart.empty()) {
    remarks.push_back(
        {fmt::format("The old chart is used on {}, with pinned values.", rungs_named(with_earlier_chart))});
  }
  const auto last_roll = std::ranges::find_if(ladder.rungs.rbegin(), ladder.rungs.rend(),
                                              [](const plan::Rung& rung) { return rung.rolls(); });
  if (!verbose && ladder.rungs.size() > 1 && last_roll != ladder.rungs.rend()) {
    remarks.push_back({fmt::format("Let each rung settle before the next: {}.", last_roll->health)});
  }
}

// "db/events (MongoDB, 3 members)"
std::string table_heading(const plan::VersionTable& version_table, bool verbose) {
  auto names = names_of(version_table.objects, verbose);
  if (version_table.engine.empty()) {
    return names;
  }
  return fmt::format("{} ({}, {}{})", names, version_table.engine,
                     count_of(static_cast<std::size_t>(version_table.members), "member"),
                     version_table.objects.size() > 1 ? " each" : "");
}

}  // namespace

std::string ladder_heading(const plan::Ladder& ladder, bool verbose) {
  std::size_t datastores = 0;
  for (const auto& version_table : ladder.version_tables) {
    datastores += version_table.engine.empty() ? 0 : version_table.objects.size();
  }
  auto whom = datastores == 0 ? "" : " for " + count_of(datastores, "datastore");
  if (ladder.version_tables.size() == 1) {
    whom = " for " + table_heading(ladder.version_tables.front(), verbose);
  }
  const auto amount = [](std::size_t count, std::string_view noun) {
    return count == 0 ? fmt::format("no {}", noun) : count_of(count, noun);
  };
  return fmt::format("{}{}: {}, {}, {}", ladder.blockers.empty() ? "Safe ladder" : "Once that is settled, the ladder",
                     whom, count_of(ladder.rungs.size(), "rung"), amount(ladder.rolls(), "roll"),
                     amount(ladder.outages(), "outage"));
}

std::string ladder_picture(const plan::Ladder& ladder, const View& view) {
  const auto& style = view.style;
  if (ladder.version_tables.size() == 1) {
    return draw_table(ladder, ladder.version_tables.front(), style);
  }
  std::vector<Row> titles;
  titles.reserve(ladder.rungs.size());
  for (const auto& rung : ladder.rungs) {
    titles.push_back({std::to_string(titles.size() + 1), line_of(rung.title) + marks_of(rung, true, style)});
  }
  auto text = table(titles, "  ");
  const auto shown = view.verbose ? ladder.version_tables.size() : std::min(ladder.version_tables.size(), max_tables);
  for (const auto& version_table : std::span(ladder.version_tables).first(shown)) {
    text += fmt::format("\n{}\n{}", style.paint(Colour::bold, line_of(table_heading(version_table, view.verbose))),
                        draw_table(ladder, version_table, style));
  }
  const auto more = ladder.version_tables.size() - shown;
  return more == 0 ? text : fmt::format("{}\nand {}; --verbose shows all\n", text, count_of(more, "more group"));
}

std::vector<std::string> ladder_notes(const plan::Ladder& ladder) {
  const auto& caveats = ladder.caveats;
  auto notes = mapped(caveats.operators_without_crds, [](const std::string& title) {
    return fmt::format(
        "The sources hold no CRDs of {}. Before each operator rung, apply the CRDs and RBAC of that release, and tell "
        "belay apply so with --keep-crds.",
        title);
  });
  if (!caveats.stops_without_source.empty()) {
    notes.push_back(
        fmt::format("Operator {} is only another image in your workload. To deploy it as its vendor does, give that "
                    "release's render with --via.",
                    join(caveats.stops_without_source, ", ")));
  }
  if (caveats.unrendered_rung > 0) {
    notes.push_back(fmt::format("There is a ladder of manifests, but the chart cannot render its rung {}. Give {}.",
                                caveats.unrendered_rung,
                                caveats.lacks_old_chart ? "FROM as the chart that is deployed, or TO as a render"
                                                        : "TO as a render to see that ladder"));
  } else if (!caveats.chart_refusal.empty()) {
    notes.push_back(
        fmt::format("The chart refuses the cheapest ladder, so this one goes another way: {}", caveats.chart_refusal));
  }
  if (caveats.has_older_rbac) {
    notes.emplace_back(
        "The old chart has older RBAC than the operators in between need. On the rungs that use it, apply crds.yaml "
        "again after Helm has run.");
  }
  if (!caveats.pruned_first.empty()) {
    notes.push_back(fmt::format("The release removes {}, which the operator cannot take along, so that comes first.",
                                join(caveats.pruned_first, ", ")));
  }
  append(notes, ladder.notes);
  return notes;
}

std::vector<Remark> ladder_remarks(const plan::Ladder& ladder, bool verbose) {
  std::vector<Remark> remarks;
  const auto& held = ladder.holding_back;
  if (!held.empty() && (ladder.rungs.empty() || ladder.version_tables.size() > 1)) {
    remarks.push_back({fmt::format("Holding the operator back: {}.", listing(held, verbose ? std::string::npos : 20))});
  }
  remark_on_outages(ladder, verbose, remarks);
  for (std::size_t i = 0; i < ladder.rungs.size(); ++i) {
    remark_on_rung(ladder.rungs[i], i + 1, verbose, remarks);
  }
  remark_on_crds_and_charts(ladder, verbose, remarks);
  for (const auto& note : ladder_notes(ladder)) {
    remarks.push_back({note});
  }
  return remarks;
}

}  // namespace belay::report
