#include "source/render/local_chart.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "system/digest.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view file_scheme = "file://";

Node read_chart_file(const Tree& tree, const std::string& folder, std::string_view name) {
  const auto path = *join_path(folder, name);
  if (!tree.is_file(path) || tree.documents(path).empty()) {
    return {};
  }
  return tree.documents(path).front().root;
}

// Charts of Helm 2 list them in a file of their own.
std::string_view dependencies_file(const Tree& tree, const std::string& folder) {
  return tree.is_file(*join_path(folder, "requirements.yaml")) ? "requirements.yaml" : "Chart.yaml";
}

std::optional<std::string> folder_of_dependency(const Tree& tree, const std::string& folder, const Node& dependency) {
  const auto repository = dependency["repository"].text();
  if (!repository.starts_with(file_scheme)) {
    return std::nullopt;
  }
  const auto path = join_path(folder, repository.substr(file_scheme.size()));
  return path && tree.is_folder(*path) ? tree.resolve(*path) : std::nullopt;
}

// Other files, such as the values of each environment, count only if a template can read them.
Paths own_chart_files(const Tree& tree, const std::string& folder) {
  Paths rendered;
  Paths all;
  for (const auto& file : tree.files_under(folder)) {
    all.insert(file);
    const auto inside = "/" + relative_path(file, folder);
    const auto name = file_name(file);
    if (inside.contains("/templates/") || inside.contains("/crds/") || name.starts_with("Chart.") ||
        name.starts_with("requirements.") || name == "values.yaml" || name == "values.schema.json" ||
        name == ".helmignore" || name.ends_with(".tgz")) {
      rendered.insert(file);
    }
  }
  tree.prefetch(rendered);
  const bool reads_files = std::ranges::any_of(rendered, [&](const std::string& file) {
    return !file.ends_with(".tgz") && tree.is_file(file) && tree.read(file).contains(".Files");
  });
  if (!reads_files) {
    return rendered;
  }
  std::erase_if(all, [&](const std::string& file) {
    return parent_path(file) == folder && file_name(file).starts_with("values-");
  });
  return all;
}

void collect_chart_inputs(const Tree& tree, const std::string& folder, Paths& seen, Paths& inputs) {
  if (!seen.insert(folder).second) {
    return;
  }
  inputs.merge(own_chart_files(tree, folder));
  Node listed;
  try {
    listed = read_chart_file(tree, folder, dependencies_file(tree, folder));
  } catch (const Error&) {
    return;  // building the chart reports it
  }
  for (const auto& dependency : listed["dependencies"].items()) {
    if (const auto other = folder_of_dependency(tree, folder, dependency)) {
      collect_chart_inputs(tree, *other, seen, inputs);
    }
  }
}

helm::RemoteChart remote_dependency(const Node& dependency, const Node& lock) {
  const auto name = dependency["name"].spelling();
  auto repository = dependency["repository"].spelling();
  auto version = dependency["version"].spelling();
  const bool is_range = version.find_first_of("^~<>=*xX ") != std::string::npos;
  for (const auto& locked : lock["dependencies"].items()) {
    if (is_range && locked["name"] == dependency["name"]) {
      version = locked["version"].spelling();
    }
  }
  if (repository.starts_with("oci://")) {
    return {.reference = fmt::format("{}{}{}", repository, repository.ends_with('/') ? "" : "/", name),
            .version = version};
  }
  for (const std::string_view mark : {"@", "alias:"}) {
    if (repository.starts_with(mark)) {
      return {.reference = fmt::format("{}/{}", repository.substr(mark.size()), name), .version = version};
    }
  }
  return {.repository = std::move(repository), .reference = name, .version = version};
}

class ChartBuilder {
public:
  ChartBuilder(const Tree& tree, RenderTools& tools) : tree_(&tree), tools_(&tools) {}

  // `prefix` is where the chart's values stand in those of the top chart.
  void build(const std::string& folder, const fs::path& copy, const Path& prefix) {
    if (!building_.insert(folder).second) {
      throw Error("the chart {} depends on itself", printable(tree_->label(folder)));
    }
    for (const auto& file : own_chart_files(*tree_, folder)) {
      if (tree_->is_file(file)) {
        system::write_scratch_file(copy / relative_path(file, folder), tree_->read(file));
      }
    }
    const auto lacking = helm::ChartFiles::read(copy, tree_->label(folder)).missing_dependencies();
    const auto list_file = dependencies_file(*tree_, folder);
    const auto listed = read_chart_file(*tree_, folder, list_file);
    std::vector<Node> kept;
    for (const auto& dependency : listed["dependencies"].items()) {
      if (std::ranges::count(lacking, dependency) == 0 || add_dependency(folder, copy, prefix, dependency)) {
        kept.push_back(dependency);
      }
    }
    if (kept.size() < listed["dependencies"].items().size()) {
      system::write_scratch_file(copy / list_file, to_yaml(listed.with("dependencies", Node::list(kept))));
    }
    building_.erase(folder);
  }

  std::vector<MissingDependency> missing;
  std::string fetched;  // the digests of the archives

private:
  // False if it has to be left out.
  bool add_dependency(const std::string& folder, const fs::path& copy, const Path& prefix, const Node& dependency) {
    const auto key = dependency["alias"].is_empty() ? dependency["name"].spelling() : dependency["alias"].spelling();
    const auto place = copy / "charts" / system::sha256(to_json(dependency["name"]) + to_json(dependency["version"]));
    if (const auto local = folder_of_dependency(*tree_, folder, dependency)) {
      if (!fs::exists(place)) {
        build(*local, place, prefix.key(key));
      }
      return true;
    }
    const auto repository = dependency["repository"].text();
    if (repository.empty() || repository.starts_with(file_scheme)) {
      throw Error("{} depends on the chart {}, which is not in the repository", printable(tree_->label(folder)),
                  printable(dependency["name"].spelling()));
    }
    const auto remote = remote_dependency(dependency, read_chart_file(*tree_, folder, "Chart.lock"));
    try {
      const auto archive = system::read_file(tools_->charts().fetch(remote).path);
      system::write_scratch_file(place.native() + ".tgz", archive);
      fetched += system::sha256(archive);
      return true;
    } catch (const Error& error) {
      missing.push_back({remote, prefix, key, dependency, error.what()});
      return false;
    }
  }

  const Tree* tree_;
  RenderTools* tools_;
  Paths building_;
};

}  // namespace

Paths chart_inputs(const Tree& tree, const std::string& folder) {
  if (tree.is_file(folder)) {
    return {folder};
  }
  Paths seen;
  Paths inputs;
  collect_chart_inputs(tree, folder, seen, inputs);
  return inputs;
}

std::string chart_digest(const Tree& tree, const std::string& folder) {
  return tree.digest(chart_inputs(tree, folder), folder);
}

const BuiltChart& build_chart(const Tree& tree, const std::string& folder, RenderTools& tools) {
  const auto digest = chart_digest(tree, folder);
  const auto label = tree.label(folder);
  return tools.built_charts().get(digest + label, [&] {
    const auto scratch = std::make_shared<system::TemporaryFolder>();
    auto copy = scratch->path() / "chart";
    ChartBuilder builder(tree, tools);
    if (tree.is_file(folder)) {
      copy += ".tgz";
      system::write_scratch_file(copy, tree.read(folder));
    } else {
      builder.build(folder, copy, {});
    }
    return BuiltChart{.chart = helm::LocalChart::open(copy, label, scratch),
                      .digest = system::sha256(digest + builder.fetched),
                      .missing = std::move(builder.missing)};
  });
}

}  // namespace belay::source
