#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "guard/chart_locations.hpp"
#include "guard/fill.hpp"
#include "guard/tables.hpp"
#include "judge/judge.hpp"

namespace belay::guard {
namespace {

using AskStep = std::function<Report(const Version& from, const Version& to)>;

// The listed minors, and the next two so that a step past the catalogue's end is known for a skip.
std::vector<Version> minors_to_probe(const profile::Catalogue& catalogue) {
  std::vector minors(catalogue.minors().begin(), catalogue.minors().end());
  for (int ahead = 0; ahead < 2; ++ahead) {
    minors.push_back(*Version::parse(fmt::format("{}.{}", minors.back().major(), minors.back().minor() + 1)));
  }
  return minors;
}

// The imported releases for which the judge calls every step to or from them unknown.
Node unreviewed_releases(const SyntheticStates& states, const AskStep& ask) {
  const auto is_unreviewed = [](const Finding& finding) {
    return finding.counts() && finding.rule == "release-unreviewed";
  };
  const auto releases = states.catalogue().releases();
  std::vector<Node> names;
  for (const auto& release : releases) {
    if (!release.unreviewed().empty() &&
        std::ranges::any_of(ask(releases.front().version, release.version).findings, is_unreviewed)) {
      names.emplace_back(full_text(release.version));
    }
  }
  return Node::list(std::move(names));
}

// By minor, the minors that it may `reach` in one step and the `next` release to go to. Null if no step is refused.
Node step_tables(const SyntheticStates& states, const AskStep& ask) {
  const auto is_refusal = [](const Finding& finding) {
    return finding.counts() && (finding.rule == "version-skip" || finding.rule == "version-downgrade");
  };
  const auto minors = minors_to_probe(states.catalogue());
  auto reach = Node::map();
  auto next = Node::map();
  bool refuses = false;
  for (const auto& from : minors) {
    std::vector<Node> reached;
    for (const auto& to : minors) {
      const auto release = states.newest_of(to);
      if (std::ranges::any_of(ask(states.newest_of(from), release).findings, is_refusal)) {
        refuses = true;
        continue;
      }
      reached.emplace_back(to.text());
      next = from < to && states.catalogue().release(release) ? next.with(from.text(), release.text()) : next;
    }
    reach = reach.with(from.text(), Node::list(std::move(reached)));
  }
  return refuses ? Node::map({{"reach", reach}, {"next", next}, {"unreviewed", unreviewed_releases(states, ask)}})
                 : Node{};
}

// Puts each of `values` in place of its `@NAME@`, as a CEL literal. What has been put in is not searched again.
Node with_literals(const Node& node, const Node& values) {
  return with_texts(node, [&](std::string_view written) {
    std::string text;
    const auto parts = split(written, '@');
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto* value = i > 0 && i + 1 < parts.size() ? values.find(parts[i]) : nullptr;
      text += value ? to_json(*value).append(parts[++i]) : std::string(i > 0 ? "@" : "").append(parts[i]);
    }
    return text;
  });
}

Node concatenated(const Node& first, const Node& second) {
  std::vector items(first.items().begin(), first.items().end());
  items.insert(items.end(), second.items().begin(), second.items().end());
  return Node::list(std::move(items));
}

class PolicyWriter {
public:
  PolicyWriter(std::span<const state::State* const> sources, const PolicyOptions& policy, const Judging& judging)
      : sources_(sources), policy_(policy), judging_(judging) {}

  void add(const profile::Profile& profile) {
    SyntheticStates states(profile, judging_.profiles);
    if (!states.is_usable()) {
      return;
    }
    const auto kinds = Node::list_of(mapped(profile.models, &profile::DatastoreProfile::kind));
    const auto steps = step_tables(states, [&](const Version& from, const Version& to) {
      return judge::diff(states.with_operator(from), states.with_operator(to), judging_.options);
    });
    if (!steps.is_null()) {
      if (states.image_names().size() < profile.operator_model->images.size()) {
        guard_.unchecked.push_back(fmt::format("the operator of {}, unless its image's name ends in {}", profile.name,
                                               join(states.image_names(), " or ")));
      }
      write(states, "operator", "operator", parts_["operator"],
            steps.with("subject", "operator").with("image", states.image_pattern()).with("kinds", kinds));
    }
    for (const auto& model : profile.models) {
      add_resource(states, model);
    }
  }

  void add_engine(const state::State& state, const state::Datastore& datastore) {
    const auto& object = *datastore.object;
    const auto tables = engine_step_tables(state, datastore, judging_);
    const auto subject = fmt::format("{} {}", object.kind(), object.name());
    if (tables.is_null()) {
      add_once(guard_.unchecked,
               subject + ", whose engine has no forbidden step or whose tag does not spell its version");
    } else if (!contains(guard_.covered, subject)) {
      const auto spec = with_literals(parts_["engine"], tables.with("exempt", Node::list_of(policy_.exempt)));
      write_policy(fmt::format("belay-{}-{}", lower_case(object.kind()), object.name()), spec);
      guard_.covered.push_back(subject);
    }
  }

