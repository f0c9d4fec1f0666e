#include "state/scope.hpp"

#include <algorithm>
#include <unordered_set>

#include "state/evaluator.hpp"

namespace belay::state {
namespace {

bool is_unset(const Node& node) { return node.is_null() || (node.is_string() && node.text().empty()); }

const Node& name_of_item(const Node& item) { return item["name"].is_null() ? item["metadata"]["name"] : item["name"]; }

Node matches_of(const Node& root, const Path& pattern) {
  std::vector<Entry> matches;
  std::unordered_set<std::string> keys;
  for (const auto& path : expand(root, pattern)) {
    auto key = stable_text(root, path);
    const bool is_taken = !keys.insert(key).second;
    matches.push_back({is_taken ? path.text() : key, get(root, path)});
  }
  return matches.empty() ? Node{} : Node::take_map(matches);
}

Node filled(const Node& value, const Node& defaults) {
  if (is_unset(value) || !value.is_map()) {
    return is_unset(value) ? defaults : value;
  }
  auto result = value;
  for (const auto& [key, fallback] : defaults.entries()) {
    result = result.with(key, filled(value[key], fallback));
  }
  return result;
}

Node without_paths(Node value, std::span<const Path> patterns) {
  for (const auto& pattern : patterns) {
    auto paths = expand(value, pattern);
    std::ranges::reverse(paths);  // so that erasing a list item moves none that is still to go
    for (const auto& path : paths) {
      value = erase(value, path);
    }
  }
  return value;
}

Node index_in(const Path& path, const Path& pattern) {
  for (auto i = pattern.size(); i-- > 0;) {
    if (pattern.steps()[i].kind == Path::Step::Kind::any_index) {
      return path.steps()[i].index;
    }
    if (pattern.steps()[i].kind == Path::Step::Kind::any_key) {
      return path.steps()[i].key;
    }
  }
  return {};
}

}  // namespace

std::string stable_text(const Node& root, const Path& path) {
  std::string text;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto& step = path.steps()[i];
    const auto name = name_of_item(get(root, path.steps().first(i + 1))).spelling();
    const bool by_index = step.kind == Path::Step::Kind::index;
    text.append(i == 0 ? "" : ".").append(by_index && name.empty() ? std::to_string(step.index) : step.key);
    text.append(by_index ? name : "");
  }
  return text;
}

Node Item::identity() const {
  const auto& name = name_of_item(value);
  const bool in_list = !path || (!path->empty() && path->steps().back().kind == Path::Step::Kind::index);
  if (in_list && !name.is_null()) {
    return name;
  }
  // Without the indices on the way, which move when an outer list gains or loses an item.
  std::string keys;
  if (path) {
    for (const auto& step : path->steps()) {
      keys.append(step.key).append(".");
    }
  }
  return Node::list({keys, in_list && !value["id"].is_null() ? value["id"] : index});
}

EvaluationScope::EvaluationScope(Evaluator& evaluator, const profile::ScopeLayout& block, EvaluationScope* outer,
                                 Item item)
    : evaluator_(&evaluator), block_(&block), outer_(outer), item_(std::move(item)), values_(block.variables.size()) {
  if (block.repeats()) {
    values_[0] = item_.value;
    values_[1] = item_.index;
  }
}

const cel::Value& EvaluationScope::variable(std::size_t slot) {
  if (slot < block_->first_slot) {
    return outer_->variable(slot);
  }
  auto& value = values_[slot - block_->first_slot];
  if (!value) {
    static const auto circular =
        cel::Value::unknown(cel::UnknownReason::error, "a variable is defined in terms of itself");
    value = circular;
    const auto& definition = block_->variables[slot - block_->first_slot].definition;
    value = definition ? definition->evaluate(*this) : evaluator_->supplied(slot);
  }
  return *value;
}

cel::Value EvaluationScope::call(std::size_t function, std::span<const Node> arguments) {
  return evaluator_->call(static_cast<profile::HostFunction>(function), arguments);
}

bool EvaluationScope::holds(const profile::OptionalExpression& condition) { return known(condition).is_true(); }

Node EvaluationScope::known(const profile::OptionalExpression& expression) {
  return expression ? known(expression->evaluate(*this)) : Node{};
}

Node EvaluationScope::known(const cel::Value& value) {
  if (value.is_known()) {
    return value.node();
  }
  evaluator_->note(value);
  return {};
}

const Node& EvaluationScope::root_of(const profile::FieldPath& field) {
  return field.in_item ? item().value : evaluator_->document_for(field.path);
}

Node EvaluationScope::written(std::span<const profile::FieldPath> paths) {
  for (const auto& field : paths) {
    const auto& root = root_of(field);
    if (field.is_pattern) {
      if (auto matches = matches_of(root, field.path); !matches.is_null()) {
        return matches;
      }
    } else if (const auto& value = get(root, field.path); !is_unset(value)) {
      return value;
    }
  }
  return {};
}

cel::Value EvaluationScope::read(const profile::ValueSpec& reading) {
  auto value = reading.value ? reading.value->evaluate(*this) : cel::Value(written(reading.paths));
  if (value.is_known() && !reading.fallback.empty() && is_unset(value.node())) {
    value = reading.fallback.evaluate(*this);
  }
  if (value.is_known() && !reading.fill.empty()) {
    const auto defaults = reading.fill.evaluate(*this);
    value = defaults.is_known() ? cel::Value(filled(value.node(), defaults.node())) : defaults;
  }
  return value.is_known() && !reading.except.empty() ? without_paths(value.node(), reading.except) : value;
}

Node EvaluationScope::read_if_it_counts(const profile::ValueSpec& reading) {
  return !reading.when || holds(reading.when) ? known(read(reading)) : Node{};
}

std::vector<Path> EvaluationScope::places(std::span<const profile::FieldPath> paths) {
  std::vector<Path> all;
  for (const auto& field : paths) {
    if (field.in_item && !item().path) {
      continue;
    }
    for (const auto& path : field.is_pattern ? expand(root_of(field), field.path) : std::vector{field.path}) {
      all.push_back(field.in_item ? *item().path / path : path);
    }
  }
  return all;
}

Path EvaluationScope::where(std::span<const profile::FieldPath> paths) {
  auto all = places(paths);
  const auto set = std::ranges::find_if(all, [&](const Path& path) { return !is_unset(evaluator_->at(path)); });
  if (all.empty()) {
    return item().path.value_or(Path{});
  }
  return std::move(set == all.end() ? all.front() : *set);
}

std::vector<Item> EvaluationScope::items(const profile::ScopeLayout& block) {
  std::vector<Item> all(block.repeats() ? 0 : 1);
  for (const auto& field : block.each) {
    const auto& root = root_of(field);
    for (auto& path : expand(root, field.path)) {
      auto& added = all.emplace_back(get(root, path), index_in(path, field.path));
      if (!field.in_item || item().path) {
        added.path = field.in_item ? *item().path / path : std::move(path);
      }
    }
  }
  const auto computed = known(block.over);
  for (std::size_t i = 0; i < computed.items().size(); ++i) {
    all.push_back({computed.item(i), i});
  }
  return all;
}

}  // namespace belay::state
