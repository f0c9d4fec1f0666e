#include "document/node.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <charconv>
#include <cmath>
#include <cstring>
#include <unordered_map>

#include "document/key_index.hpp"

namespace belay::inline document {
namespace {

const Node absent_node;

std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
  auto x = (a ^ std::rotl(b, 29)) * 0x9e3779b97f4a7c15ULL + b;
  x = (x ^ (x >> 32U)) * 0xd6e8feb86659fd93ULL;
  return x ^ (x >> 29U);
}

// Not std::hash: saved plans record hashes, so they must be the same in every build.
std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = text.size();
  for (; text.size() >= 8; text.remove_prefix(8)) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data(), 8);
    hash = mix(hash, std::endian::native == std::endian::little ? word : std::byteswap(word));
  }
  std::uint64_t tail = 0;
  for (const char c : text) {
    tail = (tail << 8U) | static_cast<unsigned char>(c);
  }
  return mix(hash, tail);
}

// Never wrong when it says no, and quick for the small maps that make up most of a document.
bool may_repeat_a_key(std::span<const Entry> entries) {
  std::bitset<1024> seen;
  for (const auto& entry : entries) {
    seen.set(entry.key.hash() % seen.size());
  }
  return entries.size() > 1 && seen.count() < entries.size();
}

bool same_entries(const Node& left, const Node& right) {
  const KeyIndex index(right);
  return left.entries().size() == right.entries().size() && std::ranges::all_of(left.entries(), [&](const auto& entry) {
           const auto* other = index.find(entry.key);
           return other && *other == entry.value;
         });
}

}  // namespace

Text::Text(std::string_view text) {
  if (!text.empty()) {
    block_ = SharedBlock::of(std::span(text), hash_text(text));
  }
}

Node Node::spelled_real(Text spelling) {
  return {Form::spelled_real, {.block = std::exchange(spelling.block_, nullptr)}};
}

Node Node::list(std::vector<Node> items) { return take_list(items); }

Node Node::map(std::vector<Entry> entries) { return take_map(entries); }

Node Node::map() { return take_map({}); }

Node Node::take_list(std::span<Node> items) {
  std::uint64_t hash = 5;
  for (const auto& item : items) {
    hash = mix(hash, item.hash());
  }
  return {Form::list, {.block = SharedBlock::of(items, hash)}};
}

Node Node::take_map(std::span<Entry> entries) {
  std::uint64_t hash = 6;
  for (const auto& [key, value] : entries) {
    hash += mix(key.hash(), value.hash());
  }
  return {Form::map, {.block = SharedBlock::of(entries, hash)}};
}

Node Node::take_map_keeping_last(std::span<Entry> entries) {
  if (!may_repeat_a_key(entries)) {
    return take_map(entries);
  }
  std::unordered_map<std::string_view, std::size_t> places;
  std::size_t kept = 0;
  for (auto& entry : entries) {
    const auto [place, is_new] = places.emplace(entry.key.view(), kept);
    if (is_new) {
      std::swap(entries[kept++], entry);
    } else {
      entries[place->second].value = std::move(entry.value);
    }
  }
  return take_map(entries.first(kept));
}

void Node::destroy_block() const {
  if (is_map()) {
    value_.block->destroy<Entry>();
  } else if (is_list()) {
    value_.block->destroy<Node>();
  } else {
    value_.block->destroy<char>();
  }
}

Node::Kind Node::kind() const {
  using enum Kind;
  static constexpr std::array kinds{null, boolean, integer, real, real, string, list, map};
  return kinds[std::to_underlying(form())];
}

bool Node::is_empty() const {
  return is_null() || (is_string() && text().empty()) || (is_list() && items().empty()) ||
         (is_map() && entries().empty());
}

std::optional<std::int64_t> Node::integer() const {
  if (form() == Form::integer) {
    return value_.integer;
  }
  const auto real = number();
  const bool is_whole = real && std::trunc(*real) == *real && std::abs(*real) < 0x1p63;
  return is_whole ? std::optional(static_cast<std::int64_t>(*real)) : std::nullopt;
}

