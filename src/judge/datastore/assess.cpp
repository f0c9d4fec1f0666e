#include "judge/datastore/assess.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/gates.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/datastore/random_secrets.hpp"
#include "judge/datastore/restarts.hpp"
#include "judge/datastore/unclassified.hpp"
#include "judge/datastore/volumes.hpp"
#include "judge/objects/deployer.hpp"
#include "judge/objects/images.hpp"
#include "judge/objects/recreation.hpp"
#include "judge/versions.hpp"
#include "k8s/secret.hpp"

namespace belay::judge {
namespace {

// The server refuses such a count, whatever the CRD.
void check_member_counts(const std::vector<state::WorkloadInstance>& groups, UnplacedFindings& drafts) {
  for (const auto& group : groups) {
    for (const auto& field : group.workload->members.paths) {
      if (const auto count = group.scope->written({&field, 1}); count.is_string() && parse_integer(count.text())) {
        drafts.push_back({"spec-rejected", Severity::blocked, group.scope->where({&field, 1}), count,
                          fmt::format("\"{}\" is text, and the field takes a number", count.text()),
                          "Remove the quotes"});
      }
    }
  }
}

UnplacedFindings faults_of(state::Evaluator& subject, const std::vector<state::WorkloadInstance>& groups,
                           std::span<const state::ImageUse> images, const Options& options) {
  UnplacedFindings faults;
  check_knobs(subject, options, faults);
  evaluate_rules(subject.scope(), subject.model().rules, RuleKind::of_the_state, faults);
  check_gates(subject, faults);
  for (const auto& group : groups) {
    evaluate_rules(*group.scope, group.workload->rules, RuleKind::of_the_state, faults);
  }
  if (!subject.gaps().empty() && subject.context().crd == nullptr) {
    check_member_counts(groups, faults);
  }
  check_images(images, options, faults);
  check_references(images, faults);
  return faults;
}

// What an operator finds wrong was no fault of a state that did not have that operator.
UnplacedFindings faults_alone(const state::Evaluator& subject, const Options& options) {
  state::Evaluator alone(state::Datastore{&subject.profile(), &subject.model(), &subject.object()}, subject.context());
  const auto groups = state::workloads_of(alone);
  return faults_of(alone, groups, state::images_of(alone, groups), options);
}

const state::WorkloadInstance* counterpart(const state::WorkloadInstance& group,
                                           const std::vector<state::WorkloadInstance>& others) {
  const auto found = std::ranges::find_if(others, [&](const state::WorkloadInstance& other) {
    return other.name == group.name && other.workload == group.workload;
  });
  return found == others.end() ? nullptr : &*found;
}

void assess_groups(const std::vector<state::WorkloadInstance>& before,
                   const std::vector<state::WorkloadInstance>& after, Assessment& assessment) {
  auto& drafts = assessment.drafts;
  for (const auto& group : after) {
    if (const auto* earlier = counterpart(group, before)) {
      if (auto restart = predict_restart(*earlier, group, drafts)) {
        assessment.restarts.push_back(std::move(*restart));
      }
      check_volume_changes(group, drafts);
      evaluate_rules(*group.scope, group.workload->rules, RuleKind::of_the_change, drafts);
    }
  }
  for (const auto& group : before) {
    if (!counterpart(group, after)) {
      auto first = drafts.size();
      evaluate_rules(*group.scope, group.workload->removed, RuleKind::all, drafts);
      for (; first < drafts.size(); ++first) {
        drafts[first].points_back = true;
      }
    }
  }
}

std::vector<Move> moves_of(state::Evaluator& subject) {
  const auto shown = [](const state::KnobValue& knob) {
    return knob.version ? knob.version->text() : knob.value.spelling();
  };
  std::vector<Move> moves;
  for (const auto& knob : subject.model().knobs) {
    const auto& before = subject.earlier()->knob(knob);
    const auto& after = subject.knob(knob);
    const bool merely_follows = knob.role == profile::Knob::Role::init && !before.written && !after.written;
    if (before.in_use && after.in_use && !merely_follows && shown(before) != shown(after)) {
      moves.push_back({{}, knob.name(), shown(before), shown(after)});
    }
  }
  return moves;
}

// Several workloads may trip one rule on one field.
void drop_repeats(UnplacedFindings& drafts) {
  UnplacedFindings distinct;
  std::set<std::array<std::string, 3>> said;
  for (auto& draft : drafts) {
    if (said.insert({draft.rule, draft.path.text(), draft.message}).second) {
      distinct.push_back(std::move(draft));
    }
  }
  drafts = std::move(distinct);
}

void assess_change(state::Evaluator& subject, const std::vector<state::WorkloadInstance>& before,
                   const std::vector<state::WorkloadInstance>& after, std::span<const state::ImageUse> images,
                   const Options& options, Assessment& assessment) {
  auto& earlier = *subject.earlier();
  auto& drafts = assessment.drafts;
  const auto faults = drafts.size();
  check_knob_steps(subject, options, drafts);
  evaluate_rules(subject.scope(), subject.model().rules, RuleKind::of_the_change, drafts);
  assess_groups(before, after, assessment);
  find_unclassified(subject, drafts);
  assessment.moves = moves_of(subject);

  const bool has_faults = std::ranges::any_of(std::span(drafts).first(faults), &UnplacedFinding::weighs);
  if (has_faults || std::ranges::any_of(images, [](const state::ImageUse& use) { return use.image.contains('@'); })) {
    const auto earlier_images = state::images_of(earlier, before);
    const auto earlier_faults = earlier.borrows_operator() ? faults_alone(earlier, options)
                                                           : faults_of(earlier, before, earlier_images, options);
    mark_preexisting(std::span(drafts).first(faults), subject.at({}), earlier_faults, earlier.at({}));
    check_image_moves(earlier_images, images, drafts);
  }
  const auto& was = earlier.at({})["spec"];
  const auto& is = subject.at({})["spec"];
  const bool is_changed = !assessment.restarts.empty() || !assessment.moves.empty() || !is_same(was, is) ||
                          std::ranges::any_of(std::span(drafts).subspan(faults), &UnplacedFinding::weighs);
  assessment.impact.kind = is_changed ? Impact::Kind::changed : Impact::Kind::unchanged;
  assessment.impact.members = state::count_members(before);
}

void check_recreation(state::Evaluator& subject, std::optional<Deployer> deployer, Assessment& assessment) {
  auto& earlier = *subject.earlier();
  const auto recreation =
      recreation_of(earlier.object(), subject.object(), deployer, subject.context().inventory->manifests());
  if (!recreation || (recreation->needs_an_edit && assessment.impact.kind != Impact::Kind::changed)) {
    return;
  }
  assessment.impact.kind = Impact::Kind::changed;
  for (auto& draft : assess_removal(earlier, deployer).drafts) {
    if (draft.rule == "data-deleted" || draft.rule == "outage") {
      draft.path = recreation->path;
      draft.message = fmt::format("{}, which {}", recreation->cause,
                                  draft.rule == "outage" ? "stops every member" : "deletes its data");
      draft.fix = recreation->fix;
      assessment.drafts.push_back(std::move(draft));
    }
  }
}

void check_secrets_stay(const state::Evaluator& subject, std::optional<Deployer> deployer, UnplacedFindings& drafts) {
  for (const auto& [query, secret] : subject.consulted()) {
    const bool may_go = secret != nullptr && secret->is("", "Secret") && is_hook(*secret);
    const auto* deployed = may_go ? subject.context().other->find(secret->id()) : nullptr;
    if (const auto lost = deployed
                              ? recreation_of(*deployed, *secret, deployer, subject.context().inventory->manifests())
                              : std::nullopt;
        lost && !lost->comes_back) {
      drafts.push_back({.rule = "secret-changed",
                        .values = secret->name(),
                        .message = fmt::format("It needs Secret {}. {}", secret->name(), lost->cause),
                        .fix = fmt::format("First deploy that Secret with {}", protection_for(deployer))});
    }
  }
}

void check_encrypted_secrets(const state::Evaluator& subject, UnplacedFindings& drafts) {
  for (const auto& [query, secret] : subject.consulted()) {
    const auto* deployed = secret && secret->is("", "Secret") ? subject.context().other->find(secret->id()) : nullptr;
    const auto keys = deployed ? reencrypted_keys(*deployed, *secret) : std::vector<std::string>();
    if (!keys.empty()) {
      drafts.push_back({.rule = "not-judged",
                        .severity = Severity::unknown,
                        .values = Node::list({(*secret)["data"], (*secret)["stringData"]}),
                        .message = fmt::format("It uses Secret {}, where the ciphertext of {} changes. That does not "
                                               "say whether the value does",
                                               secret->name(), listing(keys, 5)),
                        .fix = "Compare the decrypted values, and accept this if they are the same"});
    }
  }
}

// That it is unlisted is a fault that FROM had too, which would leave nothing to say how the edit was judged.
void report_unlisted_operator(const state::Evaluator& subject, Assessment& assessment) {
  const auto* running = subject.run_by();
  const auto* earlier = subject.earlier()->run_by();
  if (running != nullptr && running->release == nullptr && earlier != nullptr && earlier->version == running->version &&
      assessment.impact.kind == Impact::Kind::changed && !subject.profile().catalogue.releases().empty()) {
    assessment.drafts.push_back(
        {.rule = "check-skipped",
         .severity = Severity::advice,
         .message = fmt::format("The catalogue lacks {}, so this edit was judged by what the listed releases do",
                                running->image.text()),
         .fix = "Read that release's notes for what else restarts the members"});
  }
}

}  // namespace

Assessment assess(state::Evaluator& subject, const Options& options, std::optional<Deployer> deployer) {
  auto* earlier = subject.earlier();
  const auto before = earlier ? state::workloads_of(*earlier) : std::vector<state::WorkloadInstance>{};
  const auto after = state::workloads_of(subject);
  for (const auto& group : after) {
    const auto* same = counterpart(group, before);
    group.scope->set_previous(same ? same->scope.get() : nullptr);
  }
  const auto images = state::images_of(subject, after);
  Assessment assessment{
      .drafts = faults_of(subject, after, images, options),
      .impact = {{}, subject.model().engine.render(subject.scope()), state::count_members(after), Impact::Kind::added}};
  if (earlier) {
    assess_change(subject, before, after, images, options, assessment);
    check_recreation(subject, deployer, assessment);
    check_secrets_stay(subject, deployer, assessment.drafts);
    check_encrypted_secrets(subject, assessment.drafts);
    report_unlisted_operator(subject, assessment);
  }
  const auto judged = assessment.drafts.size();
  report_gaps(subject, assessment.drafts);
  if (earlier && assessment.impact.kind == Impact::Kind::unchanged) {
    for (auto& gap : std::span(assessment.drafts).subspan(judged)) {
      gap.standing = FindingStatus::preexisting;
    }
  }
  check_random_secrets(subject, deployer, assessment.drafts);
  drop_repeats(assessment.drafts);
  return assessment;
}

Assessment assess_removal(state::Evaluator& subject, std::optional<Deployer> deployer) {
  Assessment assessment{.impact = {{},
                                   subject.model().engine.render(subject.scope()),
                                   state::count_members(state::workloads_of(subject)),
                                   Impact::Kind::removed}};
  auto& drafts = assessment.drafts;
  evaluate_rules(subject.scope(), subject.model().removed, RuleKind::all, drafts);
  report_gaps(subject, drafts);
  if (std::ranges::find(drafts, "data-deleted", &UnplacedFinding::rule) == drafts.end()) {
    drafts.push_back({.rule = "outage",
                      .severity = Severity::disruptive,
                      .values = subject.object()["spec"],
                      .message = fmt::format("The release no longer has this {}, so it is deleted and stops serving; "
                                             "its volumes stay",
                                             subject.object().kind()),
                      .fix = fmt::format("Keep it in the release under the same name, or first annotate it with {}",
                                         protection_for(deployer))});
  }
  return assessment;
}

}  // namespace belay::judge
