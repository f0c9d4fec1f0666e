#include "k8s/crd/schema.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/diff.hpp"

namespace belay::inline k8s {
namespace {

std::optional<cel::Expression> compile_validation(const Node& text) {
  static const cel::Environment environment{cel::Dialect::kubernetes, {"self", "oldSelf"}};
  try {
    return text.is_empty() ? std::nullopt : std::optional(cel::Expression::compile(text.text(), environment));
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool is_limit(const Entry& entry) {
  const auto key = entry.key.view();
  return key == "enum" || key == "multipleOf" || key.starts_with("min") || key.starts_with("max");
}

// These give nothing where the value stays as it is, so that the parts which do not change stay shared.
std::optional<Node> defaulted(const Node& value, const Schema* schema);

std::optional<Node> defaulted_list(const Node& list, const Schema* item_schema) {
  std::vector<Node> items;
  for (std::size_t i = 0; i < list.items().size(); ++i) {
    if (auto item = defaulted(list.item(i), item_schema)) {
      if (items.empty()) {
        items.assign(list.items().begin(), list.items().end());
      }
      items[i] = std::move(*item);
    }
  }
  return items.empty() ? std::nullopt : std::optional(Node::take_list(items).at(list.position()));
}

std::optional<Node> defaulted_map(const Node& map, const Schema* schema) {
  std::optional<std::vector<Entry>> edited;
  const auto edit_from = [&](std::size_t index) {
    if (!edited) {
      edited.emplace(map.entries().begin(), map.entries().begin() + static_cast<std::ptrdiff_t>(index));
    }
  };
  for (std::size_t i = 0; i < map.entries().size(); ++i) {
    const auto& [key, value] = map.entries()[i];
    const auto* field = schema ? schema->field(key) : nullptr;
    const auto filled = defaulted(value, field);
    const bool is_dropped = !filled && value.is_null() && (field == nullptr || !field->nullable);
    if (filled || is_dropped) {
      edit_from(i);
    }
    if (edited && !is_dropped) {
      edited->push_back({key, filled.value_or(value)});
    }
  }
  if (schema) {
    for (const auto key : schema->defaulted) {
      if (!map.find(key)) {
        edit_from(map.entries().size());
        edited->push_back({key, schema->field(key)->fallback});
      }
    }
  }
  return edited ? std::optional(Node::take_map(*edited).at(map.position())) : std::nullopt;
}

std::optional<Node> defaulted(const Node& value, const Schema* schema) {
  if (value.is_map()) {
    return defaulted_map(value, schema);
  }
  if (value.is_list()) {
    return defaulted_list(value, schema ? schema->items.get() : nullptr);
  }
  const bool takes_default = value.is_null() && schema != nullptr && !schema->nullable && !schema->fallback.is_null();
  return takes_default ? std::optional(schema->fallback) : std::nullopt;
}

// A default is written in the CRD's file, and its lines would be taken for those of the resource.
Node without_positions(const Node& value) {
  return with_children(value, [](std::string_view /*key*/, const Node& child) { return without_positions(child); })
      .at({});
}

}  // namespace

LazySchema::~LazySchema() { delete compiled_.load(); }

const Schema* LazySchema::get() const {
  const auto* known = compiled_.load(std::memory_order_acquire);
  if (known || !source_.is_map()) {
    return known;
  }
  auto made = std::make_unique<const Schema>(source_);
  return compiled_.compare_exchange_strong(known, made.get()) ? made.release() : known;
}

ValidationRule::ValidationRule(Node written)
    : source(std::move(written)),
      condition(compile_validation(source["rule"])),
      message(compile_validation(source["messageExpression"])),
      is_transition(condition ? contains(condition->variables(), 1U) : source["rule"].text().contains("oldSelf")) {}

Schema::Schema(Node written)
    : source(std::move(written)),
      type(source["type"].text()),
      format(source["format"].text()),
      list_type(source["x-kubernetes-list-type"].text()),
      nullable(source["nullable"].is_true()),
      int_or_string(source["x-kubernetes-int-or-string"].is_true()),
      embedded(source["x-kubernetes-embedded-resource"].is_true()),
      preserves_unknown(source["x-kubernetes-preserve-unknown-fields"].is_true()),
      has_limits(std::ranges::any_of(source.entries(), is_limit)),
      // `true` takes any value, but the server still prunes the maps in it.
      additional(source["additionalProperties"].is_true() ? Node::map({{"nullable", true}})
                                                          : source["additionalProperties"]),
      items(source["items"]),
      negated(source["not"]) {
  for (const auto& [key, property] : source["properties"].entries()) {
    properties.try_emplace(key, property);
    if (!property["default"].is_null()) {
      defaulted.push_back(key);
    }
  }
  for (const auto& [key, branches] : {std::pair("allOf", &all_of), {"anyOf", &any_of}, {"oneOf", &one_of}}) {
    for (const auto& branch : source[key].items()) {
      branches->emplace_back(branch);
    }
  }
  if (const auto text = source["pattern"].text(); !text.empty()) {
    pattern = std::make_shared<const RE2>(text, RE2::Quiet);
  }
  for (const auto& rule : source["x-kubernetes-validations"].items()) {
    rules.emplace_back(rule);
  }
  fallback = fill_defaults(without_positions(source["default"]), this);
}

const Schema* Schema::field(std::string_view key) const {
  const auto found = properties.find(key);
  return found == properties.end() ? additional.get() : found->second.get();
}

Node fill_defaults(const Node& value, const Schema* schema) { return defaulted(value, schema).value_or(value); }

}  // namespace belay::inline k8s
