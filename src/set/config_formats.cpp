#include "set/config_formats.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/edit.hpp"
#include "document/read.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::set {
namespace {

// A boolean or number only if it reads back as it was typed: `on`, `0777` and `3.10` stay text.
Node as_typed(std::string_view value) {
  const auto scalar = resolve_plain(value);
  return scalar && !scalar->is_null() && key_spelling(*scalar) == value ? *scalar : Node(value);
}

Path nested_path(std::string_view key) {
  Path path;
  for (const auto part : split(key, '.')) {
    path = path.key(part);
  }
  return path;
}

// Where a dotted key is written already, however much of it is nested.
std::optional<Path> spelled_in(const Node& settings, std::string_view key) {
  for (const auto& [name, value] : settings.entries()) {
    const auto own = name.view();
    if (key == own) {
      return Path().key(own);
    }
    const bool leads_there = key.starts_with(own) && key[own.size()] == '.';
    if (const auto rest = leads_there ? spelled_in(value, key.substr(own.size() + 1)) : std::nullopt) {
      return Path().key(own) / *rest;
    }
  }
  return std::nullopt;
}

Node with_map_key(const Node& settings, std::string_view key, std::string_view text, const Node& value) {
  const auto written = spelled_in(settings, key);
  if (text.empty()) {
    return written ? erase(settings, *written) : settings;
  }
  const auto path = written.value_or(Path().key(key));
  return get(settings, path).spelling() == text ? settings : with_value(settings, path, value);
}

std::string with_yaml_key(std::string_view text, std::string_view key, std::string_view value) {
  constexpr std::string_view name = "the configuration";
  const auto written = spelled_in(read_document(text, name), key);
  if (value.empty()) {
    return written ? edit_text(text, name, {{*written, std::nullopt}}) : std::string(text);
  }
  return edit_text(text, name, {{written.value_or(nested_path(key)), as_typed(value)}});
}

std::string with_property(std::string_view text, std::string_view section, std::string_view key,
                          std::string_view value) {
  if (printable(value) != value || value.contains('\n') || key.find_first_of(" \t\r\n[#;") != std::string_view::npos) {
    throw Error("config.{} must fit on one line of the configuration, with a plain name", key);
  }
  const auto heading = section.empty() ? "" : fmt::format("[{}]", section);
  const auto setting = fmt::format("{} = {}", key, value);
  std::vector<std::string> lines;
  std::optional<std::size_t> section_end;
  std::string_view current;
  bool is_done = value.empty();
  for (const auto line : split(text.ends_with('\n') ? text.substr(0, text.size() - 1) : text, '\n')) {
    current = trim(line).starts_with('[') ? trim(line) : current;
    const auto name = line.substr(0, line.find('='));
    if (current != heading || trim(name) != key) {
      lines.emplace_back(line);
    } else if (!value.empty()) {
      const bool has_it = name.size() < line.size() && trim(line.substr(name.size() + 1)) == value;
      lines.emplace_back(has_it ? line : setting);
      is_done = true;
    }
    section_end = current == heading && !trim(line).empty() ? lines.size() : section_end;
  }
  lines.resize(text.empty() ? 0 : lines.size());
  if (!is_done && !section_end && !heading.empty()) {
    lines.insert(lines.end(), {heading, setting});
  } else if (!is_done) {
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(section_end.value_or(0)), setting);
  }
  return join(lines, "\n") + (!lines.empty() && (text.empty() || text.ends_with('\n')) ? "\n" : "");
}

}  // namespace

Node with_config_key(const profile::ConfigField& config, const Node& now, std::string_view key,
                     std::string_view value) {
  using Format = profile::ConfigField::Format;
  const auto format = config.format;
  if (format == Format::map || format == Format::strings) {
    return with_map_key(now, key, value, format == Format::map ? as_typed(value) : Node(value));
  }
  const auto text = format == Format::yaml ? with_yaml_key(now.text(), key, value)
                                           : with_property(now.text(), config.section, key, value);
  return text == now.text() ? now : Node(text);
}

}  // namespace belay::set
