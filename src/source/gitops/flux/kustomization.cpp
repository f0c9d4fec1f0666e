#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "helm/values.hpp"
#include "source/files.hpp"
#include "source/gitops/flux/flux.hpp"
#include "source/render/kustomize.hpp"

namespace belay::source {
namespace {

// What `.sourceignore` files and a source's `ignore` leave out of what Flux downloads, in the syntax of .gitignore.
class SourceIgnore {
public:
  SourceIgnore(Checkout checkout, std::string_view in_source, Unit& unit)
      : checkout_(std::move(checkout)), in_source_(in_source), unit_(&unit) {}

  bool ignores(const std::string& path) const {
    std::vector<std::string> above;
    for (auto folder = path; folder != checkout_.top && !folder.empty();) {
      folder = parent_path(folder);
      above.insert(above.begin(), folder);
    }
    bool is_ignored = false;
    for (const auto& folder : above) {
      if (const auto file = *join_path(folder, ".sourceignore"); checkout_.tree->is_file(file)) {
        unit_->inputs.insert(file);
        apply(checkout_.tree->read(file), relative_path(path, folder), is_ignored);
      }
    }
    apply(in_source_, relative_path(path, checkout_.top), is_ignored);
    return is_ignored;
  }

private:
  // The last line that matches decides.
  static void apply(std::string_view lines, const std::string& path, bool& is_ignored) {
    for (const auto line : split(lines, '\n')) {
      auto pattern = trim(line);
      if (pattern.empty() || pattern.starts_with('#')) {
        continue;
      }
      const bool includes = pattern.starts_with('!');
      pattern.remove_prefix(includes ? 1 : 0);
      pattern.remove_suffix(pattern.ends_with('/') ? 1 : 0);
      const auto glob = pattern.contains('/') ? std::string(pattern.substr(pattern.starts_with('/') ? 1 : 0))
                                              : fmt::format("**/{}", pattern);
      if (matches_path_glob(path, glob) || matches_path_glob(path, glob + "/**")) {
        is_ignored = !includes;
      }
    }
  }

