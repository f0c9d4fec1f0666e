#include "show/overview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/lists.hpp"
#include "base/redact.hpp"
#include "k8s/ownership.hpp"
#include "k8s/pod.hpp"
#include "state/health.hpp"
#include "state/images.hpp"

namespace belay::show {
namespace {

Node version_or_null(const std::optional<Version>& version) { return version ? Node(version->text()) : Node{}; }

Node operator_overview(const state::Operator& running) {
  const auto releases = running.profile->catalogue.releases();
  return Node::map({{"name", running.object->display_name()},
                    {"profile", running.profile->name},
                    {"title", running.profile->title},
                    {"version", version_or_null(running.version)},
                    {"newest", releases.empty() ? Node{} : Node(releases.back().version.text())},
                    {"endOfLife", running.release ? running.release->entry["endOfLife"] : Node{}},
                    {"image", running.image.text()},
                    {"watches", Node::list_of(running.watched)}});
}

Node knobs_overview(state::Evaluator& evaluator) {
  static constexpr std::array roles{"resource", "init", "engine", "agent"};
  std::vector<Node> knobs;
  for (const auto& knob : evaluator.model().knobs) {
    if (const auto& value = evaluator.knob(knob); value.in_use) {
      knobs.push_back(Node::map({{"name", knob.name()},
                                 {"role", roles.at(static_cast<std::size_t>(knob.role))},
                                 {"version", version_or_null(value.version)},
                                 {"value", value.value},
                                 {"written", value.written}}));
    }
  }
  return Node::take_list(knobs);
}

Node volumes_overview(const state::WorkloadInstance& group) {
  std::vector<Node> volumes;
  for (const auto& volume : group.workload->volumes) {
    state::for_each_scope(*group.scope, volume.block, [&](state::EvaluationScope& scope) {
      if (const auto size = scope.read_if_it_counts(volume.size); !size.is_null()) {
        volumes.push_back(
            Node::map({{"name", volume.name.render(scope)},
                       {"size", size},
                       {"class", volume.storage_class ? scope.read_if_it_counts(*volume.storage_class) : Node{}}}));
      }
    });
  }
  return Node::take_list(volumes);
}

Node group_overview(const state::WorkloadInstance& group, const Inventory& inventory) {
  auto& scope = *group.scope;
  const auto* set = inventory.find({"apps", "StatefulSet", scope.evaluator().object().ns(), group.name});
  const auto& resources = group.workload->resources;
  return Node::map(
      {{"name", group.name},
       {"role", group.workload->role.render(scope)},
       {"members", group.members},
       {"ready", set && set->is_live() ? Node((*set)["status"]["readyReplicas"].integer().value_or(0)) : Node{}},
       {"resources", resources ? scope.read_if_it_counts(*resources) : Node{}},
       {"volumes", volumes_overview(group)}});
}

Node aspect_of(state::Evaluator& evaluator, std::string_view aspect) {
  const auto& view = evaluator.model().view;
  const auto mapped = std::ranges::find(view, aspect, &std::pair<std::string, profile::Template>::first);
  if (mapped == view.end() || (aspect == "state" && !evaluator.object().is_live())) {
    return {};
  }
  const auto value = mapped->second.evaluate(evaluator.scope());
  return value.is_known() ? Node(without_passwords(profile::to_words(value.node()))) : Node{};
}

// What is wrong with a live datastore at this moment, in words. `doctor` also weighs how long it has been so.
Node problems_of(state::Evaluator& evaluator, const std::vector<state::WorkloadInstance>& groups) {
  constexpr std::int64_t many_restarts = 3;
  if (!evaluator.object().is_live()) {
    return Node::list();
  }
  const auto& inventory = *evaluator.context().inventory;
  const auto health = state::health_of(evaluator, groups);
  std::vector<std::string> problems;
  if (health.failure) {
    problems.push_back("its operator reports a failure: " + *health.failure);
  }
  if (const auto& restore = health.failed_restore) {
    problems.push_back(fmt::format("the restore {} failed: {}", restore->object->name(), restore->message));
  }
  if (!health.lag.empty() && !health.failure) {
    problems.push_back(health.lag);
  }
  for (const auto* pod : health.members.pods) {
    if (const auto stuck = stuck_container(*pod)) {
      problems.push_back(fmt::format("pod {} is in {}", pod->name(), stuck->reason));
    } else if (const auto restarted = restarted_container(*pod); restarted && !is_pod_ready(*pod)) {
      problems.push_back(fmt::format("pod {} is not ready, and its {}", pod->name(), restarted->text()));
    }
  }
  const auto keeps_failing = [](const Object* pod) {
    const auto restarted = restarted_container(*pod);
    return stuck_container(*pod) || (restarted && restarted->restarts >= many_restarts);
  };
  if (const auto* running = evaluator.run_by();
      running != nullptr &&
      (!health.lag.empty() || std::ranges::any_of(state::pods_of(*running->object, inventory), keeps_failing))) {
    append(problems, state::operator_faults(running, inventory));
  }
  return Node::list_of(problems);
}

// The date that an engine's file gives for the series of a version, or `open`; null if it lists no such series.
Node end_of_life(const Node& engine_file, const Version& version) {
  const auto majors_from = Version::parse(engine_file["majorsFrom"].spelling());
  const bool by_major = version.precision() == 1 || (majors_from && *majors_from <= version);
  Node date;
  for (const auto& [release, end] : engine_file["releases"].entries()) {
    if (Version::parse(release.view())->is_in(version.series(by_major ? 1 : 2))) {
      date = end;
    }
  }
  return date;
}

Node datastore_overview(state::Evaluator& evaluator, const std::vector<state::WorkloadInstance>& groups) {
  const auto described =
      mapped(groups, [&](const auto& group) { return group_overview(group, *evaluator.context().inventory); });
  const auto* engine = evaluator.model().knob(profile::Knob::Role::engine);
  const auto version = engine ? evaluator.knob(*engine).version : std::nullopt;
  const auto engine_file = evaluator.engine_file();
  const auto releases = engine_file["releases"].entries();
  const auto* running = evaluator.run_by();
  auto overview = Node::map({{"name", evaluator.object().display_name()},
                             {"kind", evaluator.object().kind()},
                             {"profile", evaluator.profile().name},
                             {"engine", evaluator.model().engine.render(evaluator.scope())},
                             {"version", version_or_null(version)},
                             {"newest", releases.empty() ? Node{} : Node(releases.back().key.view())},
                             {"endOfLife", version ? end_of_life(engine_file, *version) : Node{}},
                             {"operator", running ? Node(running->object->display_name()) : Node{}},
                             {"members", state::count_members(groups)},
                             {"knobs", knobs_overview(evaluator)},
                             {"groups", Node::list(described)},
                             {"problems", problems_of(evaluator, groups)}});
  for (const auto* aspect : {"config", "exposure", "tls", "secrets", "backup", "monitoring", "deletion", "state"}) {
    overview = overview.with(aspect, aspect_of(evaluator, aspect));
  }
  return overview;
}

}  // namespace

Node overview_of(const state::State& state, const Facts& facts) {
  std::vector<Node> datastores;
  std::map<std::string, bool> is_implied;
  for (const auto& object : state.inventory().objects()) {
    std::vector<state::ImageUse> uses;
    if (const auto* datastore = state.as_datastore(&object)) {
      state::Evaluator evaluator(*datastore, {.inventory = &state.inventory(), .facts = facts.of(object)});
      const auto groups = state::workloads_of(evaluator);
      datastores.push_back(datastore_overview(evaluator, groups));
      uses = state::images_of(evaluator, groups);
    } else if (!is_controlled(object)) {
      uses = state::images_written_in(object);
    }
    for (const auto& use : uses) {
      is_implied.try_emplace(use.image, true).first->second &= use.implied;
    }
  }
  const auto images = mapped(
      is_implied, [](const auto& image) { return Node::map({{"image", image.first}, {"implied", image.second}}); });
  return Node::map({{"schema", 1},
                    {"operators", Node::list(mapped(state.operators(), operator_overview))},
                    {"datastores", Node::take_list(datastores)},
                    {"images", Node::list(images)}});
}

}  // namespace belay::show
