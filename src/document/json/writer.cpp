#include "document/json/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"

namespace belay::inline document {

bool needs_escape(char32_t code) {
  return drives_terminal(code) || code == 0x2028 || code == 0x2029 || code == 0xfeff || code == 0xfffe ||
         code == 0xffff;
}

void write_quoted(std::string& out, std::string_view text) {
  constexpr std::string_view escaped = "\"\\\n\t\r";
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  out += '"';
  while (!text.empty()) {
    const auto rest = text;
    if (is_plain(text[0])) {
      text = {std::ranges::find_if_not(text, is_plain), text.end()};
      out.append(rest.begin(), text.begin());
    } else if (const auto code = take_character(text); escaped.contains(rest[0])) {
      out += {'\\', R"("\ntr)"[escaped.find(rest[0])]};
    } else if (code && !needs_escape(*code)) {
      out.append(rest.begin(), text.begin());
    } else {
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code.value_or(replacement_character)));
    }
  }
  out += '"';
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  buffer_ += layout_ == Layout::indented ? ": " : ":";
  follows_key_ = true;
  return *this;
}

void JsonWriter::text(std::string_view value) {
  begin_value();
  write_quoted(buffer_, value);
  end_value();
}

void JsonWriter::value(const Node& node) {
  if (node.is_map()) {
    begin_map();
    for (const auto& [name, member] : node.entries()) {
      key(name).value(member);
    }
    end_map();
  } else if (node.is_list()) {
    list(node.items(), [this](const Node& item) { value(item); });
  } else if (node.is_string()) {
    text(node.text());
  } else {
    begin_value();
    if (node.is_null() || !std::isfinite(node.number().value_or(0))) {
      buffer_ += "null";
    } else {
      // A real may have been written in a way that only YAML allows, such as `.5`.
      buffer_ += node.kind() == Node::Kind::real ? Node(*node.number()).spelling() : node.spelling();
    }
    end_value();
  }
}

void JsonWriter::open(char bracket) {
  begin_value();
  buffer_ += bracket;
  ++depth_;
  has_items_ = false;
}

void JsonWriter::close(char bracket) {
  --depth_;
  if (has_items_) {
    break_line();
  }
  buffer_ += bracket;
  end_value();
}

void JsonWriter::begin_value() {
  if (!std::exchange(follows_key_, false) && depth_ > 0) {
    buffer_ += has_items_ ? "," : "";
    break_line();
  }
}

void JsonWriter::end_value() {
  constexpr std::size_t flush_size = 65536;
  has_items_ = true;
  if (depth_ == 0) {
    break_line();
  }
  if (depth_ == 0 || buffer_.size() > flush_size) {
    sink_(buffer_);
    buffer_.clear();
  }
}

void JsonWriter::break_line() {
  if (layout_ == Layout::indented) {
    buffer_.append("\n").append(2 * depth_, ' ');
  }
}

}  // namespace belay::inline document
