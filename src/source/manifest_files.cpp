#include "source/manifest_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "system/files.hpp"

namespace belay {
namespace {

namespace fs = std::filesystem;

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

// A pipe that stays empty has a failed command behind it, and would read as a first install or a clean state.
void require_content(std::string_view bytes, std::string_view label) {
  if (trim(bytes).empty()) {
    throw Error("{} is empty: did the command that feeds it fail? For a state with no objects, name /dev/null", label);
  }
}

// A values file or another tool's configuration, as against an object that is merely damaged.
bool is_no_manifest(const Document& document) {
  const auto& root = document.root;
  const bool is_typed = !root["apiVersion"].is_null() || !root["kind"].is_null();
  const bool has_body = !root["metadata"].is_null() || !root["spec"].is_null() || !root["items"].is_null();
  return !is_typed || !has_body || root["apiVersion"].text().starts_with("kustomize.config.k8s.io/");
}

bool has_manifest_extension(const fs::path& file) {
  const auto extension = lower_case(file.extension().native());
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

class FolderReader {
public:
  FolderReader(fs::path top, FileFilter wanted) : top_(std::move(top)), wanted_(std::move(wanted)) {}

  std::vector<Object> read(const fs::path& label) && {
    read_folder(top_, label, "");
    return std::move(objects_);
  }

private:
  void read_folder(const fs::path& folder, const fs::path& label, const std::string& ns) {
    if (!visited_.emplace(fs::canonical(folder), ns).second) {
      return;
    }
    if (fs::exists(folder / "Chart.yaml")) {
      throw Error("{} is a chart inside a folder of manifests; name each as a source of its own, joined by commas",
                  printable(label.string()));
    }
    for (const auto* name : {"kustomization.yaml", "kustomization.yml", "Kustomization"}) {
      if (fs::exists(folder / name) && read_kustomization(folder / name, label / name, ns)) {
        return;
      }
    }
    std::set<fs::path> names;
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (!entry.path().filename().native().starts_with('.')) {
        names.insert(entry.path().filename());
      }
    }
    for (const auto& name : names) {
      const bool is_folder = fs::is_directory(folder / name);
      if (wanted_ && !wanted_((folder / name).lexically_relative(top_), is_folder)) {
        continue;
      }
      if (is_folder) {
        read_folder(folder / name, label / name, ns);
      } else if (has_manifest_extension(name)) {
        read_manifest(folder / name, label / name, ns);
      }
    }
  }

  // False if it lists nothing. One that does more than list files is refused, since they are not what is deployed.
  bool read_kustomization(const fs::path& file, const fs::path& label, const std::string& outer_namespace) {
    static constexpr auto inert =
        std::to_array<std::string_view>({"apiVersion", "kind", "metadata", "resources", "namespace"});
    const auto refuse = [&](std::string_view what) {
      throw Error("{} {}; give belay the result: <(kubectl kustomize {})", printable(label.native()), printable(what),
                  printable(shell_quote(label.parent_path().native())));
    };
    const auto root = read_document(read_file(file), label.native());
    for (const auto& [key, value] : root.entries()) {
      if (!value.is_empty() && std::ranges::find(inert, key.view()) == inert.end()) {
        refuse(fmt::format("changes the objects with '{}'", key.view()));
      }
    }
    const auto ns = outer_namespace.empty() ? root["namespace"].spelling() : outer_namespace;
    for (const auto& resource : root["resources"].items()) {
      const auto path = file.parent_path() / resource.spelling();
      if (std::error_code ignored; !fs::exists(path, ignored)) {
        refuse("lists a resource that is not at hand");
      }
      if (fs::is_directory(path)) {
        read_folder(path, label.parent_path() / resource.spelling(), ns);
      } else {
        read_manifest(path, label.parent_path() / resource.spelling(), ns);
      }
    }
    return !root["resources"].is_empty();
  }

  void read_manifest(const fs::path& file, const fs::path& label, const Text& ns) {
    const auto bytes = read_file(file);
    size_ += bytes.size();
    if (size_ > limits::source_bytes) {
      throw Error("with {} the folder passes the limit of {} MiB for a source", printable(label.native()),
                  limits::source_bytes >> 20U);
    }
    const auto name = label.lexically_normal().string();
    const auto documents = read_documents(bytes, name);
    if (!std::ranges::all_of(documents, is_no_manifest)) {
      for (auto& object : objects_in(documents, {.file = name})) {
        objects_.push_back(ns.view().empty() ? std::move(object) : object.in_namespace(ns));
      }
    }
  }

  fs::path top_;
  FileFilter wanted_;
  std::vector<Object> objects_;
  std::set<std::pair<fs::path, std::string>> visited_;  // with the namespace that each was read for
  std::size_t size_ = 0;
};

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

std::vector<Object> read_objects(const fs::path& path, const std::string& label, const FileFilter& wanted) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    return FolderReader(path, wanted).read(label);
  }
  const auto bytes = read_file(path);
  if (fs::is_fifo(path)) {
    require_content(bytes, label);
  }
  return objects_in(read_documents(bytes, label), {.file = label});
}

std::vector<Object> search_objects(const fs::path& folder, const std::string& label, std::string_view word) {
  std::vector<Object> objects;
  for (auto entry = fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied);
       entry != fs::end(entry); ++entry) {
    if (entry->path().filename().native().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && has_manifest_extension(entry->path())) {
      try {
        const auto bytes = read_file(entry->path());
        const auto name = (label / entry->path().lexically_relative(folder)).lexically_normal().native();
        if (Encoding::of(bytes).decode(bytes).contains(word)) {
          std::ranges::move(objects_in(read_documents(bytes, name), {.file = name}), std::back_inserter(objects));
        }
      } catch (const Error&) {
        continue;
      }
    }
  }
  return objects;
}

std::vector<Object> read_objects_from_standard_input() {
  const auto bytes = read_standard_input();
  require_content(bytes, "standard input");
  return objects_in(read_documents(bytes, "<stdin>"), {.file = "<stdin>"});
}

}  // namespace belay
