#include "helm/chart.hpp"

#include <future>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "helm/cluster_reads.hpp"
#include "helm/lookup.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

// Where a key is itself random, the whole map is unstable.
std::vector<Path> unstable_paths(const Node& first, const Node& second) {
  std::vector<Path> paths;
  for (const auto& path : differences(first, second)) {
    const bool is_in_one = !path.empty() && (get(first, path).is_null() || get(second, path).is_null());
    add_once(paths, is_in_one ? path.first(path.size() - 1) : path);
  }
  return paths;
}

// Its place in the order finds an object even when its name is random.
const Object* twin_of(const std::vector<Object>& first, std::size_t index, const std::vector<Object>& second) {
  if (first.size() == second.size() && first[index].kind() == second[index].kind()) {
    return &second[index];
  }
  return find_by(second, first[index].id(), &Object::id);
}

// Two renders of one chart, which differ in its random values.
struct ChartRenders {
  std::vector<Object> first;
  std::vector<Object> second;
  bool saw_cluster = false;
  bool lacks_upgrade = false;  // it had to be rendered as an install
};

// The second render takes place at another time, so that a timestamp differs however coarse it is.
ChartRenders render_pair(const RenderRequest& request, const Node& overrides, bool on_server) {
  const auto render = [&](RenderRequest copy, int attempt) {
    if (attempt > 0) {
      copy.chart = copy.chart.write_copy_with_later_clock();
    }
    return on_server ? helm_dry_run(copy, overrides) : helm_template(copy, overrides, attempt);
  };
  auto again = std::async(request.renders_twice ? std::launch::async : std::launch::deferred, render, request, 1);
  auto first = render(request, 0);
  auto second = request.renders_twice ? again.get() : first;
  return {std::move(first), std::move(second), on_server};
}

// Many charts refuse an upgrade in which `lookup` finds no password. Those are rendered as an install.
ChartRenders render_offline(RenderRequest request, const Node& overrides) {
  const auto& files = *request.chart.files;
  request.is_upgrade = request.is_upgrade && (files.mentions("IsUpgrade") || files.mentions("IsInstall"));
  try {
    return render_pair(request, overrides, false);
  } catch (const Error&) {
    if (!request.is_upgrade || !files.mentions("lookup")) {
      throw;
    }
  }
  request.is_upgrade = false;
  auto renders = render_pair(request, overrides, false);
  renders.lacks_upgrade = true;
  return renders;
}

ChartRenders render_on_server(RenderRequest request, const Node& overrides) {
  auto renders = render_pair(request, overrides, true);
  if (request.chart.files->has_crds_folder()) {
    request.renders_twice = false;
    auto crds = render_offline(request, overrides).first;
    std::erase_if(crds, [](const Object& object) { return !object.origin().in_crds_folder; });
    renders.first.insert(renders.first.begin(), crds.begin(), crds.end());
    renders.second.insert(renders.second.begin(), crds.begin(), crds.end());
  }
  return renders;
}

ChartRenders run_helm(const RenderRequest& request, const Node& overrides, std::once_flag& warned) {
  if (!request.cluster || !reads_cluster(*request.chart.files)) {
    return render_offline(request, overrides);
  }
  try {
    return render_on_server(request, overrides);
  } catch (const Error& error) {
    auto renders = render_offline(request, overrides);
    std::call_once(warned, system::write_warning,
                   fmt::format("the server's dry run of {} failed, so it is rendered without the cluster: {}",
                               request.release, split(error.what(), '\n').front()));
    return renders;
  }
}

std::size_t hash_of_files(const ChartFiles& chart) {
  std::size_t hash = 0;
  for (const auto& [path, content] : chart.files) {
    hash = hash * 31 + std::hash<std::string>()(content);
  }
  for (const auto& inner : chart.bundled) {
    hash = hash * 31 + hash_of_files(inner);
  }
  return hash;
}

// The templates that may give other objects against a cluster than they did here.
std::set<std::string> unsettled_templates(const ChartFiles& files, const ChartRenders& renders) {
  std::set<std::string> templates;
  for (const auto& object : renders.first) {
    templates.insert(object.origin().file);
  }
  std::erase_if(templates, [&](const std::string& path) {
    return !depends_on_lookup(files, path) && !(renders.lacks_upgrade && depends_on_install(files, path));
  });
  return templates;
}

// Helm's path has the chart's name and its subcharts' aliases; one that the user can open has their folders.
std::string template_file(const LocalChart& chart, const std::string& named) {
  const auto place = chart.files->find_template(named);
  const auto inner = place.folder / place.file;
  if (std::error_code ignored; !std::filesystem::is_regular_file(chart.path / inner, ignored)) {
    return named;
  }
  return (chart.label / inner).lexically_normal();
}

}  // namespace

Chart::Chart(RenderRequest request) : request_(std::move(request)) {
  const auto& label = request_.chart.label;
  if (const auto missing = files().missing_dependencies(); !missing.empty()) {
    throw Error("{} depends on the chart {}, which its charts/ lacks; run: helm dependency build {}", printable(label),
                printable(missing[0]["name"].spelling()), printable(shell_quote(label)));
  }
  if (request_.release.empty()) {
    request_.release = "release-name";
  }
  if (request_.ns.empty()) {
    request_.ns = "default";
  }
}

Manifests Chart::render(const Node& overrides) const {
  const auto renders = run_helm(request_, overrides, warned_);
  std::optional<std::size_t> render_hash;  // if `lookup` will see a cluster that it did not see here
  std::set<std::string> unsettled;
  if (!renders.saw_cluster && request_.is_upgrade && files().mentions("lookup")) {
    render_hash = hash_of_files(files()) ^ given_values().hash();
    unsettled = unsettled_templates(files(), renders);
  }
  Manifests manifests{.name = request_.chart.label, .default_namespace = ns()};
  for (std::size_t i = 0; i < renders.first.size(); ++i) {
    const auto& object = renders.first[i];
    const auto& path = object.origin().file;
    const auto* twin = twin_of(renders.first, i, renders.second);
    auto origin = std::make_shared<Origin>(object.origin());
    origin->owner = request_.owner;
    origin->file = template_file(request_.chart, path);
    origin->in_crds_folder = origin->in_crds_folder && request_.crds == RenderRequest::Crds::installed_once;
    origin->unstable = unstable_paths(object.root(), twin ? twin->root() : Node());
    origin->looks_up = !renders.saw_cluster && !origin->unstable.empty() && files().calls_lookup(path);
    if (unsettled.contains(path)) {
      origin->unsettled_render = render_hash;
    }
    manifests.objects.emplace_back(object.root(), std::move(origin));
  }
  settle_lookups(manifests.objects, request_, overrides, request_.renders_twice ? render_hash : std::nullopt);
  return manifests;
}

std::vector<Path> Chart::trace(const ObjectId& object, const Path& field) const {
  const std::scoped_lock lock(tracing_);
  if (!tracer_) {
    tracer_.emplace(request_);
  }
  const auto question = fmt::format("{}/{}/{}/{} {}", object.group, object.kind, object.ns, object.name, field.text());
  if (!traced_.contains(question)) {
    traced_.emplace(question, tracer_->trace(object, field));
  }
  return traced_.at(question);
}

}  // namespace belay::helm
