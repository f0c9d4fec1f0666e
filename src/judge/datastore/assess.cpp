#include "judge/datastore/assess.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/checks.hpp"
#include "judge/datastore/profile_rules.hpp"
#include "judge/objects/deployer.hpp"
#include "judge/objects/images.hpp"
#include "judge/objects/recreation.hpp"
#include "judge/versions.hpp"
#include "k8s/secret.hpp"

namespace belay::judge {
namespace {

// The server refuses such a count, whatever the CRD.
void check_member_counts(const std::vector<state::WorkloadInstance>& groups, UnplacedFindings& findings) {
  for (const auto& group : groups) {
    for (const auto& field : group.workload->members.paths) {
      if (const auto count = group.scope->written({&field, 1}); count.is_string() && parse_integer(count.text())) {
        findings.push_back({"spec-rejected", Severity::blocked, group.scope->where({&field, 1}), count,
                            fmt::format("\"{}\" is text, and the field takes a number", count.text()),
                            "Remove the quotes"});
      }
    }
  }
}

UnplacedFindings faults_of(state::Evaluator& evaluator, const std::vector<state::WorkloadInstance>& groups,
                           std::span<const state::ImageUse> images, const Options& options) {
  UnplacedFindings faults;
  check_knobs(evaluator, options, faults);
  evaluate_rules(evaluator.scope(), evaluator.model().rules, RuleKind::of_the_state, faults);
  check_gates(evaluator, faults);
  for (const auto& group : groups) {
    evaluate_rules(*group.scope, group.workload->rules, RuleKind::of_the_state, faults);
    check_memory_limit(group, faults);
  }
  if (!evaluator.gaps().empty() && evaluator.context().crd == nullptr) {
    check_member_counts(groups, faults);
  }
  check_images(images, options, faults);
  check_references(images, faults);
  return faults;
}

// The faults of a state that has no operator of its own. Those that only the other state's operator finds are new.
UnplacedFindings faults_without_operator(const state::Evaluator& evaluator, const Options& options) {
  state::Evaluator alone(state::Datastore{&evaluator.profile(), &evaluator.model(), &evaluator.object()},
                         evaluator.context());
  const auto groups = state::workloads_of(alone);
  return faults_of(alone, groups, state::images_of(alone, groups), options);
}

void assess_workloads(const std::vector<state::WorkloadInstance>& before,
                      const std::vector<state::WorkloadInstance>& after, Assessment& assessment) {
  auto& findings = assessment.findings;
  std::set<std::pair<const profile::Workload*, std::string_view>> staying;
  for (const auto& group : after) {
    if (group.earlier) {
      staying.emplace(group.workload, group.name);
      if (auto restart = predict_restart(*group.earlier, group, findings)) {
        assessment.restarts.push_back(std::move(*restart));
      }
      check_volume_changes(group, findings);
      evaluate_rules(*group.scope, group.workload->rules, RuleKind::of_the_change, findings);
    }
  }
  for (const auto& group : before) {
    if (!staying.contains({group.workload, group.name})) {
      auto first = findings.size();
      evaluate_rules(*group.scope, group.workload->removed, RuleKind::all, findings);
      for (; first < findings.size(); ++first) {
        findings[first].is_in_from = true;
      }
    }
  }
}

std::vector<Move> moves_of(state::Evaluator& evaluator) {
  std::vector<Move> moves;
  for (const auto& knob : evaluator.model().knobs) {
    const auto& before = evaluator.earlier()->knob(knob);
    const auto& after = evaluator.knob(knob);
    const bool merely_follows = knob.role == profile::Knob::Role::init && !before.written && !after.written;
    if (before.in_use && after.in_use && !merely_follows && before.text() != after.text()) {
      moves.push_back({{}, knob.name(), before.text(), after.text()});
    }
  }
  return moves;
}

// Several workloads may trip one rule on one field.
void drop_repeats(UnplacedFindings& findings) {
  UnplacedFindings distinct;
  std::set<std::array<std::string, 3>> text;
  for (auto& finding : findings) {
    if (text.insert({finding.rule, finding.path.text(), finding.message}).second) {
      distinct.push_back(std::move(finding));
    }
  }
  findings = std::move(distinct);
}

void assess_change(state::Evaluator& evaluator, const std::vector<state::WorkloadInstance>& before,
                   const std::vector<state::WorkloadInstance>& after, std::span<const state::ImageUse> images,
                   const Options& options, Assessment& assessment) {
  auto& earlier = *evaluator.earlier();
  auto& findings = assessment.findings;
  const auto faults = findings.size();
  check_knob_steps(evaluator, options, findings);
  evaluate_rules(evaluator.scope(), evaluator.model().rules, RuleKind::of_the_change, findings);
  assess_workloads(before, after, assessment);
  find_unclassified(evaluator, findings);
  assessment.moves = moves_of(evaluator);

  const bool has_faults = std::ranges::any_of(std::span(findings).first(faults), &UnplacedFinding::is_above_advice);
  if (has_faults || std::ranges::any_of(images, [](const state::ImageUse& use) { return use.image.contains('@'); })) {
    const auto earlier_images = state::images_of(earlier, before);
    const auto earlier_faults = earlier.borrows_operator() ? faults_without_operator(earlier, options)
                                                           : faults_of(earlier, before, earlier_images, options);
    mark_preexisting(std::span(findings).first(faults), evaluator.at({}), earlier_faults, earlier.at({}));
    check_image_moves(earlier_images, images, findings);
  }
  const auto& was = earlier.at({})["spec"];
  const auto& is = evaluator.at({})["spec"];
  const bool is_changed = !assessment.restarts.empty() || !assessment.moves.empty() || !is_same(was, is) ||
                          std::ranges::any_of(std::span(findings).subspan(faults), &UnplacedFinding::is_above_advice);
  assessment.impact.kind = is_changed ? Impact::Kind::changed : Impact::Kind::unchanged;
  assessment.impact.members = state::count_members(before);
  if (const auto members = state::count_members(after); members != assessment.impact.members) {
    assessment.impact.new_members = members;
  }
}

void check_recreation(state::Evaluator& evaluator, std::optional<Deployer> deployer, Assessment& assessment) {
  auto& earlier = *evaluator.earlier();
  const auto recreation = recreation_of(earlier.object(), evaluator.object(), deployer, *evaluator.context().other,
                                        *evaluator.context().inventory);
  if (!recreation || (recreation->needs_an_edit && assessment.impact.kind != Impact::Kind::changed)) {
    return;
  }
  assessment.impact.kind = Impact::Kind::changed;
  for (auto& finding : assess_removal(earlier, deployer).findings) {
    if (finding.rule == "data-deleted" || finding.rule == "outage") {
      finding.path = recreation->path;
      finding.cause.reset();
      finding.message = fmt::format("{}, which {}", recreation->cause,
                                    finding.rule == "outage" ? "stops every member" : "deletes its data");
      finding.fix = recreation->fix;
      assessment.findings.push_back(std::move(finding));
    }
  }
}

void check_secrets_stay(const state::Evaluator& evaluator, std::optional<Deployer> deployer,
                        UnplacedFindings& findings) {
  for (const auto& [query, secret] : evaluator.consulted()) {
    const bool may_go = secret != nullptr && secret->is("", "Secret") && is_hook(*secret);
    const auto* deployed = may_go ? evaluator.context().other->find(secret->id()) : nullptr;
    if (const auto lost = deployed ? recreation_of(*deployed, *secret, deployer, *evaluator.context().other,
                                                   *evaluator.context().inventory)
                                   : std::nullopt;
        lost && !lost->comes_back) {
      findings.push_back({.rule = "secret-changed",
                          .values = secret->name(),
                          .message = fmt::format("It needs Secret {}. {}", secret->name(), lost->cause),
                          .fix = fmt::format("First deploy that Secret with {}", protection_for(deployer))});
    }
  }
}

// A Secret may be encrypted only in part, and a change id is public.
Node only_ciphertext(const Node& values) {
  auto encrypted = values;
  for (const auto& [key, value] : values.entries()) {
    if (!is_encrypted(value.text())) {
      encrypted = encrypted.without(key);
    }
  }
  return encrypted;
}

void check_encrypted_secrets(const state::Evaluator& evaluator, UnplacedFindings& findings) {
  for (const auto& [query, secret] : evaluator.consulted()) {
    const auto* deployed = secret && secret->is("", "Secret") ? evaluator.context().other->find(secret->id()) : nullptr;
    const auto keys = deployed ? reencrypted_keys(*deployed, *secret) : std::vector<std::string>();
    if (!keys.empty()) {
      findings.push_back(
          {.rule = "not-judged",
           .values = Node::list({only_ciphertext((*secret)["data"]), only_ciphertext((*secret)["stringData"])}),
           .message = fmt::format("It uses Secret {}, where the ciphertext of {} changes. That does not "
                                  "say whether the value does",
                                  secret->name(), listing(keys, 5)),
           .fix = "Compare the decrypted values, and accept this if they are the same"});
    }
  }
}

// An unlisted operator that FROM had too does not count, so say that the edit was judged without knowing it.
void report_unlisted_operator(const state::Evaluator& evaluator, Assessment& assessment) {
  const auto* running = evaluator.run_by();
  const auto* earlier = evaluator.earlier()->run_by();
  if (running == nullptr || earlier == nullptr || earlier->version != running->version ||
      assessment.impact.kind != Impact::Kind::changed) {
    return;
  }
  check_release_reviewed(*running, assessment.findings);
  if (running->release == nullptr && !evaluator.profile().catalogue.releases().empty()) {
    assessment.findings.push_back(
        {.rule = "check-skipped",
         .message = fmt::format("The catalogue lacks {}, so this edit was judged by what the listed releases do",
                                running->image.text()),
         .fix = "Read that release's notes for what else restarts the members"});
  }
}

}  // namespace

Assessment assess(state::Evaluator& evaluator, const Options& options, std::optional<Deployer> deployer) {
  auto* earlier = evaluator.earlier();
  const auto before = earlier ? state::workloads_of(*earlier) : std::vector<state::WorkloadInstance>{};
  const auto after = state::workloads_of(evaluator, before);
  const auto images = state::images_of(evaluator, after);
  Assessment assessment{
      .findings = faults_of(evaluator, after, images, options),
      .impact = {
          {}, evaluator.model().engine.render(evaluator.scope()), state::count_members(after), Impact::Kind::added}};
  if (earlier) {
    assess_change(evaluator, before, after, images, options, assessment);
    check_recreation(evaluator, deployer, assessment);
    check_secrets_stay(evaluator, deployer, assessment.findings);
    check_encrypted_secrets(evaluator, assessment.findings);
    report_unlisted_operator(evaluator, assessment);
  }
  const auto judged = assessment.findings.size();
  report_gaps(evaluator, assessment.findings);
  if (earlier && assessment.impact.kind == Impact::Kind::unchanged) {
    for (auto& gap : std::span(assessment.findings).subspan(judged)) {
      gap.status = FindingStatus::preexisting;
    }
  }
  check_random_secrets(evaluator, deployer, assessment.findings);
  drop_repeats(assessment.findings);
  return assessment;
}

Assessment assess_removal(state::Evaluator& evaluator, std::optional<Deployer> deployer) {
  Assessment assessment{.impact = {{},
                                   evaluator.model().engine.render(evaluator.scope()),
                                   state::count_members(state::workloads_of(evaluator)),
                                   Impact::Kind::removed}};
  auto& findings = assessment.findings;
  evaluate_rules(evaluator.scope(), evaluator.model().removed, RuleKind::all, findings);
  report_gaps(evaluator, findings);
  const bool has_pods = !evaluator.model().workloads.empty();
  if (const auto loss = std::ranges::find(findings, "data-deleted", &UnplacedFinding::rule); loss != findings.end()) {
    loss->fix += fmt::format(". To keep it outside the release, first annotate it with {}", protection_for(deployer));
  } else if (has_pods && !contains(findings, "object-kept", &UnplacedFinding::rule)) {
    findings.push_back({.rule = "outage",
                        .values = evaluator.object()["spec"],
                        .message = fmt::format("The release no longer has this {}, so it is deleted and stops serving; "
                                               "no PVC is deleted",
                                               evaluator.object().kind()),
                        .fix = fmt::format("Keep it in the release under the same name, or first annotate it with {}",
                                           protection_for(deployer))});
  }
  return assessment;
}

}  // namespace belay::judge
