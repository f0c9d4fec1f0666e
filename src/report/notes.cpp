#include "report/notes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/likely_keys.hpp"
#include "notes/check.hpp"
#include "plan/saved_plan.hpp"
#include "report/json.hpp"
#include "report/markdown.hpp"

namespace belay::report {
namespace {

constexpr std::string_view no_callout =
    "No bundled version moves and no member restarts: this release needs no callout.";

// A paragraph, or with a marker an item of the list under one.
struct Statement {
  std::string words;
  std::string marker;
};

// "the feature compatibility version is 7.0", each once.
std::vector<std::string> condition_words(std::span<const plan::Precondition> conditions) {
  std::vector<std::string> all;
  for (const auto& condition : conditions) {
    add_once(all, fmt::format("{} is {}", condition.about, condition.value.empty() ? "known" : condition.value));
  }
  return all;
}

std::string proviso(std::span<const plan::Precondition> conditions) {
  return conditions.empty() ? "" : ", once " + listing(condition_words(conditions));
}

bool is_on_old_chart(const plan::Rung& rung) { return std::ranges::any_of(rung.charts, &plan::ChartUse::is_earlier); }

// Its pins, as `KEY=VALUE`.
std::vector<std::string> assignments_of(const plan::Rung& rung) {
  std::vector<std::string> assignments;
  for (const auto& use : rung.charts) {
    for (const auto& key : use.pins.is_empty() ? std::vector<Path>{} : helm::leaves_of(use.pins)) {
      const auto& value = get(use.pins, key);
      assignments.push_back(fmt::format("{}={}", key.text(), value.is_string() ? value.spelling() : to_json(value)));
    }
  }
  return assignments;
}

// Builds the text of the callouts for every view. All text from input passes through `prose` or `code`.
class CalloutWriter {
public:
  using Escape = std::string (*)(std::string_view);

  CalloutWriter(Escape prose, Escape code, std::string_view bold) : prose_(prose), code_(code), bold_(bold) {}

  std::vector<Statement> write(std::span<const notes::Callout> callouts) {
    for (const auto& callout : callouts) {
      if (!callout.switches.empty()) {
        say(fmt::format("What follows applies to installations with {}.", codes(callout.switches)));
      }
      say_moves(callout);
      for (const auto& outcome : callout.effects) {
        say(effect_words(outcome, prose_(outcome.engine) + names(callout, outcome.objects)));
      }
      for (const auto& title : callout.unjudged) {
        say(fmt::format("{} That depends on the datastores that {} runs at your site, which belay diff can judge.",
                        strong("Members may restart."), prose_(title)));
      }
      if (!callout.conditions.empty()) {
        say(fmt::format("Upgrade only once {}.", prose_(listing(condition_words(callout.conditions)))));
      }
      if (callout.is_one_way) {
        say(strong("This upgrade cannot be undone."));
      }
      say_oldest_versions(callout);
      if (callout.upgrade_path) {
        say_upgrade_path(*callout.upgrade_path, callout);
      }
      for (const auto& certified : callout.certified) {
        say_certified(certified);
      }
      say_images(callout.images, "new image", "to mirror");
    }
    return std::move(statements_);
  }

private:
  void say(std::string words, std::string marker = "") { statements_.push_back({std::move(words), std::move(marker)}); }
  void say_list(std::string heading, const std::vector<std::string>& items) {
    if (!items.empty()) {
      say(std::move(heading));
    }
    for (const auto& item : items) {
      say(item, "- ");
    }
  }
  std::string strong(std::string_view words) const { return fmt::format("{0}{1}{0}", bold_, words); }

  std::string codes(const std::vector<std::string>& items, std::size_t most = std::string::npos) const {
    return listing(mapped(items, code_), most);
  }

  std::string names(const notes::Callout& callout, const std::vector<std::string>& objects) const {
    return callout.is_of_chart ? "" : fmt::format(" ({})", codes(objects, 3));
  }

