#include "source/cluster/config.hpp"

#include <algorithm>

#include "document/diff.hpp"
#include "judge/objects/deployer.hpp"
#include "state/evaluator.hpp"

namespace belay::source {
namespace {

// Whether the object is, runs or configures a datastore, or may.
bool may_use_config(const Object& object, const state::State& state) {
  if (object.is("", "Pod")) {
    const auto owner = object["metadata"]["ownerReferences"].item(0)["kind"].text();
    return !owner.empty() && owner != "ReplicaSet" && owner != "Job" && owner != "DaemonSet";
  }
  if (object.is("apps", "Deployment")) {
    return state.as_datastore(&object) != nullptr || state.as_operator(&object) != nullptr;
  }
  return object.is("apps", "StatefulSet") || (object.group().contains('.') && !object.group().ends_with(".k8s.io"));
}

}  // namespace

UsedConfig::UsedConfig(const state::State& deployed, const state::State* release) {
  add_names_in(deployed);
  if (!release) {
    return;
  }
  add_names_in(*release);
  // What the release has, or had and now prunes.
  for (const auto& object : release->inventory().objects()) {
    add_name(object.ns(), object.name());
    if (const auto* live = deployed.inventory().find(object.id())) {
      releases_.insert(judge::release_marked_on(*live, std::nullopt));
    }
    if (!object.origin().release.empty()) {
      releases_.insert("helm/" + release->inventory().manifests().default_namespace + "/" + object.origin().release);
    }
  }
  releases_.erase("");
}

void UsedConfig::add_names_in(const state::State& state) {
  for (const auto& object : state.inventory().objects()) {
    if (may_use_config(object, state)) {
      add_name(object.ns(), object.name());
      with_texts(object["spec"], [&](std::string_view text) {
        add_name(object.ns(), text);
        return std::string();
      });
    }
  }
  // An operator has default names, which only its profile knows.
  for (const auto& datastore : state.datastores()) {
    datastores_.emplace(datastore.object->ns(), datastore.object->name());
    state::Evaluator evaluator(datastore, {.inventory = &state.inventory()});
    const auto& block = datastore.model->block;
    for (std::size_t i = 0; i < block.variables.size(); ++i) {
      const auto value =
          block.variables[i].definition ? evaluator.scope().variable(block.first_slot + i) : cel::Value{};
      if (value.is_known()) {
        add_name(datastore.object->ns(), value.node().text());
      }
    }
    for (const auto& [query, found] : evaluator.consulted()) {
      add_name(datastore.object->ns(), query.item(2).text());
    }
  }
}

bool UsedConfig::has(const Object& config) const {
  const auto is_known = [&](std::string_view name) {
    return names_.contains({std::string(config.ns()), std::string(name)});
  };
  return is_known(config.name()) || releases_.contains(judge::release_marked_on(config, std::nullopt)) ||
         std::ranges::any_of(config["metadata"]["ownerReferences"].items(),
                             [&](const Node& owner) { return is_known(owner["name"].text()); }) ||
         is_named_after_datastore(config);
}

bool UsedConfig::is_named_after_datastore(const Object& config) const {
  const auto name = config.name();
  for (auto dash = name.find('-'); dash != std::string_view::npos; dash = name.find('-', dash + 1)) {
    if (datastores_.contains({std::string(config.ns()), std::string(name.substr(0, dash))})) {
      return true;
    }
  }
  return false;
}

}  // namespace belay::source
