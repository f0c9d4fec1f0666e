#include "apply/preflight.hpp"

#include <algorithm>
#include <set>

#include "apply/statefulset/checkpoint.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/judge.hpp"
#include "judge/objects/deployer.hpp"
#include "k8s/live.hpp"
#include "plan/rungs/judge_step.hpp"
#include "source/name.hpp"

namespace belay::apply {
namespace {

bool has_app_part(std::string_view name) {
  const auto is_app = [](const source::PartName& part) { return std::holds_alternative<source::AppName>(part); };
  return !name.empty() && std::ranges::any_of(source::parse_source_name(name), is_app);
}

void require_owner(const LoadedPlan& ladder, const ObjectEdit& edit, const Object& live,
                   std::span<const HelmRelease> releases) {
  const auto marked = judge::deployer_marked_on(live);
  if (is_gitops(marked)) {
    refuse(
        "{} belongs to {}, which would undo the change. Go through Git instead: commit one rung at a time (belay "
        "plan --next --write FILE edits it in), and after each run belay wait {} --rung N.",
        title_of(live), marked == Deployer::argocd ? "Argo CD" : "Flux", shell_quote(ladder.folder.string()));
  }
  const auto* holder = release_deploying(live, releases);
  if (holder && !holder->owns(live)) {
    refuse("{} is in the chart, but is no part of the Helm release {}. Plan again with --release and -n.",
           title_of(live), holder->chart().release);
  }
  if (marked && !holder) {
    refuse(
        "{} belongs to the Helm release {}, which only helm upgrade may move, and rung {} has no chart for it. Plan "
        "again with that release's chart as TO.",
        title_of(live), live.annotation("meta.helm.sh/release-name"), edit.rung);
  }
}

// All that apply can change in a StatefulSet's claim templates is to raise a size.
void require_same_templates(const LoadedPlan& ladder, const ObjectEdit& edit, const Object& live) {
  const auto& wanted = (*edit.after)["spec"]["volumeClaimTemplates"];
  const auto reached = rollout_steps(ladder, edit).grows ? with_sizes_of(live, *edit.after) : live;
  const auto templates = Path::parse("spec.volumeClaimTemplates");
  const auto is_unmet = [&](const Path& field) {
    return templates.covers(field) &&
           !satisfies(get(reached.root(), field), get(wanted, field.after(2)), field.steps().back().key);
  };
  if (const auto field = std::ranges::find_if(edit.fields, is_unmet); field != edit.fields.end()) {
    refuse("Rung {} changes {} of {}, which Kubernetes refuses and apply does not work around.", edit.rung,
           field->text(), title_of(live));
  }
}

}  // namespace

void require_same_cluster(const LoadedPlan& ladder, const kube::Client& client) {
  const auto& plan = ladder.plan;
  // Uids identify a cluster better than its address, so the address is compared only without them.
  const bool has_uids = std::ranges::any_of(ladder.timelines, [](const auto& entry) {
    return entry.second.is_operator_or_datastore && !entry.second.uid.empty();
  });
  if (!has_uids && !plan.server.empty() && plan.server != client.config().server) {
    refuse("The plan is stale: it was made for {}, and this is {}.", plan.server, client.config().server);
  }
  for (const auto& [name, digest] : plan.profiles) {
    if (ladder.profiles().find(name) == nullptr) {
      refuse("The plan was made with the profile {}, which is not loaded. Give the same --profiles, or plan again.",
             name);
    }
  }
  if (is_gitops(plan.options.deployer) || has_app_part(plan.to)) {
    const bool is_argo = plan.options.deployer == Deployer::argocd;
    refuse("The plan is for {}. Commit one rung at a time, and after each run belay wait {} --rung N.",
           is_argo ? "Argo CD" : "a GitOps tool", shell_quote(ladder.folder.string()));
  }
}

void require_writable(const LoadedPlan& ladder, std::span<const ObjectEdit> edits,
                      std::span<const HelmRelease> releases, const state::State& live) {
  for (const auto& edit : edits) {
    const auto* object = live.inventory().find(edit.object().id());
    if (object && edit.after && is_stateful_set(*object)) {
      require_same_templates(ladder, edit, *object);
    }
    if (object && edit.after) {
      require_owner(ladder, edit, *object, releases);
    } else if (object && keeps_data(*object, live) && is_owned_by_any(*object, releases)) {
      refuse("On rung {} Helm would delete {}. If that is meant, run that upgrade yourself.", edit.rung,
             title_of(*object));
    }
  }
}

void require_permission(kube::Client& client, std::size_t rung, std::string_view verb, const kube::Resource& resource,
                        const kube::ApiPath& path) {
  if (!client.can(verb, resource, {path.ns}) && !client.can(verb, resource, path)) {
    throw Error("rung {} has to {} {}{}, which this user may not", rung, verb, resource.full_name(),
                path.ns.empty() ? "" : fmt::format(" in namespace {}", path.ns));
  }
}

void require_permissions(kube::Client& client, std::span<const ObjectEdit> edits, const Inventory& live) {
  std::set<ObjectId> asked;
  for (const auto& edit : edits) {
    const auto& object = edit.object();
    const auto* verb = edit.before || live.find(object.id()) ? "patch" : "create";
    const auto resource = client.find(object.group(), object.kind());
    if (resource && asked.insert({object.group(), object.kind(), object.ns(), verb}).second) {
      require_permission(client, edit.rung, verb, *resource, {object.ns(), object.name()});
    }
  }
}

std::vector<Fact> require_same_verdict(const LoadedPlan& ladder, std::size_t number, std::span<const ObjectEdit> edits,
                                       std::span<const HelmRelease> releases, const state::State& live,
                                       const std::vector<Fact>& known) {
  auto objects = live.inventory().manifests().objects;
  for (const auto& edit : edits) {
    const auto* object = live.inventory().find(edit.object().id());
    if (edit.after) {
      objects.push_back(object ? edited(*object, edit) : *edit.after);
    } else if (object && is_owned_by_any(*object, releases)) {
      std::erase_if(objects, [&](const Object& each) { return each.id() == object->id(); });
    }
  }
  // What could not be listed was judged when the plan was made, and is not the rung's doing.
  auto manifests = live.inventory().manifests();
  std::erase_if(manifests.forbidden_lists, [&](const ForbiddenList& forbidden) {
    return forbidden.group.empty() || forbidden.ns.empty() || forbidden.ns == source::other_namespaces;
  });
  const state::State before(std::move(manifests), live.profiles());
  const auto after = plan::state_like(before, std::move(objects));

  const auto& rung = ladder.rung(number);
  auto options = ladder.plan.options;
  options.facts = rung.facts;
  const Facts lookup(known);
  for (const auto& datastore : live.datastores()) {
    const auto facts = lookup.of(*datastore.object);
    for (const auto& [name, value] : facts.entries()) {
      options.facts.push_back({datastore.object->display_name(), std::string(name.view()), value.spelling()});
    }
  }
  auto report = judge::diff(before, *after, options);
  if (plan::has_outage(report) && !rung.outage) {
    refuse("The plan is stale: rung {} would now cause an outage. Plan again from the cluster.", number);
  }
  std::erase_if(report.findings, std::not_fn(plan::is_blocker));
  if (!report.findings.empty()) {
    throw ApplyStopped({.kind = ApplyResult::Kind::refused,
                        .message = fmt::format("Judged again on the cluster as it is, rung {} is {}.", number,
                                               name_of(report.verdict())),
                        .findings = std::move(report.findings)});
  }

  for (const auto& restart : report.restarts) {
    if (!contains(rung.restarted, restart.workload)) {
      refuse("The plan is stale: rung {} would also restart {} ({}). Plan again from the cluster.", number,
             restart.workload, join(restart.inputs, ", "));
    }
  }
  options.facts = known;
  options.facts.push_back(plan::applied_by_belay());
  return judge::facts_after(before, *after, options);
}

// A new default in the CRD changes the spec but not the generation.
void require_unchanged(const std::optional<Object>& now, const Object& judged, std::size_t rung) {
  const auto same = [&](std::string_view key) { return (*now)["metadata"][key] == judged["metadata"][key]; };
  if (!now || !same("uid") || (!same("generation") && (*now)["spec"] != judged["spec"])) {
    refuse("{} was changed while rung {} was in progress.", title_of(judged), rung);
  }
}

}  // namespace belay::apply
