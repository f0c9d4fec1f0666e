#include "apply/statefulset/checkpoint.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "k8s/ownership.hpp"
#include "k8s/secret.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view record_format = "1";

StatefulSetCheckpoint parse_checkpoint(const Object& record) {
  auto data = secret_values(record);
  const auto title = title_of(record);
  if (data["format"] != record_format) {
    throw Error("{} is not a StatefulSet that this belay saved; if it is not needed, delete it", title);
  }
  const kube::Resource sets{"apps", "v1", "StatefulSet", "statefulsets"};
  return {.record = record,
          .set = kube::live_object(sets, read_document(data["statefulset.json"], title)),
          .settings = read_document(data["settings.json"], title),
          .ladder_id = data["ladder"],
          .folder = data["folder"],
          .rung = static_cast<std::size_t>(parse_integer(data["rung"]).value_or(0))};
}

}  // namespace

Object StatefulSetCheckpoint::restored(const Object& changed) const {
  auto spec = changed["spec"];
  for (const auto& [key, value] : settings.entries()) {
    if (!value.is_null()) {
      spec = spec.with(key, value);
    }
  }
  return changed.with_root(changed.root().with("spec", spec));
}

std::string checkpoint_name(const Object& set) { return fmt::format("belay-saved-{}", set.name()); }

std::optional<StatefulSetCheckpoint> read_checkpoint(kube::Client& client, const Object& set) {
  const auto record = client.get({"", "Secret", set.ns(), checkpoint_name(set)}, "v1");
  return record ? std::optional(parse_checkpoint(*record)) : std::nullopt;
}

StatefulSetCheckpoint write_checkpoint(kube::Client& client, const LoadedPlan& ladder, std::size_t number,
                                       const Object& set, const std::optional<StatefulSetCheckpoint>& earlier) {
  auto settings = Node::map();
  for (const auto key : {std::string_view("updateStrategy"), retention_policy}) {
    settings = settings.with(key, earlier ? earlier->settings[key] : set["spec"][key]);
  }
  const auto data = Node::map({{"format", record_format},
                               {"ladder", ladder.id()},
                               {"folder", ladder.folder.string()},
                               {"rung", std::to_string(number)},
                               {"settings.json", to_json(settings)},
                               {"statefulset.json", to_json(set.root())}});
  if (earlier) {
    return parse_checkpoint(client.patch(earlier->record, Node::map({{"stringData", data}})));
  }
  const auto metadata = Node::map({{"name", checkpoint_name(set)},
                                   {"namespace", set.ns()},
                                   {"labels", Node::map({{"app.kubernetes.io/managed-by", "belay"}})}});
  // A Secret, since the pod template may have passwords in it.
  return parse_checkpoint(client.create(
      Object(Node::map({{"apiVersion", "v1"}, {"kind", "Secret"}, {"metadata", metadata}, {"stringData", data}}))));
}

RolloutSteps rollout_steps(const LoadedPlan& ladder, const ObjectEdit& edit) {
  if (!edit.after || !is_stateful_set(*edit.after) || is_controlled(edit.before.value_or(*edit.after)) ||
      ladder.states.at(edit.rung)->find_datastore(edit.after->id()) == nullptr) {
    return {};
  }
  return rollout_steps(edit, contains(ladder.rung(edit.rung).restarted, edit.after->display_name()));
}

std::optional<Object> read_baseline(kube::Client& client, const LoadedPlan& ladder, const ObjectTimeline& timeline) {
  const auto has_steps = [&](const ObjectEdit& edit) { return rollout_steps(ladder, edit).any(); };
  const auto saved =
      std::ranges::any_of(timeline.edits, has_steps) ? read_checkpoint(client, timeline.object()) : std::nullopt;
  if (!saved) {
    return std::nullopt;
  }
  const auto set = saved->ladder_id == ladder.id() ? std::optional(saved->set) : client.get(saved->set.id(), "v1");
  // A plan made during another ladder's rollout saw its temporary settings, so those must stay for the comparison.
  const bool is_seen_so = set && !timeline.uid.empty() && plan::spec_digest(*set) == timeline.spec;
  return set && !is_seen_so ? std::optional(saved->restored(*set)) : set;
}

}  // namespace belay::apply
