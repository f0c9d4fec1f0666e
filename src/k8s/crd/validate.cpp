#include "k8s/crd/validate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/key_index.hpp"

namespace belay::inline k8s {
namespace {

// Empty if the value has the schema's type.
std::string_view missed_type(const Node& value, const Schema& schema) {
  const auto type = schema.type;
  if (schema.int_or_string) {
    return value.is_string() || value.integer() ? "" : "an integer or a string";
  }
  if (type == "string") {
    return value.is_string() ? "" : "a string";
  }
  if (type == "object") {
    return value.is_map() ? "" : "a map";
  }
  if (type == "array") {
    return value.is_list() ? "" : "a list";
  }
  if (type == "integer") {
    return value.integer() ? "" : "an integer";
  }
  if (type == "number") {
    return value.number() ? "" : "a number";
  }
  return type != "boolean" || value.boolean() ? "" : "a boolean";
}

bool is_resource_key(std::string_view key) { return key == "apiVersion" || key == "kind" || key == "metadata"; }

// What tells an item of a set or map list from the others.
Node identity_in_list(const Node& item, const Schema& list) {
  if (list.list_type != "map") {
    return item;
  }
  const auto keys = list.source["x-kubernetes-list-map-keys"].items();
  return Node::list(mapped(keys, [&](const Node& key) { return item[key.text()]; }));
}

// A field of the schema that `key` is likely a misspelling of.
std::string_view similar_field(std::string_view key, const Schema& schema) {
  const auto plain = [](std::string_view name) {
    auto text = replace_all(replace_all(lower_case(name), "_", ""), "-", "");
    return text.ends_with('s') ? text.substr(0, text.size() - 1) : text;
  };
  const auto fields = schema.source["properties"].entries();
  const auto found = std::ranges::find(fields, plain(key), [&](const Entry& field) { return plain(field.key); });
  return found == fields.end() ? std::string_view{} : found->key.view();
}

// Walks a resource and its schema together, as the server's pruning and its validators do.
class Validator {
public:
  explicit Validator(bool has_status) : has_status_(has_status) {}

  // The server prunes before it fills in defaults, so this reads the resource as written.
  void find_dropped(const Node& value, const Schema& schema, bool keeps_unknown) {
    if (value.is_list() && (schema.items.get() != nullptr || (schema.type.empty() && !keeps_unknown))) {
      const auto* item = schema.items.get() ? schema.items.get() : &schema;
      for (std::size_t i = 0; i < value.items().size(); ++i) {
        path_.push({.kind = Path::Step::Kind::index, .index = i});
        find_dropped(value.item(i), *item, keeps_unknown || item->preserves_unknown);
        path_.pop();
      }
    }
    if (!value.is_map() || !missed_type(value, schema).empty()) {
      return;
    }
    for (const auto& [key, field] : value.entries()) {
      if (!is_status(key) && !((path_.empty() || schema.embedded) && is_resource_key(key))) {
        path_.push({.key = std::string(key.view())});
        find_dropped_field(key, field, schema, keeps_unknown);
        path_.pop();
      }
    }
  }

  void check(const Node& value, const Node* old, bool is_unchanged, const Schema& schema) {
    if (value.is_null() && (schema.nullable || (schema.type.empty() && !schema.int_or_string))) {
      return;
    }
    if (const auto wanted = missed_type(value, schema); !wanted.empty()) {
      violations_.push_back(wrong_type(value, path_, wanted));
      return;
    }
    const Examined examined{value, old, is_unchanged || (old != nullptr && *old == value), path_};
    const auto earlier = static_cast<std::ptrdiff_t>(violations_.size());
    check_limits(examined, schema, violations_);
    if (value.is_map()) {
      check_fields(examined, schema);
    } else if (value.is_list()) {
      check_items(examined, schema);
    }
    check_alternatives(examined, schema);
    // The server runs no rule on values that are not of the types it was written for.
    if (!schema.rules.empty() && std::none_of(violations_.begin() + earlier, violations_.end(), [](const auto& each) {
          return each.kind == Violation::Kind::wrong_type;
        })) {
      check_rules(examined, schema, violations_);
    }
  }

  std::vector<Violation> violations() && { return std::move(violations_); }

private:
  bool is_status(std::string_view key) const { return has_status_ && path_.empty() && key == "status"; }

  void refuse(const Examined& examined, Path path, std::string message, Node value) {
    violations_.push_back(
        {Violation::Kind::invalid, std::move(path), std::move(message), std::move(value), {}, examined.is_unchanged});
  }

  void find_dropped_field(std::string_view key, const Node& value, const Schema& owner, bool keeps_unknown) {
    const auto* schema = owner.field(key);
    if (!schema && keeps_unknown) {
      return;
    }
    if (value.is_null() && !(schema && schema->nullable)) {
      violations_.push_back({Violation::Kind::null_field, path_});
    } else if (schema) {
      find_dropped(value, *schema, schema->preserves_unknown);
    } else {
      const auto similar = similar_field(key, owner);
      violations_.push_back({Violation::Kind::unknown_field, path_, "is not in the schema", value,
                             similar.empty() ? "" : fmt::format("Did you mean `{}`?", similar)});
    }
  }

