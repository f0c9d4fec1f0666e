#include "document/yaml/splice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"

namespace belay::inline document {
namespace {

using Form = SourceSpan::Form;

bool is_block_collection(const SourceSpan& written) { return !written.is_flow && !written.children.empty(); }

bool has_children(const Node& value) { return !value.entries().empty() || !value.items().empty(); }

std::size_t stride_of(const SourceSpan& parent) { return parent.form == Form::map ? 2 : 1; }

}  // namespace

Splicer::Splicer(std::string_view text, const SourceSpan& root)
    : text_(text),
      line_break_(text.contains("\r\n") ? "\r\n" : "\n"),
      is_json_(root.is_flow && (root.children.empty() || root.children[0].form == Form::double_quoted)) {
  for (std::size_t i = 1; root.form == Form::map && i < root.children.size(); i += 2) {
    if (const auto& child = root.children[i]; child.form == Form::map && is_block_collection(child)) {
      step_ = column_of(child.children[0].start) - column_of(root.children[0].start);
      break;
    }
  }
}

std::string Splicer::replace(const SourceSpan& parent, std::size_t index, const Node& value) const {
  const auto& old = parent.children[index];
  const bool is_under_block_key = parent.form == Form::map && !parent.is_flow;
  if (is_under_block_key && has_children(value) && (!old.is_flow || old.children.empty())) {
    const auto& key = parent.children[index - 1];
    return under_key(key, old, block_text(value, column_of(key.start) + step_));
  }
  const auto written = inline_text(value, old.form, parent.is_flow);
  if (is_under_block_key && is_block_collection(old)) {
    return spliced(text_.find(':', parent.children[index - 1].end) + 1, old.end, " " + written);
  }
  return spliced(old.body, old.end, old.body == old.end ? " " + written : written);
}

std::string Splicer::remove(const SourceSpan& parent, std::size_t index) const {
  const auto stride = stride_of(parent);
  const auto start = entry_start(parent, index);
  const auto end = parent.children[index].end;
  const bool is_last = index + 1 == parent.children.size();
  if (parent.is_flow && is_last) {
    return index < stride ? spliced(parent.body + 1, parent.end - 1, "")
                          : spliced(parent.children[index - stride].end, end, "");
  }
  if (!is_last && (parent.is_flow || !starts_line(start))) {
    return spliced(start, entry_start(parent, index + stride), "");
  }
  const auto next_line = std::min(text_.find('\n', end), text_.size() - 1) + 1;
  return spliced(start - column_of(start), next_line, "");
}

std::string Splicer::append(const SourceSpan& parent, std::optional<std::string_view> key, const Node& value) const {
  const auto last = parent.children.empty() ? parent.end - 1 : entry_start(parent, parent.children.size() - 1);
  if (!parent.is_flow) {
    const auto added = key ? Node::map({{*key, value}}) : Node::list({value});
    return spliced(line_end(parent.end), line_end(parent.end), block_text(added, column_of(last)));
  }
  const auto added = (key ? inline_text(*key, Form::plain, true) + ": " : "") + inline_text(value, Form::plain, true);
  if (parent.children.empty()) {
    return spliced(last, last, added);
  }
  const auto gap = starts_line(last) ? "\n" + std::string(text_.substr(last - column_of(last), column_of(last))) : " ";
  return spliced(parent.children.back().end, parent.children.back().end, "," + gap + added);
}

std::string Splicer::extend_alias(const SourceSpan& parent, std::size_t index, std::string_view key,
                                  const Node& value) const {
  const auto& old = parent.children[index];
  const auto alias = text_.substr(old.start, old.end - old.start);
  if (parent.is_flow || parent.form == Form::list) {
    return spliced(old.start, old.end,
                   fmt::format("{{<<: {} , {}: {}}}", alias, inline_text(key, Form::plain, true),
                               inline_text(value, Form::plain, true)));
  }
  const auto indent = column_of(parent.children[index - 1].start) + step_;
  return under_key(
      parent.children[index - 1], old,
      fmt::format("\n{}<<: {}{}", std::string(indent, ' '), alias, block_text(Node::map({{key, value}}), indent)));
}

std::string Splicer::start_document(const Node& value) const {
  const auto lines = block_text(value, 0) + "\n";
  return spliced(text_.size(), text_.size(), lines.substr(text_.empty() || text_.ends_with('\n') ? 1 : 0));
}

std::string Splicer::spliced(std::size_t start, std::size_t end, std::string_view replacement) const {
  return fmt::format("{}{}{}", text_.substr(0, start), replace_all(replacement, "\n", line_break_), text_.substr(end));
}

// Drops the old value and adds lines after the comment that may end its line.
std::string Splicer::under_key(const SourceSpan& key, const SourceSpan& old, std::string_view lines) const {
  const auto comment = text_.substr(old.end, line_end(old.end) - old.end);
  return spliced(text_.find(':', key.end) + 1, line_end(old.end), std::string(comment).append(lines));
}

std::string Splicer::inline_text(const Node& value, Form like, bool in_flow) const {
  auto quoted = to_json(value);
  if (is_json_ || like == Form::double_quoted || !value.is_string()) {
    return quoted;
  }
  if (like == Form::single_quoted && !quoted.contains('\\')) {
    return "'" + replace_all(value.text(), "'", "''") + "'";
  }
  const bool breaks_flow = in_flow && value.text().find_first_of(",[]{}:?") != std::string_view::npos;
  return breaks_flow ? quoted : std::string(trim(to_yaml(value)));
}

// Each line starts with its line feed.
std::string Splicer::block_text(const Node& value, std::size_t indent) const {
  std::string lines;
  const auto add_as_written = [&](const Node& node) {
    const auto yaml = to_yaml(node);
    for (const auto line : split(std::string_view(yaml).substr(0, yaml.size() - 1), '\n')) {
      lines.append("\n").append(line.empty() ? 0 : indent, ' ').append(line);
    }
  };
  for (const auto& [key, child] : value.entries()) {
    if (has_children(child)) {
      lines.append("\n").append(indent, ' ').append(inline_text(key, Form::plain, false));
      lines.append(":").append(block_text(child, indent + step_));
    } else {
      add_as_written(Node::map({{key, child}}));
    }
  }
  if (value.entries().empty()) {
    add_as_written(value);
  }
  return lines;
}

std::size_t Splicer::column_of(std::size_t offset) const { return offset - (text_.substr(0, offset).rfind('\n') + 1); }

std::size_t Splicer::line_end(std::size_t offset) const {
  return std::min(text_.find_first_of("\r\n", offset), text_.size());
}

bool Splicer::starts_line(std::size_t offset) const {
  return trim(text_.substr(offset - column_of(offset), column_of(offset))).empty();
}

std::size_t Splicer::entry_start(const SourceSpan& parent, std::size_t index) const {
  if (parent.form == Form::map || parent.is_flow) {
    return parent.children[index + 1 - stride_of(parent)].start;
  }
  auto at = text_.find_first_of("-#", index == 0 ? parent.body : parent.children[index - 1].end);
  while (text_[at] == '#') {
    at = text_.find_first_of("-#", line_end(at));
  }
  return at;
}

}  // namespace belay::inline document
