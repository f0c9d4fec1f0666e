#include "source/render/chart_release.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "source/part.hpp"
#include "source/render/kustomize.hpp"
#include "source/render/local_chart.hpp"
#include "source/repository/unit.hpp"
#include "state/operator_chart.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

constexpr std::string_view fetch_advice =
    "Run belay once where the chart can be fetched, so that it is in the cache, or give --chart-mirror";

// All but the content of a chart in a repository.
std::string describe_release(const ChartRelease& release) {
  const auto& installation = release.installation;
  const auto in_chart =
      mapped(release.values_in_chart, [](const ValuesInChart& file) { return Node::list({file.path, file.under}); });
  const auto described =
      Node::list({release.remote.repository, release.remote.reference, release.remote.version, installation.release,
                  installation.ns, installation.kube_version, Node::list_of(installation.api_versions),
                  static_cast<int>(installation.crds), installation.values.tree(), Node::list(in_chart),
                  Node::list(release.post_renderers)});
  // Unlike its text, a node's hash does not depend on the order of keys.
  return std::to_string(described.hash()) + release.revision;
}

std::string release_digest(const ChartRelease& release) {
  return system::sha256(describe_release(release) + (release.tree ? chart_digest(*release.tree, release.path) : ""));
}

Node read_values_in_chart(const ChartRelease& release, const helm::LocalChart& chart) {
  helm::Values values;
  for (const auto& file : release.values_in_chart) {
    if (file.under.is_map()) {
      values.add(file.under);
    }
    const auto found = chart.files->files.find(std::filesystem::path(file.path).lexically_normal());
    if (found != chart.files->files.end()) {
      values.add_file(found->second, file.path);
    } else if (!file.is_optional) {
      throw Error("the file {} is not in the source", printable(file.path));
    }
  }
  return values.tree();
}

// The operator that a chart runs, if a catalogue knows the chart.
std::vector<Object> operator_in_catalogue(const helm::RemoteChart& chart, const std::string& ns, const Node& values,
                                          const Unit& unit) {
  const auto origin =
      std::make_shared<const Origin>(Origin{.file = unit.definition ? unit.definition->origin().file : unit.file,
                                            .from_catalogue = true,
                                            .written = Node::map()});
  const auto manifests = state::operator_manifests(unit.tools().profiles(), chart.name(), chart.version, ns, values);
  return mapped(manifests, [&](const Node& root) { return Object(root, origin); });
}

// Gives the operators that a catalogue knows those dependencies to run.
std::vector<Object> note_missing_dependencies(const BuiltChart& built, const helm::RenderRequest& installation,
                                              Unit& unit) {
  std::vector<Object> operators;
  if (built.missing.empty()) {
    return operators;
  }
  const auto values = built.chart.files->all_values(installation.values.tree());
  const auto subcharts = built.chart.files->subcharts(installation.values.tree());
  for (const auto& missing : built.missing) {
    const auto* parent = find_by(subcharts, missing.prefix.text(), &helm::Subchart::path);
    if ((parent != nullptr && !parent->enabled) ||
        !helm::Subchart::with_switches(missing.entry, missing.prefix).is_switched_on(values)) {
      continue;
    }
    const auto& own = get(values, missing.prefix)[missing.key];
    const auto all = Node::list(
        {missing.entry, missing.chart.version, own, values["global"], installation.release, installation.ns});
    unit.add_unread(fmt::format("its subchart {} was left out: {}", missing.key, missing.reason),
                    std::string(fetch_advice), std::to_string(all.hash()));
    append(operators, operator_in_catalogue(missing.chart, installation.ns, own, unit));
  }
  return operators;
}

const BuiltChart& open_release_chart(const ChartRelease& release, RenderTools& tools) {
  if (release.tree) {
    return build_chart(*release.tree, release.path, tools);
  }
  const auto& chart = tools.charts().fetch(release.remote);
  return tools.built_charts().get(chart.path,
                                  [&] { return BuiltChart{chart, system::sha256(system::read_file(chart.path))}; });
}

helm::RenderRequest installation_of(const ChartRelease& release, const BuiltChart& built, const Unit& unit) {
  auto installation = release.installation;
  installation.chart =
      release.revision.empty() ? built.chart : built.chart.write_copy_with_build_metadata(release.revision);
  installation.values.add_under(read_values_in_chart(release, built.chart));
  installation.owner = std::make_shared<const Owner>(unit.owner);
  installation.is_upgrade = unit.owner.type == Owner::Type::helm || unit.owner.type == Owner::Type::helm_release;
  const auto shared_tools = unit.tools().shared_from_this();
  set_if_empty(installation.kube_version, shared_tools->options().kube_version);
  installation.cached = [shared_tools, digest = built.digest + release.revision](const std::string& inputs,
                                                                                 const auto& render) {
    return shared_tools->cached(helm::helm_program(), digest + inputs, render);
  };
  if (!release.post_renderers.empty()) {
    installation.post_render = [shared_tools, renderers = release.post_renderers](std::vector<Object> objects) {
      for (const auto& kustomization : renderers) {
        objects = kustomize_objects(objects, kustomization, *shared_tools);
      }
      return objects;
    };
  }
  return installation;
}

Source render_release(const ChartRelease& release, Unit& unit, bool twice, bool as_installed) {
  const BuiltChart* built = nullptr;
  try {
    built = &open_release_chart(release, unit.tools());
    auto installation = installation_of(release, *built, unit);
    installation.renders_twice = twice;
    const auto operators = note_missing_dependencies(*built, installation, unit);
    auto source = open_chart(std::move(installation), as_installed);
    append(source.manifests.objects, operators);
    return source;
  } catch (const Error& error) {
    const bool was_not_fetched = built == nullptr && !release.tree;
    unit.has_failed = true;
    unit.add_unread(error.what(), std::string(was_not_fetched ? fetch_advice : ""), release_digest(release));
    const auto& installation = release.installation;
    return {{.objects = operator_in_catalogue(release.remote, installation.ns, installation.values.tree(), unit)}};
  }
}

}  // namespace

void add_release(Unit& unit, ChartRelease release) {
  if (release.tree) {
    unit.add_inputs(*release.tree, chart_inputs(*release.tree, release.path), release.path);
  }
  unit.depends_on(release_digest(release));
  unit.releases.push_back(std::move(release));
}

helm::RenderRequest prepare_release(const ChartRelease& release, Unit& unit) {
  const auto& built = open_release_chart(release, unit.tools());
  auto installation = installation_of(release, built, unit);
  note_missing_dependencies(built, installation, unit);
  return installation;
}

void render_releases(Unit& unit, bool twice, bool as_installed) {
  for (const auto& release : std::exchange(unit.releases, {})) {
    const auto source = render_release(release, unit, twice, as_installed);
    unit.add_objects(source.manifests.objects, release.installation.ns);
    append(unit.charts, source.charts);
  }
}

bool may_define_units(const ChartRelease& release) {
  static const RE2 deployers_kind(R"((?m)^\s*kind:\s*["']?(Application|ApplicationSet|Kustomization|HelmRelease)\b)");
  if (!release.tree) {
    const auto values = to_json(release.installation.values.tree());
    return values.contains("\"repoURL\"") || values.contains("\"sourceRef\"");
  }
  const auto& tree = *release.tree;
  return std::ranges::any_of(chart_inputs(tree, release.path), [&](const std::string& file) {
    return file.contains("templates/") && tree.is_file(file) && RE2::PartialMatch(tree.read(file), deployers_kind);
  });
}

}  // namespace belay::source
