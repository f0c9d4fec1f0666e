#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "document/write.hpp"
#include "plan/objects.hpp"
#include "release/gate.hpp"
#include "release/switches.hpp"
#include "report/callout.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

using Switches = std::vector<std::string>;

// Gathers the callouts of a change: as its charts come, and with their dormant subcharts switched on.
class Herald {
public:
  Herald(const Arguments& arguments, const Settings& settings) : arguments_(&arguments), settings_(&settings) {}

  std::vector<release::Callout> gather() {
    const auto [from, to] = announce({}, {});
    const auto earlier = release::dormant_charts(from.source);
    const auto later = release::dormant_charts(to.source);
    if ((earlier.empty() && later.empty()) || !fault_with(all_switches(earlier), all_switches(later))) {
      return std::move(callouts_);
    }
    // Some cannot be on together, as when they are two ways to run one database.
    for (const auto& dormant : later) {
      announce_alone(dormant, earlier);
    }
    return std::move(callouts_);
  }

private:
  std::pair<Input, Input> announce(const Switches& from_switches, const Switches& to_switches) {
    const auto open = [&](std::string_view from, SourceOptions earlier, std::string_view to, SourceOptions later) {
      earlier.set_values.insert(earlier.set_values.end(), from_switches.begin(), from_switches.end());
      later.set_values.insert(later.set_values.end(), to_switches.begin(), to_switches.end());
      return open_sources(from, earlier, to, later);
    };
    auto sides = open_change(*arguments_->value("FROM"), *arguments_->value("TO"), *settings_, open);
    const auto& [from, to] = sides;
    auto callout = release::callout_for(*untold(from.state), *untold(to.state), to.source, settings_->options());
    callout.switches = to_switches.empty() ? from_switches : to_switches;
    bool is_news = !callout.fates.empty();
    for (const auto& move : callout.moves) {
      is_news = told_moves_.insert(move.owner + move.knob + move.to).second || is_news;
    }
    for (const auto& datastore : to.state.datastores()) {
      if (from.state.inventory().find(datastore.object->id())) {
        told_.insert(datastore.object->id());
      }
    }
    if (is_news) {
      callouts_.push_back(std::move(callout));
    }
    return sides;
  }

  // Without the datastores that an earlier render has spoken for.
  SharedState untold(const State& state) const {
    auto objects = state.inventory().manifests().objects;
    std::erase_if(objects, [&](const Object& object) { return told_.contains(object.id()); });
    return state_like(state, std::move(objects));
  }

  std::optional<std::string> fault_with(const Switches& from_switches, const Switches& to_switches) {
    try {
      announce(from_switches, to_switches);
      return std::nullopt;
    } catch (const Error& error) {
      return error.what();
    }
  }

  void announce_alone(const release::DormantChart& dormant, const std::vector<release::DormantChart>& earlier) {
    auto alone = dormant.switches;
    alone.insert(alone.end(), dormant.rivals.begin(), dormant.rivals.end());
    auto fault = fault_with(dormant.switches, dormant.switches);
    fault = fault && !dormant.rivals.empty() ? fault_with(alone, alone) : fault;
    if (!fault) {
      return;
    }
    const auto message = fmt::format(
        "the subchart {} does not render with {}; give the values that it needs with -f, or switch it off with --set: "
        "{}",
        dormant.subchart.path, join(dormant.switches, ","), *fault);
    if (std::ranges::any_of(earlier, [&](const release::DormantChart& same) {
          return same.subchart.path == dormant.subchart.path && same.subchart.version != dormant.subchart.version;
        })) {
      throw Error("{}", message);
    }
    tell("Not covered: " + message);
  }

  const Arguments* arguments_;
  const Settings* settings_;
  std::vector<release::Callout> callouts_;
  std::set<ObjectId> told_;  // into states that last
  std::set<std::string> told_moves_;
};

int run_notes(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto callouts = Herald(arguments, settings).gather();
  if (const auto file = arguments.value("--check")) {
    const auto bytes = std::filesystem::exists(*file) ? read_file(*file) : "";
    return answer({release::check_callout(callout_statements(callouts), bytes, *file)}, settings);
  }
  if (settings.format() == Format::json) {
    write_standard_output(to_pretty_json(callouts_json(callouts)));
  } else {
    write_standard_output(settings.format() == Format::text ? callouts_text(callouts, settings.view())
                                                            : callouts_markdown(callouts));
  }
  return 0;
}

const Registration notes_verb{{
    "notes",
    "Write what a release does to its bundled datastores, or check that its notes say so",
    {{"FROM", "The previous release ('belay --help' lists the forms of a source)"}, {"TO", "The new one"}},
    {{{"--check", "FILE", "Fail unless this file holds the callout, up to date"}},
     output_flags(),
     judging_flags(),
     two_source_flags(),
     cluster_flags()},
    {"belay notes git:v1.4.0:chart chart -o markdown", "belay notes git:v1.4.0:chart chart --check RELEASE_NOTES.md"},
    run_notes,
}};

}  // namespace
}  // namespace belay::cli
