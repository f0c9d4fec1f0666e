#include "plan/charts/pins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/diff.hpp"
#include "plan/search/knob_values.hpp"

namespace belay::plan {
namespace {

std::string tag_with_digest(const Image& image) {
  return image.digest.empty() ? image.tag : image.tag + "@" + image.digest;
}

// What a values key must be for a field to hold `is`, given that its value `now` makes it `was`.
std::optional<Node> value_for_key(const Path& key, const Node& now, const Node& was, const Node& is, bool is_only_key) {
  if (is.is_null()) {
    return is_only_key ? std::optional(is) : std::nullopt;
  }
  if (auto part = same_part(now, was, is)) {
    return part;
  }
  // An empty tag stands for the chart's appVersion, and a word such as `v8` for a build.
  const auto name = lower_case(key.steps().back().key);
  const auto image = Image::parse(is.spelling());
  if (name.ends_with("tag") || name.ends_with("version")) {
    return image.tag.empty() ? is : Node(tag_with_digest(image));
  }
  return is_only_key && now.is_empty() ? std::optional(is) : std::nullopt;
}

class Pinner {
public:
  Pinner(const ChartRenderer& chart, const Inventory& plain) : chart_(&chart), plain_(&plain) {}

  // Whether the chart renders the field at all.
  bool pin(const Object& wanted, const Path& field, const Node& is, bool is_version) {
    const auto* rendered = plain_->find(wanted.id());
    if (!rendered || get(rendered->root(), field) == is) {
      return true;
    }
    const auto& was = get(rendered->root(), field);
    if (was.is_null()) {
      return false;
    }
    const auto keys = chart_->trace(wanted.id(), field);
    for (const auto& key : keys) {
      const auto& now = get(chart_->values, key);
      if (!is_version && now != was && !now.is_empty()) {
        continue;
      }
      if (const auto value = value_for_key(key, now, was, is, keys.size() == 1); value && *value != now) {
        put(key, *value);
      }
    }
    return !keys.empty();
  }

  // A field that the chart does not render cannot be traced. Charts usually name their values after the resource's
  // fields, so this guesses a key beside that of `sibling`, which can be traced, and writes it in the same form.
  void guess(const Object& wanted, const Path& field, const Path& sibling) {
    const auto keys = chart_->trace(wanted.id(), sibling);
    if (keys.empty()) {
      return;
    }
    const auto steps = keys.front().steps();
    const auto found = std::ranges::find(steps, sibling.steps()[1]);
    if (found == steps.end()) {
      return;
    }
    const auto key = keys.front().first(static_cast<std::size_t>(found - steps.begin())) / field.after(1);
    const auto& is = get(wanted.root(), field);
    const auto image = Image::parse(is.spelling());
    const auto tag = tag_with_digest(image);
    put(key, keys.size() > 1 && !tag.empty() ? Node::map({{"repository", image.repository}, {"tag", tag}}) : is);
  }

  void pin_whole_spec(const Object& wanted) {
    const auto* rendered = plain_->find(wanted.id());
    if (!rendered) {
      return;
    }
    for (const auto& changed : differences((*rendered)["spec"], wanted["spec"])) {
      const auto field = Path().key("spec") / changed;
      const auto& value = get(wanted.root(), field);
      // A new section is switched off and not removed, since a template may need its values.
      if (const auto& section = get(rendered->root(), field); !value.is_null() || !section.find("enabled")) {
        pin(wanted, field, value, false);
      } else {
        pin(wanted, field.key("enabled"), false, false);
      }
    }
  }

  Node take() { return std::move(pins_); }

private:
  // Helm replaces a list whole, so a pin inside one carries the rest of it.
  void put(const Path& key, const Node& value) {
    const auto in_list = std::ranges::find(key.steps(), Path::Step::Kind::index, &Path::Step::kind);
    const auto list = key.first(static_cast<std::size_t>(in_list - key.steps().begin()));
    if (in_list != key.steps().end() && get(pins_, list).is_null()) {
      pins_ = with_value(pins_, list, get(chart_->values, list));
    }
    pins_ = with_value(pins_, key, value);
  }

  const ChartRenderer* chart_;
  const Inventory* plain_;
  Node pins_ = Node::map();
};

}  // namespace

std::vector<VersionField> version_fields(const state::State& state) {
  std::vector<VersionField> fields;
  for (const auto& running : state.operators()) {
    fields.push_back({running.object, running.image_path(), "operator"});
  }
  for (const auto& datastore : state.datastores()) {
    state::Evaluator evaluator(datastore, {&state.inventory()});
    for (const auto& knob : movable_knobs(evaluator, evaluator)) {
      for (const auto& place : knob.to.places) {
        fields.push_back({datastore.object, place, knob.definition->name(), knob.role() == profile::Knob::Role::agent});
      }
    }
  }
  return fields;
}

Node pins_for(const ChartRenderer& chart, const Inventory& plain, const state::State& wanted, Pinning pinning) {
  Pinner pinner(chart, plain);
  const auto fields = version_fields(wanted);
  if (pinning == Pinning::all) {
    for (const auto& datastore : wanted.datastores()) {
      pinner.pin_whole_spec(*datastore.object);
    }
  }
  for (const auto& field : fields) {
    if (pinner.pin(*field.object, field.path, get(field.object->root(), field.path), true) || field.is_agent) {
      continue;
    }
    const auto sibling = std::ranges::find_if(fields, [&](const VersionField& other) {
      return other.object == field.object && &other != &field && other.path.size() > 1 &&
             get(other.object->root(), other.path).text().contains('/');
    });
    if (sibling != fields.end()) {
      pinner.guess(*field.object, field.path, sibling->path);
    }
  }
  // A chart's guard (docs/guards.md) checks the knobs against datastoreVersion, and would refuse pinned ones.
  const auto pins = pinner.take();
  return pins.is_empty() || chart.values["datastoreVersion"].is_empty() ? pins : pins.with("datastoreVersion", "");
}

std::optional<Finding> missed_pin(const state::State& wanted, const state::State& rendered) {
  for (const auto& [object, path, knob, is_agent] : version_fields(wanted)) {
    const auto* counterpart = rendered.inventory().find(object->id());
    const auto& value = get(object->root(), path);
    if (is_agent || value.is_empty() ||
        (counterpart != nullptr && get(counterpart->root(), path).spelling() == value.spelling())) {
      continue;
    }
    return Finding{.rule = "pin-missing",
                   .message = fmt::format("the ladder needs {} at {}, and no value of the chart sets it to that", knob,
                                          value.spelling()),
                   .fix = "Give the chart a value for this field, or plan with its render and apply the manifests"}
        .at(counterpart ? *counterpart : *object, path);
  }
  return std::nullopt;
}

}  // namespace belay::plan
