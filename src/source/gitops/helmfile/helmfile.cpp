#include "source/gitops/helmfile/helmfile.hpp"

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "source/gitops/helmfile/build.hpp"
#include "source/gitops/helmfile/text.hpp"
#include "source/render/kustomize.hpp"

namespace belay::source {
namespace {

bool meets_helmfile_condition(const Node& spec, const Node& state) {
  const auto condition = spec["condition"].spelling();
  return condition.empty() || lower_case(condition) == "true" ||
         get(state["renderedvalues"], helm::dotted_path(condition)).is_true();
}

// Turns one release, as `helmfile build` prints it, into a unit. Throws an Error if helmfile would refuse it.
class HelmfileReleaseReader {
public:
  // `file` is the helmfile that defines it, and `whole` the unit of the one at the top.
  HelmfileReleaseReader(Unit& whole, std::string file, Node state, Node spec)
      : whole_(&whole),
        tree_(whole.repository->tree().get()),
        file_(std::move(file)),
        state_(std::move(state)),
        spec_(std::move(spec)),
        name_(spec_["name"].spelling()) {}

  Unit read(const std::string& environment, bool depends_on_variables) && {
    const auto ns = first_given({state_["namespace"], spec_["namespace"], "default"}).spelling();
    const auto id = fmt::format("release {}/{}", ns, name_);
    const auto context =
        first_given({state_["kubeContext"], spec_["kubeContext"], state_["environments"][environment]["kubeContext"],
                     state_["helmDefaults"]["kubeContext"]});
    // helmfile forgets a release that leaves its file. It uninstalls one only for `installed: false`.
    Unit unit{.repository = whole_->repository,
              .owner = {.type = Owner::Type::helm,
                        .id = id,
                        .name = id,
                        .cascades = false,
                        .is_uninstalled = spec_["installed"] == false},
              .file = tree_->label(file_),
              .destination = context.spelling(),
              .ns = ns};
    if (unit.owner.is_uninstalled) {
      return unit;
    }
    const auto api_versions = first_given({spec_["apiVersions"], state_["apiVersions"]});
    release_.installation = {.release = name_,
                             .ns = ns,
                             .kube_version = first_given({spec_["kubeVersion"], state_["kubeVersion"]}).spelling(),
                             .api_versions = mapped(api_versions.items(), &Node::spelling)};
    read_chart();
    read_values(release_.installation.values);
    read_patches();
    note_what_is_left(unit.tools().options().allows_exec);
    if (depends_on_variables) {
      note(spec_, "it depends on environment variables, which belay does not pass on");
    }
    add_to(unit);
    return unit;
  }

private:
  // helmfile also takes a kustomization or a folder of manifests for a chart.
  bool is_plain_folder() const {
    return release_.tree && tree_->is_folder(release_.path) && !tree_->is_chart(release_.path);
  }

  void add_to(Unit& unit) {
    try {
      if (is_plain_folder()) {
        add_folder(release_.path, unit);
      } else {
        add_release(unit, std::move(release_));
      }
    } catch (const Error& error) {
      unit.fail(error);
    }
    if (!unread_.empty()) {
      unit.depends_on(unread_parts_);
      unit.add_unread(
          join(unread_, "; "),
          "Check those parts yourself and accept this, or give --render a command that prints the manifests",
          unit.digest);
    }
  }

  // A part that is not read, if it has one.
  void note(const Node& part, const std::string& reason) {
    if (!part.is_empty()) {
      add_once(unread_, reason);
      unread_parts_ += to_json(part);
    }
  }

  static Node first_given(std::initializer_list<Node> choices) {
    const auto* found = std::ranges::find_if_not(choices, &Node::is_empty);
    return found == choices.end() ? Node() : *found;
  }

  const std::string& read_input(std::string_view relative) {
    const auto path = join_path(parent_path(file_), relative);
    if (!path || !tree_->is_file(*path)) {
      throw Error("release {} reads {}, which is not a file in the repository", name_, relative);
    }
    whole_->inputs.insert(*path);
    return tree_->read(*path);
  }

  void read_chart() {
    const auto chart = first_given({spec_["chart"], spec_["directory"]}).spelling();
    const auto path = join_path(parent_path(file_), chart);
    if (chart.empty() || (!path && !chart.contains("://"))) {
      throw Error("release {} names no chart, or one outside the repository", name_);
    }
    const auto slash = chart.find('/');
    if (!chart.contains("://") && (chart.starts_with('.') || slash == std::string::npos || tree_->exists(*path))) {
      release_.tree = whole_->repository->tree();
      release_.path = *path;
      return;
    }
    const auto version = spec_["version"].spelling();
    release_.remote = {.reference = chart, .version = version};
    for (const auto& repository : state_["repositories"].items()) {
      if (repository["name"].spelling() == chart.substr(0, slash)) {
        const auto url = repository["url"].spelling();
        const bool lacks_scheme = repository["oci"].is_true() && !url.starts_with("oci://");
        release_.remote =
            helm::RemoteChart::in_repository(lacks_scheme ? "oci://" + url : url, chart.substr(slash + 1), version);
      }
    }
  }

