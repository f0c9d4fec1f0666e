#include "helm/trace.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/likely_keys.hpp"

namespace belay::helm {
namespace {

ChartFiles without_schemas(ChartFiles chart) {
  chart.files.erase("values.schema.json");
  chart.bundled = mapped(chart.bundled, without_schemas);
  return chart;
}

void drop_fail_calls(std::string& text) {
  static const RE2 fail_call(R"((\{\{-?\s*|[(|]\s*)fail\b)");
  RE2::GlobalReplace(&text, fail_call, R"(\1trunc 0)");
}

// The namespace of an id may have been resolved since the render.
const Object* find_rendered(const std::vector<Object>& objects, const ObjectId& id) {
  const auto found = std::ranges::find_if(objects, [&](const Object& object) {
    return object.is(id.group, id.kind) && object.name() == id.name &&
           (object.ns().empty() || id.ns.empty() || object.ns() == id.ns);
  });
  return found == objects.end() ? nullptr : &*found;
}

std::string text_at(const Object& object, const Path& field) {
  const auto text = get(object.root(), field).spelling();
  const bool is_encoded = object.is("", "Secret") && Path().key("data").covers(field);
  return is_encoded ? decode_base64(text).value_or(text) : text;
}

// A number that `text` does not hold, different for each index.
std::string mark_for(std::size_t index, std::string_view text) {
  auto mark = 7001 + index;
  while (text.contains(std::to_string(mark))) {
    mark += 100;
  }
  return std::to_string(mark);
}

// Keeps the value's form, so that a template can still parse it as a version or a quantity.
Node with_mark(const Node& value, const std::string& mark) {
  static const RE2 last_number(R"(\b\d+([^\d\n]*)$)");
  if (value.number()) {
    return *parse_integer(mark);
  }
  std::string text(trim(value.text()));
  return RE2::Replace(&text, last_number, mark + "\\1") ? text : text + mark;
}

}  // namespace

struct Tracer::Target {
  const Object& object;
  Path field;
  std::string text;
  LikelyKeys likely;
};

// The stretch of a field's text that a key supplies.
struct Tracer::Part {
  Path key;
  std::size_t start = 0;
  std::size_t end = 0;
};

Tracer::Tracer(RenderRequest installation)
    : installation_(std::move(installation)),
      values_(installation_.chart.files->all_values(installation_.values.tree())) {
  installation_.is_upgrade = false;  // which may need what only `lookup` finds
  installation_.cached = nullptr;    // the copy is another chart
  auto& chart = installation_.chart;
  chart = chart.write_copy(without_schemas(chart.files->with_templates(drop_fail_calls)));
  installation_.crds = RenderRequest::Crds::skipped;
  try {
    baseline_ = helm_template(installation_, {});
  } catch (const Error&) {
    baseline_.clear();
  }
}

std::vector<Path> Tracer::trace(const ObjectId& id, const Path& field) const {
  const auto* object = find_rendered(baseline_, id);
  return object && field.size() > 1 && !field.is_pattern() ? trace_in(*object, field) : std::vector<Path>{};
}

std::vector<Path> Tracer::trace_in(const Object& object, const Path& field) const {
  const auto& value = get(object.root(), field);
  if (value.is_map() || value.is_list()) {
    return trace_collection(object, field);
  }
  const Target target{object, field, text_at(object, field),
                      LikelyKeys(*installation_.chart.files, values_, object.origin().file, field)};
  if (value.boolean()) {
    return trace_switch(target);
  }
  std::vector<Part> parts;
  confirm_set_keys(target, target.likely.found_in(target.text), parts);
  confirm_unset_keys(target, parts);
  std::ranges::stable_sort(parts, {}, &Part::start);
  return mapped(parts, &Part::key);
}

// A list or map comes from one key if a scalar in it comes from the same place under that key.
std::vector<Path> Tracer::trace_collection(const Object& object, const Path& field) const {
  auto leaves = leaves_of(get(object.root(), field));
  leaves.resize(std::min<std::size_t>(leaves.size(), 2));
  for (const auto& leaf : leaves) {
    for (const auto& key : trace_in(object, field / leaf)) {
      if (key.size() > leaf.size() && key.after(key.size() - leaf.size()) == leaf) {
        return {key.first(key.size() - leaf.size())};
      }
    }
  }
  return {};
}

std::vector<Path> Tracer::trace_switch(const Target& target) const {
  const bool is_on = target.text == "true";
  for (const auto& keys : {target.likely.switches(), target.likely.unset()}) {
    for (const auto& key : keys) {
      const bool flipped = !get(values_, key).boolean().value_or(is_on);
      const auto text = try_out(target, with_override(values_, {}, key, flipped));
      // A template may write a whole section, its switch included, only while that switch is on.
      const auto ending = target.field.after(target.field.size() - 2);
      const bool is_namesake = key.size() >= 2 && key.after(key.size() - 2) == ending;
      if (text ? *text != target.text : is_namesake) {
        return {key};
      }
    }
  }
  return {};
}

// Tries all the keys in one render, and halves them when one of them spoils it.
void Tracer::confirm_set_keys(const Target& target, std::span<const Path> keys, std::vector<Part>& parts) const {
  if (keys.empty()) {
    return;
  }
  Node overrides;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    overrides = with_override(values_, overrides, keys[i], with_mark(get(values_, keys[i]), mark_for(i, target.text)));
  }
  const auto text = try_out(target, overrides);
  if (!text && keys.size() > 1) {
    confirm_set_keys(target, keys.first(keys.size() / 2), parts);
    confirm_set_keys(target, keys.subspan(keys.size() / 2), parts);
  }
  for (std::size_t i = 0; text && i < keys.size(); ++i) {
    if (text->contains(mark_for(i, target.text))) {
      const std::string value(trim(get(values_, keys[i]).spelling()));
      parts.push_back({keys[i], target.text.find(value), target.text.find(value) + value.size()});
    }
  }
}

