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

// Charts of Helm 2 list them in a file of their own.
std::string dependencies_file(const Tree& tree, const std::string& folder) {
  const auto old = child_path(folder, "requirements.yaml");
  return tree.is_file(old) ? old : child_path(folder, "Chart.yaml");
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
  auto all = tree.file_set(folder);
  for (const auto& file : all) {
    const auto inside = "/" + relative_path(file, folder);
    const auto name = file_name(file);
    if (inside.contains("/templates/") || inside.contains("/crds/") || name.starts_with("Chart.") ||
        name.starts_with("requirements.") || name == "values.yaml" || name == "values.schema.json" ||
        name == ".helmignore" || name.ends_with(".tgz")) {
      rendered.insert(file);
    }
  }
  tree.prefetch(rendered);
  const auto is_mentioned = [&](std::string_view text) {
    return std::ranges::any_of(rendered, [&](const std::string& file) {
      return !file.ends_with(".tgz") && tree.is_file(file) && tree.read(file).contains(text);
    });
  };
  if (!is_mentioned(".Files")) {
    return rendered;
  }
  if (is_mentioned("\"values-")) {
    return all;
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
    listed = tree.first_document(dependencies_file(tree, folder));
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
  const auto repository = dependency["repository"].spelling();
  auto version = dependency["version"].spelling();
  const bool is_range = version.find_first_of("^~<>=*xX ") != std::string::npos;
  for (const auto& locked : lock["dependencies"].items()) {
    if (is_range && locked["name"] == dependency["name"]) {
      version = locked["version"].spelling();
    }
  }
  for (const std::string_view mark : {"@", "alias:"}) {
    if (repository.starts_with(mark)) {
      return {.reference = fmt::format("{}/{}", repository.substr(mark.size()), name), .version = version};
    }
  }
  return helm::RemoteChart::in_repository(repository, name, version);
}

class ChartBuilder {
public:
  ChartBuilder(const Tree& tree, RenderTools& tools, bool copies_all)
      : tree_(&tree), tools_(&tools), copies_all_(copies_all) {}

  // The digest is of what was fetched.
  BuiltChart write(const std::string& path) && {
    if (tree_->is_file(path)) {
      return {helm::LocalChart::write_archive(tree_->read(path), tree_->label(path))};
    }
    const auto scratch = std::make_shared<system::TemporaryFolder>();
    build(path, scratch->path(), {});
    built_.chart = helm::LocalChart::open(scratch->path(), tree_->label(path), scratch);
    return std::move(built_);
  }

private:
  // `prefix` is where the chart's values stand in those of the top chart.
  void build(const std::string& folder, const fs::path& copy, const Path& prefix) {
    if (!building_.insert(folder).second) {
      throw Error("the chart {} depends on itself", printable(tree_->label(folder)));
    }
    const auto files = copies_all_ ? tree_->file_set(folder, true) : own_chart_files(*tree_, folder);
    tree_->prefetch(files);
    for (const auto& file : files) {
      if (tree_->is_file(file)) {
        system::write_scratch_file(copy / relative_path(file, folder), tree_->read(file));
      }
    }
    const auto lacking = helm::ChartFiles::read(copy, tree_->label(folder)).missing_dependencies();
    const auto list_file = dependencies_file(*tree_, folder);
    const auto listed = tree_->first_document(list_file);
    std::vector<Node> kept;
    for (const auto& dependency : listed["dependencies"].items()) {
      if (std::ranges::count(lacking, dependency) == 0 || add_dependency(folder, copy, prefix, dependency)) {
        kept.push_back(dependency);
      }
    }
    if (kept.size() < listed["dependencies"].items().size()) {
      system::write_scratch_file(copy / file_name(list_file), to_yaml(listed.with("dependencies", Node::list(kept))));
    }
    building_.erase(folder);
  }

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
    const auto remote = remote_dependency(dependency, tree_->first_document(child_path(folder, "Chart.lock")));
    try {
      const auto archive = system::read_file(tools_->charts().fetch(remote).path);
      system::write_scratch_file(place.native() + ".tgz", archive);
      built_.digest += system::sha256(archive);
      return true;
    } catch (const Error& error) {
      built_.missing.push_back({remote, prefix, key, dependency, error.what()});
      return false;
    }
  }

  const Tree* tree_;
  RenderTools* tools_;
  bool copies_all_;
  Paths building_;
  BuiltChart built_;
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
  return tools.built_charts().get(digest + tree.label(folder), [&] {
    auto built = ChartBuilder(tree, tools, false).write(folder);
    built.digest = system::sha256(digest + built.digest);
    return built;
  });
}

BuiltChart write_whole_chart(const Tree& tree, const std::string& folder, RenderTools& tools) {
  return ChartBuilder(tree, tools, true).write(folder);
}

}  // namespace belay::source
