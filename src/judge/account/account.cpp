#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "judge/account/access.hpp"
#include "judge/account/edits.hpp"
#include "judge/account/kinds.hpp"
#include "judge/account/links.hpp"
#include "judge/account/unprofiled.hpp"
#include "judge/families.hpp"
#include "k8s/ownership.hpp"

namespace belay::judge {
namespace {

constexpr std::string_view render_it =
    "Give the directory that holds it, or app:FILE, and belay renders what it deploys";
constexpr std::string_view check_it = "Check what it does to the datastore, and then accept this finding";

// An outcome and, if that is unread, the finding that says why.
struct ObjectOutcome {
  Outcome outcome;
  std::optional<Finding> finding;
};

ObjectOutcome unread_if(std::optional<Finding> finding) {
  return {finding ? Outcome::unread : Outcome::judged, std::move(finding)};
}

// In a repository every object has an owner, and what these objects deploy is judged in their place.
bool is_unrendered(const Object& object) {
  return !object.origin().owner && (defines_unit(object) || object.is("source.toolkit.fluxcd.io", "OCIRepository"));
}

bool runs_pods(const Object& object) {
  return object.group() == "apps" || object.group() == "batch" || object.is("", "Pod") ||
         object["spec"]["template"]["spec"]["containers"].is_list();
}

bool holds_operator_settings(const Object& object, const state::State& state) {
  return std::ranges::any_of(state.operators(), [&](const state::Operator& running) {
    return running.object->ns() == object.ns() && std::ranges::any_of(running.settings_kinds, [&](const auto& kind) {
             return object.is(kind.first, kind.second);
           });
  });
}

class Accountant {
public:
  Accountant(const Pairing& pairing, const std::unordered_set<const Object*>& profiled, const Report& report)
      : pairing_(pairing), profiled_(profiled) {
    for (const auto& finding : report.findings) {
      if (finding.counts() && finding.severity >= Severity::unknown) {
        reported_.emplace(finding.kind, finding.object);
      }
    }
  }

  ObjectOutcome classify(const ObjectEdit& edit) {
    const auto& object = edit.object();
    const auto& traits = traits_of_kind(object.group(), object.kind());
    if (is_profiled(edit) || traits.is_judged || edit.is_kept || (traits.is_restore && is_declared_restore(object))) {
      return {Outcome::judged};
    }
    if (traits.is_harmless || is_controlled(object)) {
      return {Outcome::unrelated};
    }
    if (is_unrendered(object)) {
      return unread(edit, "deploys something that was not rendered", render_it);
    }
    if (defines_unit(object)) {
      return {Outcome::judged};
    }
    if (traits.package_name && edit.before && is_data_package(get(edit.before->root(), *traits.package_name).text())) {
      return unread(edit, "installs a datastore or its operator", "Render both versions, and compare those");
    }
    if (edit.before && is_data_resource(edit)) {
      return unread_if(judge_unprofiled_resource(edit, pairing_.change()));
    }
    if (reported_.contains({std::string(object.kind()), object.display_name()})) {
      return {Outcome::judged};
    }
    if (object.group() == rbac_group) {
      const auto lost = describe_lost_access(edit, pairing_);
      return lost.empty() ? ObjectOutcome{Outcome::unrelated} : unread(edit, lost, check_it);
    }
    if (runs_pods(object)) {
      return edit.before && runs_data_operator(*edit.before) ? unread_if(judge_unprofiled_operator(edit))
                                                             : ObjectOutcome{Outcome::unrelated};
    }
    return classify_by_links(edit, traits);
  }

private:
  bool is_profiled(const ObjectEdit& edit) const {
    const auto is_in = [&](const state::State* state, const Object* object) {
      return object != nullptr && (profiled_.contains(object) || state->as_datastore(object) != nullptr ||
                                   state->as_operator(object) != nullptr || holds_operator_settings(*object, *state));
    };
    return is_in(pairing_.from(), edit.before) || is_in(&pairing_.to(), edit.after);
  }

  bool is_declared_restore(const Object& object) const {
    return std::ranges::any_of(pairing_.from()->datastores(), [&](const state::Datastore& datastore) {
      const auto& restores = datastore.model->restores;
      return restores && object.is(restores->group, restores->kind);
    });
  }

  // Only what is deployed already can be harmed, so the links are those to FROM.
  ObjectOutcome classify_by_links(const ObjectEdit& edit, const KindTraits& traits) {
    if (!edit.before && (traits.is_harmless_when_added || edit.after->is_live())) {
      return {Outcome::unrelated};
    }
    if (!links_) {
      links_.emplace(*pairing_.from());
    }
    for (const auto* side : {edit.before, edit.after}) {
      if (const auto link = side ? links_->describe(*side) : ""; !link.empty()) {
        return unread(edit, link, check_it);
      }
    }
    if (traits.is_restore && edit.after != nullptr && !pairing_.from()->inventory().objects().empty()) {
      return unread(edit, "restores a backup, perhaps over data that is in use", check_it);
    }
    return {Outcome::unrelated};
  }

  // Unless the edit has no effect.
  ObjectOutcome unread(const ObjectEdit& edit, std::string_view link, std::string_view fix) const {
    const auto field = edit.before && edit.after ? first_effective_field(edit, pairing_.change()) : Path();
    if (!field) {
      return {Outcome::judged};
    }
    return unread_if(Finding{.rule = "not-judged",
                             .message = fmt::format("This {} {}, and it {}; no rule says what that does",
                                                    edit.object().kind(), edit.verb(), link),
                             .fix = std::string(fix),
                             .values = public_values_of(edit)}
                         .at(edit.object(), *field));
  }

  const Pairing& pairing_;
  const std::unordered_set<const Object*>& profiled_;
  std::set<std::pair<std::string, std::string>> reported_;  // by kind and name
  std::optional<Links> links_;                              // made when first needed
};

void report_unrendered(const state::State& state, Report& report) {
  for (const auto& object : state.inventory().objects()) {
    if (defines_unit(object) && is_unrendered(object) && !object.is_live()) {
      report.findings.push_back(Finding{.rule = "not-judged",
                                        .message = fmt::format("What this {} deploys was not rendered", object.kind()),
                                        .fix = std::string(render_it),
                                        .values = public_values_of({.after = &object})}
                                    .at(object));
    }
  }
}

}  // namespace

void account_for_objects(const Pairing& pairing, const std::unordered_set<const Object*>& profiled, Report& report) {
  if (!pairing.from()) {
    report_unrendered(pairing.to(), report);
    return;
  }
  Accountant accountant(pairing, profiled, report);
  for (const auto& edit : edits_of(pairing.change())) {
    auto [outcome, finding] = accountant.classify(edit);
    const auto& object = edit.object();
    report.account.push_back({.kind = std::string(object.kind()),
                              .object = object.display_name(),
                              .file = object.origin().file,
                              .owner = object.origin().owner ? object.origin().owner->id : "",
                              .outcome = outcome});
    if (finding) {
      report.findings.push_back(std::move(*finding));
    }
  }
  auto& coverage = report.coverage.emplace();
  std::ranges::for_each(report.account, [&](const AccountEntry& entry) { coverage.add(entry.outcome); });
}

}  // namespace belay::judge
