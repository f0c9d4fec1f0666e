#include "source/source.hpp"

#include <algorithm>
#include <future>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/chart_cache.hpp"
#include "source/cluster/cluster.hpp"
#include "source/file_ref.hpp"
#include "source/gitops/app.hpp"
#include "source/name.hpp"
#include "source/part.hpp"
#include "source/repository/clusters.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

using Parts = std::vector<SourcePart>;

Parts load_part(const PartName& name, const SourceOptions& options) {
  if (std::holds_alternative<StandardInput>(name)) {
    return {part_of(read_piped_objects(system::read_standard_input(), "standard input", "<stdin>"))};
  }
  if (const auto* cluster = std::get_if<ClusterName>(&name)) {
    return {{.source = open_cluster(cluster->ns, options)}};
  }
  if (const auto* release = std::get_if<ReleaseName>(&name)) {
    return {{.source = open_release(release->name, options)}};
  }
  if (const auto* app = std::get_if<AppName>(&name)) {
    return load_apps(FileRef::parse(app->path), options);
  }
  if (const auto* chart = std::get_if<helm::RemoteChart>(&name)) {
    return {{.installation = helm::RenderRequest{.chart = helm::ChartCache(options.fetch).fetch(*chart)}}};
  }
  const auto named = FileRef::parse(std::get<PathName>(name).path);
  if (named.is_chart()) {
    return {{.installation = helm::RenderRequest{.chart = named.open_chart(options)}}};
  }
  if (named.is_folder()) {
    return {{.source = read_one_cluster(named.open_tree(options.drops_pins), options)}};
  }
  Parts parts;  // a list in braces would copy the objects
  parts.push_back(part_of(named.read_objects()));
  return parts;
}

// A cluster or a chart may truly hold nothing. A file or a folder that does was most likely written wrongly.
void require_objects(const PartName& name, const Parts& loaded) {
  const auto* named = std::get_if<PathName>(&name);
  const auto is_empty = [](const SourcePart& part) {
    return !part.installation && part.source.manifests.objects.empty() && part.source.manifests.unread.empty();
  };
  if (named && named->path != "/dev/null" && std::ranges::all_of(loaded, is_empty)) {
    throw_empty_from(named->path);
  }
}

SourceSide load_side(std::string_view name, const SourceOptions& options, bool is_from) {
  SourceSide side{std::string(name), &options};
  try {
    for (const auto& part : parse_source_name(name)) {
      if (options.fetch.offline && is_in_cluster(part)) {
        throw Error("{} is in a cluster, and belay is offline", printable(name));
      }
      auto loaded = load_part(part, options);
      if (is_from) {
        require_objects(part, loaded);
      }
      append(side.parts, std::move(loaded));
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error("cannot read {}: {}", printable(error.path1().empty() ? name : error.path1().native()),
                error.code().message());
  }
  return side;
}

bool has_chart(const Parts& parts) {
  return std::ranges::any_of(parts, [](const auto& part) { return part.installation || !part.source.charts.empty(); });
}

// What is deployed is rendered as it was installed. The rungs that are made of it are upgrades.
Source join_parts(SourceSide side, bool is_deployed) {
  Source joined{.manifests = {.name = side.name}};
  auto& all = joined.manifests;
  for (auto& part : side.parts) {
    if (part.installation && is_deployed) {
      part.installation->is_upgrade = is_run_by_helm(part, *side.options);
    }
    auto source = part.installation ? open_chart(std::move(*part.installation), is_deployed) : std::move(part.source);
    auto& manifests = source.manifests;
    set_if_empty(manifests.default_namespace, side.options->ns);
    set_if_empty(all.default_namespace, manifests.default_namespace);
    set_if_empty(all.deployer, part.deployer.empty() ? manifests.deployer : part.deployer);
    set_if_empty(all.kube_version, manifests.kube_version);
    const Text own_namespace = manifests.default_namespace == all.default_namespace ? "" : manifests.default_namespace;
    for (auto& object : manifests.objects) {
      if (object.ns().empty() && !own_namespace.view().empty()) {
        object = object.in_namespace(own_namespace);
      }
    }
    joined.add(std::move(source));
  }
  return joined;
}

void require_one_standard_input(std::initializer_list<std::string_view> sources, const SourceOptions& options) {
  auto count = std::ranges::count(options.values_files, "-");
  for (const auto source : sources) {
    count += std::ranges::count_if(parse_source_name(source),
                                   [](const PartName& part) { return std::holds_alternative<StandardInput>(part); });
  }
  if (count > 1) {
    throw Error("standard input can be read only once, but '-' is named twice");
  }
}

}  // namespace