  void say_moves(const notes::Callout& callout) {
    const auto describe = [&](const notes::BundledMove& move) {
      const bool is_named_by_owner =
          move.knob == profile::Catalogue::operator_knob || move.knob == lower_case(move.owner);
      return fmt::format("{} from {} to {}{}", prose_(is_named_by_owner ? move.owner : move.owner + " " + move.knob),
                         prose_(move.from), prose_(move.to),
                         move.values_keys.empty() ? "" : ", set by " + codes(move.values_keys));
    };
    say_list(fmt::format("This release moves {}:", count_of(callout.moves.size(), "bundled version")),
             mapped(callout.moves, describe));
  }

  std::string effect_words(const notes::DatastoreEffect& outcome, const std::string& name) const {
    switch (outcome.effect) {
      case notes::DatastoreEffect::Effect::rolls:
        return fmt::format("{} The upgrade restarts {} of {}{}, {}.", strong("Members roll."),
                           count_of(static_cast<std::size_t>(outcome.members), "pod"), name,
                           outcome.order.empty() ? "" : ", " + prose_(outcome.order),
                           outcome.outage ? "and it is unavailable meanwhile" : "with no outage");
      case notes::DatastoreEffect::Effect::held:
        return fmt::format("{} {} is held, as under OnDelete: its members take the change when you delete their pods.",
                           strong("Nothing restarts until pods are deleted."), name);
      case notes::DatastoreEffect::Effect::operator_only:
        return fmt::format("{} The members of {} keep running.", strong("Only the operator restarts."), name);
      case notes::DatastoreEffect::Effect::removed:
        return fmt::format("{} The release no longer has {}.", strong("A datastore is removed."), name);
      case notes::DatastoreEffect::Effect::none:
        break;
    }
    return fmt::format("{} The members of {} keep running.", strong("No member restarts."), name);
  }

  void say_oldest_versions(const notes::Callout& callout) {
    const auto describe = [&](const notes::OldestUpgradable& limit) {
      return prose_(fmt::format("{} {}{} ({})", limit.knob, limit.oldest.text(), proviso(limit.conditions),
                                limit.refused ? "no older, since " + limit.reason : "the oldest that was checked"));
    };
    say_list("The oldest versions that may upgrade to it in one step:", mapped(callout.oldest_versions, describe));
    for (const auto& limit : callout.oldest_versions) {
      if (limit.steps_by_minor) {
        say(fmt::format("No minor version of {} may be skipped.", prose_(limit.owner)));
      }
    }
    say_list(strong("Do not upgrade from the previous release in one step:"), mapped(callout.refusals, prose_));
  }

  static std::string rung_words(const plan::Rung& rung, bool knows_members) {
    std::vector<std::string> parts;
    for (const auto& move : rung.report.moves) {
      add_once(parts, fmt::format("{} to {}", move.knob, move.to));
    }
    const auto what = parts.empty() ? rung.title : "Move " + listing(parts);
    const bool is_manual = rung.kind == plan::Rung::Kind::manual;  // what that does to members is in its own words
    std::vector<std::string> effects;
    if (rung.rolls()) {
      effects.emplace_back(rung.has_outage() ? "an outage" : "members roll");
    } else if (knows_members && !is_manual) {
      effects.emplace_back("no member restarts");
    }
    if (!rung.reversible) {
      effects.emplace_back("cannot be undone");
    }
    return what + (is_manual ? "" : proviso(rung.conditions)) +
           (effects.empty() ? "" : fmt::format(" ({})", join(effects, "; ")));
  }

  // Which chart a rung is deployed with, and the values that it needs on top of the site's own.
  std::string chart_words(const plan::Rung& rung) const {
    if (rung.charts.empty() || rung.kind == plan::Rung::Kind::manual || rung.kind == plan::Rung::Kind::migrate) {
      return "";
    }
    const auto assignments = assignments_of(rung);
    return fmt::format(": {}, with {}", is_on_old_chart(rung) ? "old chart" : "new chart",
                       assignments.empty() ? "only your own values" : codes(assignments));
  }

