#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/edit.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {
namespace {

std::vector<Node> filled_roots(std::string_view text) {
  std::vector<Node> roots;
  std::ranges::transform(read_documents(text, "fuzz"), std::back_inserter(roots), &Document::root);
  return roots;
}

}  // namespace

void documents(std::string_view input) {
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