void Source::add(Source other) {
  if (manifests.objects.empty()) {
    std::swap(manifests.objects, other.manifests.objects);  // a large source is not held twice
  }
  append(manifests.objects, std::move(other.manifests.objects));
  append(manifests.forbidden_lists, other.manifests.forbidden_lists);
  append(manifests.cluster_scopes, other.manifests.cluster_scopes);
  append(manifests.owners, other.manifests.owners);
  append(manifests.unread, other.manifests.unread);
  append(charts, other.charts);
}

Source open_chart(helm::RenderRequest installation, bool as_installed) {
  const auto chart = std::make_shared<const helm::Chart>(installation);
  if (!as_installed) {
    return {chart->render({}), {chart}};
  }
  installation.is_upgrade = false;
  return {helm::Chart(std::move(installation)).render({}), {chart}};
}

void throw_empty_from(std::string_view name) {
  throw Error("{} holds no objects: did the command that wrote it fail? For a first install, name /dev/null as FROM",
              printable(name));
}

std::string null_if_not_yet_created(std::string_view from) {
  const auto parts = parse_source_name(from);
  try {
    if (const auto* named = parts.size() == 1 ? std::get_if<PathName>(&parts.front()) : nullptr) {
      FileRef::parse(named->path);
    }
  } catch (const NotYetCreated&) {
    return "/dev/null";
  }
  return std::string(from);
}

SharedTree open_if_folder(std::string_view name, const SourceOptions& options) {
  if (const auto parts = parse_source_name(name); parts.size() > 1 || !std::holds_alternative<PathName>(parts[0])) {
    return nullptr;
  }
  const auto named = FileRef::parse(name);
  return named.is_folder() && !named.is_chart() ? named.open_tree(options.drops_pins) : nullptr;
}

Source open_source(std::string_view name, const SourceOptions& options) {
  require_one_standard_input({name}, options);
  auto side = load_side(name, options, false);
  apply_chart_flags({&side});
  auto source = join_parts(std::move(side), true);
  add_used_config(source.manifests, nullptr, options);
  return source;
}

std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options) {
  require_one_standard_input({from, to}, to_options);
  auto loading = std::async(std::launch::async, load_side, to, std::cref(to_options), false);
  auto earlier = load_side(from, from_options, true);
  auto later = loading.get();

  const auto has_values = [](const auto& options) {
    return !options.values_files.empty() || !options.set_values.empty();
  };
  if ((has_values(from_options) || has_values(to_options)) && !has_chart(earlier.parts) && !has_chart(later.parts)) {
    system::write_warning("neither side is a chart, so the values are not used");
  }
  apply_chart_flags({&earlier, &later});
  adopt_releases(later, earlier);
  adopt_releases(earlier, later);
  for (auto& part : later.parts) {
    if (part.installation) {
      prepare_upgrade(part, earlier, to_options);
    }
  }

  auto joining = std::async(std::launch::async, join_parts, std::move(later), false);
  std::pair sources{join_parts(std::move(earlier), true), Source()};
  sources.second = joining.get();
  // A render that names no namespace is taken to land where the chart that it is compared with does.
  for (const auto& [plain, other] : {std::pair(&sources.first, &sources.second), {&sources.second, &sources.first}}) {
    if (!other->charts.empty()) {
      set_if_empty(plain->manifests.default_namespace, other->manifests.default_namespace);
    }
  }
  return sources;
}

}  // namespace belay::source
