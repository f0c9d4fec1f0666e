#include <fmt/core.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "k8s/live.hpp"

namespace belay::doctor {
namespace {

constexpr Seconds time_to_finalize = hour;

// The profile whose operator is responsible for the object: a datastore, or another kind of its API group.
const profile::Profile* profile_for(const state::State& state, const Object& object) {
  const auto* datastore = state.as_datastore(&object);
  for (const auto* profile : datastore ? std::vector{datastore->profile} : state.profiles().all()) {
    if (profile->operator_model && contains(profile->models, object.group(), &profile::DatastoreProfile::group)) {
      return profile;
    }
  }
  return nullptr;
}

// Leaves out the two finalizers that the garbage collector handles.
Names operator_finalizers(const Object& object) {
  return filtered(mapped(object["metadata"]["finalizers"].items(), &Node::spelling),
                  [](const std::string& name) { return name != "foregroundDeletion" && name != "orphan"; });
}

std::string left_behind_text(const NamespaceView& view, const Object& object) {
  Names lists;
  for (const auto& [kind, noun] : {std::pair{"PersistentVolumeClaim", "PVCs"}, std::pair{"Secret", "Secrets"}}) {
    Names names;
    for (const auto* each : view.all(kind)) {
      if (view.owner_of(*each) == nullptr && view.made_for(*each) == object.name()) {
        names.emplace_back(each->name());
      }
    }
    if (!names.empty()) {
      lists.push_back(fmt::format("{} {}", noun, join(names, ", ")));
    }
  }
  return lists.empty() ? "" : ". Clearing that by hand leaves behind " + join(lists, " and ");
}

void check_deletion(const NamespaceView& view, const Object& object, const profile::Profile& profile,
                    Diagnosis& diagnosis) {
  const auto* running = view.state->operator_for(profile, view.ns);
  const auto waited = since(object["metadata"]["deletionTimestamp"], view.now);
  const auto waits =
      fmt::format("The deletion of {} waits for {}", object.name(), join(operator_finalizers(object), ", "));
  const auto clear = kubectl_patch(object, Node::map({{"metadata", Node::map({{"finalizers", Node::list()}})}}));
  const auto report = [&](Severity severity, std::string_view why, std::string fix) {
    const auto left = view.state->as_datastore(&object) ? left_behind_text(view, object) : "";
    diagnosis.add("finalizer-stuck", severity, object, fmt::format("{}, {}{}", waits, why, left), std::move(fix),
                  Path::parse("metadata.finalizers"));
  };
  const bool may_be_hidden =
      contains(view.state->inventory().manifests().forbidden_lists, "Deployment", &ForbiddenList::kind);
  if (!running && may_be_hidden) {
    report(Severity::unknown, "and its operator could not be looked for", "Grant the permission to list Deployments");
  } else if (!running) {
    report(Severity::blocked, "and no operator is there to finish it",
           fmt::format("Install the {} again, which finishes the deletion. Or skip its clean-up: {}", profile.title,
                       clear));
  } else if ((*running->object)["spec"]["replicas"].integer() == 0) {
    report(Severity::blocked, "and its operator is scaled to zero",
           fmt::format("Let it finish the deletion: {} --replicas 1", kubectl("scale", *running->object)));
  } else if (waited >= time_to_finalize) {
    report(Severity::blocked, fmt::format("which its operator has not done in {}", duration_text(waited)),
           fmt::format("See why with {}. Or skip its clean-up: {}", kubectl("describe", *running->object), clear));
  }
}

}  // namespace

void check_deletions(const NamespaceView& view, Diagnosis& diagnosis) {
  for (const auto* object : view.objects) {
    const bool waits = is_being_deleted(*object) && !operator_finalizers(*object).empty();
    if (const auto* profile = waits ? profile_for(*view.state, *object) : nullptr) {
      check_deletion(view, *object, *profile, diagnosis);
    }
  }
}

}  // namespace belay::doctor