  void say_which_chart(const notes::UpgradePath& upgrade_path) {
    const auto& rungs = upgrade_path.ladder.rungs;
    if (!upgrade_path.unrendered.empty()) {
      say(fmt::format("{} {}.", strong("The chart's values cannot make these steps:"),
                      prose_(upgrade_path.unrendered)));
      return;
    }
    // Without the old chart at hand, only the last rung is known to be the new one's.
    auto first_new = rungs.size();
    if (!rungs.empty() && !rungs.back().charts.empty()) {
      const auto is_on_new_chart = [](const plan::Rung& rung) {
        return !rung.charts.empty() && !is_on_old_chart(rung);
      };
      first_new = static_cast<std::size_t>(std::ranges::find_if(rungs, is_on_new_chart) - rungs.begin()) + 1;
    }
    if (first_new > 1) {
      say(fmt::format(
          "{} Until then, move the versions in your values, since the new chart may change other things too.",
          strong(fmt::format("Stay on the old chart until step {}.", first_new))));
    }
  }

  void say_upgrade_path(const notes::UpgradePath& upgrade_path, const notes::Callout& callout) {
    const auto start = upgrade_path.start.empty() ? "the previous release" : prose_(upgrade_path.start);
    const auto& rungs = upgrade_path.ladder.rungs;
    if (!upgrade_path.ladder.blockers.empty()) {
      say(fmt::format("From {} no safe ladder is known: {}.", start,
                      prose_(upgrade_path.ladder.blockers.front().message)));
      return;
    }
    say(fmt::format("From {}, take {}. Apply each operator's CRDs before it, and let every step settle:", start,
                    count_of(rungs.size(), "step")));
    for (std::size_t i = 0; i < rungs.size(); ++i) {
      say(prose_(rung_words(rungs[i], callout.unjudged.empty())) + chart_words(rungs[i]), fmt::format("{}. ", i + 1));
    }
    if (callout.is_of_chart) {
      say_which_chart(upgrade_path);
    }
    say_images(upgrade_path.images, "image", "that only these steps pull");
  }

  void say_certified(const notes::Certified& certified) {
    const auto verdict = certified.holds ? "which is certified" : strong("which is not certified");
    say(prose_(fmt::format("{} certifies {} {}.", certified.by, certified.knob, listing(certified.versions))) +
        (certified.bundled.empty() ? "" : fmt::format(" This release has {}, {}.", certified.bundled, verdict)));
  }

  void say_images(const std::vector<std::string>& images, std::string_view noun, std::string_view purpose) {
    say_list(fmt::format("{} {}:", count_of(images.size(), noun), purpose), mapped(images, code_));
  }