  Checkout checkout_;
  std::string_view in_source_;
  Unit* unit_;
};

// What Flux lists for a folder that has no kustomization: every manifest, and every folder that has one.
void collect_flux_resources(const Tree& tree, const std::string& folder, const SourceIgnore& ignore, Paths& seen,
                            std::vector<std::string>& resources) {
  if (!seen.insert(*tree.resolve(folder)).second || tree.is_file(*join_path(folder, "Chart.yaml"))) {
    return;
  }
  for (const auto& path : tree.list(folder)) {
    if (file_name(path).starts_with('.')) {
      continue;
    }
    const auto kustomization = tree.is_folder(path) ? find_kustomization(tree, path) : std::nullopt;
    if (tree.is_folder(path) && !kustomization) {
      collect_flux_resources(tree, path, ignore, seen, resources);
    } else if ((kustomization || path.ends_with(".yaml") || path.ends_with(".yml")) &&
               !ignore.ignores(kustomization.value_or(path))) {
      resources.push_back(path);
    }
  }
}

Node with_flux_options(Node kustomization, const Node& spec, const Tree& tree, const std::string& folder) {
  for (const auto& [from, to] :
       {std::pair("targetNamespace", "namespace"), {"namePrefix", "namePrefix"}, {"nameSuffix", "nameSuffix"}}) {
    if (!spec[from].is_empty()) {
      kustomization = kustomization.with(to, spec[from]);
    }
  }
  kustomization = with_items(kustomization, "patches", spec["patches"].items());
  for (const auto& patch : spec["patchesStrategicMerge"].items()) {
    kustomization = with_items(kustomization, "patches", std::array{Node::map({{"patch", to_yaml(patch)}})});
  }
  for (const auto& patch : spec["patchesJson6902"].items()) {
    kustomization = with_items(kustomization, "patches", std::array{patch.with("patch", to_json(patch["patch"]))});
  }
  for (const auto& component : spec["components"].items()) {
    const auto path = join_path(folder, component.text());
    if (!spec["ignoreMissingComponents"].is_true() || (path && tree.exists(*path))) {
      kustomization = with_items(kustomization, "components", std::array{component});
    }
  }
  return with_images(kustomization, spec["images"].items());
}

std::vector<Object> build_flux_path(const Checkout& checkout, const std::string& folder, std::string_view ignored,
                                    Unit& unit, RenderTools& tools) {
  const auto& tree = *checkout.tree;
  const auto& spec = (*unit.definition)["spec"];
  if (find_kustomization(tree, folder)) {
    unit.add_input(tree, *find_kustomization(tree, folder));
    unit.depends_on(tree.digest(unit.inputs, folder));
    const auto kustomization = with_flux_options(read_kustomization(tree, folder), spec, tree, folder);
    return build_kustomization(checkout.tree, folder, kustomization, unit, tools);
  }
  std::vector<std::string> listed;
  Paths seen;
  collect_flux_resources(tree, folder, SourceIgnore(checkout, ignored, unit), seen, listed);
  Paths files;
  for (const auto& path : listed) {
    if (!tree.is_folder(path)) {
      files.insert(path);
      unit.add_input(tree, path);
    }
  }
  unit.depends_on(tree.digest(files, folder));
  std::vector<Node> resources;
  std::vector<Object> objects;
  for (const auto& path : listed) {
    const auto own = files.contains(path) ? read_manifest(tree, path) : std::vector<Object>();
    if (!own.empty() || !files.contains(path)) {
      resources.emplace_back(relative_path(path, folder));
    }
    append(objects, own);
  }
  const auto options = with_flux_options(Node::map(), spec, tree, folder);
  if (files.size() == listed.size() && options.without("namespace").is_empty()) {
    // Files that kustomize would only put in a namespace.
    const Text ns = options["namespace"].text();
    return mapped(objects, [&](const Object& object) { return ns.view().empty() ? object : object.in_namespace(ns); });
  }
  return build_kustomization(checkout.tree, folder, options.with("resources", Node::list(resources)), unit, tools);
}

Object with_common_metadata(const Object& object, const Node& common) {
  return common.is_map() ? object.with_root(helm::merge_values(object.root(), Node::map({{"metadata", common}})))
                         : object;
}

}  // namespace

Unit build_flux_kustomization(const Object& definition, const Repository& repository, const FindObject& find) {
  const auto& spec = definition["spec"];
  auto unit = unit_defined_by(definition, Owner::Type::kustomization);
  auto& owner = unit.owner;
  const auto policy = spec["deletionPolicy"].text();
  owner.prunes = spec["prune"].is_true();
  owner.is_suspended = spec["suspend"].is_true();
  owner.cascades =
      !owner.is_suspended && (policy.empty() || policy == "MirrorPrune" ? owner.prunes : policy != "Orphan");
  owner.forces = spec["force"].is_true();
  unit.destination = flux_destination(definition);
  unit.ns = spec["targetNamespace"].spelling();

  auto rendered_from = spec;
  for (const auto* timing : {"interval", "retryInterval", "timeout", "wait", "dependsOn", "healthChecks", "suspend"}) {
    rendered_from = rendered_from.without(timing);
  }
  unit.depends_on(std::to_string(rendered_from.hash()));
  try {
    const auto source = find_referred(spec["sourceRef"], definition, find);
    const auto source_spec = source ? (*source)["spec"] : Node();
    unit.depends_on(to_json(Node::list({source_spec["url"], source_spec["ref"], source_spec["ignore"]})));
    const auto path = std::filesystem::path(spec["path"].spelling()).relative_path().native();
    const auto checkout = checkout_flux_source(spec["sourceRef"], source, path, repository);
    const auto folder = join_path(checkout.top, path);
    if (!folder || !checkout.tree->is_folder(*folder)) {
      throw Error("there is no directory {}", printable(path));
    }
    const bool is_at_hand = checkout.tree == repository.tree();
    if (is_at_hand) {
      unit.folders.push_back(*folder);
    }
    const auto objects = build_flux_path(checkout, *folder, source_spec["ignore"].text(), unit, repository.tools());
    unit.add_objects(
        mapped(objects, [&](const Object& object) { return with_common_metadata(object, spec["commonMetadata"]); }));
    if (!is_at_hand) {
      unit.inputs.clear();
    }
  } catch (const Error& error) {
    unit.fail(error);
  }
  return unit;
}

}  // namespace belay::source
