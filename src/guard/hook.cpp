#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "guard/chart_locations.hpp"
#include "guard/fill.hpp"
#include "guard/tables.hpp"
#include "k8s/hook_job.hpp"

namespace belay::guard {
namespace {

std::vector<std::string> hook_limits() {
  return {"every field but the versions", "a step that depends on a fact, such as a feature compatibility version",
          "operators and resources in namespaces that the release has none in"};
}

Hook guard_hook(const HookOptions& options, std::string ns) {
  Hook hook{.name = "belay-guard",
            .ns = std::move(ns),
            .annotations = Node::map({{"helm.sh/hook", "pre-upgrade"},
                                      {"argocd.argoproj.io/hook", "PreSync"},
                                      {"argocd.argoproj.io/hook-delete-policy", "BeforeHookCreation,HookSucceeded"}}),
            .image = options.image,
            .arguments = {"guard", "live"},
            .refusals = {2, 3, 4}};
  for (const auto& flag : options.flags) {
    hook.arguments.push_back(replace_all(flag, "$", "$$"));  // the kubelet expands $(NAME)
  }
  return hook;
}

Node guard_job(const Hook& hook, const HookOptions& options) {
  auto job = hook_job(hook);
  for (const auto& [field, value] : options.pod.entries()) {
    job = with_value(job, Path::parse("spec.template.spec").key(field), value);
  }
  return job;
}

// As Kubernetes' own tools form it; a profile names only the kind.
std::string plural_of(std::string_view kind) {
  auto name = lower_case(kind);
  if (name.ends_with('y') && name.find_last_of("aeiou") != name.size() - 2) {
    return name.substr(0, name.size() - 1) + "ies";
  }
  return name +
         (name.ends_with('s') || name.ends_with('x') || name.ends_with("ch") || name.ends_with("sh") ? "es" : "s");
}

Node hook_rules(std::span<const profile::Profile* const> profiles) {
  std::vector rules{grant("apps", {"deployments", "statefulsets"}, {"list"})};
  for (const auto* profile : profiles) {
    for (const auto& model : profile->models) {
      if (profile->operator_model) {
        rules.push_back(grant(model.group, {plural_of(model.kind)}, {"list"}));
      }
    }
  }
  rules.push_back(grant("", {"events"}, {"create"}));
  return Node::list(std::move(rules));
}

std::vector<Path> knob_paths(const profile::DatastoreProfile& model) {
  std::vector<Path> paths;
  for (const auto& knob : model.knobs) {
    append(paths, plain_paths(knob));
  }
  return paths;
}

// By list of containers, and then by name.
Node container_images(const Object& workload) {
  auto images = Node::map();
  for (const auto* list : {"containers", "initContainers"}) {
    for (const auto& container : workload["spec"]["template"]["spec"][list].items()) {
      images = with_value(images, Path().key(list).key(container["name"].spelling()), container["image"]);
    }
  }
  return images;
}

Node incoming_item(const profile::Profile& profile, const Object& object) {
  return Node::map(
      {{"profile", profile.name}, {"kind", object.kind()}, {"namespace", object.ns()}, {"name", object.name()}});
}

}  // namespace

Guard hook_guard(const state::State& incoming, const HookOptions& options) {
  const auto profiles = operated_profiles(incoming);
  if (profiles.empty() && std::ranges::none_of(incoming.datastores(), is_plain_engine)) {
    throw Error(
        "there is nothing to guard: {} has no operator or datastore of one that a profile knows, and no known engine",
        printable(incoming.inventory().manifests().name));
  }
  Guard guard{.text = "# Written by belay guard job. Write it again whenever a version changes.\n",
              .unchecked = hook_limits()};
  std::vector<Node> items;
  for (const auto& running : incoming.operators()) {
    items.push_back(incoming_item(*running.profile, *running.object).with("image", running.image.text()));
  }
  for (const auto& datastore : incoming.datastores()) {
    auto fields = Node::map();
    for (const auto& path : knob_paths(*datastore.model)) {
      fields = fields.with(path.text(), get(datastore.object->root(), path));
    }
    if (datastore.profile->operator_model) {
      items.push_back(incoming_item(*datastore.profile, *datastore.object).with("fields", fields));
    } else if (is_plain_engine(datastore)) {
      items.push_back(
          incoming_item(*datastore.profile, *datastore.object).with("images", container_images(*datastore.object)));
    }
  }
  std::set<std::string_view> namespaces;
  for (const auto& item : items) {
    namespaces.insert(item["namespace"].text());
    guard.covered.push_back(
        fmt::format("{} {}/{}", item["kind"].text(), item["namespace"].text(), item["name"].text()));
  }
  auto hook = guard_hook(options, std::string(items.front()["namespace"].text()));
  const auto versions = to_json(Node::map({{"schema", 1}, {"objects", Node::list(items)}}));
  hook.arguments.push_back("--incoming=" + replace_all(versions, "$", "$$"));
  guard.text += "---\n" + to_yaml(hook_account(hook));
  for (const auto ns : namespaces) {
    const auto role = hook_role(hook, hook.name, ns, hook_rules(profiles));
    guard.text += "---\n" + to_yaml(role) + "---\n" + to_yaml(hook_binding(hook, role));
  }
  guard.text += "---\n" + to_yaml(guard_job(hook, options));
  return guard;
}

Guard hook_guard(const std::filesystem::path& chart, const source::SourceOptions& rendering, const HookOptions& options,
                 const profile::Profiles& profiles) {
  auto sites = find_sites(chart, rendering, profiles, Tracing::none);
  append(sites.unchecked, hook_limits());
  auto operators = Node::map();
  std::vector<Node> datastores;
  for (const auto* profile : sites.profiles) {
    if (const SyntheticStates states(*profile, profiles); states.is_usable()) {
      operators = operators.with(profile->name, Node::map({{"pattern", states.image_pattern()}}));
    }
    for (const auto& model : profile->models) {
      auto fields = Node::map();
      for (const auto& path : knob_paths(model)) {
        fields = fields.with(path.text(), steps_to(path));
      }
      const auto table = Node::map({{"profile", profile->name}, {"group", model.group}, {"kind", model.kind}});
      add_once(datastores, profile->operator_model ? table.with("fields", fields) : table.with("images", true));
    }
  }
  // The template gives the objects their names and namespaces.
  const auto hook = guard_hook(options, "default");
  const auto role = hook_role(hook, hook.name, hook.ns, hook_rules(sites.profiles));
  const auto tables = Node::map({{"unchecked", Node::list_of(sites.unchecked)},
                                 {"sites", sites.table},
                                 {"operators", operators},
                                 {"datastores", Node::list(std::move(datastores))},
                                 {"account", hook_account(hook)},
                                 {"role", role},
                                 {"binding", hook_binding(hook, role)},
                                 {"job", guard_job(hook, options)}});
  return {helm_template_with("hook-guard.tpl", tables), sites.covered, sites.unchecked};
}

}  // namespace belay::guard
