#include "source/chart.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "helm/chart_copy.hpp"
#include "helm/cluster_reads.hpp"
#include "helm/trace.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/kept_values.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

void collect_unstable(const Node& first, const Node& second, const Path& here, std::vector<Path>& paths) {
  if (first == second) {
    return;
  }
  const auto has_same_keys = [&] {
    return first.entries().size() == second.entries().size() &&
           std::ranges::all_of(first.entries(), [&](const Entry& entry) { return second.find(entry.key) != nullptr; });
  };
  if (first.is_map() && second.is_map() && has_same_keys()) {
    for (const auto& [key, value] : first.entries()) {
      collect_unstable(value, second[key], here.key(key), paths);
    }
  } else if (first.is_list() && second.is_list() && first.items().size() == second.items().size()) {
    for (std::size_t i = 0; i < first.items().size(); ++i) {
      collect_unstable(first.item(i), second.item(i), here.index(i), paths);
    }
  } else {
    paths.push_back(here);
  }
}

// Its place in the order finds an object even when its name is random.
const Object* twin_of(const std::vector<Object>& first, std::size_t index, const std::vector<Object>& second) {
  if (first.size() == second.size() && first[index].kind() == second[index].kind()) {
    return &second[index];
  }
  const auto found = std::ranges::find(second, first[index].id(), &Object::id);
  return found == second.end() ? nullptr : &*found;
}

// Two renders of one chart, which differ in its random values.
struct ChartRenders {
  std::vector<Object> first;
  std::vector<Object> second;
  bool saw_cluster = false;
  bool lacks_upgrade = false;  // it had to be rendered as an install
};

// The second render takes place at another time, so that a timestamp differs however coarse it is.
helm::RenderRequest for_attempt(helm::RenderRequest installation, int attempt) {
  if (attempt > 0) {
    installation.chart = helm::write_copy_with_later_clock(installation.chart);
  }
  return installation;
}

ChartRenders render_pair(bool twice, const std::function<std::vector<Object>(int attempt)>& render) {
  auto again = std::async(twice ? std::launch::async : std::launch::deferred, render, 1);
  auto first = render(0);
  auto second = twice ? again.get() : first;
  return {std::move(first), std::move(second)};
}

// Many charts refuse an upgrade in which `lookup` finds no password. Those are rendered as an install.
ChartRenders render_offline(helm::RenderRequest installation, const Node& overrides) {
  const auto& files = *installation.chart.files;
  const auto render = [&](int attempt) {
    return helm::helm_template(for_attempt(installation, attempt), overrides, attempt);
  };
  installation.is_upgrade = installation.is_upgrade && (files.mentions("IsUpgrade") || files.mentions("IsInstall"));
  try {
    return render_pair(installation.renders_twice, render);
  } catch (const Error&) {
    if (!installation.is_upgrade || !files.mentions("lookup")) {
      throw;
    }
  }
  installation.is_upgrade = false;
  auto renders = render_pair(installation.renders_twice, render);
  renders.lacks_upgrade = true;
  return renders;
}

ChartRenders render_on_server(helm::RenderRequest installation, const Node& overrides) {
  auto renders = render_pair(installation.renders_twice, [&](int attempt) {
    return helm::helm_dry_run(for_attempt(installation, attempt), overrides);
  });
  renders.saw_cluster = true;
  if (installation.chart.files->has_crds_folder()) {
    installation.renders_twice = false;
    auto crds = render_offline(installation, overrides).first;
    std::erase_if(crds, [](const Object& object) { return !object.origin().in_crds_folder; });
    renders.first.insert(renders.first.begin(), crds.begin(), crds.end());
    renders.second.insert(renders.second.begin(), crds.begin(), crds.end());
  }
  return renders;
}

std::size_t hash_of_files(const helm::ChartFiles& chart) {
  std::size_t hash = 0;
  for (const auto& [path, content] : chart.files) {
    hash = hash * 31 + std::hash<std::string>()(content);
  }
  for (const auto& inner : chart.bundled) {
    hash = hash * 31 + hash_of_files(inner);
  }
  return hash;
}

class HelmChart : public helm::Chart {
public:
  explicit HelmChart(helm::RenderRequest installation) : installation_(std::move(installation)) {}

  std::string reference() const override { return installation_.chart.reference; }
  std::string name() const override { return files().name(); }
  std::string version() const override { return files().version(); }
  std::string local_path() const override { return installation_.chart.path; }
  std::string release() const override { return installation_.release; }
  std::string ns() const override { return installation_.ns; }
  std::int64_t revision() const override { return installation_.revision; }
  std::optional<helm::ValuesField> values_field() const override { return installation_.values_field; }
  std::vector<helm::Subchart> subcharts() const override { return files().subcharts(given_values()); }
  Node given_values() const override { return installation_.values.tree(); }
  Node all_values() const override { return files().all_values(given_values()); }
  std::vector<std::string> integer_assignments(const Node& overrides) const override {
    return installation_.values.integer_assignments(helm::merge_values(given_values(), overrides));
  }

