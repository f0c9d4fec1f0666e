#include "planfile/next.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "k8s/live.hpp"
#include "plan/charts/pins.hpp"

namespace belay::planfile {
namespace {

// An object of a file: a document, or an item of one that is a List.
struct WrittenObject {
  Object object;
  std::size_t document;
  Path path;
};

std::vector<WrittenObject> written_in(std::string_view bytes, std::string_view file) {
  std::vector<WrittenObject> all;
  const auto documents = read_documents(bytes, file);
  for (std::size_t document = 0; document < documents.size(); ++document) {
    const auto& root = documents[document].root;
    const auto items = root["items"].items();
    if (!root["kind"].text().ends_with("List")) {
      all.push_back({Object(root), document, {}});
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
      all.push_back({Object(items[i]), document, Path().key("items").index(i)});
    }
  }
  return all;
}

const Object* counterpart_in(const state::State& state, const Object& written) {
  const auto& inventory = state.inventory();
  const auto* found = inventory.find(written.id());
  if (found != nullptr || !written.ns().empty()) {
    return found;
  }
  return inventory.find({written.group(), written.kind(), inventory.manifests().default_namespace, written.name()});
}

void add_edits(std::vector<Edit> more, const WrittenObject& place, std::vector<Edit>& edits) {
  for (auto& edit : more) {
    edits.push_back({place.path / edit.path, std::move(edit.value), place.document});
  }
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
  auto rest = uses_text ? edits_to_set(read_document(text, file), values)
                        : edits_to_set(helm["valuesObject"], values, Path().key("valuesObject"));
  std::erase_if(rest, [](const Edit& edit) { return edit.value && edit.value->is_map() && edit.value->is_empty(); });
  if (!uses_text) {
    append(edits, rest);
  } else if (!rest.empty()) {
    edits.push_back({Path().key("values"), Node(edit_text(text, file, rest))});
  }
  return edits;
}

// Cuts out whole documents, from their first line up to the next `---`.
std::string without_documents(std::string_view bytes, std::string_view file, const std::vector<std::size_t>& indices) {
  const auto documents = read_documents(bytes, file);
  std::vector<std::uint32_t> first_lines;
  std::ranges::transform(indices, std::back_inserter(first_lines),
                         [&](std::size_t i) { return documents[i].root.position().line; });
  const auto encoding = Encoding::of(bytes);
  const auto text = encoding.decode(bytes);
  std::vector<std::string_view> kept;
  std::uint32_t number = 0;
  bool is_cut = false;
  for (const auto line : split(text, '\n')) {
    is_cut = std::ranges::count(first_lines, ++number) > 0 || (is_cut && !line.starts_with("---"));
    if (!is_cut) {
      kept.push_back(line);
    }
  }
  return encoding.encode(join(kept, "\n") + (is_cut ? "\n" : ""));
}

std::string with_documents(std::string_view bytes, std::string_view file, const std::vector<Node>& documents) {
  if (!documents.empty() && file.ends_with(".json")) {
    throw Error("the rung adds objects, which cannot be appended to {}; use --out instead", printable(file));
  }
  const auto encoding = Encoding::of(bytes);
  auto text = encoding.decode(bytes);
  const auto* line_end = text.contains("\r\n") ? "\r\n" : "\n";
  for (const auto& document : documents) {
    text += replace_all(fmt::format("{}---\n{}", text.ends_with('\n') ? "" : "\n", to_yaml(document)), "\n", line_end);
  }
  return encoding.encode(text);
}

}  // namespace

std::vector<Edit> edits_to_set(const Node& values, const Node& wanted, const Path& under) {
  std::vector<Edit> edits;
  for (const auto& [key, value] : wanted.entries()) {
    const auto* now = values.find(key);
    if (value.is_map() && !value.is_empty() && (!now || now->is_map())) {
      append(edits, edits_to_set(values[key], value, under.key(key)));
    } else if (!now || *now != value) {
      edits.push_back({under.key(key), value});
    }
  }
  return edits;
}

std::vector<Edit> edits_to_become(const Node& now, const Node& wanted) {
  std::vector<Edit> edits;
  for (auto& path : differences(now, wanted)) {
    const auto& value = get(wanted, path);
    edits.push_back({std::move(path), value.is_null() ? std::nullopt : std::optional(value)});
  }
  return edits;
}

std::vector<Edit> pins_at(const plan::Rung& rung, std::string_view bytes, std::string_view file) {
  const auto& state = *rung.state;
  std::unordered_map<const Object*, std::vector<Path>> versions;
  for (const auto& field : plan::version_fields(state)) {
    versions[field.object].push_back(field.path);
  }
  std::vector<Edit> pins;
  for (const auto& place : written_in(bytes, file)) {
    const auto* wanted = counterpart_in(state, place.object);
    if (!wanted || !(state.as_operator(wanted) || state.as_datastore(wanted))) {
      continue;
    }
    const auto& root = place.object.root();
    auto own = edits_to_become(root, root.with("apiVersion", (*wanted)["apiVersion"]).with("spec", (*wanted)["spec"]));
    // What only a live object has, the server or the operator put there.
    std::erase_if(own, [&](const Edit& pin) {
      const auto is_under_it = [&](const Path& version) { return pin.path.covers(version); };
      return wanted->is_live() && get(root, pin.path).is_null() && std::ranges::none_of(versions[wanted], is_under_it);
    });
    add_edits(std::move(own), place, pins);
  }
  return pins;
}

std::vector<Edit> pins_in_definition(const helm::ValuesField& field, const Node& values, std::string_view bytes,
                                     std::string_view file) {
  const auto& definition = field.definition;
  for (const auto& [written, document, path] : written_in(bytes, file)) {
    if (written.kind() != definition.kind() || written.name() != definition.name() ||
        (!written.ns().empty() && written.ns() != definition.ns())) {
      continue;
    }
    const auto& settings = get(written.root(), field.path);
    auto own = definition.kind() == "HelmRelease" ? edits_to_set(settings["values"], values, Path().key("values"))
                                                  : pins_in_argo_helm(settings, values, file);
    std::vector<Edit> pins;
    add_edits(std::move(own), {written, document, path / field.path}, pins);
    return pins;
  }
  throw Error("{} {} is generated, so {} has no place for its pins; use --out instead", definition.kind(),
              printable(definition.display_name()), printable(file));
}

std::string manifests_after(const plan::Rung& rung, std::string_view bytes, std::string_view file, bool is_whole) {
  std::unordered_map<ObjectId, const plan::ObjectChange*> changes;
  std::vector<Node> created;
  for (const auto& change : rung.changes) {
    changes.emplace(change.object().id(), &change);
    if (is_whole && !change.before) {
      created.push_back(change.after->root());
    }
  }
  std::vector<Edit> edits;
  std::vector<Edit> removed_items;
  std::vector<std::size_t> removed_documents;
  const auto& home = rung.state->inventory().manifests().default_namespace;
  for (const auto& place : written_in(bytes, file)) {
    const auto& object = place.object;
    auto found = changes.find(object.id());
    if (found == changes.end() && object.ns().empty()) {
      found = changes.find(object.in_namespace(home).id());
    }
    if (found != changes.end() && found->second->after) {
      add_edits(edits_to_become(object.root(), as_applied(*found->second->after)), place, edits);
    } else if (found != changes.end() && place.path.empty()) {
      removed_documents.push_back(place.document);
    } else if (found != changes.end()) {
      removed_items.push_back({place.path, std::nullopt, place.document});
    }
  }
  edits.insert(edits.end(), removed_items.rbegin(), removed_items.rend());
  return with_documents(without_documents(edit_text(bytes, file, edits), file, removed_documents), file, created);
}

}  // namespace belay::planfile
