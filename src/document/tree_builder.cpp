#include "document/tree_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "base/limits.hpp"

namespace belay::inline document {
namespace {

// Tells most short strings apart without reading them whole.
std::size_t sampled_hash(std::string_view text) {
  std::uint64_t seen = text.size();
  for (const auto at : {std::size_t{0}, text.size() / 3, text.size() / 2, text.size() - 1}) {
    seen = (seen << 8U) | static_cast<unsigned char>(text[at]);
  }
  return (seen * 0x9e3779b97f4a7c15ULL) >> 40U;
}

}  // namespace

TreeBuilder::TreeBuilder(std::size_t input_size)
    : recent_(std::bit_ceil(std::clamp<std::size_t>(input_size / 16, 16, 16384))) {}

Text TreeBuilder::share(std::string_view text) {
  if (text.empty() || text.size() > 128) {
    return text;
  }
  auto& slot = recent_[sampled_hash(text) & (recent_.size() - 1)];
  if (slot.view() != text) {
    slot = text;
  }
  return slot;
}

void TreeBuilder::key(Text key, Position position) {
  entries_.push_back({std::move(key), {}});
  open_.back().has_key = true;
  open_.back().key_position = position;
}

void TreeBuilder::add(Node value) {
  if (open_.empty()) {
    root_ = std::move(value);
  } else if (auto& frame = open_.back(); frame.is_map) {
    const auto position = value.is_map() || value.is_list() ? frame.key_position : value.position();
    entries_.back().value = std::move(value).at(position);
    frame.has_key = false;
  } else {
    items_.push_back(std::move(value));
  }
}

void TreeBuilder::merge(const Node& map) {
  entries_.insert(entries_.end(), map.entries().begin(), map.entries().end());
}

void TreeBuilder::open(Node::Kind kind, Position position) {
  const bool is_map = kind == Node::Kind::map;
  open_.push_back({.is_map = is_map, .first = is_map ? entries_.size() : items_.size(), .position = position});
}

Node TreeBuilder::close() {
  const auto frame = open_.back();
  open_.pop_back();
  Node node;
  if (frame.is_map) {
    node = Node::take_map_keeping_last(std::span(entries_).subspan(frame.first));
    entries_.resize(frame.first);
  } else {
    node = Node::take_list(std::span(items_).subspan(frame.first));
    items_.resize(frame.first);
  }
  return std::move(node).at(frame.position);
}

std::string nested_too_deep() { return fmt::format("nesting passes the limit of {} levels", limits::nesting); }

}  // namespace belay::inline document
