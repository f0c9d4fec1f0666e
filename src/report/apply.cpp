#include "report/apply.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "report/findings.hpp"

namespace belay::report {
namespace {

std::string_view word_for(apply::ApplyResult::Kind kind) {
  static constexpr std::array<std::string_view, 4> words{"done", "failed", "paused", "refused"};
  return words.at(static_cast<std::size_t>(kind));
}

std::string effects_of(const plan::SavedRung& rung) {
  std::vector<std::string> effects{rung.restarted.empty() ? "no restart" : "rolls " + listing(rung.restarted, 3)};
  std::vector<std::string> dropped;
  for (const auto& object : rung.objects) {
    if (object.action == "delete") {
      dropped.push_back(fmt::format("{} {}", object.kind, object.name));
    }
  }
  for (const auto& [applies, words] :
       {std::pair<bool, std::string>{rung.outage, "OUTAGE"},
        {!rung.reversible, "ONE-WAY"},
        {!dropped.empty(), (rung.charts.empty() ? "leaves behind " : "Helm removes ") + listing(dropped, 5)}}) {
    if (applies) {
      effects.push_back(words);
    }
  }
  return join(effects, "; ");
}

bool moves_an_operator_alone(const plan::SavedPlan& plan) {
  const auto moves = [](const plan::SavedRung& rung) {
    return rung.kind == plan::Rung::Kind::operators && !rung.changes.empty();
  };
  const auto has_crds = [](const plan::SavedRung& rung) {
    return std::ranges::count(rung.objects, "CustomResourceDefinition", &plan::SavedObject::kind) > 0;
  };
  return std::ranges::any_of(plan.rungs, moves) && std::ranges::none_of(plan.rungs, has_crds);
}

}  // namespace

std::string route_text(const plan::SavedPlan& plan, std::size_t first, const Style& style) {
  std::vector<Row> rows;
  for (const auto& rung : plan.rungs) {
    const auto number = rows.size() + 1;
    rows.push_back({std::to_string(number), shorten(line_of(rung.title), 64),
                    number < first ? style.paint(Colour::green, "done") : line_of(effects_of(rung))});
  }
  return fmt::format("From {} to {}: {}\n{}{}", line_of(plan.from), line_of(plan.to), count_of(rows.size(), "rung"),
                     table(rows, "  "),
                     moves_an_operator_alone(plan)
                         ? "The operator moves, and no rung changes a CRD. If its new release has newer CRDs or RBAC, "
                           "apply those\nfirst, or plan again with the vendor's releases as --via.\n"
                         : "");
}

std::string sighting_line(const apply::HealthStatus& sighting) {
  const auto pods = fmt::format("{}/{} pods ready", sighting.current, sighting.pods);
  if (sighting.holds.empty()) {
    return pods + "; waiting out the quiet period";
  }
  const auto& hold = sighting.holds.front();
  return line_of(fmt::format("{}{}: {}", sighting.pods > 0 ? pods + "; " : "", hold.object, hold.message));
}

std::string outcome_text(const apply::ApplyResult& outcome, const View& view) {
  constexpr std::size_t most_holds = 8;
  const auto& style = view.style;
  const bool is_done = outcome.kind == apply::ApplyResult::Kind::done;
  const auto ink = outcome.kind == apply::ApplyResult::Kind::paused ? Colour::yellow : Colour::red;
  auto text = (is_done ? "" : style.paint(ink, word_for(outcome.kind)) + ": ") + printable(outcome.message) + "\n";
  const auto shown = view.verbose ? outcome.holds.size() : std::min(outcome.holds.size(), most_holds);
  for (const auto& hold : std::span(outcome.holds).first(shown)) {
    text += wrap(fmt::format("  {:<8}  ", apply::name_of(hold.kind)), line_of(hold.object + ": " + hold.message),
                 style.width);
    text += hold.fix.empty() ? "" : fmt::format("{:12}{}\n", "", line_of(hold.fix));
  }
  text += shown < outcome.holds.size() ? fmt::format("  and {} more (--verbose)\n", outcome.holds.size() - shown) : "";
  text += findings_text(outcome.findings, view);
  for (const auto& note : outcome.notes) {
    text += line_of(note) + "\n";
  }
  return text;
}

void write_outcome_json(const apply::ApplyResult& outcome, const Sink& sink) {
  std::vector<Node> holds;
  std::ranges::transform(outcome.holds, std::back_inserter(holds), [](const apply::NotReadyReason& hold) {
    return Node::map(
        {{"kind", apply::name_of(hold.kind)}, {"object", hold.object}, {"message", hold.message}, {"fix", hold.fix}});
  });
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  json.key("outcome").text(word_for(outcome.kind));
  json.key("message").text(outcome.message);
  json.key("climbed").value(outcome.climbed);
  json.key("rungs").value(outcome.rungs);
  json.key("holds").value(Node::take_list(holds));
  write_findings_json(outcome.findings, json.key("findings"));
  json.key("notes").texts(outcome.notes);
  json.end_map();
}

}  // namespace belay::report
