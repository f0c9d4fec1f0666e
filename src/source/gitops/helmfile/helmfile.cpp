#include "source/gitops/helmfile/helmfile.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "source/gitops/helmfile/build.hpp"
#include "source/gitops/helmfile/text.hpp"
#include "system/digest.hpp"

namespace belay::source {
namespace {

void add_unread_part(HelmfileRelease& release, std::string_view reason, const Node& part) {
  if (!release.unread.contains(reason)) {
    release.unread += fmt::format("{}{}", release.unread.empty() ? "" : "; ", reason);
  }
  release.unread_digest = system::sha256(release.unread_digest + to_json(part));
}

bool meets_helmfile_condition(const Node& spec, const Node& state) {
  const auto condition = spec["condition"].spelling();
  if (condition.empty() || lower_case(condition) == "true") {
    return true;
  }
  const auto* value = &state["renderedvalues"];
  for (const auto key : split(condition, '.')) {
    value = &(*value)[key];
  }
  return value->is_true();
}

// Turns one release, as `helmfile build` prints it, into what Helm would be given.
class HelmfileReleaseReader {
public:
  HelmfileReleaseReader(const Tree& tree, std::string file, Node state, Node spec, Paths& inputs)
      : tree_(&tree), state_(std::move(state)), spec_(std::move(spec)), inputs_(&inputs) {
    release_.file = std::move(file);
  }

  HelmfileRelease read(const std::string& environment, bool allows_exec) && {
    release_.name = spec_["name"].spelling();
    release_.ns = first_given({state_["namespace"], spec_["namespace"]}).spelling();
    release_.context =
        first_given({state_["kubeContext"], spec_["kubeContext"], state_["environments"][environment]["kubeContext"],
                     state_["helmDefaults"]["kubeContext"]})
            .spelling();
    release_.is_installed = spec_["installed"].boolean().value_or(true);
    if (!release_.is_installed) {
      return std::move(release_);
    }
    release_.kube_version = first_given({spec_["kubeVersion"], state_["kubeVersion"]}).spelling();
    const auto api_versions = first_given({spec_["apiVersions"], state_["apiVersions"]});
    release_.api_versions = mapped(api_versions.items(), &Node::spelling);
    read_chart();
    read_values();
    read_patches();
    note_what_is_left(allows_exec);
    return std::move(release_);
  }

private:
  static Node first_given(std::initializer_list<Node> choices) {
    const auto* found = std::ranges::find_if_not(choices, &Node::is_empty);
    return found == choices.end() ? Node() : *found;
  }

  std::optional<std::string> path_of(std::string_view relative) const {
    return join_path(parent_path(release_.file), relative);
  }

  const std::string& read_input(std::string_view relative) {
    const auto path = path_of(relative);
    if (!path || !tree_->is_file(*path)) {
      throw Error("release {} reads {}, which is not a file in the repository", release_.name, relative);
    }
    inputs_->insert(*path);
    return tree_->read(*path);
  }

  void read_chart() {
    const auto chart = first_given({spec_["chart"], spec_["directory"]}).spelling();
    const auto path = path_of(chart);
    if (chart.empty() || (!path && !chart.contains("://"))) {
      throw Error("release {} names no chart, or one outside the repository", release_.name);
    }
    const auto slash = chart.find('/');
    if (!chart.contains("://") && (chart.starts_with('.') || slash == std::string::npos || tree_->exists(*path))) {
      release_.local_chart = path;
      return;
    }
    auto& remote = release_.remote_chart;
    remote = {.reference = chart, .version = spec_["version"].spelling()};
    for (const auto& repository : state_["repositories"].items()) {
      if (repository["name"].spelling() != chart.substr(0, slash)) {
        continue;
      }
      const auto url = repository["url"].spelling();
      remote.repository.clear();
      if (repository["oci"].is_true() || url.starts_with("oci://")) {
        remote.reference = "oci://" + replace_all(replace_all(url, "oci://", "") + chart.substr(slash), "//", "/");
      } else {
        remote.repository = url;
        remote.reference = chart.substr(slash + 1);
      }
    }
  }

