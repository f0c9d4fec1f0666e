#include "source/gitops/argo/application.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/image.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/render/command.hpp"
#include "source/render/kustomize.hpp"

namespace belay::source {
namespace {

// In `include` and `exclude`, `*` matches across folders.
bool matches_argo_pattern(std::string_view path, std::string_view pattern) {
  return matches_path_glob(path, replace_all(replace_all(pattern, "**", "*"), "*", "**"));
}

// `NAME=NEW_NAME:TAG`, `NAME:TAG` or `NAME@DIGEST`, as `kustomize edit set image` takes it.
Node as_kustomize_image(const Node& written) {
  const auto text = written.text();
  const auto image = Image::parse(text.substr(text.find('=') + 1));
  auto entry = Node::map({{"name", text.contains('=') ? text.substr(0, text.find('=')) : image.repository}});
  for (const auto& [key, value] : {std::pair("newName", text.contains('=') ? image.repository : ""),
                                   {"newTag", image.tag},
                                   {"digest", image.digest}}) {
    if (!value.empty()) {
      entry = entry.with(key, value);
    }
  }
  return entry;
}

Node with_argo_options(Node kustomization, const Node& options) {
  if (options["commonAnnotations"].is_map()) {
    kustomization = helm::merge_values(kustomization, Node::map({{"commonAnnotations", options["commonAnnotations"]}}));
  }
  if (options["commonLabels"].is_map()) {
    const auto labels = Node::map({{"pairs", options["commonLabels"]},
                                   {"includeSelectors", !options["labelWithoutSelector"].is_true()},
                                   {"includeTemplates", options["labelIncludeTemplates"].is_true()}});
    kustomization = with_items(kustomization, "labels", std::array{labels});
  }
  const auto replicas = mapped(options["replicas"].items(), [](const Node& replica) {
    return replica.with("count", parse_integer(replica["count"].spelling()).value_or(0));
  });
  kustomization = with_items(kustomization, "replicas", replicas);
  const auto images = mapped(options["images"].items(), as_kustomize_image);
  return with_deployer_options(kustomization, options.with("images", Node::list(images)));
}

class ArgoSource {
public:
  ArgoSource(Path field, Unit& unit)
      : field_(std::move(field)),
        application_(*unit.definition),
        source_(get(application_.root(), field_)),
        unit_(&unit) {}

  void add() {
    if (!source_["chart"].is_empty() || source_["repoURL"].text().starts_with("oci://")) {
      add_chart({.remote = remote_chart()});
      return;
    }
    if (source_["path"].is_empty()) {
      if (source_["ref"].is_empty()) {
        throw Error("it names no chart and no path");
      }
      return;
    }
    checkout_ = find_in_repository(source_, source_["path"].spelling());
    folder_ = *checkout_.path;
    add_path(*checkout_.tree);
  }

private:
  void add_path(const Tree& tree) {
    if (!tree.is_folder(folder_)) {
      throw Error("there is no {}", printable(tree.label(folder_)));
    }
    if (checkout_.tree == unit_->repository->tree()) {
      unit_->folders.push_back(folder_);
    }
    if (const auto* command = find_render_command(tree, folder_, unit_->tools())) {
      add_command_output(*command, tree, folder_, *unit_);
      return;
    }
    read_overrides(tree);
    const auto& plugin = source_["plugin"];
    if (plugin.is_map() && !is_kustomize_plugin(plugin["name"].spelling(), *unit_->repository)) {
      add_what_a_plugin_reads(tree);
    } else if (tree.is_chart(folder_) && !plugin.is_map() && !source_["kustomize"].is_map()) {
      add_chart({.tree = checkout_.tree, .path = *tree.resolve(folder_)});
    } else if (find_kustomization(tree, folder_)) {
      add_kustomization(checkout_.tree, folder_, *unit_,
                        [&](const Node& own) { return with_argo_options(own, source_["kustomize"]); });
    } else if (source_["kustomize"].is_map()) {
      throw Error("it has kustomize options, but {} has no kustomization", printable(tree.label(folder_)));
    } else {
      add_directory(tree);
    }
  }

  Checkout find_in_repository(const Node& source, const std::string& written) const {
    auto checkout = unit_->repository->checkout(source["repoURL"].text(), source["targetRevision"].spelling(), written);
    if (!checkout.path) {
      throw Error("{} lies outside the repository", printable(written));
    }
    return checkout;
  }

  void read_overrides(const Tree& tree) {
    for (const auto& name :
         {std::string(".argocd-source.yaml"), fmt::format(".argocd-source-{}.yaml", application_.name())}) {
      if (const auto file = join_path(folder_, name); file && tree.is_file(*file)) {
        const auto overrides = read_document(unit_->read_input(tree, *file), tree.label(*file));
        for (const auto* tool : {"helm", "kustomize", "directory", "plugin"}) {
          if (overrides[tool].is_map()) {
            source_ = source_.with(tool, helm::merge_values(source_[tool], overrides[tool]));
          }
        }
      }
    }
  }

