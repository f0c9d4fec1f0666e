#include <algorithm>
#include <optional>

#include "base/lists.hpp"
#include "guard/rule_terms.hpp"
#include "guard/setting.hpp"
#include "guard/tables.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "state/workloads.hpp"

namespace belay::guard {
namespace {

// Past this, a rule is a list of separate fields, and trying pairs of them would only take time.
constexpr std::size_t most_fields_to_pair = 6;

Node several_entries() { return Node::map({{"x", Node::map()}, {"y", Node::map()}}); }

bool are_apart(const Path& a, const Path& b) { return !a.covers(b) && !b.covers(a); }

// What belay.v1.match reads: the places, and the classes and exact values that count there.
Node condition_on(const TrialField& setting, std::vector<Node> classes, std::vector<Node> only = {},
                  std::vector<Node> except = {}) {
  auto condition = Node::map({{"steps", setting.steps()}});
  for (const auto& [key, list] : {std::pair{"values", &classes}, {"only", &only}, {"except", &except}}) {
    condition = list->empty() ? condition : condition.with(key, Node::take_list(*list));
  }
  return condition;
}

// A resource with one field set, and perhaps one switch on beside it.
struct Trial {
  TrialField setting;
  std::optional<TrialField> companion;

  Node with(const Node& value) const { return setting.with(value, companion ? companion->with(true) : Node{}); }
};

// Finds the fields that set off one rule by trying them under every release.
class GateSearch {
public:
  GateSearch(SyntheticStates& prober, const profile::DatastoreProfile& model, const profile::Workload* workload,
             const profile::Rule& rule)
      : prober_(prober),
        model_(model),
        workload_(workload),
        rule_(rule),
        releases_(mapped(prober.catalogue().releases(), &profile::CatalogueRelease::version)),
        terms_(terms_of(rule, model, workload)),
        nearby_{terms_of(rule, model, workload, 2).fields, terms_of(rule, model, workload, 1).literals} {}

  void add_gates(std::vector<Node>& gates) const {
    std::vector<Path> idle;
    for (const auto& field : terms_.fields) {
      if (!add_gates_of({TrialField(field)}, gates)) {
        idle.push_back(field);
      }
    }
    for (const auto& field : terms_.fields.size() <= most_fields_to_pair ? idle : std::vector<Path>{}) {
      for (const auto& other : idle) {
        if (!other.is_pattern() && are_apart(field, other)) {
          add_gates_of({TrialField(field), TrialField(other)}, gates);
        }
      }
    }
  }

private:
  // Whether it found any.
  bool add_gates_of(const Trial& trial, std::vector<Node>& gates) const {
    const auto add = [&](const Node& sample, bool is_exact) {
      const auto gated = gated_releases(trial, sample, !is_exact && !trial.companion);
      if (!gated.empty()) {
        add_once(gates, describe(trial, sample, is_exact, gated));
      }
      return !gated.empty();
    };
    if (add("x", false) || add(true, false) || add(false, false) || add(several_entries(), false)) {
      return true;
    }
    return std::ranges::count_if(terms_.literals, [&](const std::string& literal) { return add(literal, true); }) > 0;
  }

  std::optional<judge::UnplacedFinding> ask(const Node& fields, const Version& resource, const Version& running) const {
    judge::UnplacedFindings drafts;
    const auto versioned = with_knob(fields, model_.knob(profile::Knob::Role::resource), resource);
    prober_.look_at(model_, versioned, running, [&](state::Evaluator& subject) {
      if (!workload_) {
        judge::evaluate_rules(subject.scope(), {&rule_, 1}, judge::RuleKind::of_the_state, drafts);
      }
      for (const auto& group : workload_ ? state::workloads_of(subject) : std::vector<state::WorkloadInstance>{}) {
        if (group.workload == workload_) {
          judge::evaluate_rules(*group.scope, {&rule_, 1}, judge::RuleKind::of_the_state, drafts);
        }
      }
    });
    const auto* found = find_by(drafts, rule_.id, &judge::UnplacedFinding::rule);
    return found ? std::optional(*found) : std::nullopt;
  }

  // None unless the field itself is the cause, and some release takes it. Nearly every gate is closed at the oldest
  // release or the newest, so only a `thorough` look also tries each minor before it gives up.
  std::vector<Version> gated_releases(const Trial& trial, const Node& sample, bool thorough) const {
    const auto fields = trial.with(sample);
    const auto is_gated = [&](const Version& each) {
      return ask(fields, each, each) && !ask(trial.with({}), each, each);
    };
    const auto is_gated_in = [&](const Version& minor) { return is_gated(prober_.newest_of(minor)); };
    std::vector<Version> gated;
    if (is_gated(releases_.front()) || is_gated(releases_.back()) ||
        (thorough && std::ranges::any_of(prober_.catalogue().minors(), is_gated_in))) {
      std::ranges::copy_if(releases_, std::back_inserter(gated), is_gated);
    }
    return gated.size() == releases_.size() ? std::vector<Version>{} : gated;
  }

