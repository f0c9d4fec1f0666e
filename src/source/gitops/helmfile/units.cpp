#include "source/gitops/helmfile/units.hpp"

#include "base/error.hpp"
#include "source/gitops/helmfile/helmfile.hpp"
#include "source/render/kustomize.hpp"

namespace belay::source {
namespace {

// helmfile also takes a kustomization or a folder of manifests for a chart.
void add_folder_as_chart(const std::string& folder, Unit& unit, const Repository& repository) {
  const auto& tree = *repository.tree();
  if (find_kustomization(tree, folder)) {
    unit.add_objects(
        build_kustomization(repository.tree(), folder, read_kustomization(tree, folder), unit, repository.tools()));
    return;
  }
  for (const auto& file : find_manifest_files(tree, folder)) {
    unit.add_input(tree, file);
    unit.depends_on(tree.read(file));
    unit.add_objects(read_manifest(tree, file));
  }
}

Unit read_helmfile_release(const HelmfileRelease& release, const Repository& repository) {
  const auto& tree = *repository.tree();
  const auto ns = release.ns.empty() ? "default" : release.ns;
  const auto name = fmt::format("release {}/{}", ns, release.name);
  // helmfile forgets a release that leaves its file. It uninstalls one only for `installed: false`.
  Unit unit{.owner = {.type = Owner::Type::helm, .id = name, .name = name, .cascades = false},
            .file = tree.label(release.file),
            .ns = ns};
  if (!release.is_installed) {
    unit.owner.is_uninstalled = true;
    return unit;
  }
  try {
    const auto& local = release.local_chart;
    if (local && tree.is_folder(*local) && !tree.is_file(*join_path(*local, "Chart.yaml"))) {
      add_folder_as_chart(*local, unit, repository);
    } else {
      ChartRelease chart{.tree = local ? repository.tree() : nullptr,
                         .path = local.value_or(""),
                         .remote = release.remote_chart,
                         .installation = {.release = release.name,
                                          .ns = ns,
                                          .values = release.values,
                                          .kube_version = release.kube_version,
                                          .api_versions = release.api_versions}};
      if (!release.kustomization.is_empty()) {
        chart.post_renderers.push_back(release.kustomization);
      }
      add_release(unit, std::move(chart), tree);
    }
  } catch (const Error& error) {
    unit.fail(error);
  }
  if (!release.unread.empty()) {
    unit.depends_on(release.unread_digest);
    unit.add_unread(release.unread,
                    "Check those parts yourself and accept this, or give --render a command that prints the manifests",
                    unit.digest);
  }
  return unit;
}

}  // namespace

std::deque<Unit> read_helmfile_units(const std::string& file, const std::string& environment,
                                     const Repository& repository) {
  const auto& tree = *repository.tree();
  std::deque<Unit> units;
  auto& own = units.emplace_back(
      Unit{.owner = {.id = "files", .name = "helmfile " + tree.label(file)}, .file = tree.label(file)});
  try {
    const auto state = evaluate_helmfile(tree, file, environment, repository.tools());
    own.inputs = state.inputs;
    for (const auto& release : state.releases) {
      units.push_back(read_helmfile_release(release, repository));
      units.back().home = release.context;
    }
  } catch (const Error& error) {
    own.inputs = helmfile_inputs(tree, file);
    own.depends_on(tree.digest(own.inputs, parent_path(file)));
    own.fail(error);
  }
  // Only where one environment spans several clusters do their contexts tell them apart.
  const bool has_several_contexts =
      std::ranges::any_of(units, [&](const Unit& unit) { return &unit != &own && unit.home != units.back().home; });
  for (auto& unit : units) {
    unit.destination = has_several_contexts ? unit.home : "";
    unit.home.clear();
  }
  own.inputs.insert(file);
  return units;
}

}  // namespace belay::source