  void read_values() {
    for (const auto& values : spec_["values"].items()) {
      if (const auto* missing = values.find(missing_file_key)) {
        throw Error("release {} has the values file {}, which does not exist", release_.name, missing->text());
      }
      if (values.is_map()) {
        release_.values.add(values);
      }
    }
    for (const std::string_view key : {"set", "setString"}) {
      for (const auto& item : spec_[key].items()) {
        const auto name = item["name"].spelling();
        if (!item["value"].is_empty()) {
          release_.values.add_assignment(name, item["value"].spelling(), key == "setString");
        } else if (!item["file"].is_empty()) {
          release_.values.add_assignment(name, read_input(item["file"].text()), true);
        }
        std::size_t index = 0;
        for (const auto& value : item["values"].items()) {
          if (index == 0) {
            release_.values.add_assignments(name + "=null");  // a list replaces the one before it
          }
          release_.values.add_assignment(fmt::format("{}[{}]", name, index++), value.spelling(), key == "setString");
        }
      }
    }
  }

  // Each entry is written inline or names a file.
  std::vector<Node> read_patch_list(std::string_view key) {
    std::vector<Node> patches;
    for (const auto& item : spec_[key].items()) {
      if (!item.is_string()) {
        patches.push_back(item);
      } else if (const auto& text = read_input(item.text()); item.text().ends_with(".gotmpl") && text.contains("{{")) {
        add_unread_part(release_, "belay does not render a patch file that is a template",
                        Node::list({text, state_["renderedvalues"]}));
      } else {
        append(patches, mapped(read_documents(text, item.text()), &Document::root));
      }
    }
    return patches;
  }

  void read_patches() {
    std::vector<Node> patches;
    const auto add = [&](const Node& patch, const Node& target) {
      const auto entry = Node::map({{"patch", patch.is_string() ? patch : Node(to_yaml(patch))}});
      patches.push_back(target.is_empty() ? entry : entry.with("target", target));
    };
    for (const auto& patch : read_patch_list("strategicMergePatches")) {
      add(patch, {});
    }
    for (const auto& patch : read_patch_list("jsonPatches")) {
      add(patch["path"].is_empty() ? patch["patch"] : Node(read_input(patch["path"].text())), patch["target"]);
    }
    std::vector<Node> images;
    for (const auto& transformer : read_patch_list("transformers")) {
      const auto kind = transformer["apiVersion"].text() == "builtin" ? transformer["kind"].text() : "";
      if (kind == "PatchTransformer" && !transformer["patch"].is_empty() && transformer["options"].is_empty()) {
        add(transformer["patch"], transformer["target"]);
      } else if (kind == "ImageTagTransformer" && transformer["fieldSpecs"].is_empty()) {
        images.push_back(transformer["imageTag"]);
      } else {
        add_unread_part(release_, "belay applies only the transformers that patch or set an image", transformer);
      }
    }
    if (!patches.empty() || !images.empty()) {
      release_.kustomization = Node::map({{"patches", Node::list(patches)}, {"images", Node::list(images)}});
    }
  }

  void note_what_is_left(bool allows_exec) {
    const auto note = [&](const Node& part, std::string_view reason) {
      if (!part.is_empty()) {
        add_unread_part(release_, reason, part);
      }
    };
    note(spec_["secrets"], "belay does not decrypt its secrets");
    if (state_["renderedvalues"][encrypted_secrets_key].is_true()) {
      note(state_["renderedvalues"]["sops"].with("read", false), "belay does not decrypt its environment's secrets");
    }
    if (const auto text = to_json(release_.values.tree()); text.contains(skipped_lookup) || text.contains("\"ref+")) {
      note(release_.values.tree(), "belay does not look up its ref+ values");
    }
    for (const auto* owner : {&state_, &spec_}) {
      for (const auto& hook : (*owner)["hooks"].items()) {
        if (!allows_exec || (owner == &spec_ && contains(hook["events"].items(), Node("prepare")))) {
          note(hook, allows_exec ? "belay does not read what its prepare hooks write" : "belay does not run its hooks");
        }
      }
    }
    note(first_given({spec_["postRenderer"], state_["helmDefaults"]["postRenderer"]}),
         "belay does not run its post-renderer");
    note(spec_["dependencies"], "belay does not add the dependencies that it gives its chart");
    note(spec_["forceNamespace"], "belay does not apply its forceNamespace");
    if (const auto& folder = release_.local_chart;
        folder && tree_->is_folder(*folder) && !tree_->is_file(*join_path(*folder, "Chart.yaml"))) {
      note(release_.values.tree(), "belay does not apply values to a directory that is not a chart");
      note(release_.kustomization, "belay does not apply patches to a directory that is not a chart");
    }
  }

  const Tree* tree_;
  Node state_;
  Node spec_;
  Paths* inputs_;
  HelmfileRelease release_;
};

struct HelmfileEntry {
  Node state;
  Node spec;

