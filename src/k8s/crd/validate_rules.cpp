#include <fmt/core.h>

#include "base/duration.hpp"
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cel/typed.hpp"
#include "k8s/crd/validate.hpp"

namespace belay::inline k8s {
namespace {

Node typed_scalar(const Node& value, const Schema& schema) {
  if (value.number() && (schema.type == "number" || value.integer())) {
    return schema.type == "number" ? Node(*value.number()) : Node(*value.integer());
  }
  if (!value.is_string() || schema.type != "string") {
    return value;
  }
  const bool is_duration = schema.format == "duration";
  if (const auto nanoseconds = is_duration ? parse_duration(value.text()) : std::nullopt) {
    return cel::wrap(cel::Type::duration, *nanoseconds);
  }
  const bool is_opaque =
      is_duration || schema.format == "date" || schema.format == "date-time" || schema.format == "byte";
  return is_opaque ? cel::wrap(cel::Type::opaque, value) : value;
}

// The value as a rule sees it: pruned, and with the types that the schema gives it.
Node typed_value(const Node& value, const Schema& schema, bool is_root) {
  if (value.is_list()) {
    const auto* of_items = schema.items.get();
    auto list = Node::list(
        mapped(value.items(), [&](const Node& item) { return of_items ? typed_value(item, *of_items, false) : item; }));
    return schema.list_type == "set" || schema.list_type == "map" ? cel::unordered(std::move(list)) : list;
  }
  if (!value.is_map()) {
    return typed_scalar(value, schema);
  }
  const bool is_resource = is_root || schema.embedded;
  std::vector<Entry> entries;
  for (const auto& [key, field] : value.entries()) {
    const auto* field_schema = is_resource && key.view() == "metadata" ? nullptr : schema.field(key);
    if (field.is_null() && !schema.additional.get()) {
      continue;
    }
    if (field_schema || is_resource || schema.preserves_unknown) {
      entries.push_back({key, field_schema ? typed_value(field, *field_schema, false) : field});
    }
  }
  return Node::take_map(entries);
}

std::string rule_on_one_line(const ValidationRule& rule) {
  std::vector<std::string_view> lines = split(trim(rule.source["rule"].text()), '\n');
  for (auto& line : lines) {
    line = trim(line);
  }
  return join(lines, " ");
}

std::string complaint_of(const ValidationRule& rule, const Path& path, cel::Values& scope) {
  const auto computed = rule.message && !is_sensitive(path) ? rule.message->evaluate(scope) : cel::Value();
  const auto message =
      computed.is_known() && !computed.node().text().empty() ? computed.node() : rule.source["message"];
  return message.is_empty() ? fmt::format("breaks the rule `{}`", rule_on_one_line(rule))
                            : fmt::format("breaks the rule \"{}\"", trim(message.text()));
}

// A rule may report its error at a field below itself: `.a.b` or `['a.b']`.
Path place_of(const ValidationRule& rule, const Path& path) {
  const auto written = replace_all(rule.source["fieldPath"].text(), "'", "\"");
  try {
    return path / Path::parse(std::string_view(written).substr(written.starts_with('.') ? 1 : 0));
  } catch (const Error&) {
    return path;
  }
}

std::optional<Violation> run_rule(const ValidationRule& rule, const Examined& examined, cel::Values scope) {
  const auto result =
      rule.condition ? rule.condition->evaluate(scope) : cel::Value::unknown(cel::UnknownReason::context, "");
  if (result.is_true()) {
    return std::nullopt;
  }
  if (result.unknown_reason() == cel::UnknownReason::context) {
    return Violation{Violation::Kind::unchecked, examined.path, rule_on_one_line(rule), examined.value};
  }
  if (!result.is_known()) {
    return Violation{Violation::Kind::invalid, examined.path,
                     fmt::format("makes the rule `{}` fail ({})", rule_on_one_line(rule), result.detail()),
                     examined.value};
  }
  return Violation{
      Violation::Kind::invalid,
      place_of(rule, examined.path),
      complaint_of(rule, examined.path, scope),
      examined.value,
      rule.is_transition ? "The rule compares with the deployed value: keep that, or make a new object." : "",
      examined.is_unchanged && !rule.is_transition};
}

}  // namespace

void check_rules(const Examined& examined, const Schema& schema, std::vector<Violation>& violations) {
  const auto self = typed_value(examined.value, schema, examined.path.empty());
  const bool has_old = examined.old != nullptr && !examined.old->is_null();
  Node old_self;
  for (const auto& rule : schema.rules) {
    const bool is_optional = rule.source["optionalOldSelf"].is_true();
    if (rule.is_transition && !has_old && !is_optional) {
      continue;
    }
    if (rule.is_transition && has_old && old_self.is_null()) {
      old_self = typed_value(*examined.old, schema, examined.path.empty());
    }
    const auto previous = is_optional ? cel::optional_of(has_old ? &old_self : nullptr) : old_self;
    if (auto violation = run_rule(rule, examined, cel::Values({self, previous}))) {
      violations.push_back(std::move(*violation));
    }
  }
}

}  // namespace belay::inline k8s
