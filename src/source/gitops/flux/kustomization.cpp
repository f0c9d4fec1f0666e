
#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/values.hpp"
#include "source/gitops/flux/flux.hpp"
#include "source/render/kustomize.hpp"

namespace belay::source {
namespace {

// The lines are in the syntax of .gitignore, where the last that matches decides.
void apply_ignore_rules(std::string_view lines, const std::string& path, bool& is_ignored) {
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

// Whether `.sourceignore` files or the source's `ignore` leave a file out of what Flux downloads.
bool is_source_ignored(const std::string& path, const Checkout& checkout, std::string_view in_source, Unit& unit) {
  const auto inside = relative_path(path, checkout.top);
  bool is_ignored = false;
  auto folder = checkout.top;
  for (const auto name : split(inside, '/')) {
    if (const auto file = child_path(folder, ".sourceignore"); checkout.tree->is_file(file)) {
      apply_ignore_rules(unit.read_input(*checkout.tree, file), relative_path(path, folder), is_ignored);
    }
    folder = child_path(folder, name);
  }
  apply_ignore_rules(in_source, inside, is_ignored);
  return is_ignored;
}

// What Flux lists for a folder that has no kustomization: every YAML file, and every folder that has one.
std::vector<std::string> list_flux_resources(const Checkout& checkout, std::string_view ignored, Unit& unit) {
  const auto& tree = *checkout.tree;
  const auto has_kustomization = [&](const std::string& folder) {
    return find_kustomization(tree, folder).has_value();
  };
  auto listed = find_manifest_files(tree, *checkout.path, has_kustomization);
  std::erase_if(listed, [&](const std::string& path) {
    const bool is_listed = tree.is_folder(path) || path.ends_with(".yaml") || path.ends_with(".yml");
    return !is_listed || is_source_ignored(find_kustomization(tree, path).value_or(path), checkout, ignored, unit);
  });
  return listed;
}

Node with_flux_options(const Node& kustomization, const Node& spec, const Checkout& checkout) {
  std::vector<Node> components;
  for (const auto& component : spec["components"].items()) {
    const auto path = join_path(*checkout.path, component.text());
    if (!spec["ignoreMissingComponents"].is_true() || (path && checkout.tree->exists(*path))) {
      components.push_back(component);
    }
  }
  return with_deployer_options(kustomization, spec.with("namespace", spec["targetNamespace"])
                                                  .with("patches", flux_patches(spec))
                                                  .with("components", Node::list(components)));
}

void add_flux_path(const Checkout& checkout, std::string_view ignored, Unit& unit) {
  const auto& tree = *checkout.tree;
  const auto& folder = *checkout.path;
  const auto with_options = [&](const Node& own) {
    return with_flux_options(own, (*unit.definition)["spec"], checkout);
  };
  if (find_kustomization(tree, folder)) {
    add_kustomization(checkout.tree, folder, unit, with_options);
    return;
  }
  const auto listed = list_flux_resources(checkout, ignored, unit);
  Paths files(listed.begin(), listed.end());
  std::erase_if(files, [&](const std::string& path) { return tree.is_folder(path); });
  unit.add_inputs(tree, files, folder);
  std::vector<Node> resources;
  std::vector<Object> objects;
  for (const auto& path : listed) {
    const auto own = files.contains(path) ? read_manifest(tree, path) : std::vector<Object>();
    if (!own.empty() || !files.contains(path)) {
      resources.emplace_back(relative_path(path, folder));
    }
    append(objects, own);
  }
  const auto options = with_options(Node::map());
  if (files.size() < listed.size() || !options.without("namespace").is_empty()) {
    add_kustomization(checkout.tree, folder, unit,
                      [&](const Node&) { return options.with("resources", Node::list(resources)); });
    return;
  }
  // Files that kustomize would only put in a namespace.
  const Text ns = unit.ns;
  unit.add_objects(
      mapped(objects, [&](const Object& object) { return unit.ns.empty() ? object : object.in_namespace(ns); }));
}

}  // namespace

Unit build_flux_kustomization(const Object& definition, const Repository& repository, const FindObject& find) {
  const auto& spec = definition["spec"];
  auto unit = unit_defined_by(definition, Owner::Type::kustomization, repository);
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
    const auto source = find_flux_source(spec["sourceRef"], definition, find, unit);
    const auto path = spec["path"].spelling();
    const auto checkout = checkout_flux_source(spec["sourceRef"], source, path, repository);
    if (!checkout.path || !checkout.tree->is_folder(*checkout.path)) {
      throw Error("there is no directory {}", printable(path));
    }
    if (checkout.tree == repository.tree()) {
      unit.folders.push_back(*checkout.path);
    }
    add_flux_path(checkout, source ? (*source)["spec"]["ignore"].text() : "", unit);
    if (const auto& common = spec["commonMetadata"]; common.is_map()) {
      for (auto& object : unit.objects) {
        object = object.with_root(helm::merge_values(object.root(), Node::map({{"metadata", common}})));
      }
    }
  } catch (const Error& error) {
    unit.fail(error);
  }
  return unit;
}

}  // namespace belay::source