  void check_fields(const Examined& examined, const Schema& schema) {
    static const Node none;
    const KeyIndex before(examined.old ? *examined.old : none);
    for (const auto& [key, value] : examined.value.entries()) {
      if (const auto* field = is_status(key) ? nullptr : schema.field(key)) {
        path_.push({.key = std::string(key.view())});
        check(value, before.find(key), examined.is_unchanged, *field);
        path_.pop();
      }
    }
    const auto require = [&](std::string_view key) {
      if (!examined.value.find(key)) {
        refuse(examined, path_.key(key), "is required", {});
      }
    };
    for (const auto& key : schema.source["required"].items()) {
      require(key.text());
    }
    if (schema.embedded) {
      require("apiVersion");
      require("kind");
      check_metadata(examined.value["metadata"], path_.key("metadata"), violations_);
    }
  }

  void check_items(const Examined& examined, const Schema& schema) {
    const bool is_keyed = schema.list_type == "map";
    const bool is_unique = is_keyed || schema.list_type == "set";
    std::unordered_map<Node, const Node*> before;
    bool had_repeats = false;
    if (is_unique && examined.old != nullptr) {
      for (const auto& item : examined.old->items()) {
        had_repeats = !before.try_emplace(identity_in_list(item, schema), &item).second || had_repeats;
      }
    }
    std::unordered_set<Node> seen;
    for (std::size_t i = 0; i < examined.value.items().size(); ++i) {
      const auto& item = examined.value.item(i);
      const auto identity = is_unique ? identity_in_list(item, schema) : Node();
      path_.push({.kind = Path::Step::Kind::index, .index = i});
      if (is_unique && !seen.insert(identity).second) {
        refuse(examined, path_, is_keyed ? "repeats the key of an earlier item" : "repeats an earlier item", identity);
        violations_.back().is_ratcheted = had_repeats;
      }
      if (const auto* item_schema = schema.items.get()) {
        const auto old = is_keyed ? before.find(identity) : before.end();
        check(item, old == before.end() ? nullptr : old->second, examined.is_unchanged, *item_schema);
      }
      path_.pop();
    }
  }

  bool fits(const Node& value, const LazySchema& branch) {
    const auto earlier = violations_.size();
    if (const auto* schema = branch.get()) {
      check(value, nullptr, false, *schema);
    }
    const bool is_clean = violations_.size() == earlier;
    violations_.resize(earlier);
    return is_clean;
  }

  void check_alternatives(const Examined& examined, const Schema& schema) {
    const auto fitting = [&](const LazySchema& branch) { return fits(examined.value, branch); };
    for (const auto& branch : schema.all_of) {
      if (const auto* part = branch.get()) {
        check(examined.value, nullptr, examined.is_unchanged, *part);
      }
    }
    if (!schema.any_of.empty() && std::ranges::none_of(schema.any_of, fitting)) {
      refuse(examined, path_, "fits none of the schema's alternatives (anyOf)", examined.value);
    }
    if (const auto count = std::ranges::count_if(schema.one_of, fitting); !schema.one_of.empty() && count != 1) {
      refuse(examined, path_, fmt::format("must fit exactly one of the schema's alternatives (oneOf), not {}", count),
             examined.value);
    }
    if (schema.negated.get() && fitting(schema.negated)) {
      refuse(examined, path_, "has a form that the schema rules out (not)", examined.value);
    }
  }

  bool has_status_;
  Path path_;
  std::vector<Violation> violations_;
};

}  // namespace

std::vector<Violation> validate_resource(const Node& resource, const Node* old, const Schema& schema, bool has_status) {
  Validator validator(has_status);
  validator.find_dropped(resource, schema, schema.preserves_unknown);
  const auto stored = old ? fill_defaults(*old, &schema) : Node();
  auto incoming = fill_defaults(resource, &schema);
  if (has_status && (stored.find("status") || incoming.find("status"))) {
    incoming = stored.find("status") ? incoming.with("status", stored["status"]) : incoming.without("status");
  }
  validator.check(incoming, old ? &stored : nullptr, false, schema);
  return std::move(validator).violations();
}

void check_metadata(const Node& metadata, const Path& path, std::vector<Violation>& violations) {
  static constexpr auto known =
      std::to_array<std::string_view>({"name", "namespace", "labels", "annotations", "finalizers", "generateName",
                                       "ownerReferences", "uid", "resourceVersion", "generation", "creationTimestamp",
                                       "managedFields", "deletionTimestamp", "deletionGracePeriodSeconds", "selfLink"});
  for (const auto& [key, value] : metadata.entries()) {
    if (!value.is_null() && !contains(known, key.view())) {
      violations.push_back({Violation::Kind::unknown_field, path.key(key), "is not in the schema", value});
    }
  }
  for (const std::string_view section : {"labels", "annotations"}) {
    for (const auto& [key, value] : metadata[section].entries()) {
      if (!value.is_string() && !value.is_null()) {
        violations.push_back(wrong_type(value, path.key(section).key(key), "a string"));
      }
    }
  }
}

}  // namespace belay::inline k8s
