#include "source/render/kustomize_files.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/path.hpp"
#include "source/render/kustomize.hpp"
#include "source/render/local_chart.hpp"

namespace belay::source {
namespace {

bool is_remote_resource(std::string_view entry) {
  const auto first = entry.substr(0, entry.find('/'));
  const bool starts_with_host = first.contains('.') && !first.starts_with('.') && entry.contains('/');
  return entry.contains("://") || entry.starts_with("git@") || starts_with_host;
}

bool is_inline_yaml(std::string_view entry) { return entry.contains('\n') || entry.starts_with('{'); }

// The built-in Helm plugin would fetch a chart, and the others are programs.
bool is_harmless_plugin(const Document& document) {
  return document.root["apiVersion"].text() == "builtin" &&
         document.root["kind"].text() != "HelmChartInflationGenerator";
}

class KustomizationFollower {
public:
  KustomizationFollower(const Tree& tree, bool keeps_plugins) : tree_(&tree), keeps_plugins_(keeps_plugins) {}

  void follow(const std::string& folder, Node kustomization) {
    const auto file = find_kustomization(*tree_, folder).value_or(child_path(folder, "kustomization.yaml"));
    if (!files.kustomizations.emplace(file, kustomization).second) {
      return;
    }
    for (const auto* key : {"resources", "bases", "components"}) {
      kustomization = filtered(kustomization, key, [&](const Node& entry) { return add_resource(file, key, entry); });
    }
    for (const auto* key : {"generators", "transformers", "validators"}) {
      kustomization = filtered(kustomization, key, [&](const Node& entry) { return add_plugin(file, key, entry); });
    }
    add_named_files(folder, kustomization, files.others);
    for (const auto& entry : kustomization["helmCharts"].items()) {
      add_chart(file, entry.with("helmGlobals", kustomization["helmGlobals"]));
    }
    for (const auto& entry : kustomization["helmChartInflationGenerator"].items()) {
      files.outside.push_back({OutsideEntry::Type::generator, file, entry, tree_->file_set(folder)});
    }
    files.kustomizations[file] =
        kustomization.without("helmCharts").without("helmGlobals").without("helmChartInflationGenerator");
  }

  KustomizeFiles files;

private:
  // `keep` gives what is to stand in an entry's place, or nothing.
  template <typename Keep>
  Node filtered(const Node& kustomization, std::string_view key, Keep keep) {
    std::vector<Node> kept;
    for (const auto& entry : kustomization[key].items()) {
      try {
        if (const auto replacement = keep(entry)) {
          kept.push_back(*replacement);
        }
      } catch (const Error& error) {
        note(error.what());
      }
    }
    return kustomization[key].is_list() ? kustomization.with(key, Node::list(kept)) : kustomization;
  }

  void note(const std::string& error) {
    if (files.error.empty()) {
      files.error = error;
    }
  }

  std::optional<Node> add_resource(const std::string& file, std::string_view key, const Node& entry) {
    const auto folder = parent_path(file);
    const auto path = join_path(folder, entry.spelling());
    if (path && tree_->is_file(*path)) {
      files.resources.insert(*path);
      return entry;
    }
    if (path && tree_->is_folder(*path)) {
      const auto target = *tree_->resolve(*path);
      const auto inner = find_kustomization(*tree_, target);
      if (!inner) {
        throw Error("{} lists {}, which has no kustomization", printable(tree_->label(file)), printable(entry.text()));
      }
      files.others.insert(*inner);
      follow(target, read_kustomization(*tree_, target));
      return relative_path(target, folder);
    }
    if (is_remote_resource(entry.text())) {
      const auto type = key == "components" ? OutsideEntry::Type::transformer : OutsideEntry::Type::remote_resource;
      files.outside.push_back({type, file, entry});
      return std::nullopt;
    }
    if (path) {
      files.resources.insert(*path);
    }
    throw Error("{} lists {}, which is not in the source", printable(tree_->label(file)), printable(entry.spelling()));
  }

