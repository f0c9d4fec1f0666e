#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/app.hpp"
#include "source/manifest_files.hpp"

namespace belay {
namespace {

// Argo CD's patterns may list alternatives: `{a.yaml,b/*}`.
bool matches_any(std::string_view path, std::string_view patterns) {
  if (patterns.starts_with('{') && patterns.ends_with('}')) {
    patterns = patterns.substr(1, patterns.size() - 2);
  }
  return std::ranges::any_of(split(patterns, ','), [&](auto pattern) { return matches_glob(path, trim(pattern)); });
}

// One of an Application's sources.
class ArgoSource {
public:
  ArgoSource(const App& app, Path field)
      : app_(&app), field_(std::move(field)), source_(get(app.object.root(), field_)), helm_(source_["helm"]) {}

  // Nothing for a source that only lends its files to the others.
  std::optional<SourcePart> load() const {
    for (const auto* tool : {"kustomize", "plugin"}) {
      if (!source_[tool].is_empty()) {
        app_->refuse(field_.key(tool), fmt::format("belay does not run its {} step; give it <(argocd app manifests {})",
                                                   tool, shell_quote(app_->object.name())));
      }
    }
    if (!source_["chart"].is_empty() || source_["repoURL"].text().starts_with("oci://")) {
      return install(pull(), std::nullopt);
    }
    if (source_["path"].is_empty()) {
      return std::nullopt;
    }
    const auto folder = in_repository(source_["path"].spelling());
    if (!folder.exists()) {
      app_->refuse(field_.key("path"), fmt::format("there is no {}", folder.label()));
    }
    return folder.is_chart() ? install(folder.open_chart(), folder) : read_folder(folder);
  }

private:
  std::string destination() const { return app_->object["spec"]["destination"]["namespace"].spelling(); }

  Place in_repository(const std::string& path) const {
    const auto inside = std::filesystem::path(path).relative_path();
    return app_->checkout(field_, source_["repoURL"].text(), source_["targetRevision"].spelling(), inside.native()) /
           inside;
  }

  LocalChart pull() const {
    const auto url = source_["repoURL"].spelling();
    const auto name = source_["chart"].spelling();
    const auto version = source_["targetRevision"].spelling();
    if (url.starts_with("oci://")) {
      return pull_chart(name.empty() || url.ends_with("/" + name) ? url : url + "/" + name, version);
    }
    return url.contains("://") ? pull_chart(name, version, url) : pull_chart("oci://" + url + "/" + name, version);
  }

  SourcePart read_folder(const Place& folder) const {
    const auto& directory = source_["directory"];
    const bool recursive = directory["recurse"].is_true();
    auto part = part_of(read_objects(folder.local(), folder.label(),
                                     [&](const std::string& path, bool is_folder) {
                                       const auto included = directory["include"].text();
                                       return is_folder ? recursive
                                                        : (included.empty() || matches_any(path, included)) &&
                                                              !matches_any(path, directory["exclude"].text());
                                     }),
                        destination());
    part.deployer = "argocd";
    return part;
  }

  SourcePart install(LocalChart chart, const std::optional<Place>& folder) const {
    Installation installation{
        .chart = std::move(chart),
        .release = helm_["releaseName"].is_empty() ? std::string(app_->object.name()) : helm_["releaseName"].spelling(),
        .ns = helm_["namespace"].is_empty() ? destination() : helm_["namespace"].spelling(),
        .kube_version = helm_["kubeVersion"].spelling(),
        .crds = helm_["skipCrds"].is_true() ? Installation::Crds::skipped : Installation::Crds::upgraded};
    for (const auto& version : helm_["apiVersions"].items()) {
      installation.api_versions.push_back(version.spelling());
    }
    installation.values = gather_values(installation, folder);
    return {.installation = std::move(installation), .deployer = "argocd"};
  }

  Values gather_values(const Installation& installation, const std::optional<Place>& folder) const {
    Values values;
    const auto read = [&](std::string_view path, bool optional) {
      const auto content = read_beside(path, installation.chart, folder);
      if (!content && !optional) {
        app_->refuse(field_.key("helm"), fmt::format("the file {} is not at hand", path.substr(path.rfind('@') + 1)));
      }
      return content.value_or("");
    };
    for (const auto& file : helm_["valueFiles"].items()) {
      values.add_file(read(file.text(), helm_["ignoreMissingValueFiles"].is_true()), file.text());
    }
    // valuesObject takes the place of values; the two are not merged.
    if (helm_["valuesObject"].is_map()) {
      values.add(helm_["valuesObject"]);
    } else if (helm_["values"].is_string() || helm_["values"].is_null()) {
      values.add_file(helm_["values"].text(), app_->object.origin().file + " (helm.values)");
    } else {
      app_->refuse(field_.key("helm").key("values"), "helm.values must be a string; a map belongs in valuesObject");
    }
    for (const auto& parameter : helm_["parameters"].items()) {
      const auto value = with_variables(parameter["value"].spelling());
      if (const bool as_string = parameter["forceString"].is_true(); value.starts_with('{') && value.ends_with('}')) {
        values.add_assignments(parameter["name"].spelling() + "=" + value, as_string);
      } else {
        values.add_assignment(parameter["name"].text(), replace_all(value, "\\,", ","), as_string);
      }
    }
    for (const auto& parameter : helm_["fileParameters"].items()) {
      values.add_assignment(parameter["name"].text(), read(parameter["path"].text(), false), true);
    }
    return values;
  }

  std::string with_variables(std::string text) const {
    for (const auto& [name, value] : {std::pair("ARGOCD_APP_NAMESPACE", destination()),
                                      {"ARGOCD_APP_NAME", std::string(app_->object.name())},
                                      {"ARGOCD_APP_SOURCE_TARGET_REVISION", source_["targetRevision"].spelling()}}) {
      text = replace_all(replace_all(text, "${" + std::string(name) + "}", value), "$" + std::string(name), value);
    }
    return text;
  }

  // `$REF/PATH` is in another source, `/PATH` at the top of this one's repository, and any other beside the chart.
  std::optional<std::string> read_beside(std::string_view written, const LocalChart& chart,
                                         const std::optional<Place>& folder) const {
    const auto path = with_variables(std::string(written));
    const auto read = [&](const Place& file) { return app_->read_values(file); };
    if (path.contains("://")) {
      app_->refuse(field_.key("helm").key("valueFiles"), "belay does not download values files");
    }
    const auto sources = app_->object["spec"]["sources"].items();
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (const auto prefix = "$" + sources[i]["ref"].spelling() + "/"; path.starts_with(prefix)) {
        return read(ArgoSource(*app_, Path::parse("spec.sources").index(i)).in_repository(path.substr(prefix.size())));
      }
    }
    if (!folder) {
      return file_in_chart(chart, path);
    }
    return read(path.starts_with('/') ? in_repository(path) : *folder / path);
  }

  const App* app_;
  Path field_;
  Node source_;
  Node helm_;
};

}  // namespace

std::vector<SourcePart> load_argo_application(const App& app) {
  auto fields = expand(app.object.root(), Path::parse("spec.sources[]"));
  if (fields.empty()) {
    fields.push_back(Path::parse("spec.source"));
  }
  std::vector<SourcePart> parts;
  for (const auto& field : fields) {
    if (auto part = ArgoSource(app, field).load()) {
      parts.push_back(std::move(*part));
    }
  }
  if (parts.empty()) {
    app.refuse(fields[0], "it names no chart and no path");
  }
  return parts;
}

}  // namespace belay