  void add_what_a_plugin_reads(const Tree& tree) {
    auto files = find_kustomization(tree, folder_) ? kustomization_inputs(tree, folder_) : Paths();
    files.merge(tree.file_set(folder_));
    std::erase_if(files, [](const std::string& file) { return file.ends_with(".md"); });
    unit_->add_inputs(tree, files, folder_);
    unit_->has_failed = true;
    unit_->add_unread(fmt::format("belay does not run its plugin {}", source_["plugin"]["name"].spelling()),
                      render_advice(tree, folder_), unit_->digest);
  }

  void add_directory(const Tree& tree) {
    const auto& options = source_["directory"];
    std::vector<std::string> manifests;
    Paths programs;
    for (const auto& file : tree.files_under(folder_)) {
      const auto inside = relative_path(file, folder_);
      if (file.ends_with(".libsonnet")) {
        programs.insert(file);
      }
      const bool is_wanted =
          (options["recurse"].is_true() || !inside.contains('/')) &&
          (options["include"].is_empty() || matches_argo_pattern(inside, options["include"].text())) &&
          !matches_argo_pattern(inside, options["exclude"].text());
      if (is_wanted && file.ends_with(".jsonnet")) {
        programs.insert(file);
      } else if (is_wanted && has_manifest_extension(file) && !file_name(file).starts_with('.')) {
        manifests.push_back(file);
      }
    }
    unit_->add_inputs(tree, {manifests.begin(), manifests.end()}, folder_);
    if (std::ranges::any_of(programs, [](const std::string& file) { return file.ends_with(".jsonnet"); })) {
      unit_->add_inputs(tree, programs, folder_);
      const auto digest = tree.digest(programs, folder_) + std::to_string(options["jsonnet"].hash());
      unit_->add_unread("belay does not evaluate Jsonnet", render_advice(tree, folder_), digest);
    }
    for (const auto& file : manifests) {
      if (!tree.read(file).contains("+argocd:skip-file-rendering")) {
        unit_->add_objects(read_manifest(tree, file));
      }
    }
  }

  helm::RemoteChart remote_chart() const {
    const auto url = source_["repoURL"].spelling();
    const auto name = source_["chart"].spelling();
    const auto version = source_["targetRevision"].spelling();
    if (url.starts_with("oci://") && (name.empty() || url.ends_with("/" + name))) {
      return {.reference = url, .version = version};
    }
    return helm::RemoteChart::in_repository(url.contains("://") ? url : "oci://" + url, name, version);
  }

  void add_chart(ChartRelease release) const {
    const auto& helm = source_["helm"];
    auto& installation = release.installation;
    installation.release = helm["releaseName"].is_empty() ? application_.name() : helm["releaseName"].text();
    installation.ns = helm["namespace"].is_empty() ? unit_->ns : helm["namespace"].spelling();
    installation.kube_version = helm["kubeVersion"].spelling();
    installation.api_versions = mapped(helm["apiVersions"].items(), &Node::spelling);
    installation.crds =
        helm["skipCrds"].is_true() ? helm::RenderRequest::Crds::skipped : helm::RenderRequest::Crds::upgraded;
    installation.validates_values = !helm["skipSchemaValidation"].is_true();
    installation.values_field = helm::ValuesField{application_, field_.key("helm")};
    try {
      for (const auto& file : helm["valueFiles"].items()) {
        add_values_file(with_variables(file.spelling()), release);
      }
      add_inline_values(installation.values);
    } catch (const Error&) {
      // The chart is an input all the same.
      add_release(*unit_, std::move(release));
      unit_->releases.pop_back();
      throw;
    }
    add_release(*unit_, std::move(release));
  }

  // `$REF/PATH` is in another source, `/PATH` at the top of this one's repository, and any other beside the chart.
  // Nothing for a file inside a chart that has to be fetched.
  std::optional<Checkout> find_beside(const std::string& path) const {
    if (path.contains("://")) {
      throw Error("belay does not download or decrypt values files");
    }
    for (const auto& other : application_["spec"]["sources"].items()) {
      if (const auto prefix = "$" + other["ref"].spelling() + "/"; path.starts_with(prefix)) {
        return find_in_repository(other, path.substr(prefix.size()));
      }
    }
    if (!checkout_.tree) {
      return std::nullopt;
    }
    const auto found = path.starts_with('/') ? join_path(checkout_.top, path.substr(1)) : join_path(folder_, path);
    if (!found) {
      throw Error("{} lies outside the repository", printable(path));
    }
    return Checkout{checkout_.tree, checkout_.top, found};
  }

  void add_values_file(const std::string& written, ChartRelease& release) const {
    const bool is_optional = source_["helm"]["ignoreMissingValueFiles"].is_true();
    auto& values = release.installation.values;
    const auto found = find_beside(written);
    if (!found) {
      release.values_in_chart.push_back({written, is_optional, std::exchange(values, {}).tree()});
      return;
    }
    const auto& tree = *found->tree;
    const auto& path = *found->path;
    std::vector<std::string> files{path};
    if (const auto wildcard = path.find_first_of("*?["); wildcard != std::string::npos) {
      files = tree.files_under(parent_path(path.substr(0, wildcard + 1)));
      std::erase_if(files, [&](const std::string& file) { return !matches_path_glob(file, path); });
    }
    std::erase_if(files, [&](const std::string& file) { return !tree.is_file(file); });
    if (files.empty() && !is_optional) {
      throw Error("the file {} is not in the source", printable(written));
    }
    for (const auto& file : files) {
      values.add_file(unit_->read_input(tree, file), tree.label(file));
    }
  }

