#include "document/write.hpp"

#include <cctype>
#include <cmath>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "document/json/writer.hpp"
#include "document/yaml/scalar.hpp"

namespace belay::inline document {
namespace {

bool is_writable_raw(std::string_view text, bool as_block) {
  while (!text.empty()) {
    const auto code = take_character(text);
    const bool is_layout = as_block && (code == U'\n' || code == U'\t');
    if (!code || (needs_escape(*code) && !is_layout)) {
      return false;
    }
  }
  return true;
}

// Other YAML readers take `2024-01-15` for a date and `1:30` for a number.
bool looks_like_a_time(std::string_view text) {
  const auto separator = text.find_first_not_of("0123456789_+");
  return separator != std::string_view::npos && separator > 0 &&
         (text[separator] == ':' || (separator == 4 && text[separator] == '-'));
}

bool can_be_plain(std::string_view text) {
  constexpr std::string_view indicators = " -?:,[]{}#&*!|>'\"%@`=<";
  return !text.empty() && !indicators.contains(text.front()) && !text.starts_with("...") && !text.ends_with(' ') &&
         !text.ends_with(':') && !text.contains(": ") && !text.contains(" #") && !resolve_plain(text) &&
         !looks_like_a_time(text) && is_writable_raw(text, false);
}

// Helm trims the end of each document, so a block must not end in blank lines or spaces.
bool can_be_block(std::string_view text) {
  constexpr std::string_view blanks = " \t\n";
  const auto body = text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
  return text.contains('\n') && !blanks.contains(text.front()) && !blanks.contains(body.back()) &&
         is_writable_raw(text, true);
}

void write_yaml_string(std::string& out, std::string_view text) {
  if (can_be_plain(text)) {
    out += text;
  } else {
    write_quoted(out, text);
  }
}

void write_block(std::string& out, std::string_view text, std::size_t indent) {
  out += text.ends_with('\n') ? "|" : "|-";
  text.remove_suffix(text.ends_with('\n') ? 1 : 0);
  for (const auto line : split(text, '\n')) {
    out.append("\n").append(line.empty() ? 0 : indent, ' ').append(line);
  }
}

void write_yaml(std::string& out, const Node& node, std::size_t indent);

void write_yaml_entry(std::string& out, const Entry& entry, std::size_t indent) {
  constexpr std::size_t longest_simple_key = 1000;
  const auto start = out.size();
  // At the start of a line these would read as Helm's notes of a download.
  const bool is_helms = indent == 0 && (entry.key.view() == "Pulled" || entry.key.view() == "Digest");
  if (is_helms) {
    write_quoted(out, entry.key);
  } else {
    write_yaml_string(out, entry.key);
  }
  if (out.size() - start > longest_simple_key) {
    out.insert(start, "? ").append("\n").append(indent, ' ');
  }
  const bool is_nested = !entry.value.entries().empty() || !entry.value.items().empty();
  const auto inner = entry.value.is_list() ? indent : indent + 2;
  out.append(is_nested ? ":\n" : ":").append(is_nested ? inner : 1, ' ');
  write_yaml(out, entry.value, inner);
}

// The first line is already indented; the last is left open.
void write_yaml(std::string& out, const Node& node, std::size_t indent) {
  const auto start_line = [&](bool first) { out.append(first ? "" : "\n").append(first ? 0 : indent, ' '); };
  for (const auto& entry : node.entries()) {
    start_line(&entry == node.entries().data());
    write_yaml_entry(out, entry, indent);
  }
  for (const auto& item : node.items()) {
    start_line(&item == node.items().data());
    write_yaml(out.append("- "), item, indent + 2);
  }
  if (indent > 0 && can_be_block(node.text())) {
    write_block(out, node.text(), indent);
  } else if (node.is_string()) {
    write_yaml_string(out, node.text());
  } else if (node.number() && std::isfinite(*node.number())) {
    out += node.spelling();
  } else if (node.entries().empty() && node.items().empty()) {
    out += to_json(node);
  }
}

}  // namespace

std::string to_yaml(const Node& node) {
  std::string out;
  write_yaml(out, node, 0);
  out += '\n';
  return out;
}

std::string to_json(const Node& node) {
  std::string out;
  JsonWriter([&](std::string_view part) { out += part; }, JsonWriter::Layout::one_line).value(node);
  return out;
}

std::string to_pretty_json(const Node& node) {
  std::string out;
  JsonWriter([&](std::string_view part) { out += part; }).value(node);
  return out;
}

}  // namespace belay::inline document