  void read_values(helm::Values& all) {
    for (const auto& values : spec_["values"].items()) {
      if (const auto* missing = values.find(missing_file_key)) {
        throw Error("release {} has the values file {}, which does not exist", name_, missing->text());
      }
      if (values.is_map()) {
        all.add(values);
      }
    }
    for (const std::string_view key : {"set", "setString"}) {
      for (const auto& item : spec_[key].items()) {
        const auto name = item["name"].spelling();
        if (!item["value"].is_empty()) {
          all.add_assignment(name, item["value"].spelling(), key == "setString");
        } else if (!item["file"].is_empty()) {
          all.add_assignment(name, read_input(item["file"].text()), true);
        }
        std::size_t index = 0;
        for (const auto& value : item["values"].items()) {
          if (index == 0) {
            all.add_assignments(name + "=null");  // a list replaces the one before it
          }
          all.add_assignment(fmt::format("{}[{}]", name, index++), value.spelling(), key == "setString");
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
        note(Node::list({text, state_["renderedvalues"]}), "belay does not render a patch file that is a template");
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
        note(transformer, "belay applies only the transformers that patch or set an image");
      }
    }
    if (!patches.empty() || !images.empty()) {
      release_.post_renderers = {Node::map({{"patches", Node::list(patches)}, {"images", Node::list(images)}})};
    }
  }

  void note_what_is_left(bool allows_exec) {
    const auto& values = release_.installation.values.tree();
    note(spec_["secrets"], "belay does not decrypt its secrets");
    if (state_["renderedvalues"][encrypted_secrets_key].is_true()) {
      note(state_["renderedvalues"]["sops"].with("read", false), "belay does not decrypt its environment's secrets");
    }
    if (const auto text = to_json(values); text.contains(skipped_lookup) || text.contains("\"ref+")) {
      note(values, "belay does not look up its ref+ values");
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
    if (is_plain_folder()) {
      note(values, "belay does not apply values to a directory that is not a chart");
      note(Node::list(release_.post_renderers), "belay does not apply patches to a directory that is not a chart");
    }
  }

  Unit* whole_;
  const Tree* tree_;
  std::string file_;
  Node state_;
  Node spec_;
  std::string name_;
  ChartRelease release_;
  std::vector<std::string> unread_;  // why the release is not all, if it is not
  std::string unread_parts_;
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

std::deque<Unit> read_helmfile_releases(const std::string& file, const std::string& environment, Unit& whole) {
  const auto& tree = *whole.repository->tree();
  auto& tools = whole.tools();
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
  std::deque<Unit> units;
  for (const auto& [state, spec] : entries) {
    const auto source = join_path(parent_path(file), state["source"].text());
    if (!source || !tree.is_file(*source)) {
      throw Error("it includes a helmfile that is not in the repository");
    }
    whole.inputs.insert(*source);
    const bool depends_on_variables = !contains(others, spec, &HelmfileEntry::spec);
    units.push_back(HelmfileReleaseReader(whole, *source, state, spec).read(environment, depends_on_variables));
  }
  return units;
}

}  // namespace

std::vector<std::string> helmfile_environments(const std::string& file, const Repository& repository) {
  const auto& tree = *repository.tree();
  auto& tools = repository.tools();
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
      Unit trial{&repository};
      read_helmfile_releases(file, "default", trial);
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

std::deque<Unit> read_helmfile_units(const std::string& file, const std::string& environment,
                                     const Repository& repository) {
  const auto& tree = *repository.tree();
  Unit whole{.repository = &repository,
             .owner = {.id = "files", .name = "helmfile " + tree.label(file)},
             .file = tree.label(file)};
  std::deque<Unit> units;
  try {
    whole.add_inputs(tree, helmfile_inputs(tree, file), parent_path(file));
    units = read_helmfile_releases(file, environment, whole);
  } catch (const Error& error) {
    whole.fail(error);
  }
  // Only where one environment spans several clusters do their contexts tell them apart.
  if (std::ranges::all_of(units, [&](const Unit& unit) { return unit.destination == units.front().destination; })) {
    for (auto& unit : units) {
      unit.destination.clear();
    }
  }
  units.push_front(std::move(whole));
  return units;
}

}  // namespace belay::source