  // A minor stands for its releases where it has no other.
  Node in_brief(const std::vector<Version>& gated) const {
    std::vector<Node> names;
    for (const auto& release : gated) {
      const auto is_open = [&](const Version& each) {
        return each.series() == release.series() && !contains(gated, each);
      };
      add_once(names, std::ranges::any_of(releases_, is_open) ? full_text(release) : release.series().text());
    }
    return Node::list(std::move(names));
  }

  // Whose version decides, told by a resource that trails its operator across the gate's edge.
  std::string_view decider(const Node& fields, const std::vector<Version>& gated) const {
    if (gated.back() != releases_.back()) {
      return ask(fields, gated.back(), *std::ranges::upper_bound(releases_, gated.back())) ? "resource" : "operator";
    }
    auto edge = releases_.end() - 1;
    while (contains(gated, *(edge - 1))) {
      --edge;
    }
    return ask(fields, *(edge - 1), *edge) ? "operator" : "resource";
  }

  // Every class of value that sets the rule off, less the rule's own literals that do not.
  Node gated_values(const TrialField& setting, const std::function<bool(const Node&)>& is_gated) const {
    const bool any_text = is_gated("x");
    std::vector<Node> classes;
    for (const auto& [name, holds] : {std::pair{"true", is_gated(true)},
                                      {"false", is_gated(false)},
                                      {"empty", is_gated("") && is_gated(Node::map())},
                                      {"several", any_text || is_gated(several_entries())},
                                      {"other", any_text}}) {
      if (holds) {
        classes.emplace_back(name);
      }
    }
    std::vector<Node> except;
    std::ranges::copy_if(terms_.literals, std::back_inserter(except),
                         [&](const std::string& text) { return any_text && !is_gated(text); });
    return condition_on(setting, std::move(classes), {}, std::move(except));
  }

  // The other fields' values that lift the gate. Each is set against a like value that does not, since a value of the
  // wrong type silences a rule too.
  std::vector<Node> exemptions(const Path& field, const Node& fields, const Version& release) const {
    std::vector<Node> conditions;
    for (const auto& other : nearby_.fields) {
      if (other.is_pattern() || !are_apart(field, other) || !get(fields, other).is_null()) {
        continue;
      }
      TrialField setting(other);
      setting.drop_idle_switches([] { return true; });
      const auto fires_with = [&](const Node& value) {
        return ask(with_value(fields, other, value), release, release).has_value();
      };
      std::vector<Node> only;
      if (!nearby_.literals.empty() && fires_with("x")) {
        std::ranges::copy_if(nearby_.literals, std::back_inserter(only), std::not_fn(fires_with));
      }
      if (!fires_with(true) && fires_with(false)) {
        conditions.push_back(condition_on(setting, {"true", "several", "other"}));
      } else if (!only.empty()) {
        conditions.push_back(condition_on(setting, {}, std::move(only)));
      }
    }
    return conditions;
  }

  Node describe(Trial trial, const Node& sample, bool is_exact, const std::vector<Version>& gated) const {
    const auto& last = gated.back();
    const auto is_gated = [&](const Node& value) { return ask(trial.with(value), last, last).has_value(); };
    trial.setting.drop_idle_switches([&] { return is_gated(sample); });
    auto gate = is_exact ? condition_on(trial.setting, {}, {sample}) : gated_values(trial.setting, is_gated);
    if (trial.companion) {
      trial.companion->drop_idle_switches([&] { return is_gated(sample); });
      gate = gate.with("with", condition_on(*trial.companion, {"true"}));
    }
    const auto fields = trial.with(sample);
    if (auto unless = exemptions(trial.setting.field(), fields, last); !unless.empty()) {
      gate = gate.with("unless", Node::take_list(unless));
    }
    const auto draft = *ask(fields, last, last);
    return gate.with("versions", in_brief(gated))
        .with("by", decider(fields, gated))
        .with("message", draft.message)
        .with("fix", draft.fix);
  }

  SyntheticStates& prober_;
  const profile::DatastoreProfile& model_;
  const profile::Workload* workload_;  // null for a rule of the datastore
  const profile::Rule& rule_;
  std::vector<Version> releases_;
  RuleTerms terms_;
  RuleTerms nearby_;  // with those of the variables that the rule uses
};

}  // namespace

Node gate_table(SyntheticStates& prober, const profile::DatastoreProfile& model) {
  std::vector<Node> gates;
  const auto search = [&](const profile::Workload* workload, std::span<const profile::Rule> rules) {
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

}  // namespace belay::guard
