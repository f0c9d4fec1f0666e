#include "k8s/manifests.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace belay::inline k8s {
namespace {

bool is_object_list(const Node& root) {
  const auto* items = root.find("items");
  return root["kind"].text() == "List" ||
         (root["kind"].text().ends_with("List") && items != nullptr && (items->is_list() || items->is_null()));
}

// Empty if nothing keeps it from being an object.
std::string flaw_of(const Node& root) {
  if (!root.is_map()) {
    return fmt::format("it is {}", describe(root.kind()));
  }
  for (const auto* key : {"kind", "apiVersion"}) {
    if (root[key].text().empty()) {
      return fmt::format("it has no {}", key);
    }
  }
  const auto& metadata = root["metadata"];
  for (const auto* key : {"name", "namespace"}) {
    if (const auto& value = metadata[key]; !value.is_null() && !value.is_string()) {
      return fmt::format("its metadata.{} is {}, not a string", key, describe(value.kind()));
    }
  }
  return metadata["name"].is_empty() && metadata["generateName"].is_empty() ? "it has no metadata.name" : "";
}

void add_objects(const Node& root, const std::shared_ptr<const Origin>& origin, std::vector<Object>& objects) {
  if (!is_object_list(root)) {
    if (const auto flaw = flaw_of(root); !flaw.empty()) {
      throw Error("{}{}: this document is not a Kubernetes object: {}", printable(origin->file),
                  origin->rendered ? "" : fmt::format(":{}", root.position().line), flaw);
    }
    objects.emplace_back(root, origin);
    return;
  }
  if (!root["items"].is_list() && !root["items"].is_null()) {
    throw Error("{}:{}: the items of a List must be a list", printable(origin->file), root["items"].position().line);
  }
  // An API server leaves the kind and version out of the items of a typed list.
  const auto kind = root["kind"].text().substr(0, root["kind"].text().size() - std::string_view("List").size());
  for (const auto& item : root["items"].items()) {
    const bool inherits = item.is_map() && !kind.empty() && item["kind"].is_null();
    add_objects(inherits ? item.with("apiVersion", root["apiVersion"]).with("kind", kind) : item, origin, objects);
  }
}

}  // namespace

std::vector<Object> objects_in(const std::vector<Document>& documents, const Origin& origin) {
  std::vector<Object> objects;
  objects.reserve(documents.size());
  auto shared = std::make_shared<const Origin>(origin);
  for (const auto& [root, template_path] : documents) {
    const auto& file = origin.rendered && !template_path.empty() ? template_path : origin.file;
    const bool in_crds_folder = is_in_crds_folder(template_path);
    const bool in_templates = !in_crds_folder && template_path.contains("/templates/");
    if (file != shared->file || in_crds_folder != shared->in_crds_folder || in_templates != shared->in_templates) {
      auto next = std::make_shared<Origin>(origin);
      next->file = file;
      next->in_crds_folder = in_crds_folder;
      next->in_templates = in_templates;
      shared = std::move(next);
    }
    add_objects(root, shared, objects);
  }
  return objects;
}

bool is_no_manifest(const Document& document) {
  const auto& root = document.root;
  const bool is_typed = !root["apiVersion"].is_null() || !root["kind"].is_null();
  const bool has_body = !root["metadata"].is_null() || !root["spec"].is_null() || !root["items"].is_null();
  return !is_typed || !has_body || root["apiVersion"].text().starts_with("kustomize.config.k8s.io/");
}

}  // namespace belay::inline k8s