  void add_inline_values(helm::Values& values) const {
    const auto& helm = source_["helm"];
    // valuesObject takes the place of values; the two are not merged.
    if (helm["valuesObject"].is_map()) {
      values.add(helm["valuesObject"]);
    } else if (helm["values"].is_string() || helm["values"].is_null()) {
      values.add_file(helm["values"].text(), application_.origin().file + " (helm.values)");
    } else {
      throw Error("helm.values must be a string; a map belongs in valuesObject");
    }
    for (const auto& parameter : helm["parameters"].items()) {
      const auto value = with_variables(parameter["value"].spelling());
      if (const bool as_string = parameter["forceString"].is_true(); value.starts_with('{') && value.ends_with('}')) {
        values.add_assignments(parameter["name"].spelling() + "=" + value, as_string);
      } else {
        values.add_assignment(parameter["name"].text(), replace_all(value, "\\,", ","), as_string);
      }
    }
    for (const auto& parameter : helm["fileParameters"].items()) {
      const auto found = find_beside(with_variables(parameter["path"].spelling()));
      if (!found) {
        throw Error("belay does not read fileParameters from inside a fetched chart");
      }
      values.add_assignment(parameter["name"].text(), unit_->read_input(*found->tree, *found->path), true);
    }
  }

  std::string with_variables(std::string text) const {
    for (const auto& [name, value] : {std::pair("ARGOCD_APP_NAMESPACE", unit_->ns),
                                      {"ARGOCD_APP_NAME", std::string(application_.name())},
                                      {"ARGOCD_APP_SOURCE_PATH", source_["path"].spelling()},
                                      {"ARGOCD_APP_SOURCE_REPO_URL", source_["repoURL"].spelling()},
                                      {"ARGOCD_APP_SOURCE_TARGET_REVISION", source_["targetRevision"].spelling()}}) {
      text = replace_all(replace_all(text, "${" + std::string(name) + "}", value), "$" + std::string(name), value);
    }
    return text;
  }

  Path field_;
  Object application_;
  Node source_;
  Checkout checkout_;  // with `folder_`, if the source has a path
  std::string folder_;
  Unit* unit_;
};

// Empty for the cluster that Argo CD runs in.
std::string argo_destination(const Node& destination) {
  const auto server = destination["server"].text();
  if (server.empty()) {
    return destination["name"].text() == "in-cluster" ? "" : destination["name"].spelling();
  }
  auto host = server.substr(server.find("://") == std::string_view::npos ? 0 : server.find("://") + 3);
  host = host.substr(0, host.find('/'));
  return host.starts_with("kubernetes.default") ? "" : std::string(host.substr(host.rfind('@') + 1));
}

bool has_resources_finalizer(const Object& definition) {
  return std::ranges::any_of(definition["metadata"]["finalizers"].items(), [](const Node& finalizer) {
    return finalizer.text().starts_with("resources-finalizer.argocd.argoproj.io");
  });
}

}  // namespace

Unit read_argo_application(const Object& definition, const Repository& repository) {
  const auto& spec = definition["spec"];
  const auto& policy = spec["syncPolicy"];
  const auto has_option = [&](const char* option) { return contains(policy["syncOptions"].items(), Node(option)); };
  auto unit = unit_defined_by(definition, Owner::Type::application, repository);
  // Whoever syncs by hand is asked whether to prune, and will in the end say yes.
  const bool is_automated = policy["automated"].is_map() && policy["automated"]["enabled"] != false;
  unit.owner.prunes = (!is_automated || policy["automated"]["prune"].is_true()) && !has_option("Prune=false");
  unit.owner.cascades = has_resources_finalizer(definition) && !has_option("Delete=false");
  unit.owner.forces = has_option("Force=true");
  unit.owner.replaces = has_option("Replace=true");
  unit.owner.applies_only_changes = has_option("ApplyOutOfSyncOnly=true");
  unit.destination = argo_destination(spec["destination"]);
  unit.ns = spec["destination"]["namespace"].spelling();

  auto fields = expand(definition.root(), Path::parse("spec.sources[]"));
  if (fields.empty()) {
    fields.push_back(Path::parse(spec["sourceHydrator"].is_map() ? "spec.sourceHydrator.drySource" : "spec.source"));
  }
  unit.depends_on(unit.ns);
  for (const auto& field : fields) {
    unit.depends_on(std::to_string(get(definition.root(), field).hash()));
    try {
      ArgoSource(field, unit).add();
    } catch (const Error& error) {
      unit.fail(error);
    }
  }
  return unit;
}

}  // namespace belay::source