  std::string id() const { return spec["namespace"].spelling() + "/" + spec["name"].spelling(); }
};

// The releases of a build whose conditions hold. Helm keeps one list of repositories, so each state gets them all.
std::vector<HelmfileEntry> helmfile_entries(const std::vector<Document>& states) {
  std::vector<Node> repositories;
  for (const auto& state : states) {
    std::ranges::copy(state.root["repositories"].items(), std::back_inserter(repositories));
  }
  std::vector<HelmfileEntry> entries;
  for (const auto& state : states) {
    auto own_last = repositories;
    std::ranges::copy(state.root["repositories"].items(), std::back_inserter(own_last));
    for (const auto& spec : state.root["releases"].items()) {
      if (meets_helmfile_condition(spec, state.root)) {
        entries.push_back({state.root.with("repositories", Node::list(own_last)), spec});
      }
    }
  }
  return entries;
}

// Environment variables are not passed on, so one that is required gets a placeholder.
HelmfileBuild plan_helmfile_build(const Tree& tree, const std::string& file, const std::string& environment,
                                  const RenderTools& tools) {
  HelmfileBuild build{.file = file, .environment = environment, .inputs = helmfile_inputs(tree, file)};
  if (!tools.options().allows_exec) {
    for (const auto& [name, is_required] : template_variables(tree, build.inputs)) {
      build.variables[name] = is_required ? "unset" : "";
    }
  }
  return build;
}

// A release that comes out otherwise here depends on an environment variable.
std::vector<HelmfileEntry> run_helmfile_with_other_variables(const Tree& tree, HelmfileBuild build,
                                                             RenderTools& tools) {
  for (auto& [name, value] : build.variables) {
    value = "other";
  }
  try {
    return helmfile_entries(run_helmfile_build(tree, build, tools));
  } catch (const Error&) {
    return {};  // then any of them may depend on one
  }
}

}  // namespace

std::vector<std::string> helmfile_environments(const Tree& tree, const std::string& file, RenderTools& tools) {
  const auto written = written_environments(tree, file);
  Paths names;
  for (const auto& entry : written.entries()) {
    names.emplace(entry.key.view());
  }
  const bool has_computed_names = std::erase_if(names, [](const std::string& name) { return name.contains('*'); }) > 0;
  // Beside others, a `default` with no values is often there only to stop a run that names no environment.
  const bool may_be_unused = names.size() > 1 && names.contains("default") && written["default"]["values"].is_empty() &&
                             written["default"]["secrets"].is_empty();
  if (has_computed_names || may_be_unused) {
    try {
      for (const auto& state : run_helmfile_build(tree, plan_helmfile_build(tree, file, "default", tools), tools)) {
        for (const auto& entry : state.root["environments"].entries()) {
          names.emplace(entry.key.view());
        }
      }
      evaluate_helmfile(tree, file, "default", tools);
    } catch (const Error&) {
      if (has_computed_names) {
        names.insert("default");  // evaluating it reports the cause
      } else {
        names.erase("default");
      }
    }
  }
  if (names.empty()) {
    return {"default"};
  }
  return {names.begin(), names.end()};
}

HelmfileState evaluate_helmfile(const Tree& tree, const std::string& file, const std::string& environment,
                                RenderTools& tools) {
  const auto build = plan_helmfile_build(tree, file, environment, tools);
  auto entries = helmfile_entries(run_helmfile_build(tree, build, tools));
  auto others = build.variables.empty() ? entries : run_helmfile_with_other_variables(tree, build, tools);
  // One that a variable switches on may well be deployed.
  for (auto& other : others) {
    if (auto* own = find_by(entries, other.id(), &HelmfileEntry::id); own == nullptr) {
      entries.push_back(std::exchange(other, {}));
    } else if (!build.variables.empty() && own->spec["installed"] == Node(false) && other.spec["installed"].is_true()) {
      *own = std::exchange(other, {});
    }
  }
  HelmfileState result{.inputs = build.inputs};
  for (const auto& [state, spec] : entries) {
    const auto source = join_path(parent_path(file), state["source"].text());
    if (!source || !tree.is_file(*source)) {
      throw Error("it includes a helmfile that is not in the repository");
    }
    result.inputs.insert(*source);
    auto release =
        HelmfileReleaseReader(tree, *source, state, spec, result.inputs).read(environment, tools.options().allows_exec);
    if (!contains(others, spec, &HelmfileEntry::spec)) {
      add_unread_part(release, "it depends on environment variables, which belay does not pass on", spec);
    }
    result.releases.push_back(std::move(release));
  }
  return result;
}

}  // namespace belay::source
