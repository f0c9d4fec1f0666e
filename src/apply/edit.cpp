#include "apply/edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "k8s/live.hpp"

namespace belay::apply {
namespace {

// The part of an object that a person writes, as a server would store it.
Node content_of(const std::optional<Object>& object) {
  if (!object) {
    return {};
  }
  auto metadata = Node::map({{"finalizers", (*object)["metadata"]["finalizers"]}});
  for (const auto* key : {"labels", "annotations"}) {
    const auto& written = (*object)["metadata"][key];
    metadata = metadata.with(key, written.is_map() ? written : Node::map());
  }
  auto content = object->root().without("apiVersion").without("status").with("metadata", metadata);
  if (!object->is("", "Secret")) {
    return content;
  }
  auto data = content["data"].is_map() ? content["data"] : Node::map();
  for (const auto& [key, value] : content["stringData"].entries()) {
    data = data.with(key, encode_base64(value.spelling()));
  }
  return content.without("stringData").with("data", data);
}

bool is_finalizers(const Path& field) {
  static const auto finalizers = Path::parse("metadata.finalizers");
  return finalizers.covers(field);
}

bool is_written_by_hand(const Path& field, const state::Datastore* datastore) {
  static const std::array paths{Path::parse("spec.template.spec"), Path::parse("spec.versions"), Path::parse("rules"),
                                Path::parse("subjects")};
  return (datastore != nullptr && datastore->object->group() != "apps" && Path().key("spec").covers(field)) ||
         std::ranges::any_of(paths, [&](const Path& each) { return each.covers(field); });
}

// The operator wrote this default once. If it were removed, the operator would write a new and different one.
bool holds_a_default(const Path& field, const state::Datastore* datastore) {
  if (!datastore) {
    return false;
  }
  return std::ranges::any_of(datastore->model->knobs, [&](const profile::Knob& knob) {
    return knob.written_once && contains(knob.reading.paths, field, &profile::FieldPath::path);
  });
}

Node with_finalizers(const Node& root, const Node& wanted) {
  auto all = root["metadata"]["finalizers"];
  for (const auto& finalizer : wanted["metadata"]["finalizers"].items()) {
    if (!contains(all.items(), finalizer)) {
      all = all.with_item(all.items().size(), finalizer);
    }
  }
  return root.with("metadata", root["metadata"].with("finalizers", all));
}

bool holds_field(const Node& live, const Node& wanted, const Path& field) {
  const auto& value = get(wanted, field);
  if (is_finalizers(field)) {
    return with_finalizers(live, wanted)["metadata"]["finalizers"] == live["metadata"]["finalizers"];
  }
  return satisfies(get(live, field), value, field.steps().back().key);
}

std::vector<Path> edited_fields(const ObjectTimeline& timeline) {
  std::vector<Path> fields;
  std::unordered_set<std::string> seen;
  for (const auto& edit : timeline.edits) {
    std::ranges::copy_if(edit.fields, std::back_inserter(fields),
                         [&](const Path& field) { return seen.insert(field.text()).second; });
  }
  return fields;
}

}  // namespace

std::vector<Path> changed_fields(const Object& before, const Object& after, bool was_live,
                                 const state::Datastore* datastore) {
  const auto wanted = content_of(after);
  auto fields = differences(content_of(before), wanted);
  std::erase_if(fields, [&](const Path& field) {
    return get(wanted, field).is_null() && (is_finalizers(field) || holds_a_default(field, datastore) ||
                                            (was_live && !is_written_by_hand(field, datastore)));
  });
  return fields;
}

std::optional<Path> first_unmet(const ObjectEdit& edit, const Object& live) {
  const auto wanted = content_of(edit.after);
  const auto unmet =
      std::ranges::find_if(edit.fields, [&](const Path& field) { return !holds_field(live.root(), wanted, field); });
  return unmet == edit.fields.end() ? std::nullopt : std::optional(*unmet);
}

bool is_written_to(const ObjectEdit& edit, const Object* live) {
  if (!edit.after || !live) {
    return !edit.after && live == nullptr;
  }
  if (first_unmet(edit, *live)) {
    return false;
  }
  // A removed field may come back as a default, so one field that was removed or added is enough to show the write.
  const auto was = content_of(edit.before);
  const auto is = content_of(edit.after);
  const auto is_removal = [&](const Path& field) { return get(is, field).is_null(); };
  return std::ranges::none_of(edit.fields, is_removal) || std::ranges::any_of(edit.fields, [&](const Path& field) {
           const auto& value = get(live->root(), field);
           return get(was, field).is_null() || value.is_null() || !holds_field(live->root(), was, field);
         });
}

Object edited(const Object& live, const ObjectEdit& edit) {
  const auto wanted = content_of(edit.after);
  auto root = live.root();
  for (const auto& field : edit.fields) {
    const auto& value = get(wanted, field);
    if (value.is_null() && !get(root, field).is_null()) {
      root = erase(root, field);
    } else if (!value.is_null() && (!holds_field(root, wanted, field) || value.is_empty())) {
      root = is_finalizers(field) ? with_finalizers(root, wanted) : with_value(root, field, value);
    }
  }
  return live.with_root(root);
}

Node merge_patch(const Node& from, const Node& to) {
  if (!from.is_map() || !to.is_map()) {
    return to;
  }
  std::vector<Entry> entries;
  for (const auto& [key, value] : to.entries()) {
    if (value != from[key]) {
      entries.push_back({key, merge_patch(from[key], value)});
    }
  }
  for (const auto& [key, value] : from.entries()) {
    if (!to.find(key)) {
      entries.push_back({key, Node{}});
    }
  }
  return Node::take_map(entries);
}

void ObjectTimeline::add(ObjectEdit edit) {
  if (is_operator_or_datastore) {
    const auto wanted = content_of(edit.after);
    for (const auto& field : edited_fields(*this)) {
      if (!get(wanted, field).is_null()) {
        add_once(edit.fields, field);
      }
    }
  }
  edits.push_back(std::move(edit));
}

std::size_t ObjectTimeline::stage_after(std::size_t rung) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(edits, [&](const ObjectEdit& edit) { return edit.rung <= rung; }));
}

