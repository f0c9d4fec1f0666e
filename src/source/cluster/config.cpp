#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "document/diff.hpp"
#include "judge/objects/deployer.hpp"
#include "source/cluster/cluster.hpp"
#include "source/cluster/reader.hpp"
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

// Tells the Secrets and ConfigMaps of a cluster that a judgement may turn on from the many that it cannot. It errs
// towards keeping one: to the judge, a Secret that is not there is unchanged.
class UsedConfig {
public:
  // `deployed` is the rest of the cluster. `release` is what it is compared with, and may be empty.
  UsedConfig(const state::State& deployed, const state::State& release) {
    add_names_in(deployed);
    add_names_in(release);
    // What the release has, or had and now prunes.
    for (const auto& object : release.inventory().objects()) {
      add_name(object.ns(), object.name());
      if (const auto* live = deployed.inventory().find(object.id())) {
        releases_.insert(judge::release_marked_on(*live, std::nullopt));
      }
      if (!object.origin().release.empty()) {
        releases_.insert("helm/" + release.inventory().manifests().default_namespace + "/" + object.origin().release);
      }
    }
    releases_.erase("");
  }

  bool has(const Object& config) const {
    const auto is_known = [&](std::string_view name) {
      return names_.contains({std::string(config.ns()), std::string(name)});
    };
    return is_known(config.name()) || releases_.contains(judge::release_marked_on(config, std::nullopt)) ||
           std::ranges::any_of(config["metadata"]["ownerReferences"].items(),
                               [&](const Node& owner) { return is_known(owner["name"].text()); }) ||
           is_named_after_datastore(config);
  }

private:
  void add_names_in(const state::State& state) {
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

  bool is_named_after_datastore(const Object& config) const {
    const auto name = config.name();
    for (auto dash = name.find('-'); dash != std::string_view::npos; dash = name.find('-', dash + 1)) {
      if (datastores_.contains({std::string(config.ns()), std::string(name.substr(0, dash))})) {
        return true;
      }
    }
    return false;
  }

  void add_name(std::string_view ns, std::string_view name) { names_.emplace(ns, name); }

  std::set<std::pair<std::string, std::string>> names_;  // by namespace
  std::set<std::pair<std::string, std::string>> datastores_;
  std::set<std::string> releases_;
};

}  // namespace

void add_used_config(Manifests& deployed, const Manifests* release, const SourceOptions& options) {
  if (deployed.cluster_scopes.empty() || options.reads_all_config) {
    return;
  }
  const auto profiles = options.known_profiles();
  const state::State read(deployed, profiles);
  const state::State released(release ? *release : Manifests(), profiles);
  const UsedConfig used(read, released);
  std::set<std::string> namespaces(deployed.cluster_scopes.begin(), deployed.cluster_scopes.end());
  for (const auto& datastore : read.datastores()) {
    if (datastore.object->origin().from_cluster) {
      namespaces.emplace(datastore.object->ns());
    }
  }
  std::vector<Listing> listings;
  for (const auto& ns : namespaces.contains("") ? std::set<std::string>{""} : namespaces) {
    append(listings, {secret_listing(ns), config_map_listing(ns)});
  }
  for (auto& listing : listings) {
    listing.wanted = [&](const Object& object) { return !read.inventory().find(object.id()) && used.has(object); };
  }
  kube::Client client(target_of(options));
  ClusterReader reader(client, fmt::format("cluster:{}", deployed.cluster_scopes.front()));
  append(deployed.objects, reader.read(listings));
  add_forbidden_lists(deployed, reader.manifests().forbidden_lists);
}

}  // namespace belay::source
