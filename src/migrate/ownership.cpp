#include "migrate/ownership.hpp"

#include <algorithm>

#include "k8s/crd/schema.hpp"

// A set of fields (fieldsV1) is a tree of maps. A key is `f:NAME` for a field, `k:`, `v:` or `i:` for an item of a
// list, and `.` for the node itself; an empty map also stands for the node itself.
namespace belay::migrate {
namespace {

Node united(const Node& left, const Node& right) {
  if (left.is_empty() != right.is_empty()) {
    return (left.is_empty() ? right : left).with(".", Node::map());
  }
  Node both = left;
  for (const auto& [key, fields] : right.entries()) {
    const Node* known = left.find(key);
    both = both.with(key, known ? united(*known, fields) : fields);
  }
  return both;
}

// The part of a set that a schema has room for; null if that is nothing.
Node within(const Node& fields, const Schema& schema, bool is_resource) {
  std::vector<Entry> kept;
  for (const auto& [key, inner] : fields.entries()) {
    const std::string_view name = key;
    const Schema* below = name.starts_with("f:") ? schema.field(name.substr(2)) : schema.items.get();
    if (name == "." || (is_resource && name == "f:metadata") || (!below && schema.keeps_unknown())) {
      kept.push_back({key, inner});
    } else if (const Node rest = below ? within(inner, *below, below->embedded) : Node(); !rest.is_null()) {
      kept.push_back({key, rest});
    }
  }
  return kept.empty() && !fields.is_empty() ? Node() : Node::map(std::move(kept));
}

// The server tells managers apart by these, and of two that agree keeps only one.
bool is_same_manager(const Node& left, const Node& right) {
  return std::ranges::all_of(std::initializer_list<const char*>{"manager", "operation", "subresource", "apiVersion"},
                             [&](const char* key) { return left[key] == right[key]; });
}

void add_entry(std::vector<Node>& entries, const Node& entry) {
  const auto same = std::ranges::find_if(entries, [&](const Node& other) { return is_same_manager(entry, other); });
  if (same == entries.end()) {
    entries.push_back(entry);
  } else {
    const Node& later = entry["time"].text() > (*same)["time"].text() ? entry : *same;
    *same = later.with("fieldsV1", united((*same)["fieldsV1"], entry["fieldsV1"]));
  }
}

}  // namespace

std::string_view version_of_entry(const Node& entry) {
  const auto api_version = entry["apiVersion"].text();
  return api_version.substr(api_version.find('/') + 1);
}

std::optional<Repair> repair_ownership(const MigratedCrd& migrated, const Node& managed_fields) {
  const auto is_stale = [&](const Node& entry) { return migrated.is_retiring(version_of_entry(entry)); };
  if (std::ranges::none_of(managed_fields.items(), is_stale)) {
    return std::nullopt;
  }
  const Crd& crd = migrated.crd;
  const Node api_version = fmt::format("{}/{}", crd.group(), crd.storage_version());
  const Schema* schema = crd.prunes() ? crd.compiled_schema(crd.storage_version()) : nullptr;
  Repair repair;
  std::vector<Node> entries;
  for (const Node& entry : managed_fields.items()) {
    if (!is_stale(entry)) {
      add_entry(entries, entry);
      continue;
    }
    repair.is_urgent = repair.is_urgent || crd.find(version_of_entry(entry)) == nullptr;
    const Node fields = schema ? within(entry["fieldsV1"], *schema, true) : entry["fieldsV1"];
    repair.disowns = repair.disowns || fields != entry["fieldsV1"];
    if (!fields.is_null()) {
      add_entry(entries, entry.with("apiVersion", api_version).with("fieldsV1", fields));
    }
  }
  if (entries.empty()) {
    // An empty list would mean "no change", and an object without entries has all its fields claimed at the next apply.
    const Node name = Node::map({{"f:metadata", Node::map({{"f:name", Node::map()}})}});
    entries.push_back(managed_fields.item(0).with("apiVersion", api_version).with("fieldsV1", name));
  }
  repair.managed_fields = Node::list(std::move(entries));
  return repair;
}

}  // namespace belay::migrate