std::vector<std::size_t> ObjectTimeline::matching_stages(const Object* live, bool closest) const {
  std::vector<Node> stages{content_of(edits.front().before)};
  std::ranges::transform(edits, std::back_inserter(stages), content_of, &ObjectEdit::after);
  auto fields = edited_fields(*this);
  std::erase_if(fields, is_finalizers);
  std::vector<std::size_t> found;
  auto fewest = std::ssize(fields);
  for (std::size_t i = 0; i < stages.size(); ++i) {
    // An object that a rung drops may be left in place.
    if (!live || stages[i].is_null()) {
      if (stages[i].is_null() && (!live || i > 0)) {
        found.push_back(i);
      }
      continue;
    }
    const auto holds = [&](const Path& field) { return holds_field(live->root(), stages[i], field); };
    const auto extra_fields = std::ranges::count_if(fields, [&](const Path& field) {
      return closest && get(stages[i], field).is_null() && !get(live->root(), field).is_null();
    });
    if (extra_fields <= fewest && std::ranges::all_of(fields, holds)) {
      if (extra_fields < fewest) {
        found.clear();
      }
      found.push_back(i);
      fewest = extra_fields;
    }
  }
  return found;
}

std::optional<Path> ObjectTimeline::drift_in(const Object& live) const {
  const auto moving = edited_fields(*this);
  const auto seen = content_of(edits.front().before);
  for (const auto& inner : differences(seen["spec"], live["spec"])) {
    auto field = Path().key("spec") / inner;
    const auto overlaps = [&](const Path& other) { return other.covers(field) || field.covers(other); };
    if (!holds_field(live.root(), seen, field) && std::ranges::none_of(moving, overlaps)) {
      return field;
    }
  }
  return std::nullopt;
}

std::string title_of(const Object& object) { return fmt::format("{} {}", object.kind(), object.display_name()); }

}  // namespace belay::apply