  std::optional<Node> add_plugin(const std::string& file, std::string_view key, const Node& entry) {
    const auto folder = parent_path(file);
    const auto path = is_inline_yaml(entry.text()) ? std::nullopt : join_path(folder, entry.spelling());
    Paths read;
    std::vector<Document> configurations;
    if (path && tree_->is_file(*path)) {
      read.insert(*path);
      configurations = tree_->documents(*path);
    } else if (is_inline_yaml(entry.text())) {
      configurations = read_documents(entry.text(), tree_->label(file));
    } else if (path && tree_->is_folder(*path)) {
      configurations = read_plugin_folder(*path, read);
    }
    for (const auto& configuration : configurations) {
      add_named_files(folder, configuration.root, read);
    }
    const bool is_harmless = !configurations.empty() && std::ranges::all_of(configurations, is_harmless_plugin);
    if (is_harmless || keeps_plugins_) {
      files.others.merge(read);
      return entry;
    }
    if (key != "validators") {
      const auto type = key == "generators" ? OutsideEntry::Type::generator : OutsideEntry::Type::transformer;
      files.outside.push_back({type, file, entry, std::move(read)});
    }
    return std::nullopt;
  }

  // Only a plain list of files, since anything more could rewrite the configurations after they were checked.
  std::vector<Document> read_plugin_folder(const std::string& folder, Paths& read) const {
    read = tree_->file_set(folder);
    const auto kustomization = read_kustomization(*tree_, folder);
    std::vector<Document> configurations;
    if (!kustomization.without("apiVersion").without("kind").without("resources").is_empty()) {
      return {};
    }
    for (const auto& resource : kustomization["resources"].items()) {
      const auto path = join_path(folder, resource.spelling());
      if (!path || !read.contains(*path)) {
        return {};
      }
      std::ranges::copy(tree_->documents(*path), std::back_inserter(configurations));
    }
    return configurations;
  }

  void add_named_files(const std::string& folder, const Node& configuration, Paths& into) {
    static const auto file_fields =
        mapped(tools_table("kustomizeFileFields").items(), [](const Node& field) { return Path::parse(field.text()); });
    for (const auto& pattern : file_fields) {
      for (const auto& field : expand(configuration, pattern)) {
        auto name = get(configuration, field).text();
        if (name.empty() || is_inline_yaml(name)) {
          continue;
        }
        if (field.text().contains("files[")) {
          name.remove_prefix(name.find('=') + 1);  // KEY=FILE
        }
        add_named_file(folder, name, into);
      }
    }
  }

  void add_named_file(const std::string& folder, std::string_view name, Paths& into) {
    const auto path = name.contains("://") ? std::nullopt : join_path(folder, name);
    if (path) {
      into.insert(*path);
    } else {
      note(fmt::format("the kustomization in {} names a file outside the repository", printable(tree_->label(folder))));
    }
  }

  void add_chart(const std::string& file, const Node& entry) {
    const auto folder = parent_path(file);
    Paths read;
    if (const auto chart = find_inflated_chart(*tree_, folder, entry)) {
      read = chart_inputs(*tree_, *chart);
    }
    if (!entry["valuesFile"].is_empty()) {
      add_named_file(folder, entry["valuesFile"].text(), read);
    }
    for (const auto& name : entry["additionalValuesFiles"].items()) {
      add_named_file(folder, name.text(), read);
    }
    files.outside.push_back({OutsideEntry::Type::helm_chart, file, entry, read});
  }

  const Tree* tree_;
  bool keeps_plugins_;
};

}  // namespace

Paths KustomizeFiles::all() const {
  auto paths = resources;
  paths.insert(others.begin(), others.end());
  for (const auto& [path, kustomization] : kustomizations) {
    paths.insert(path);
  }
  for (const auto& entry : outside) {
    paths.insert(entry.files.begin(), entry.files.end());
  }
  return paths;
}

KustomizeFiles follow_kustomization(const Tree& tree, const std::string& folder, const Node& kustomization,
                                    bool keeps_plugins) {
  KustomizationFollower follower(tree, keeps_plugins);
  follower.follow(folder, kustomization);
  return std::move(follower.files);
}

std::optional<std::string> find_inflated_chart(const Tree& tree, const std::string& folder, const Node& entry) {
  const auto& home = entry["helmGlobals"]["chartHome"];
  auto relative = home.is_empty() ? "charts" : home.spelling();
  const auto name = entry["name"].spelling();
  if (!entry["repo"].is_empty() && !entry["version"].is_empty()) {
    relative += fmt::format("/{}-{}", name, entry["version"].spelling());
  }
  const auto path = join_path(folder, relative + "/" + name);
  return path && tree.is_chart(*path) ? path : std::nullopt;
}

}  // namespace belay::source
