#include "planfile/definition_pins.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "planfile/next.hpp"

namespace belay::planfile {
namespace {

std::vector<Edit> edits_under(const char* key, const Node& settings, const Node& values) {
  auto edits = edits_to_set(settings[key], values);
  for (auto& edit : edits) {
    edit.path = Path().key(key) / edit.path;
  }
  return edits;
}

// Parameters outrank all values, and `valuesObject` takes the place of `values`, which is YAML in a string.
std::vector<Edit> pins_in_argo_helm(const Node& helm, Node values, std::string_view file) {
  std::vector<Edit> edits;
  const auto parameters = helm["parameters"].items();
  for (const auto& pin : edits_to_set(Node::map(), values)) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (parameters[i]["name"].text() == pin.path.text() && pin.value) {
        edits.push_back({Path().key("parameters").index(i).key("value"), Node(pin.value->spelling())});
        values = erase(values, pin.path);
      }
    }
  }
  const auto text = helm["values"].text();
  const bool uses_text = !helm["valuesObject"].is_map() && !trim(text).empty();
  auto rest = uses_text ? edits_to_set(read_document(text, file), values) : edits_under("valuesObject", helm, values);
  std::erase_if(rest, [](const Edit& edit) { return edit.value && edit.value->is_map() && edit.value->is_empty(); });
  if (!uses_text) {
    append(edits, rest);
  } else if (!rest.empty()) {
    edits.push_back({Path().key("values"), Node(edit_text(text, file, rest))});
  }
  return edits;
}

}  // namespace

std::vector<Edit> pins_in_definition(const helm::ValuesField& field, const Node& values, std::string_view bytes,
                                     std::string_view file) {
  const auto& definition = field.definition;
  const auto documents = read_documents(bytes, file);
  const auto document = std::ranges::find_if(documents, [&](const Document& each) {
    const Object written(each.root);
    return written.kind() == definition.kind() && written.name() == definition.name() &&
           (written.ns().empty() || written.ns() == definition.ns());
  });
  if (document == documents.end()) {
    throw Error("{} {} is generated, so {} has no place for its pins; use --out instead", definition.kind(),
                printable(definition.display_name()), printable(file));
  }
  const auto& settings = get(document->root, field.path);
  auto edits = definition.kind() == "HelmRelease" ? edits_under("values", settings, values)
                                                  : pins_in_argo_helm(settings, values, file);
  for (auto& edit : edits) {
    edit.path = field.path / edit.path;
    edit.document = static_cast<std::size_t>(document - documents.begin());
  }
  return edits;
}

}  // namespace belay::planfile
