#include "apply/helm_release.hpp"

#include <algorithm>
#include <thread>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "helm/chart.hpp"
#include "helm/cli.hpp"
#include "judge/objects/deployer.hpp"
#include "k8s/live.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/deployed_release.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::apply {
namespace {

constexpr std::string_view rung_label = "belay-rung";

std::string file_in(const LoadedPlan& ladder, const std::string& name) {
  return std::filesystem::absolute(ladder.folder / name).string();
}

helm::RenderRequest request_for_rung(const LoadedPlan& ladder, const plan::SavedChart& chart,
                                     const source::SourceOptions& options) {
  helm::RenderRequest request{.chart = helm::LocalChart::open(file_in(ladder, chart.path), chart.reference),
                              .release = chart.release,
                              .ns = chart.ns,
                              .kube_version = options.kube_version,
                              .is_upgrade = true,
                              .cluster = source::helm_access(options)};
  for (const auto& name : chart.values) {
    request.values.add_file(system::read_file(file_in(ladder, name)), name);
  }
  for (const auto& assignment : chart.set) {
    request.values.add_assignments(assignment);
  }
  source::read_api_versions(request, options);
  return request;
}

// The namespace and the RBAC rules do not count, since a saved rung may add them to a render.
std::vector<Path> unjudged_fields(const Object& rendered, const Object* judged) {
  if (!judged) {
    return {Path::parse("metadata.name")};
  }
  auto fields = differences(as_applied(rendered), judged->root());
  std::erase_if(fields, [&](const Path& field) {
    return field == Path::parse("metadata.namespace") ||
           (plan::grants_access(rendered) && Path().key("rules").covers(field));
  });
  return fields;
}

// An object with a random name has no twin of the same name, so those of the same template stand in for it.
void erase_random_fields(std::vector<Path>& fields, const Object& object, const Inventory& render) {
  const auto* twin = render.find(object.id());
  const auto template_name = [](const Object& each) { return std::filesystem::path(each.origin().file).filename(); };
  for (const auto& other : render.objects()) {
    if (twin ? &other == twin : other.kind() == object.kind() && template_name(other) == template_name(object)) {
      std::erase_if(fields, [&](const Path& field) {
        return std::ranges::any_of(other.origin().unstable, [&](const Path& path) { return path.covers(field); });
      });
    }
  }
}

}  // namespace

