#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "cel/expression.hpp"
#include "profile/profile.hpp"

namespace belay::state {

class Evaluator;

// A path with each list item called by its name where it has one, so that reordering a list leaves it the same.
std::string stable_text(const Node& root, const Path& path);

// One of the things that a block repeats for.
struct Item {
  Node value;
  Node index;                // in its list, or its key in its map; null if it stands alone
  std::optional<Path> path;  // none if it was computed

  // What tells it from its siblings in another state: its name, or else where it is.
  Node identity() const;
};

// Evaluates one level of a profile for one evaluator. Variables are worked out on first use, once.
class EvaluationScope final : public cel::Scope {
public:
  EvaluationScope(Evaluator& evaluator, const profile::ScopeLayout& block, EvaluationScope* outer = nullptr,
                  Item item = {});
  EvaluationScope(const EvaluationScope&) = delete;
  EvaluationScope& operator=(const EvaluationScope&) = delete;
  ~EvaluationScope() override = default;

  Evaluator& evaluator() const { return *evaluator_; }
  // The same place in the state before, which `old(...)` reads.
  void set_previous(EvaluationScope* earlier) { earlier_ = earlier; }
  EvaluationScope* earlier() const { return earlier_; }
  const Item& item() const { return block_->repeats() || !outer_ ? item_ : outer_->item(); }
  void supply(std::size_t slot, cel::Value value) { values_[slot - block_->first_slot] = std::move(value); }

  // These three note what is unknown on the evaluator, and take it as they take an absent expression: false, or null.
  bool holds(const profile::OptionalExpression& condition);
  Node known(const profile::OptionalExpression& expression);
  Node known(const cel::Value& value);

  // With its default filled in, whether or not it counts.
  cel::Value read(const profile::ValueSpec& reading);
  // The same if its `when` holds and it is known; otherwise null.
  Node read_if_it_counts(const profile::ValueSpec& reading);
  // As written: what the first path that is set holds. For a pattern, a map of what it matches.
  Node written(std::span<const profile::FieldPath> paths);
  // The first place that is set, or else the first that could be; from the root of the resource.
  Path where(std::span<const profile::FieldPath> paths);
  // Every place that the paths name, set or not, short of a pattern that matches nothing.
  std::vector<Path> places(std::span<const profile::FieldPath> paths);

  // What `block`, a level inside this one, repeats for.
  std::vector<Item> items(const profile::ScopeLayout& block);

  const cel::Value& variable(std::size_t slot) override;
  cel::Value call(std::size_t function, std::span<const Node> arguments) override;
  cel::Scope* previous() override { return earlier_; }

private:
  const Node& root_of(const profile::FieldPath& field);

  Evaluator* evaluator_;
  const profile::ScopeLayout* block_;
  EvaluationScope* outer_;
  EvaluationScope* earlier_ = nullptr;
  Item item_;
  std::vector<std::optional<cel::Value>> values_;
};

// Calls `visit` with a scope for each item of `block`, or once if it does not repeat. Each follows the scope of the
// same item in the state before, where `item` is null if it is new.
template <typename Visit>
void for_each_scope(EvaluationScope& outer, const profile::ScopeLayout& block, const Visit& visit) {
  if (block.variables.empty()) {
    visit(outer);
    return;
  }
  auto items = outer.items(block);
  std::unordered_map<Node, Item> earlier_items;
  for (auto& item : outer.earlier() && !items.empty() ? outer.earlier()->items(block) : std::vector<Item>{}) {
    const auto identity = item.identity();
    earlier_items[identity] = std::move(item);
  }
  for (auto& item : items) {
    std::optional<EvaluationScope> earlier;
    if (outer.earlier()) {
      earlier.emplace(outer.earlier()->evaluator(), block, outer.earlier(), earlier_items[item.identity()]);
    }
    EvaluationScope scope(outer.evaluator(), block, &outer, std::move(item));
    scope.set_previous(earlier ? &*earlier : nullptr);
    visit(scope);
  }
}

}  // namespace belay::state
