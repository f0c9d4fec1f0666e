#include "show/overview.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "state/images.hpp"

namespace belay {
namespace {

Node version_or_null(const std::optional<Version>& version) { return version ? Node(version->text()) : Node{}; }

Node operator_overview(const Operator& running) {
  return Node::map({{"name", running.object->display_name()},
                    {"profile", running.profile->name},
                    {"title", running.profile->title},
                    {"version", version_or_null(running.version)},
                    {"image", running.image.text()},
                    {"watches", Node::list_of(running.watched)}});
}

Node knobs_overview(Subject& subject) {
  static constexpr std::array roles{"resource", "init", "engine", "agent"};
  std::vector<Node> knobs;
  for (const auto& knob : subject.model().knobs) {
    if (const auto& value = subject.knob(knob); value.in_use) {
      knobs.push_back(Node::map({{"name", knob.name()},
                                 {"role", roles.at(static_cast<std::size_t>(knob.role))},
                                 {"version", version_or_null(value.version)},
                                 {"value", value.value},
                                 {"written", value.written}}));
    }
  }
  return Node::take_list(knobs);
}

Node read_if_it_counts(Frame& frame, const Reading& reading) {
  return !reading.when || frame.holds(reading.when) ? frame.known(frame.read(reading)) : Node{};
}

Node volumes_overview(const Group& group) {
  std::vector<Node> volumes;
  for (const auto& volume : group.workload->volumes) {
    for_each_frame(*group.frame, volume.block, [&](Frame& frame) {
      if (const auto size = read_if_it_counts(frame, volume.size); !size.is_null()) {
        volumes.push_back(
            Node::map({{"name", volume.name.render(frame)},
                       {"size", size},
                       {"class", volume.storage_class ? read_if_it_counts(frame, *volume.storage_class) : Node{}}}));
      }
    });
  }
  return Node::take_list(volumes);
}

Node group_overview(const Group& group, const Inventory& inventory) {
  auto& frame = *group.frame;
  const auto* set = inventory.find({"apps", "StatefulSet", frame.subject().object().ns(), group.name});
  const auto& resources = group.workload->resources;
  return Node::map(
      {{"name", group.name},
       {"role", group.workload->role.render(frame)},
       {"members", group.members},
       {"ready", set && set->is_live() ? Node((*set)["status"]["readyReplicas"].integer().value_or(0)) : Node{}},
       {"resources", resources ? read_if_it_counts(frame, *resources) : Node{}},
       {"volumes", volumes_overview(group)}});
}

Node aspect_of(Subject& subject, std::string_view aspect) {
  const auto& view = subject.model().view;
  const auto mapped = std::ranges::find(view, aspect, &std::pair<std::string, Template>::first);
  if (mapped == view.end() || (aspect == "state" && !subject.object().is_live())) {
    return {};
  }
  const auto value = mapped->second.evaluate(subject.frame());
  return value.is_known() ? Node(to_words(value.node())) : Node{};
}

Node datastore_overview(Subject& subject, const std::vector<Group>& groups) {
  std::vector<Node> described;
  std::ranges::transform(groups, std::back_inserter(described),
                         [&](const Group& group) { return group_overview(group, *subject.surroundings().inventory); });
  const auto* engine = subject.model().knob(Knob::Role::engine);
  const auto* running = subject.run_by();
  auto overview = Node::map({{"name", subject.object().display_name()},
                             {"kind", subject.object().kind()},
                             {"profile", subject.profile().name},
                             {"engine", subject.model().engine.render(subject.frame())},
                             {"version", engine ? version_or_null(subject.knob(*engine).version) : Node{}},
                             {"operator", running ? Node(running->object->display_name()) : Node{}},
                             {"members", count_members(groups)},
                             {"knobs", knobs_overview(subject)},
                             {"groups", Node::take_list(described)}});
  for (const auto* aspect : {"config", "exposure", "tls", "secrets", "backup", "monitoring", "deletion", "state"}) {
    overview = overview.with(aspect, aspect_of(subject, aspect));
  }
  return overview;
}

}  // namespace

Node overview_of(const State& state, const std::function<Node(const Object&)>& facts_of) {
  std::vector<Node> datastores;
  std::map<std::string, bool> is_implied;
  for (const auto& object : state.inventory().objects()) {
    std::vector<ImageUse> uses;
    if (const auto* datastore = state.as_datastore(&object)) {
      Subject subject(*datastore, {.inventory = &state.inventory(), .facts = facts_of(object)});
      const auto groups = groups_of(subject);
      datastores.push_back(datastore_overview(subject, groups));
      uses = images_of(subject, groups);
    } else if (!is_controlled(object)) {
      uses = images_written_in(object);
    }
    for (const auto& use : uses) {
      is_implied.try_emplace(use.image, true).first->second &= use.implied;
    }
  }
  std::vector<Node> operators;
  std::ranges::transform(state.operators(), std::back_inserter(operators), operator_overview);
  std::vector<Node> images;
  std::ranges::transform(is_implied, std::back_inserter(images), [](const auto& image) {
    return Node::map({{"image", image.first}, {"implied", image.second}});
  });
  return Node::map({{"schema", 1},
                    {"operators", Node::take_list(operators)},
                    {"datastores", Node::take_list(datastores)},
                    {"images", Node::take_list(images)}});
}

}  // namespace belay