  Manifests render(const Node& overrides) const override {
    const auto renders = run_helm(overrides);
    const auto& first = renders.first;
    const auto& second = renders.second;
    const auto unsettled = unsettled_templates(renders);
    Manifests manifests{.name = installation_.chart.label, .default_namespace = ns()};
    for (std::size_t i = 0; i < first.size(); ++i) {
      auto origin = std::make_shared<Origin>(first[i].origin());
      origin->file = template_file(origin->file);
      origin->in_crds_folder =
          origin->in_crds_folder && installation_.crds == helm::RenderRequest::Crds::installed_once;
      const auto* twin = twin_of(first, i, second);
      collect_unstable(first[i].root(), twin ? twin->root() : Node(), {}, origin->unstable);
      if (unsettled.contains(first[i].origin().file)) {
        origin->unsettled_render = hash_of_files(files()) ^ given_values().hash();
      }
      origin->looks_up = !renders.saw_cluster && !origin->unstable.empty() &&
                         installation_.chart.files->calls_lookup(first[i].origin().file);
      manifests.objects.emplace_back(first[i].root(), std::move(origin));
    }
    settle_kept_values(manifests.objects, installation_, overrides);
    return manifests;
  }

  std::vector<Path> trace(const ObjectId& object, const Path& field) const override {
    std::call_once(tracer_made_, [&] { tracer_.emplace(installation_); });
    return tracer_->trace(object, field);
  }

private:
  const helm::ChartFiles& files() const { return *installation_.chart.files; }

  ChartRenders run_helm(const Node& overrides) const {
    if (!installation_.cluster || !helm::reads_cluster(files())) {
      return render_offline(installation_, overrides);
    }
    try {
      return render_on_server(installation_, overrides);
    } catch (const Error& error) {
      auto renders = render_offline(installation_, overrides);
      std::call_once(warned_, [&] {
        system::write_standard_error(
            fmt::format("belay: the server's dry run of {} failed, so it is rendered without the cluster: {}\n",
                        printable(release()), printable(split(error.what(), '\n').front())));
      });
      return renders;
    }
  }

  // The templates that may give other objects against a cluster than they did here.
  std::set<std::string> unsettled_templates(const ChartRenders& renders) const {
    std::set<std::string> templates;
    if (renders.saw_cluster || !installation_.is_upgrade || !files().mentions("lookup")) {
      return templates;
    }
    for (const auto& object : renders.first) {
      templates.insert(object.origin().file);
    }
    std::erase_if(templates, [&](const std::string& path) {
      return !helm::depends_on_lookup(files(), path) &&
             !(renders.lacks_upgrade && helm::depends_on_install(files(), path));
    });
    return templates;
  }

  // Helm's path has the chart's name and its subcharts' aliases; one that the user can open has their folders.
  std::string template_file(const std::string& named) const {
    const auto parts = split(named, '/');
    std::filesystem::path inner;
    const auto* owner = &files();
    for (std::size_t i = 1; i < parts.size(); ++i) {
      const auto* bundled = i % 2 == 0 && parts[i - 1] == "charts" ? owner->bundled_as(parts[i]) : nullptr;
      owner = bundled ? bundled : owner;
      inner /= bundled ? bundled->name() : parts[i];
    }
    std::error_code ignored;
    return std::filesystem::is_regular_file(installation_.chart.path / inner, ignored)
               ? (std::filesystem::path(installation_.chart.label) / inner).lexically_normal().native()
               : named;
  }

  helm::RenderRequest installation_;
  mutable std::once_flag warned_;
  mutable std::once_flag tracer_made_;
  mutable std::optional<helm::Tracer> tracer_;
};

void require_dependencies(const helm::LocalChart& chart) {
  if (const auto missing = chart.files->missing_dependencies(); !missing.empty()) {
    throw Error("{} depends on the chart {}, which its charts/ lacks; run: helm dependency build {}",
                printable(chart.label), printable(missing[0]["name"].spelling()), printable(shell_quote(chart.label)));
  }
}

}  // namespace

void read_api_versions(helm::RenderRequest& installation, const SourceOptions& options) {
  if (installation.api_versions.empty() && installation.chart.files->mentions(".APIVersions")) {
    installation.api_versions = kube::Client(target_of(options)).api_versions();
  }
}

Source open_chart(helm::RenderRequest installation, bool as_installed) {
  require_dependencies(installation.chart);
  if (installation.release.empty()) {
    installation.release = "release-name";
  }
  if (installation.ns.empty()) {
    installation.ns = "default";
  }
  auto chart = std::make_shared<const HelmChart>(installation);
  if (!as_installed) {
    return {chart->render({}), {chart}};
  }
  installation.is_upgrade = false;
  return {HelmChart(std::move(installation)).render({}), {chart}};
}

void name_values_keys(const Source& source, std::vector<Finding>& findings) {
  // Each trace costs a few renders, so the findings that count go first and the rest may go without.
  constexpr std::size_t most_traces = 12;
  std::map<std::pair<const Object*, std::string>, std::string> traced;
  const auto name_key = [&](Finding& finding) {
    const auto object = std::ranges::find_if(source.manifests.objects, [&](const Object& candidate) {
      const auto ns = candidate.ns().empty() ? source.manifests.default_namespace : candidate.ns();
      return candidate.origin().rendered && candidate.kind() == finding.kind &&
             (finding.object == candidate.name() || finding.object == fmt::format("{}/{}", ns, candidate.name()));
    });
    if (object == source.manifests.objects.end()) {
      return;
    }
    const auto [slot, is_new] = traced.try_emplace({&*object, finding.path});
    for (const auto& chart : source.charts) {
      if (is_new && traced.size() <= most_traces && slot->second.empty() &&
          chart->release() == object->origin().release) {
        for (const auto& key : chart->trace(object->id(), Path::parse(finding.path))) {
          slot->second += (slot->second.empty() ? "" : ", ") + key.text();
        }
      }
    }
    finding.values_key = slot->second;
  };
  for (const bool counting : {true, false}) {
    for (auto& finding : findings) {
      if (!source.charts.empty() && !finding.path.empty() && finding.counts() == counting) {
        name_key(finding);
      }
    }
  }
}

}  // namespace belay::source
