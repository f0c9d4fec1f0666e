#include <re2/re2.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/lists.hpp"
#include "guard/tables.hpp"
#include "judge/profile_rules.hpp"
#include "state/images.hpp"

namespace belay::guard {
namespace {

using StepKind = Path::Step::Kind;

// A field, and the sections around it that are switched on.
struct Setting {
  Path field;                      // a pattern
  std::vector<std::size_t> gates;  // for each such section, the length of its path

  explicit Setting(Path pattern) : field(std::move(pattern)) {
    const bool is_a_switch = field.steps().back().key == "enabled";
    for (std::size_t length = 2; length + (is_a_switch ? 1 : 0) < field.size(); ++length) {
      if (field.steps()[length].kind == StepKind::key) {
        gates.push_back(length);
      }
    }
  }

  Node with(const Node& value) const {
    Path place;
    Node fields;
    for (const auto& step : field.steps()) {
      fields = contains(gates, place.size()) ? set(fields, place.key("enabled"), true) : fields;
      const auto name = step.kind == StepKind::key ? std::string_view(step.key) : "x";
      place = step.kind == StepKind::key || step.kind == StepKind::any_key ? place.key(name) : place.index(0);
    }
    return set(fields, place, value);
  }

  // Keeps only the switches without which `holds` fails.
  void minimise(const std::function<bool()>& holds) {
    for (const auto gate : std::vector(gates)) {
      const auto all = gates;
      std::erase(gates, gate);
      gates = holds() ? gates : all;
    }
  }

  Node steps() const {
    std::vector<Node> steps;
    for (std::size_t i = 0; i < field.size(); ++i) {
      if (contains(gates, i)) {
        steps.emplace_back("?");
      }
      steps.push_back(steps_to(field).item(i));
    }
    return Node::list(std::move(steps));
  }
};

// Where `paths` lead from the top of the resource, when `item` is any of `items`.
std::vector<Path> resolved(std::span<const FieldPath> paths, std::span<const Path> items) {
  std::vector<Path> places;
  const auto add = [&](const Path& place) {
    const bool is_own = place.size() > 1 && (place.steps()[0].key == "spec" || place.steps()[0].key == "metadata");
    if (is_own && !contains(places, place)) {
      places.push_back(place);
    }
  };
  for (const auto& path : paths) {
    if (!path.in_item) {
      add(path.path);
    }
    for (const auto& item : path.in_item ? items : std::span<const Path>{}) {
      add(item / path.path);
    }
  }
  return places;
}

// Finds the fields that set off one rule by trying them, one at a time, in every minor.
class GateSearch {
public:
  GateSearch(Prober& prober, const Model& model, const Workload* workload, const Rule& rule)
      : prober_(prober), model_(model), workload_(workload), rule_(rule) {
    std::string words(rule.when->source());
    for (const auto& variable : rule.block.variables) {
      words.append(" ").append(variable.definition ? variable.definition->source() : "");
    }
    static const RE2 field(R"(\b(spec|item)((?:\.\w+\b)+?)(?:\.\w+\(|[^.\w]|$))");
    static const RE2 literal("'([^']*)'");
    auto paths = rule.paths;
    re2::StringPiece rest(words);
    for (std::string top, inner; RE2::FindAndConsume(&rest, field, &top, &inner);) {
      paths.push_back({top == "item", Path::parse(top == "item" ? inner.substr(1) : top + inner)});
    }
    rest = words;
    for (std::string text; RE2::FindAndConsume(&rest, literal, &text);) {
      literals_.insert(text);
    }
    const auto items = workload ? resolved(workload->block.each, {}) : std::vector<Path>{};
    fields_ = resolved(paths, rule.block.repeats() ? resolved(rule.block.each, items) : items);
  }

  void add_gates(std::vector<Node>& gates) const {
    for (const auto& field : fields_) {
      for (const auto& sample : {Node("x"), Node(true), Node(false)}) {
        const Setting setting(field);
        if (const auto minors = gated_minors(setting, sample); !minors.empty()) {
          if (auto gate = describe(setting, sample, minors); !contains(gates, gate)) {
            gates.push_back(std::move(gate));
          }
          break;
        }
      }
    }
  }

private:
  std::optional<Draft> ask(const Node& fields, const Version& resource, const Version& running) const {
    Drafts drafts;
    const auto versioned = with_knob(fields, model_.knob(Knob::Role::resource), prober_.newest_of(resource));
    prober_.look_at(model_, versioned, prober_.newest_of(running), [&](Subject& subject) {
      if (!workload_) {
        ask_rules(subject.frame(), {&rule_, 1}, Asking::of_the_state, drafts);
      }
      for (const auto& group : workload_ ? groups_of(subject) : std::vector<Group>{}) {
        if (group.workload == workload_) {
          ask_rules(*group.frame, {&rule_, 1}, Asking::of_the_state, drafts);
        }
      }
    });
    const auto found = std::ranges::find(drafts, rule_.id, &Draft::rule);
    return found == drafts.end() ? std::nullopt : std::optional(*found);
  }

