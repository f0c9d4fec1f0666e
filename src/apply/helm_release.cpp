#include "apply/helm_release.hpp"

#include <algorithm>
#include <thread>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/read.hpp"
#include "helm/cli.hpp"
#include "k8s/live.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view rung_label = "belay-rung";

std::string file_in(const LoadedPlan& ladder, const std::string& name) {
  return std::filesystem::absolute(ladder.folder / name).string();
}

Manifests render_of(const LoadedPlan& ladder, const plan::SavedChart& chart, std::string kube_version) {
  source::SourceOptions options{
      .set_values = chart.set, .ns = chart.ns, .release = chart.release, .kube_version = std::move(kube_version)};
  for (const auto& name : chart.values) {
    options.values_files.push_back(file_in(ladder, name));
  }
  auto manifests = source::open_source(file_in(ladder, chart.path), options).manifests;
  manifests.default_namespace = chart.ns;
  return manifests;
}

// The first field in which Helm would deploy something other than what was judged. Random values do not count, nor
// do the namespace and the RBAC rules, which a saved rung may add to a render.
std::optional<Path> first_unjudged_field(const Object& rendered, const Object* judged) {
  auto ignored = rendered.origin().unstable;
  const auto is_ignored = [&](const Path& field) {
    return std::ranges::any_of(ignored, [&](const Path& path) { return path.covers(field); });
  };
  if (!judged) {
    const auto name = Path::parse("metadata.name");
    return is_ignored(name) ? std::nullopt : std::optional(name);
  }
  ignored.push_back(Path::parse("metadata.namespace"));
  if (plan::grants_access(rendered)) {
    ignored.push_back(Path::parse("rules"));
  }
  const auto fields = differences(as_applied(rendered), judged->root());
  const auto field = std::ranges::find_if_not(fields, is_ignored);
  return field == fields.end() ? std::nullopt : std::optional(*field);
}

}  // namespace

HelmRelease::HelmRelease(const LoadedPlan& ladder, std::size_t number, const plan::SavedChart& chart,
                         const source::SourceOptions& options)
    : ladder_(&ladder),
      number_(number),
      chart_(&chart),
      options_(&options),
      render_(render_of(ladder, chart, options.kube_version)) {}

bool HelmRelease::deploys(const Object& object) const {
  const auto* rendered = render_.find(object.id());
  return rendered != nullptr && !rendered->origin().in_crds_folder;
}

bool HelmRelease::owns(const Object& live) const {
  return live.annotation("meta.helm.sh/release-name") == chart_->release &&
         live.annotation("meta.helm.sh/release-namespace") == chart_->ns;
}

std::vector<Object> HelmRelease::widened_rbac() const {
  std::vector<Object> wider;
  for (const auto& rendered : render_.objects()) {
    const auto* wanted = ladder_->states[number_]->inventory().find(rendered.id());
    if (wanted && plan::grants_access(rendered) && (*wanted)["rules"] != rendered["rules"]) {
      wider.push_back(rendered.with_root(rendered.root().with("rules", (*wanted)["rules"])));
    }
  }
  return wider;
}

// Helm copies labels to later revisions, so the label includes the revision that it was set on.
std::string HelmRelease::mark(std::int64_t revision) const { return fmt::format("{}-{}-", ladder_->id(), revision); }

HelmRelease::Revision HelmRelease::read_latest_revision(kube::Client& client) const {
  const auto records = client.list(client.resource("", "Secret"), chart_->ns,
                                   {.labels = "owner=helm,name=" + chart_->release, .metadata_only = true});
  const auto number_of = [](const Object& record) { return parse_integer(record.label("version")).value_or(0); };
  const auto newest = std::ranges::max_element(records, {}, number_of);
  if (newest == records.end()) {
    stop(ApplyResult::Kind::refused,
         "Namespace {} has no Helm release {}. Plan again with --release and -n, or with --deployer kubectl if the "
         "chart's output is applied by hand.",
         chart_->ns, chart_->release);
  }
  Revision revision{*newest, number_of(*newest), std::string(newest->label("status"))};
  if (const auto own = mark(revision.number); newest->label(rung_label).starts_with(own)) {
    revision.rung = static_cast<std::size_t>(parse_integer(newest->label(rung_label).substr(own.size())).value_or(0));
  }
  return revision;
}

