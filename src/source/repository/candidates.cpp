#include "source/repository/candidates.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/gitops/helmfile/text.hpp"
#include "source/render/command.hpp"
#include "source/render/kustomize.hpp"
#include "source/render/local_chart.hpp"

namespace belay::source {
namespace {

class CandidateFinder {
public:
  explicit CandidateFinder(const Repository& repository)
      : repository_(&repository),
        tree_(repository.tree().get()),
        files_(tree_->files_under(tree_->folder())),
        manifests_(find_manifest_files(*tree_, tree_->folder())) {}

  std::vector<Candidate> find() && {
    add_commands();
    add_helmfiles();
    add_kustomizations();
    add_charts();
    add_manifests();
    return std::move(found_);
  }

private:
  using Type = EntryPoint::Type;
  using Rank = Candidate::Rank;

  void add_commands() {
    Paths paths;
    if (repository_->tools().options().render_commands.empty()) {
      return;
    }
    for (const auto& file : files_) {
      for (auto path = file; paths.insert(path).second && path != tree_->folder();) {
        path = parent_path(path);
      }
    }
    for (const auto& path : paths) {
      if (find_render_command(*tree_, path, repository_->tools())) {
        const auto inside = tree_->files_under(path);
        found_.push_back({Type::command, Rank::command, path, inside.empty() ? path : inside.front()});
        claimed_.insert(inside.begin(), inside.end());
        claimed_.insert(path);
      }
    }
  }

  void add_helmfiles() {
    const Paths manifests(manifests_.begin(), manifests_.end());
    for (const auto& file : files_) {
      const bool may_be_one = file.ends_with(".gotmpl") || manifests.contains(file);
      if (may_be_one && !claimed_.contains(file) && (is_default_helmfile(file) || is_helmfile(*tree_, file))) {
        found_.push_back(
            {Type::helmfile, is_default_helmfile(file) ? Rank::helmfile : Rank::other_helmfile, file, file});
        claimed_.insert(file);
      }
    }
    Paths included;
    for (const auto& candidate : found_) {
      if (candidate.type == Type::helmfile) {
        auto inputs = helmfile_inputs(*tree_, candidate.path);
        inputs.erase(candidate.path);
        included.merge(inputs);
      }
    }
    // One that another may include waits for that one's round.
    for (auto& candidate : found_) {
      if (candidate.type == Type::helmfile && included.contains(candidate.file)) {
        candidate.rank = Rank::other_helmfile;
      }
    }
  }

  // Only those that no other builds on.
  void add_kustomizations() {
    std::map<std::string, Paths> inputs;
    Paths built_on;
    for (const auto& file : files_) {
      const auto folder = parent_path(file);
      if (lower_case(file_name(file)).starts_with("kustomization") && find_kustomization(*tree_, folder) == file &&
          !claimed_.contains(file) && !file.contains("/templates/") && definitions_in({file}).empty()) {
        inputs[file] = kustomization_inputs(*tree_, folder);
        std::ranges::copy_if(inputs[file], std::inserter(built_on, built_on.end()),
                             [&](const std::string& input) { return input != file; });
      }
    }
    for (const auto& [file, own] : inputs) {
      claimed_.insert(own.begin(), own.end());
      claimed_.insert(file);
      if (!built_on.contains(file) && !tree_->read(file).contains("kind: Component")) {
        add_with_definitions({Type::kustomization, Rank::plain, parent_path(file), file}, own);
      }
    }
  }

  void add_charts() {
    std::vector<std::string> charts;
    Paths dependencies;
    for (const auto& file : files_) {
      const auto folder = parent_path(file);
      if (file_name(file) == "Chart.yaml" && !claimed_.contains(file)) {
        charts.push_back(folder);
        std::ranges::copy_if(chart_inputs(*tree_, folder), std::inserter(dependencies, dependencies.end()),
                             [&](const std::string& input) { return input != file; });
      }
    }
    for (const auto& folder : charts) {
      const auto file = child_path(folder, "Chart.yaml");
      if (dependencies.contains(file) || tree_->read(file).contains("type: library")) {
        continue;
      }
      auto variants = tree_->list(folder);
      std::erase_if(variants, [](const std::string& path) {
        return !matches_path_glob(file_name(path), "values[-.]*.{yaml,yml}");
      });
      const bool deploys = may_define_units({.tree = repository_->tree(), .path = folder});
      // A chart of Applications with values for each environment is not meant to go without them.
      if (!deploys || variants.empty()) {
        variants.insert(variants.begin(), file);
      }
      for (const auto& variant : variants) {
        found_.push_back({Type::chart, deploys ? Rank::deploying_chart : Rank::chart, folder, variant});
      }
    }
  }

  void add_manifests() {
    for (const auto& file : manifests_) {
      if (!claimed_.contains(file) && may_be_manifest(file)) {
        add_with_definitions({Type::manifests, Rank::plain, file, file}, {file});
      }
    }
  }

  // A repository holds many files that are broken as YAML and never meant for a cluster, such as templates. A folder of
  // nothing but manifests has no such excuse.
  bool may_be_manifest(const std::string& file) const {
    try {
      return !read_manifest(*tree_, file).empty();
    } catch (const Error&) {
      const bool is_plain_folder = claimed_.empty() && repository_->tools().options().base_branch.empty();
      return !tree_->is_file(file) ? is_plain_folder : is_plain_folder || tree_->read(file).contains("apiVersion");
    }
  }

  void add_with_definitions(Candidate candidate, const Paths& files) {
    static const auto path_fields = mapped(
        std::array{"spec.path", "spec.source.path", "spec.sources[].path", "spec.generators[].git.directories[].path"},
        Path::parse);
    for (const auto& definition : definitions_in(files)) {
      const bool is_release = definition.kind() == "HelmRelease";
      candidate.rank = std::min(candidate.rank, is_release ? Rank::deploys_charts : Rank::deploys_folders);
      for (const auto& pattern : path_fields) {
        for (const auto& field : expand(definition.root(), pattern)) {
          auto written = get(definition.root(), field).spelling();
          if (const auto wildcard = written.find_first_of("*{$"); wildcard != std::string::npos) {
            written = parent_path(written.substr(0, wildcard + 1));
          }
          if (const auto folder = repository_->checkout("", "", written).path) {
            add_once(candidate.named_folders, *folder);
          }
        }
      }
    }
    found_.push_back(std::move(candidate));
  }

  std::vector<Object> definitions_in(const Paths& files) const {
    std::vector<Object> definitions;
    for (const auto& file : files) {
      if (has_manifest_extension(file)) {
        std::ranges::copy_if(read_manifest_if_valid(*tree_, file), std::back_inserter(definitions), defines_unit);
      }
    }
    return definitions;
  }

  const Repository* repository_;
  const Tree* tree_;
  std::vector<std::string> files_;
  std::vector<std::string> manifests_;
  Paths claimed_;  // files that belong to a candidate already
  std::vector<Candidate> found_;
};

}  // namespace

std::vector<Candidate> find_candidates(const Repository& repository) { return CandidateFinder(repository).find(); }

}  // namespace belay::source
