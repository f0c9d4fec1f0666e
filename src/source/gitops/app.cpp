#include "source/gitops/app.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "k8s/manifests.hpp"
#include "source/render/kustomize.hpp"
#include "source/repository/entry_point.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

Unit read_app_files(const FileRef& named, const Repository& repository) {
  Unit unit{.repository = &repository, .owner = {.id = "files"}, .file = named.label()};
  const auto& tree = *repository.tree();
  if (named.is_folder()) {
    add_folder(tree.folder(), unit);
  } else if (const auto file = child_path(tree.folder(), named.name());
             tree.is_file(file)) {  // it may have dropped pins
    unit.add_objects(objects_in(tree.documents(file), {.file = named.label()}));
  } else {
    unit.add_objects(named.read_objects());
  }
  return unit;
}

// Each -f or --set may stand for one `valuesFrom` that is not in the source.
void require_all_read(const Unit& unit, std::size_t& values_given) {
  for (const auto& unread : unit.unread) {
    if (unread.lacks_values && values_given > 0) {
      --values_given;
      system::write_warning(unread.reason + ", so the values that you gave are used instead");
    } else if (unread.lacks_values || !unread.is_only_values) {
      throw Error(
          "{}:{}: {}: {}{}", printable(unread.file), unread.line, printable(unread.name), printable(unread.reason),
          unread.lacks_values ? "; give the values of each with -f or --set, or -f /dev/null if they do not matter"
                              : "");
    }
  }
}

std::string deployer_of(const Owner& owner) {
  if (owner.type == Owner::Type::files) {
    return "";
  }
  return owner.type == Owner::Type::kustomization || owner.type == Owner::Type::helm_release ? "flux" : "argocd";
}

}  // namespace

std::vector<SourcePart> load_apps(const FileRef& named, const SourceOptions& options) {
  const Repository repository((named.is_folder() ? named : named.parent()).open_tree(options.drops_pins),
                              std::make_shared<RenderTools>(options));
  EntryPoint entry;
  entry.units.push_back(read_app_files(named, repository));
  follow_definitions(entry);
  if (entry.units.size() == 1) {
    throw Error("{} holds no Argo CD Application and no Flux HelmRelease", printable(named.label()));
  }
  std::vector<SourcePart> parts;
  auto values_given = options.values_files.size() + options.set_values.size();
  for (auto& unit : entry.units) {
    for (const auto& release : unit.releases) {
      try {
        parts.push_back({.installation = prepare_release(release, unit), .deployer = deployer_of(unit.owner)});
      } catch (const Error& error) {
        unit.fail(error);
      }
    }
    require_all_read(unit, values_given);
  }
  for (auto& unit : entry.units) {
    std::erase_if(unit.objects, [](const Object& object) {
      return object.group().ends_with("fluxcd.io") || object.group() == "argoproj.io";
    });
    auto& part = parts.emplace_back(part_of(std::move(unit.objects), unit.releases.empty() ? unit.ns : ""));
    part.source.charts = unit.charts;
    part.source.manifests.owners.push_back(unit.owner);
    part.deployer = deployer_of(unit.owner);
  }
  return parts;
}

}  // namespace belay::source
