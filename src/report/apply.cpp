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
  if (rung.outage) {
    effects.emplace_back("OUTAGE");
  }
  if (!rung.reversible) {
    effects.emplace_back("ONE-WAY");
  }
  if (!dropped.empty()) {
    effects.push_back((rung.charts.empty() ? "leaves behind " : "Helm removes ") + listing(dropped, 5));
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

std::string saved_ladder_text(const plan::SavedPlan& plan, std::size_t first, const Style& style) {
  std::vector<Row> rows;
  for (const auto& rung : plan.rungs) {
    const auto number = rows.size() + 1;
    rows.push_back({std::to_string(number), shorten(line_of(rung.title), 64),
                    number < first ? style.paint(Colour::green, "done") : line_of(effects_of(rung))});
  }
  auto text = fmt::format("From {} to {}: {}\n{}", line_of(plan.from), line_of(plan.to), count_of(rows.size(), "rung"),
                          table(rows, "  "));
  if (moves_an_operator_alone(plan)) {
    text +=
        "The operator moves, and no rung changes a CRD. If its new release has newer CRDs or RBAC, "
        "apply those\nfirst, or plan again with the vendor's releases as --via.\n";
  }
  return text;
}

std::string health_line(const apply::HealthStatus& status) {
  auto pods = fmt::format("{}/{} pods ready", status.ready, status.pods);
  if (status.outdated > 0) {
    pods += fmt::format(", {} on an old revision", status.outdated);
  }
  if (status.reasons.empty()) {
    return (status.pods > 0 ? pods + "; " : "") + "waiting out the quiet period";
  }
  const auto& reason = status.reasons.front();
  return line_of(fmt::format("{}{}: {}", status.pods > 0 ? pods + "; " : "", reason.object, reason.message));
}

std::string apply_result_text(const apply::ApplyResult& result, const View& view) {
  constexpr std::size_t most_reasons = 8;
  const auto& style = view.style;
  const bool is_done = result.kind == apply::ApplyResult::Kind::done;
  const auto colour = result.kind == apply::ApplyResult::Kind::paused ? Colour::yellow : Colour::red;
  auto text = (is_done ? "" : style.paint(colour, word_for(result.kind)) + ": ") + printable(result.message) + "\n";
  const auto shown = view.verbose ? result.reasons.size() : std::min(result.reasons.size(), most_reasons);
  for (const auto& reason : std::span(result.reasons).first(shown)) {
    text += wrap(fmt::format("  {:<8}  ", apply::name_of(reason.kind)), line_of(reason.object + ": " + reason.message),
                 style.width);
    if (!reason.fix.empty()) {
      text += fmt::format("{:12}{}\n", "", line_of(reason.fix));
    }
  }
  if (shown < result.reasons.size()) {
    text += fmt::format("  and {} more (--verbose)\n", result.reasons.size() - shown);
  }
  text += findings_text(result.findings, view);
  for (const auto& note : result.notes) {
    text += line_of(note) + "\n";
  }
  return text;
}

void write_apply_result_json(const apply::ApplyResult& result, const Sink& sink) {
  const auto reasons = json_list_of(result.reasons, [](const apply::NotReadyReason& reason) {
    return Node::map({{"kind", apply::name_of(reason.kind)},
                      {"object", reason.object},
                      {"message", reason.message},
                      {"fix", reason.fix}});
  });
  JsonWriter json(sink);
  json.begin_map();
  json.key("schema").value(1);
  json.key("outcome").text(word_for(result.kind));
  json.key("message").text(result.message);
  json.key("climbed").value(result.rungs_done);
  json.key("rungs").value(result.rungs);
  json.key("holds").value(reasons);
  write_findings_json(result.findings, json.key("findings"));
  json.key("notes").texts(result.notes);
  json.end_map();
}

}  // namespace belay::report
