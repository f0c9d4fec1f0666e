#include <algorithm>

#include "base/image.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cel/builtin.hpp"
#include "document/read.hpp"
#include "document/write.hpp"

namespace belay::cel {
namespace {

template <auto Entry::* part>
Value parts_of(const Call& call) {
  return Node::list_of(mapped(call.entries(0), part));
}

// The second argument is a pattern or a list of them.
bool matches_any_glob(std::string_view text, const Call& call) {
  const auto patterns = call[1].is_string() ? std::span(&call[1], 1) : call.items(1);
  return std::ranges::any_of(patterns, [&](const Node& pattern) { return matches_glob(text, call.text_of(pattern)); });
}

template <bool matching>
Value entries_by_glob(const Call& call) {
  std::vector<Entry> kept;
  std::ranges::copy_if(call.entries(0), std::back_inserter(kept),
                       [&](const Entry& entry) { return matches_any_glob(entry.key, call) == matching; });
  return Node::take_map(kept);
}

Node merge_nodes(const Node& under, const Node& over) {
  if (!under.is_map() || !over.is_map()) {
    return over.is_null() ? under : over;
  }
  std::vector<Entry> entries(under.entries().begin(), under.entries().end());
  for (const auto& [key, value] : over.entries()) {
    if (!value.is_null()) {
      entries.push_back({key, value.is_map() ? merge_nodes(under[key], value) : value});
    }
  }
  return Node::take_map_keeping_last(entries);
}

Value merged(const Call& call) {
  Node result;
  for (const auto* argument : call.arguments) {
    result = merge_nodes(result, *argument);
  }
  return result;
}

Value by_key(const Call& call) {
  auto entries = mapped(call.items(0), [&](const Node& item) { return Entry{item[call.text(1)].spelling(), item}; });
  return Node::take_map_keeping_last(entries);
}

void add_dotted(std::vector<Entry>& flat, const std::string& prefix, std::span<const Entry> entries, Run& run) {
  for (const auto& [key, value] : entries) {
    run.spend(1 + prefix.size() / 8);
    const auto name = prefix + std::string(key.view());
    if (value.is_map()) {
      add_dotted(flat, name + '.', value.entries(), run);
    } else {
      flat.push_back({name, value});
    }
  }
}

Value dotted_keys(const Call& call) {
  std::vector<Entry> flat;
  add_dotted(flat, "", call.entries(0), call.run);
  return Node::take_map_keeping_last(flat);
}

Value embedded_yaml(const Call& call) {
  return call[0].is_map() || call[0].is_list() ? call[0] : read_document_or(call.text(0), {});
}

// A key under a `[section]` line is `section.key`, so that equal keys of two sections do not hide each other.
Value embedded_properties(const Call& call) {
  std::vector<Entry> entries;
  std::string section;
  for (const auto written : split(call.text(0), '\n')) {
    const auto line = trim(written);
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) {
      continue;
    }
    if (line.starts_with('[') && line.ends_with(']')) {
      section = std::string(trim(line.substr(1, line.size() - 2))) + '.';
      continue;
    }
    const auto key = line.substr(0, line.find('='));
    call.run.spend(section.size() / 8);
    entries.push_back({section + std::string(trim(key)), trim(line.substr(std::min(key.size() + 1, line.size())))});
  }
  return Node::take_map_keeping_last(entries);
}

Value image_parts(const Call& call) {
  const auto image = Image::parse(call.text(0));
  return Node::map({{"repository", image.repository},
                    {"registry", image.registry()},
                    {"name", image.name()},
                    {"tag", image.tag},
                    {"digest", image.digest},
                    {"valid", image.is_valid()}});
}

constexpr auto map_table = std::to_array<Builtin>({
    {"keys", 1, 1, parts_of<&Entry::key>, Builtin::In::profile},
    {"values", 1, 1, parts_of<&Entry::value>, Builtin::In::profile},
    {"pick", 2, 2, entries_by_glob<true>, Builtin::In::profile},
    {"omit", 2, 2, entries_by_glob<false>, Builtin::In::profile},
    {"glob", 2, 2, [](const Call& call) -> Value { return Node(matches_any_glob(call.text(0), call)); },
     Builtin::In::profile},
    {"merge", 2, 4, merged, Builtin::In::profile},
    {"byKey", 2, 2, by_key, Builtin::In::profile},
    {"dotted", 1, 1, dotted_keys, Builtin::In::profile},
    {"yaml", 1, 1, embedded_yaml, Builtin::In::profile},
    {"json", 1, 1, [](const Call& call) -> Value { return Node(to_json(call[0])); }, Builtin::In::profile},
    {"properties", 1, 1, embedded_properties, Builtin::In::profile},
    {"image", 1, 1, image_parts, Builtin::In::profile},
});

}  // namespace

std::span<const Builtin> map_builtins() { return map_table; }

}  // namespace belay::cel