// One at a time, since a digest or a whole image would hide a tag. A key counts only if its value takes the place of
// a stretch that no other key supplies, and leaves the rest as it was.
void Tracer::confirm_unset_keys(const Target& target, std::vector<Part>& parts) const {
  const auto is_taken = [&](std::size_t start, std::size_t end) {
    return std::ranges::any_of(parts, [&](const Part& part) { return part.start < end && start < part.end; });
  };
  const auto is_explained = [&] {
    for (std::size_t i = 0; i < target.text.size(); ++i) {
      if (std::isalnum(static_cast<unsigned char>(target.text[i])) != 0 && !is_taken(i, i + 1)) {
        return false;
      }
    }
    return !parts.empty();
  };
  const bool is_number = get(target.object.root(), target.field).number().has_value();
  const auto value = with_mark(is_number ? Node(0) : Node("9.9.9"), mark_for(0, target.text));
  const auto mark = value.spelling();
  for (const auto& key : target.likely.unset()) {
    if (is_explained()) {
      return;
    }
    const auto text = try_out(target, with_override(values_, {}, key, value)).value_or("");
    const auto start = text.find(mark);
    if (start == std::string::npos || text.size() - mark.size() > target.text.size()) {
      continue;
    }
    const auto end = target.text.size() - (text.size() - start - mark.size());
    if (target.text.starts_with(text.substr(0, start)) && target.text.ends_with(text.substr(start + mark.size())) &&
        (start < end || target.text.empty()) && !is_taken(start, end)) {
      parts.push_back({key, start, end});
    }
  }
}

std::optional<std::string> Tracer::try_out(const Target& target, const Node& overrides) const {
  try {
    const auto objects = helm_template(installation_, overrides);
    const auto* object = find_rendered(objects, target.object.id());
    return object && !get(object->root(), target.field).is_null() ? std::optional(text_at(*object, target.field))
                                                                  : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace belay::helm