void HelmRelease::check(kube::Client& client) const {
  const auto revision = read_latest_revision(client);
  if (revision.rung == 0 && (revision.is_pending() || revision.status.starts_with("uninstall"))) {
    stop(ApplyResult::Kind::refused, "Revision {} of the Helm release {} is {}, and is not this ladder's.",
         revision.number, chart_->release, revision.status);
  }
  for (const auto& rendered : render_.objects()) {
    const auto field = first_unjudged_field(rendered, ladder_->states[number_]->inventory().find(rendered.id()));
    if (field && deploys(rendered)) {
      stop(ApplyResult::Kind::refused,
           "The chart and values of rung {} do not render {} as it was judged: {} differs. Plan again.", number_,
           title_of(rendered), field->text());
    }
  }
}

bool HelmRelease::needs_upgrade(kube::Client& client, bool has_work) const {
  const auto revision = read_latest_revision(client);
  if (revision.rung == 0 || revision.rung > number_) {
    return has_work && revision.rung == 0;
  }
  // The last rung drops the pins, even where that changes no object.
  return revision.status != "deployed" || (revision.rung < number_ && (has_work || number_ == ladder_->size()));
}

void HelmRelease::upgrade(kube::Client& client, Duration grace_period) const {
  auto revision = read_latest_revision(client);
  if (revision.is_pending() && revision.rung > 0) {
    std::this_thread::sleep_for(grace_period);
    if (const auto again = read_latest_revision(client); again.number == revision.number && again.is_pending()) {
      client.remove(again.record);
    }
    revision = read_latest_revision(client);
  }
  std::vector<std::string> arguments{helm::helm_program(),
                                     "upgrade",
                                     "--namespace=" + chart_->ns,
                                     "--reset-values",
                                     fmt::format("--labels={}={}{}", rung_label, mark(revision.number + 1), number_),
                                     fmt::format("--description=belay: rung {} of {}", number_, ladder_->size())};
  for (const auto& name : chart_->values) {
    arguments.push_back("--values=" + file_in(*ladder_, name));
  }
  for (const auto& assignment : chart_->set) {
    arguments.push_back("--set=" + assignment);
  }
  append(arguments, source::kubeconfig_flags(*options_, "--kube-context"));
  arguments.insert(arguments.end(), {"--", chart_->release, file_in(*ladder_, chart_->path)});
  if (const auto ran = system::run({.arguments = std::move(arguments), .environment = {{"HELM_DEBUG", "false"}}});
      ran.status != 0) {
    const auto said =
        trim(std::string_view(ran.errors).substr(std::min(ran.errors.find("Error: "), ran.errors.size())));
    auto values = Node::map();
    for (const auto& name : chart_->values) {
      values = helm::merge_values(values, read_document(system::read_file(file_in(*ladder_, name)), name));
    }
    // An API error about a Secret may quote its data.
    throw Error("helm upgrade {} failed: {}", chart_->release,
                said.empty() || said.contains("Secret") ? "helm history says why"
                                                        : helm::without_secrets(std::string(said), values));
  }
}

void HelmRelease::apply_as_helm(kube::Client& client, const Object& object) const {
  const auto& metadata = object["metadata"];
  const auto marked = metadata.with("labels", metadata["labels"].with("app.kubernetes.io/managed-by", "Helm"))
                          .with("annotations", metadata["annotations"]
                                                   .with("meta.helm.sh/release-name", chart_->release)
                                                   .with("meta.helm.sh/release-namespace", chart_->ns));
  auto request = kube::request_for("patch", client.resource(object.group(), object.kind(), object.version()),
                                   kube::ApiPath{object.ns(), object.name()}, object.root().with("metadata", marked));
  request.content_type = "application/apply-patch+yaml";
  request.add_query("fieldManager", "helm");
  request.add_query("force", "true");
  kube::body_of(request, client.send(request));
}

}  // namespace belay::apply