HelmRelease::HelmRelease(const LoadedPlan& ladder, std::size_t number, const plan::SavedChart& chart,
                         const source::SourceOptions& options)
    : ladder_(&ladder),
      number_(number),
      chart_(&chart),
      request_(request_for_rung(ladder, chart, options)),
      render_(helm::Chart(request_).render({})) {}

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
    refuse(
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

void HelmRelease::require_unmoved(const Revision& revision) const {
  if (revision.rung > 0) {
    return;
  }
  if (revision.is_pending() || revision.status.starts_with("uninstall")) {
    refuse("Revision {} of the Helm release {} is {}, and is not this ladder's.", revision.number, chart_->release,
           revision.status);
  }
  if (chart_->revision != 0 && revision.number != chart_->revision) {
    refuse(
        "The plan is stale: the Helm release {} was at revision {}, and someone else has made revision {}. Plan again "
        "from the cluster.",
        chart_->release, chart_->revision, revision.number);
  }
}

// No plan can know the number of a revision, which charts like to put in the name of a Job.
bool HelmRelease::follows_revision(const Object& object) const {
  const auto& state = *ladder_->states[number_];
  const auto& files = *request_.chart.files;
  return !keeps_data(object, state) && !object.is("", "Secret") && files.mentions(".Release.Revision") &&
         std::ranges::any_of(files.template_with_helpers(object.origin().file),
                             [](std::string_view text) { return text.contains(".Release.Revision"); });
}

void HelmRelease::require_as_judged(const Inventory& rendered) const {
  std::optional<Inventory> offline;
  for (const auto& object : rendered.objects()) {
    if (object.origin().in_crds_folder) {
      continue;
    }
    auto fields = unjudged_fields(object, ladder_->states[number_]->inventory().find(object.id()));
    erase_random_fields(fields, object, render_);
    if (fields.empty() || follows_revision(object)) {
      continue;
    }
    // A password that was random in the plan stops being so once an earlier rung has stored it for `lookup`.
    if (!offline) {
      auto request = request_;
      request.cluster.reset();
      offline.emplace(helm::Chart(std::move(request)).render({}));
    }
    erase_random_fields(fields, object, *offline);
    if (!fields.empty()) {
      refuse(
          "The chart and values of rung {} do not render {} as it was judged: {} differs. Plan again from release:{}.",
          number_, title_of(object), fields.front().text(), chart_->release);
    }
  }
}

void HelmRelease::require_no_unjudged_removal(const Inventory& upgraded) const {
  const source::DeployedRelease release(chart_->release, chart_->ns, *request_.cluster);
  const state::State deployed(
      {.objects = helm::objects_of_release(release.record(), chart_->release), .default_namespace = chart_->ns},
      ladder_->profiles());
  for (const auto& object : deployed.inventory().objects()) {
    if (upgraded.find(object.id()) != nullptr || judge::is_hook(object) ||
        judge::is_protected(object, Deployer::helm)) {
      continue;
    }
    const bool is_expected = ladder_->states[number_]->inventory().find(object.id()) != nullptr &&
                             ladder_->states.back()->inventory().find(object.id()) != nullptr;
    const bool is_unseen_secret =
        object.is("", "Secret") && ladder_->states.front()->inventory().find(object.id()) == nullptr;
    if (keeps_data(object, deployed) || is_unseen_secret || (is_expected && !follows_revision(object))) {
      refuse("On rung {} Helm would delete {}. If that is meant, run that upgrade yourself.", number_,
             title_of(object));
    }
  }
}

void HelmRelease::require_same_dry_run() const {
  const Inventory upgraded({.objects = helm::helm_dry_run(request_, {}), .default_namespace = chart_->ns});
  require_no_unjudged_removal(upgraded);
  require_as_judged(upgraded);
}

void HelmRelease::check(kube::Client& client, bool is_next) const {
  const auto revision = read_latest_revision(client);
  require_unmoved(revision);
  if (is_next && !revision.is_pending() && revision.rung < number_) {
    try {
      require_same_dry_run();
      return;
    } catch (const ApplyStopped&) {
      throw;
    } catch (const Error&) {
      // It may need the rung's CRDs. It is tried again once they are written.
      require_no_unjudged_removal(render_);
    }
  }
  require_as_judged(render_);
}

std::vector<std::string> HelmRelease::read_dropped_values() const {
  const source::DeployedRelease release(chart_->release, chart_->ns, *request_.cluster);
  return helm::dropped_keys(release.read_values(), request_.values.tree());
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
  require_unmoved(revision);
  require_same_dry_run();
  std::vector<std::string> arguments{"upgrade", "--namespace=" + chart_->ns, "--reset-values",
                                     fmt::format("--labels={}={}{}", rung_label, mark(revision.number + 1), number_),
                                     "--description=" + source::rung_description(number_, ladder_->size())};
  for (const auto& name : chart_->values) {
    arguments.push_back("--values=" + file_in(*ladder_, name));
  }
  for (const auto& assignment : chart_->set) {
    arguments.push_back("--set=" + assignment);
  }
  arguments.insert(arguments.end(), {"--", chart_->release, file_in(*ladder_, chart_->path)});
  if (const auto ran = system::run(request_.cluster->command(std::move(arguments))); ran.status != 0) {
    const auto said =
        trim(std::string_view(ran.errors).substr(std::min(ran.errors.find("Error: "), ran.errors.size())));
    // An API error about a Secret may quote its data.
    throw Error("helm upgrade {} failed: {}", chart_->release,
                said.empty() || said.contains("Secret")
                    ? "helm history says why"
                    : helm::without_secrets(std::string(said), request_.values.tree()));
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

const HelmRelease* release_deploying(const Object& object, std::span<const HelmRelease> releases) {
  return find_by(releases, true, [&](const HelmRelease& release) { return release.deploys(object); });
}

bool is_owned_by_any(const Object& live, std::span<const HelmRelease> releases) {
  return std::ranges::any_of(releases, [&](const HelmRelease& release) { return release.owns(live); });
}

bool keeps_data(const Object& object, const state::State& state) {
  return state.find_datastore(object.id()) != nullptr || is_crd(object) || is_claim(object) ||
         object.is("", "Namespace");
}

}  // namespace belay::apply
