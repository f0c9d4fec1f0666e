#pragma once

#include <atomic>
#include <list>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "cel/expression.hpp"
#include "document/node.hpp"

namespace re2 {
class RE2;
}

namespace belay::inline k8s {

struct Schema;

// A schema that is compiled when first asked for, from any thread. Most of a large CRD never is.
class LazySchema {
public:
  explicit LazySchema(Node source) : source_(std::move(source)) {}
  LazySchema(const LazySchema&) = delete;
  LazySchema& operator=(const LazySchema&) = delete;
  ~LazySchema();

  // Null unless the source is a map.
  const Schema* get() const;

private:
  Node source_;
  mutable std::atomic<const Schema*> compiled_ = nullptr;
};

// One entry of x-kubernetes-validations. Its variables are `self` and `oldSelf`.
struct ValidationRule {
  explicit ValidationRule(Node written);

  Node source;
  std::optional<cel::Expression> condition;  // none if it is outside the subset
  std::optional<cel::Expression> message;
  bool is_transition = false;  // it names oldSelf
};

// One level of a CRD's structural OpenAPI schema.
struct Schema {
  explicit Schema(Node written);

  // The schema of a map's value; null if there is none.
  const Schema* field(std::string_view key) const;
  // Whether the server keeps a key for which there is no schema.
  bool keeps_unknown() const { return preserves_unknown; }

  Node source;
  std::string_view type;
  std::string_view format;
  std::string_view list_type;
  bool nullable;
  bool int_or_string;
  bool embedded;
  bool preserves_unknown;
  bool has_limits;  // an enum, bound, length or count
  Node fallback;    // its default

  std::unordered_map<std::string_view, LazySchema> properties;
  std::vector<std::string_view> defaulted;  // the properties that have a default
  LazySchema additional;
  LazySchema items;
  std::list<LazySchema> all_of;
  std::list<LazySchema> any_of;
  std::list<LazySchema> one_of;
  LazySchema negated;
  std::shared_ptr<const re2::RE2> pattern;
  std::vector<ValidationRule> rules;
};

// The value with null fields dropped and defaults filled in. Fields that the schema lacks stay.
Node fill_defaults(const Node& value, const Schema* schema);

}  // namespace belay::inline k8s
