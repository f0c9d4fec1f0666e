#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cel/expression.hpp"
#include "profile/profile.hpp"

namespace belay {

class Subject;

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

// Evaluates one level of a profile for one subject. Variables are worked out on first use, once.
class Frame final : public cel::Scope {
public:
  Frame(Subject& subject, const Block& block, Frame* outer = nullptr, Item item = {});
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() override = default;

  Subject& subject() const { return *subject_; }
  // The same place in the state before, which `old(...)` reads.
  void follow(Frame* earlier) { earlier_ = earlier; }
  Frame* earlier() const { return earlier_; }
  const Item& item() const { return block_->repeats() || !outer_ ? item_ : outer_->item(); }
  void supply(std::size_t slot, cel::Value value) { values_[slot - block_->first_slot] = std::move(value); }

  // These three note what is unknown on the subject, and take it as they take an absent expression: false, or null.
  bool holds(const OptionalExpression& condition);
  Node known(const OptionalExpression& expression);
  Node known(const cel::Value& value);

  // With its default filled in, whether or not it counts.
  cel::Value read(const Reading& reading);
  // As written: what the first path that is set holds. For a pattern, a map of what it matches.
  Node written(std::span<const FieldPath> paths);
  // The first place that is set, or else the first that could be; from the root of the resource.
  Path where(std::span<const FieldPath> paths);
  // Every place that the paths name, set or not, short of a pattern that matches nothing.
  std::vector<Path> places(std::span<const FieldPath> paths);

  // What `block`, a level inside this one, repeats for.
  std::vector<Item> items(const Block& block);

  const cel::Value& variable(std::size_t slot) override;
  cel::Value call(std::size_t function, std::span<const Node> arguments) override;
  cel::Scope* previous() override { return earlier_; }

private:
  const Node& root_of(const FieldPath& field);

  Subject* subject_;
  const Block* block_;
  Frame* outer_;
  Frame* earlier_ = nullptr;
  Item item_;
  std::vector<std::optional<cel::Value>> values_;
};

// Calls `visit` with a frame for each item of `block`, or once if it does not repeat. Each follows the frame of the
// same item in the state before, where `item` is null if it is new.
template <typename Visit>
void for_each_frame(Frame& outer, const Block& block, const Visit& visit) {
  if (block.variables.empty()) {
    visit(outer);
    return;
  }
  auto items = outer.items(block);
  const auto earlier_items = outer.earlier() && !items.empty() ? outer.earlier()->items(block) : std::vector<Item>{};
  for (auto& item : items) {
    std::optional<Frame> earlier;
    if (outer.earlier()) {
      Item same;
      for (const auto& candidate : earlier_items) {
        same = candidate.identity() == item.identity() ? candidate : same;
      }
      earlier.emplace(outer.earlier()->subject(), block, outer.earlier(), std::move(same));
    }
    Frame frame(outer.subject(), block, &outer, std::move(item));
    frame.follow(earlier ? &*earlier : nullptr);
    visit(frame);
  }
}

}  // namespace belay