  Escape prose_;
  Escape code_;
  std::string_view bold_;
  std::vector<Statement> statements_;
};

std::vector<Statement> plain_statements(std::span<const notes::Callout> callouts) {
  return CalloutWriter(line_of, line_of, "").write(callouts);
}

Node upgrade_path_json(const notes::UpgradePath& upgrade_path) {
  const auto rung_json = [](const plan::Rung& rung) {
    return plan::to_node(rung)
        .without("charts")
        .with("oldChart", rung.charts.empty() ? Node{} : Node(is_on_old_chart(rung)))
        .with("values", Node::list_of(assignments_of(rung)));
  };
  return Node::map({{"from", upgrade_path.start.empty() ? Node{} : Node(upgrade_path.start)},
                    {"rolls", upgrade_path.ladder.rolls()},
                    {"rungs", json_list_of(upgrade_path.ladder.rungs, rung_json)},
                    {"obstacles", json_list_of(upgrade_path.ladder.blockers, &Finding::message)},
                    {"images", Node::list_of(upgrade_path.images)}});
}

Node callout_json(const notes::Callout& callout) {
  const auto move_json = [](const notes::BundledMove& move) {
    return Node::map({{"objects", Node::list_of(move.objects)},
                      {"owner", move.owner},
                      {"knob", move.knob},
                      {"from", move.from},
                      {"to", move.to},
                      {"valuesKeys", Node::list_of(move.values_keys)}});
  };
  const auto effect_json = [](const notes::DatastoreEffect& outcome) {
    static constexpr std::array effects{"rolls", "held", "operator-only", "none", "removed"};
    return Node::map({{"objects", Node::list_of(outcome.objects)},
                      {"engine", outcome.engine},
                      {"effect", effects.at(static_cast<std::size_t>(outcome.effect))},
                      {"pods", outcome.members},
                      {"outage", outcome.outage}});
  };
  const auto oldest_json = [](const notes::OldestUpgradable& limit) {
    return Node::map({{"owner", limit.owner},
                      {"knob", limit.knob},
                      {"version", limit.oldest.text()},
                      {"conditions", Node::list_of(condition_words(limit.conditions))},
                      {"reason", limit.reason}});
  };
  const auto certified_json = [](const notes::Certified& certified) {
    return Node::map({{"by", certified.by},
                      {"knob", certified.knob},
                      {"versions", Node::list_of(certified.versions)},
                      {"bundled", certified.bundled},
                      {"holds", certified.holds}});
  };
  return Node::map({{"switches", Node::list_of(callout.switches)},
                    {"moves", json_list_of(callout.moves, move_json)},
                    {"datastores", json_list_of(callout.effects, effect_json)},
                    {"unjudged", Node::list_of(callout.unjudged)},
                    {"oldest", json_list_of(callout.oldest_versions, oldest_json)},
                    {"conditions", Node::list_of(condition_words(callout.conditions))},
                    {"reversible", !callout.is_one_way},
                    {"refusals", Node::list_of(callout.refusals)},
                    {"ladder", callout.upgrade_path ? upgrade_path_json(*callout.upgrade_path) : Node{}},
                    {"certified", json_list_of(callout.certified, certified_json)},
                    {"images", Node::list_of(callout.images)}});
}

}  // namespace

std::string callouts_text(std::span<const notes::Callout> callouts, const View& view) {
  auto text =
      (callouts.empty() ? std::string(no_callout) : view.style.paint(Colour::bold, notes::callout_heading)) + "\n";
  for (const auto& [words, marker] : plain_statements(callouts)) {
    text += (marker.empty() ? "\n" : "") + wrap(marker.empty() ? "" : "  " + marker, words, view.style.width);
  }
  return text;
}

std::string callouts_markdown(std::span<const notes::Callout> callouts) {
  if (callouts.empty()) {
    return fmt::format("{}\n", no_callout);
  }
  auto text = fmt::format("### {}\n", notes::callout_heading);
  bool in_list = false;
  for (const auto& [words, marker] : CalloutWriter(markdown::text, markdown::code, "**").write(callouts)) {
    text += fmt::format("{}{}{}\n", in_list && !marker.empty() ? "" : "\n", marker, words);
    in_list = !marker.empty();
  }
  return text;
}

Node callouts_json(std::span<const notes::Callout> callouts) {
  const bool restarts = std::ranges::any_of(callouts, [](const notes::Callout& callout) {
    return contains(callout.effects, notes::DatastoreEffect::Effect::rolls, &notes::DatastoreEffect::effect);
  });
  return Node::map({{"schema", 1},
                    {"needed", !callouts.empty()},
                    {"restarts", restarts},
                    {"callouts", json_list_of(callouts, callout_json)}});
}

std::vector<std::string> callout_statements(std::span<const notes::Callout> callouts) {
  return mapped(plain_statements(callouts), &Statement::words);
}

}  // namespace belay::report