  // None unless a newer version lifts the finding, and the field itself is its cause.
  std::vector<Version> gated_minors(const Setting& setting, const Node& sample) const {
    std::vector<Version> minors;
    const auto fields = setting.with(sample);
    const auto all = prober_.catalogue().minors();
    std::ranges::copy_if(all, std::back_inserter(minors), [&](const Version& minor) {
      return ask(fields, minor, minor) && !ask(setting.with({}), minor, minor);
    });
    return !minors.empty() && minors.back() == all.back() ? std::vector<Version>{} : minors;
  }

  Node describe(Setting setting, const Node& sample, const std::vector<Version>& minors) const {
    const auto& last = minors.back();
    const auto fires = [&](const Node& fields) { return ask(fields, last, last).has_value(); };
    setting.minimise([&] { return fires(setting.with(sample)); });
    const auto is_gated = [&](const Node& value) { return fires(setting.with(value)); };

    std::vector<Node> values;
    const std::vector<Entry> classes{{"true", true}, {"false", false}, {"empty", ""}, {"other", "x"}};
    for (const auto& [name, value] : classes) {
      if (is_gated(value) && (name.view() != "empty" || is_gated(Node::map()))) {
        values.emplace_back(name);
      }
    }
    std::vector<Node> except;
    std::ranges::copy_if(literals_, std::back_inserter(except),
                         [&](const std::string& text) { return sample.is_string() && !is_gated(text); });
    std::vector<Node> unless;
    for (const auto& other : fields_) {
      const bool is_apart = !other.is_pattern() && !other.covers(setting.field) && !setting.field.covers(other);
      const auto fires_with = [&](bool on) { return fires(set(setting.with(sample), other, on)); };
      if (is_apart && !fires_with(true) && fires_with(false)) {
        unless.push_back(steps_to(other));
      }
    }
    std::vector<Node> names;
    std::ranges::transform(minors, std::back_inserter(names), &Version::text);
    const auto next = *std::ranges::upper_bound(prober_.catalogue().minors(), last);
    const auto draft = *ask(setting.with(sample), last, last);
    const auto gate = Node::map({{"steps", setting.steps()},
                                 {"values", Node::list(std::move(values))},
                                 {"minors", Node::list(std::move(names))},
                                 {"by", ask(setting.with(sample), last, next) ? "resource" : "operator"},
                                 {"message", draft.message},
                                 {"fix", draft.fix}});
    const auto excepted = except.empty() ? gate : gate.with("except", Node::list(std::move(except)));
    return unless.empty() ? excepted : excepted.with("unless", Node::list(std::move(unless)));
  }

  Prober& prober_;
  const Model& model_;
  const Workload* workload_;  // null for a rule of the datastore
  const Rule& rule_;
  std::vector<Path> fields_;  // those that the rule names
  std::set<std::string> literals_;
};

std::vector<Path> image_fields(const Model& model) {
  std::vector<Path> fields;
  const auto add = [&](const Reading& reading, std::span<const Path> items) {
    std::ranges::move(resolved(reading.paths, items), std::back_inserter(fields));
  };
  for (const auto& knob : model.knobs) {
    add(knob.reading, {});
  }
  for (const auto& reading : model.images) {
    add(reading, {});
  }
  for (const auto& workload : model.workloads) {
    for (const auto& reading : workload.images) {
      add(reading, resolved(workload.block.each, {}));
    }
  }
  return fields;
}

}  // namespace

Node steps_to(const Path& path) {
  std::vector<Node> steps;
  for (const auto& step : path.steps()) {
    steps.emplace_back(step.kind == StepKind::key ? step.key : "*");
  }
  return Node::list(std::move(steps));
}

Node gate_table(Prober& prober, const Model& model) {
  std::vector<Node> gates;
  const auto search = [&](const Workload* workload, std::span<const Rule> rules) {
    for (const auto& rule : rules) {
      if (rule.id == "feature-gated" && rule.when && !rule.compares_states && rule.severity != "advice") {
        GateSearch(prober, model, workload, rule).add_gates(gates);
      }
    }
  };
  search(nullptr, model.rules);
  for (const auto& workload : model.workloads) {
    search(&workload, workload.rules);
  }
  return Node::list(std::move(gates));
}

Node image_table(Prober& prober, const Model& model) {
  const std::string sample = "probe.invalid/image:1";
  std::vector<Node> places;
  for (const auto& field : image_fields(model)) {
    Setting setting(field);
    const auto is_pulled = [&] {
      std::vector<ImageUse> uses;
      prober.look_at(model, setting.with(sample), prober.catalogue().releases().back().version,
                     [&](Subject& subject) { uses = images_of(subject, groups_of(subject)); });
      return std::ranges::find(uses, sample, &ImageUse::image) != uses.end();
    };
    if (is_pulled()) {
      setting.minimise(is_pulled);
      places.push_back(setting.steps());
    }
  }
  return Node::list(std::move(places));
}

}  // namespace belay::guard
