#include "guard/fill.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "document/write.hpp"

namespace belay::guard {
namespace {

// JSON with one row of a table on each line, so that a change to it can be reviewed.
std::string json_in_rows(const Node& node, const std::string& indent) {
  constexpr std::size_t row_width = 240;
  auto whole = to_json(node);
  if (whole.size() <= row_width || !(node.is_map() || node.is_list())) {
    return whole;
  }
  const auto inner = indent + "  ";
  std::vector<std::string> rows;
  for (const auto& [key, value] : node.entries()) {
    rows.push_back(inner + to_json(key) + ": " + json_in_rows(value, inner));
  }
  for (const auto& item : node.items()) {
    rows.push_back(inner + json_in_rows(item, inner));
  }
  return whole.front() + ("\n" + join(rows, ",\n") + "\n" + indent) + whole.back();
}

}  // namespace

std::string_view template_text(std::string_view name) {
  return std::ranges::find(embedded_guard_templates(), name, &EmbeddedFile::name)->text;
}

std::string helm_template_with(std::string_view name, const Node& tables) {
  const auto literal = replace_all(json_in_rows(tables, ""), "`", "\\u0060");
  return replace_all(template_text(name), "@TABLES@", literal).append(template_text("helpers.tpl"));
}

}  // namespace belay::guard
