#include "helm/values.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/key_index.hpp"
#include "document/read.hpp"

namespace belay::helm {
namespace {

using Step = Path::Step;

// Takes the text before the first of `stops` that no backslash escapes.
std::string take_until(std::string_view& rest, std::string_view stops) {
  std::string taken;
  for (; !rest.empty() && !stops.contains(rest[0]); rest.remove_prefix(1)) {
    rest.remove_prefix(rest[0] == '\\' && rest.size() > 1 ? 1 : 0);
    taken += rest[0];
  }
  return taken;
}

bool take_mark(std::string_view& rest, char mark) {
  const bool found = rest.starts_with(mark);
  rest.remove_prefix(found ? 1 : 0);
  return found;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string written;
  for (const char c : text) {
    written.append(special.contains(c) ? "\\" : "") += c;
  }
  return written;
}

// What follows a stray comma may be the rest of a password, so only the key before it is named.
Path take_assigned_key(std::string_view& rest, const Path& previous) {
  constexpr std::int64_t largest_index = 65536;
  Path key;
  bool valid = true;
  do {
    key.push({.key = take_until(rest, ".[=,")});
    valid = valid && !key.steps().back().key.empty();
    while (take_mark(rest, '[')) {
      const auto index = parse_integer(take_until(rest, "]")).value_or(-1);
      valid = valid && index >= 0 && index <= largest_index && take_mark(rest, ']');
      key.push({.kind = Step::Kind::index, .index = static_cast<std::size_t>(index)});
    }
  } while (take_mark(rest, '.'));
  if (valid && key.size() <= limits::nesting && take_mark(rest, '=')) {
    return key;
  }
  if (previous.empty()) {
    throw Error("--set takes KEY=VALUE, with a key such as image.tag or members[0].size");
  }
  throw Error("--set: what follows the value of {} is not KEY=VALUE; write a comma in a value as \\,",
              printable(previous.text()));
}

Node assigned_scalar(const std::string& text, bool as_string) {
  if (as_string) {
    return text;
  }
  const auto word = lower_case(text);
  if (word == "true" || word == "false") {
    return word == "true";
  }
  if (word == "null") {
    return {};
  }
  const auto number = parse_integer(text.starts_with('+') ? text.substr(1) : text);
  return number && (text == "0" || !text.starts_with('0')) ? Node(*number) : Node(text);
}

Node take_assigned_value(std::string_view& rest, bool as_string) {
  if (!take_mark(rest, '{')) {
    return assigned_scalar(take_until(rest, ","), as_string);
  }
  std::vector<Node> items;
  do {
    items.push_back(assigned_scalar(take_until(rest, ",}"), as_string));
  } while (take_mark(rest, ','));
  if (!take_mark(rest, '}')) {
    throw Error("--set: a list that starts with {{ must end with }}");
  }
  return Node::list(std::move(items));
}

// Fills a list with nulls up to an index past its end.
Node set_padded(const Node& node, std::span<const Step> steps, const Node& value) {
  if (steps.empty()) {
    return value;
  }
  if (steps[0].kind == Step::Kind::key) {
    return node.with(steps[0].key, set_padded(node[steps[0].key], steps.subspan(1), value));
  }
  std::vector<Node> items(node.items().begin(), node.items().end());
  items.resize(std::max(items.size(), steps[0].index + 1));
  items[steps[0].index] = set_padded(items[steps[0].index], steps.subspan(1), value);
  return Node::list(std::move(items));
}

}  // namespace

Node merge_values(const Node& base, const Node& over) {
  if (!base.is_map() || !over.is_map()) {
    return over;
  }
  const KeyIndex in_base(base);
  const KeyIndex in_over(over);
  std::vector<Entry> entries;
  for (const auto& [key, value] : base.entries()) {
    const auto* other = in_over.find(key);
    entries.push_back({key, other ? merge_values(value, *other) : value});
  }
  std::ranges::copy_if(over.entries(), std::back_inserter(entries),
                       [&](const Entry& entry) { return !in_base.find(entry.key); });
  return Node::map(std::move(entries));
}

Path dotted_path(std::string_view text) {
  Path path;
  for (const auto name : split(text, '.')) {
    path.push({.key = std::string(name)});
  }
  return path;
}

std::vector<Path> version_keys(std::vector<Path> keys) {
  std::erase_if(keys, [](const Path& key) {
    const auto name = lower_case(key.steps().back().key);
    return name.ends_with("repository") || name.ends_with("registry");
  });
  return keys;
}

Node with_override(const Node& all_values, const Node& overrides, const Path& key, Node value) {
  const auto index = std::ranges::find(key.steps(), Step::Kind::index, &Step::kind);
  const auto list = key.first(static_cast<std::size_t>(index - key.steps().begin()));
  const bool lacks_list = list.size() < key.size() && !get(overrides, list).is_list();
  return with_value(lacks_list ? with_value(overrides, list, get(all_values, list)) : overrides, key, std::move(value));
}

std::vector<std::string> dropped_keys(const Node& deployed, const Node& given, const Path& under) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : deployed.entries()) {
    const auto* kept = given.find(key);
    if (value.is_map() && !value.is_empty() && (kept == nullptr || kept->is_map())) {
      append(keys, dropped_keys(value, given[key], under.key(key)));
    } else if (!kept) {
      keys.push_back(under.key(key).text());
    }
  }
  return keys;
}

void Values::add_file(std::string_view bytes, std::string_view label) {
  for (const auto& document : read_documents(bytes, label)) {
    if (!document.root.is_map()) {
      throw Error("{}:{}: values must be a map, not {}", printable(label), document.root.position().line,
                  describe(document.root.kind()));
    }
    add(document.root);
  }
}

void Values::add_assignments(std::string_view text, bool as_strings) {
  for (Path key; !text.empty(); take_mark(text, ',')) {
    key = take_assigned_key(text, key);
    assign(key, take_assigned_value(text, as_strings));
  }
}

void Values::add_assignment(std::string_view key, std::string_view value, bool as_string) {
  add_assignments(fmt::format("{}={}", key, escaped(value, "\\,{")), as_string);
}

void Values::assign(const Path& key, const Node& value) {
  tree_ = set_padded(tree_, key.steps(), value);
  if (value.integer()) {
    integers_.push_back(key);
  }
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    integers_.push_back(key.index(i));
  }
}

std::vector<std::string> Values::integer_assignments(const Node& final) const {
  std::vector<std::string> assignments;
  for (const auto& key : integers_) {
    if (const auto& value = get(final, key); value.kind() == Node::Kind::integer) {
      std::string text;
      for (const auto& step : key.steps()) {
        text += step.kind == Step::Kind::index ? fmt::format("[{}]", step.index) : "." + escaped(step.key, "\\.[=,");
      }
      assignments.push_back(fmt::format("{}={}", text.substr(1), value.spelling()));
    }
  }
  return assignments;
}

}  // namespace belay::helm
