#include <algorithm>

#include "base/text.hpp"
#include "document/edit.hpp"
#include "document/encoding.hpp"
#include "document/formats.hpp"
#include "document/parse_error.hpp"
#include "document/write.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {
namespace {

bool same_places(const Node& a, const Node& b, bool with_columns) {
  const auto same = [&](const Node& left, const Node& right) { return same_places(left, right, with_columns); };
  return a.position().line == b.position().line && (!with_columns || a.position().column == b.position().column) &&
         a.spelling() == b.spelling() && std::ranges::equal(a.items(), b.items(), same) &&
         std::ranges::equal(a.entries(), b.entries(), same, &Entry::value, &Entry::value);
}

std::optional<std::vector<Document>> reading(std::vector<Document> (*read)(std::string_view), std::string_view text) {
  try {
    return read(text);
  } catch (const ParseError&) {
    return std::nullopt;
  }
}

void require_readers_agree(std::string_view text) {
  const auto quick = reading(read_yaml, text);
  const auto slow = reading(read_yaml_slowly, text);
  require(quick.has_value() == slow.has_value(), "the quick reader takes only what libyaml takes");
  // One counts columns in bytes and the other in characters, and no report shows them.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  const auto same = [&](const Document& a, const Document& b) {
    return a.root == b.root && a.template_path == b.template_path && same_places(a.root, b.root, is_ascii);
  };
  require(!quick || std::ranges::equal(*quick, *slow, same), "the quick reader reads what libyaml reads");
}

std::vector<Node> filled_roots(std::string_view text) {
  std::vector<Node> roots;
  std::ranges::transform(read_documents(text, "fuzz"), std::back_inserter(roots), &Document::root);
  return roots;
}

}  // namespace

void documents(std::string_view input) {
  if (is_utf8(input) && !input.contains(utf8_mark)) {
    require_readers_agree(input);
  }
  std::vector<Node> roots;
  try {
    roots = filled_roots(input);
  } catch (const Error& error) {
    require(printable(error.what()) == error.what(), "an error cannot drive a terminal");
  }
  for (const auto& root : roots) {
    require(read_document(to_yaml(root), "written") == root, "written YAML reads back");
    require(read_document(to_json(root), "written") == root, "written JSON reads back");
  }
}

// A path, a value (none removes it) and the file to edit. The first two take a line each.
void edits(std::string_view input) {
  const auto path = unless_refused([&] { return Path::parse(take_line(input)); });
  const auto written = take_line(input);
  const auto value = unless_refused([&] { return read_document(written, "value"); });
  if (!path || !value) {
    return;
  }
  const Edit edit{*path, written.empty() ? std::nullopt : value};
  if (const auto text = unless_refused([&] { return edit_text(input, "fuzz", {edit}); })) {
    auto wanted = filled_roots(input);
    wanted.resize(std::max<std::size_t>(wanted.size(), 1));
    wanted[0] = edit.value ? with_value(wanted[0], *path, *value) : erase(wanted[0], *path);
    auto found = filled_roots(*text);
    for (auto* roots : {&wanted, &found}) {
      std::erase_if(*roots, [](const Node& root) { return root.is_empty(); });
    }
    require(found == wanted, "an edit changes what it names, and nothing else");
  }
}

}  // namespace belay::fuzz