std::optional<double> Node::number() const {
  if (form() == Form::integer) {
    return static_cast<double>(value_.integer);
  }
  if (form() == Form::real) {
    return value_.real;
  }
  if (form() == Form::spelled_real) {
    const auto digits = Text::view_of(value_.block);
    double real = 0;
    std::from_chars(digits.begin(), digits.end(), real);
    return real;
  }
  return std::nullopt;
}

std::string Node::spelling() const {
  if (form() == Form::spelled_real) {
    return std::string(Text::view_of(value_.block));
  }
  switch (kind()) {
    case Kind::boolean:
      return is_true() ? "true" : "false";
    case Kind::integer:
      return std::to_string(*integer());
    case Kind::real:
      return fmt::format("{}", *number());
    default:
      return std::string(text());
  }
}

const Node* Node::find(std::string_view key) const {
  for (const auto& entry : entries()) {
    // The first letter settles most, without a call.
    if (const auto own = entry.key.view();
        own.size() == key.size() && (key.empty() || (own[0] == key[0] && own == key))) {
      return &entry.value;
    }
  }
  return nullptr;
}

const Node& Node::operator[](std::string_view key) const {
  const auto* value = find(key);
  return value ? *value : absent_node;
}

const Node& Node::item(std::size_t index) const { return index < items().size() ? items()[index] : absent_node; }

Node Node::with(std::string_view key, Node value) const {
  std::vector<Entry> edited;
  edited.reserve(entries().size() + 1);
  edited.assign(entries().begin(), entries().end());
  const auto found = std::ranges::find(edited, key, [](const Entry& entry) { return entry.key.view(); });
  if (found == edited.end()) {
    edited.push_back({key, std::move(value)});
  } else {
    const auto place = value.position().line == 0 ? found->value.position() : value.position();
    found->value = std::move(value).at(place);
  }
  return take_map(edited).at(position());
}

Node Node::without(std::string_view key) const {
  if (!find(key)) {
    return *this;
  }
  std::vector<Entry> edited(entries().begin(), entries().end());
  std::erase_if(edited, [&](const Entry& entry) { return entry.key.view() == key; });
  return take_map(edited).at(position());
}

Node Node::with_item(std::size_t index, Node value) const {
  std::vector<Node> edited(items().begin(), items().end());
  if (index < edited.size()) {
    edited[index] = std::move(value);
  } else {
    edited.push_back(std::move(value));
  }
  return take_list(edited).at(position());
}

std::uint64_t Node::scalar_hash() const {
  if (const auto real = number()) {
    return mix(3, integer() ? static_cast<std::uint64_t>(*integer()) : std::bit_cast<std::uint64_t>(*real));
  }
  return boolean() ? 1 + static_cast<std::uint64_t>(*boolean()) : static_cast<std::uint64_t>(form());
}

bool Node::operator==(const Node& other) const {
  if (hash() != other.hash()) {
    return false;
  }
  switch (kind()) {
    case Kind::null:
      return other.is_null();
    case Kind::boolean:
      return boolean() == other.boolean();
    case Kind::integer:
    case Kind::real:
      return integer() == other.integer() && number() == other.number();
    case Kind::string:
      return other.is_string() && (value_.block == other.value_.block || text() == other.text());
    case Kind::list:
      return other.is_list() && (value_.block == other.value_.block || std::ranges::equal(items(), other.items()));
    case Kind::map:
      return other.is_map() && (value_.block == other.value_.block || same_entries(*this, other));
  }
  return false;
}

std::string_view describe(Node::Kind kind) {
  static constexpr std::array<std::string_view, 7> names{"null",     "a boolean", "a number", "a number",
                                                         "a string", "a list",    "a map"};
  return names.at(static_cast<std::size_t>(kind));
}

}  // namespace belay::inline document