  Guard finish() && { return std::move(guard_); }

private:
  void add_resource(const SyntheticStates& states, const profile::DatastoreProfile& model) {
    const auto* knob = model.knob(profile::Knob::Role::resource);
    if (knob == nullptr || knob->is_image || plain_paths(*knob).empty()) {
      return;
    }
    const auto steps = step_tables(states, [&](const Version& from, const Version& to) {
      return judge::diff(states.with_resource(model, with_knob({}, knob, from)),
                         states.with_resource(model, with_knob({}, knob, to)), judging_.options);
    });
    const auto field =
        join(mapped(steps_to(plain_paths(*knob).front()).items(), [](const Node& key) { return to_json(key); }), "][?");
    const auto part = with_texts(parts_["resource"], [&](std::string_view text) {
      return replace_all(replace_all(text, "GROUP", model.group), "KEYS", field);
    });
    if (!steps.is_null()) {
      write(states, lower_case(model.kind), knob->name(), part,
            steps.with("subject", knob->name()).with("kind", model.kind));
    }
  }

  // An operator writes its resources' versions itself. Any pod may run as `default`, so that names nobody.
  Node exempt_users(const profile::Profile& profile) {
    auto users = policy_.exempt;
    for (const auto* source : sources_) {
      for (const auto& running : source->operators()) {
        const auto account = (*running.object)["spec"]["template"]["spec"]["serviceAccountName"].text();
        if (running.profile != &profile || account.empty() || account == "default") {
          continue;
        }
        if (policy_.exempts_operators) {
          add_once(users, fmt::format("system:serviceaccount:{}:{}", running.object->ns(), account));
        } else if (policy_.exempt.empty()) {
          add_once(guard_.notes,
                   "The operator's ServiceAccount is not exempt, since its name depends on the release: "
                   "give --release and -n, or --exempt system:serviceaccount:NAMESPACE:NAME.");
        }
      }
    }
    for (const auto& user : users) {
      add_once(guard_.unchecked, "what " + user + " writes");
    }
    return Node::list_of(users);
  }

  void write(const SyntheticStates& states, std::string_view suffix, std::string_view evaluator, const Node& part,
             const Node& values) {
    const auto releases = mapped(states.catalogue().releases(),
                                 [](const profile::CatalogueRelease& each) { return full_text(each.version); });
    auto spec = parts_["policy"]["spec"].with("matchConstraints", part["matchConstraints"]);
    for (const auto* list : {"matchConditions", "variables"}) {
      spec = spec.with(list, concatenated(part[list], spec[list]));
    }
    const auto spellings = spelling_table(states.catalogue(), profile::Catalogue::operator_knob);
    spec = with_literals(spec, values.with("releases", Node::list_of(releases))
                                   .with("tags", spellings["tags"])
                                   .with("digests", spellings["digests"])
                                   .with("exempt", exempt_users(states.profile()))
                                   .with("admitsUnknown", !judging_.refuses_unknown));
    write_policy(fmt::format("belay-{}-{}", states.profile().name, suffix), spec);
    guard_.covered.push_back(fmt::format("{}: {}", states.profile().name, evaluator));
  }

  void write_policy(const std::string& name, const Node& spec) {
    const auto metadata = Node::map({{"name", name}});
    const auto actions = policy_.warns ? Node::list({"Warn", "Audit"}) : Node::list({"Deny"});
    const auto binding = Node::map({{"policyName", name}, {"validationActions", actions}});
    guard_.text += "---\n" + to_yaml(parts_["policy"].with("metadata", metadata).with("spec", spec));
    guard_.text += "---\n" + to_yaml(parts_["binding"].with("metadata", metadata).with("spec", binding));
  }

  std::span<const state::State* const> sources_;
  const PolicyOptions& policy_;
  const Judging& judging_;
  Node parts_ = read_document(template_text("policy.yaml"), "templates/policy.yaml");
  Guard guard_;
};

}  // namespace

Guard policy_guard(std::span<const state::State* const> sources, const PolicyOptions& policy, const Judging& judging) {
  PolicyWriter writer(sources, policy, judging);
  auto profiles = sources.empty() ? judging.profiles.all() : std::vector<const profile::Profile*>{};
  for (const auto* source : sources) {
    for (const auto* profile : operated_profiles(*source)) {
      add_once(profiles, profile);
    }
  }
  for (const auto* profile : profiles) {
    writer.add(*profile);
  }
  for (const auto* source : sources) {
    for (const auto& datastore : source->datastores()) {
      if (is_plain_engine(datastore)) {
        writer.add_engine(*source, datastore);
      }
    }
  }
  auto guard = std::move(writer).finish();
  if (guard.covered.empty()) {
    throw Error("there is nothing to guard: no operator or engine here has a step that its profile refuses");
  }
  guard.unchecked.insert(
      guard.unchecked.begin(),
      {"skew between an operator and its resources, since a request holds one object: use guard helm",
       "the version of an engine that an operator runs, a step that depends on a fact, and every other field",
       "an object that is deleted and made again, or a resource whose version is left to the operator"});
  std::string head = "# Written by belay guard policy. It does not check:\n";
  for (const auto& limit : guard.unchecked) {
    head += fmt::format("# - {}\n", printable(limit));
  }
  guard.text.insert(0, head);
  return guard;
}

}  // namespace belay::guard
