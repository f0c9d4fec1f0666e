#include "source/source.hpp"

#include <algorithm>
#include <future>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/chart_cache.hpp"
#include "source/chart.hpp"
#include "source/chart_flags.hpp"
#include "source/cluster/cluster.hpp"
#include "source/file_ref.hpp"
#include "source/files.hpp"
#include "source/gitops/app.hpp"
#include "source/name.hpp"
#include "source/part.hpp"
#include "source/repository/clusters.hpp"
#include "source/upgrade.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

using Parts = std::vector<SourcePart>;

Parts load_part(const PartName& name, const SourceOptions& options) {
  if (std::holds_alternative<StandardInput>(name)) {
    return {part_of(read_objects_from_standard_input())};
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
  if (named.is_folder() && !named.is_chart()) {
    return {{.source = read_one_cluster(named.open_tree(options.drops_pins), options)}};
  }
  Parts parts;
  parts.push_back(
      named.is_chart()
          ? SourcePart{.installation = helm::RenderRequest{.chart = named.open_chart(options.fetch.offline)}}
          : part_of(read_objects(named.write_local_copy(), named.label())));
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

Parts load_parts(std::string_view name, const SourceOptions& options, bool is_from = false) {
  Parts parts;
  try {
    for (const auto& part : parse_source_name(name)) {
      if (options.fetch.offline && is_in_cluster(part)) {
        throw Error("{} is in a cluster, and belay is offline", printable(name));
      }
      auto loaded = load_part(part, options);
      if (is_from) {
        require_objects(part, loaded);
      }
      std::ranges::move(loaded, std::back_inserter(parts));
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw Error("cannot read {}: {}", printable(error.path1().empty() ? name : error.path1().native()),
                error.code().message());
  }
  return parts;
}

bool has_chart(const Parts& parts) {
  return std::ranges::any_of(parts, [](const auto& part) { return part.installation || !part.source.charts.empty(); });
}

void set_if_empty(std::string& kept, const std::string& offered) {
  if (kept.empty()) {
    kept = offered;
  }
}

// What is deployed is rendered as it was installed. The rungs that are made of it are upgrades.
void prepare_deployed(Parts& parts, const SourceOptions& options) {
  for (auto& part : parts) {
    if (part.installation) {
      part.installation->is_upgrade = is_run_by_helm(part, options);
    }
  }
}

// The release that Helm has deployed from a chart of this name, if there is just one.
void adopt_stored_release(helm::RenderRequest& installation, const Parts& others) {
  std::vector<const helm::Chart*> namesakes;
  for (const auto& other : others) {
    for (const auto& chart : other.source.charts) {
      if (chart->revision() > 0 && chart->name() == installation.chart.files->name() &&
          (installation.release.empty() || installation.release == chart->release())) {
        namesakes.push_back(chart.get());
      }
    }
  }
  if (namesakes.size() == 1) {
    set_if_empty(installation.release, namesakes[0]->release());
    set_if_empty(installation.ns, namesakes[0]->ns());
  }
}

void adopt_releases(Parts& parts, const Parts& others, std::string_view others_name) {
  if (!has_chart(parts)) {
    return;
  }
  Manifests known{.name = std::string(others_name)};
  for (const auto& other : others) {
    const auto& manifests = other.source.manifests;
    append(known.objects, manifests.objects);
    set_if_empty(known.default_namespace, manifests.default_namespace);
    set_if_empty(known.kube_version, manifests.kube_version);
  }
  for (auto& part : parts) {
    if (!part.installation) {
      continue;
    }
    for (const auto& other : others) {
      if (other.installation && other.installation->chart.files->name() == part.installation->chart.files->name()) {
        set_if_empty(part.installation->release, other.installation->release);
        set_if_empty(part.installation->ns, other.installation->ns);
      }
    }
    adopt_stored_release(*part.installation, others);
    adopt_release(*part.installation, known);
    set_if_empty(part.installation->kube_version, known.kube_version);
  }
}

Source join_parts(std::string_view name, Parts parts, const SourceOptions& options) {
  Source joined{.manifests = {.name = std::string(name)}};
  auto& all = joined.manifests;
  for (auto& part : parts) {
    auto [manifests, charts] =
        part.installation ? open_chart(std::move(*part.installation), part.as_installed) : std::move(part.source);
    set_if_empty(manifests.default_namespace, options.ns);
    set_if_empty(all.default_namespace, manifests.default_namespace);
    set_if_empty(all.deployer, part.deployer.empty() ? manifests.deployer : part.deployer);
    set_if_empty(all.kube_version, manifests.kube_version);
    const Text own_namespace = manifests.default_namespace == all.default_namespace ? "" : manifests.default_namespace;
    for (auto& object : manifests.objects) {
      if (object.ns().empty() && !own_namespace.view().empty()) {
        object = object.in_namespace(own_namespace);
      }
    }
    if (all.objects.empty()) {
      std::swap(all.objects, manifests.objects);
    }
    std::ranges::move(manifests.objects, std::back_inserter(all.objects));
    std::ranges::move(manifests.forbidden_lists, std::back_inserter(all.forbidden_lists));
    append(all.cluster_scopes, manifests.cluster_scopes);
    append(all.owners, manifests.owners);
    append(all.unread, manifests.unread);
    std::ranges::move(charts, std::back_inserter(joined.charts));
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
  auto parts = load_parts(name, options);
  apply_chart_flags({{&parts, &options}});
  prepare_deployed(parts, options);
  return join_parts(name, std::move(parts), options);
}

std::pair<Source, Source> open_sources(std::string_view from, const SourceOptions& from_options, std::string_view to,
                                       const SourceOptions& to_options) {
  require_one_standard_input({from, to}, to_options);
  auto loading = std::async(std::launch::async, [&] { return load_parts(to, to_options); });
  auto from_parts = load_parts(from, from_options, true);
  auto to_parts = loading.get();

  const auto has_values = [](const auto& options) {
    return !options.values_files.empty() || !options.set_values.empty();
  };
  if ((has_values(from_options) || has_values(to_options)) && !has_chart(from_parts) && !has_chart(to_parts)) {
    system::write_standard_error("belay: neither side is a chart, so the values are not used\n");
  }
  apply_chart_flags({{&from_parts, &from_options}, {&to_parts, &to_options}});
  adopt_releases(to_parts, from_parts, from);
  adopt_releases(from_parts, to_parts, to);
  prepare_deployed(from_parts, from_options);
  for (auto& part : to_parts) {
    if (part.installation) {
      prepare_upgrade(part, from_parts, std::ranges::any_of(parse_source_name(from), is_in_cluster), to_options);
    }
  }

  auto joining = std::async(std::launch::async, [&] { return join_parts(to, std::move(to_parts), to_options); });
  std::pair sources{join_parts(from, std::move(from_parts), from_options), Source()};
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
