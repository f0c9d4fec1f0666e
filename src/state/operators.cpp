#include "state/operators.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/secret.hpp"
#include "state/evaluator.hpp"

namespace belay::state {
namespace {

const Object* referenced(const Inventory& inventory, const Object& workload, std::string_view kind, const Node& ref) {
  return ref.is_null() ? nullptr : inventory.find({"", kind, workload.ns(), ref["name"].text()});
}

// The settings that a ConfigMap or Secret holds. A Secret's are digests.
Node settings_in(const Inventory& inventory, const Object& workload, const Node& config_map, const Node& secret) {
  if (const auto* found = referenced(inventory, workload, "ConfigMap", config_map)) {
    return (*found)["data"];
  }
  const auto* found = referenced(inventory, workload, "Secret", secret);
  return found ? secret_digests(*found) : Node{};
}

Node value_of(const Node& variable, const Object& workload, const Inventory& inventory) {
  const auto& from = variable["valueFrom"];
  if (from.is_null()) {
    return variable["value"].is_string() ? variable["value"] : Node(variable["value"].spelling());
  }
  if (const auto field = from["fieldRef"]["fieldPath"].text(); field == "metadata.namespace") {
    return workload.ns();
  }
  const auto& config_map = from["configMapKeyRef"];
  const auto& key = (config_map.is_null() ? from["secretKeyRef"] : config_map)["key"];
  return settings_in(inventory, workload, config_map, from["secretKeyRef"])[key.text()];
}

Node environment_of(const Node& container, const Object& workload, const Inventory& inventory) {
  std::vector<Entry> environment;
  for (const auto& source : container["envFrom"].items()) {
    const auto settings = settings_in(inventory, workload, source["configMapRef"], source["secretRef"]);
    for (const auto& [key, value] : settings.entries()) {
      environment.push_back({std::string(source["prefix"].text()).append(key.view()), value});
    }
  }
  for (const auto& variable : container["env"].items()) {
    environment.push_back({variable["name"].text(), value_of(variable, workload, inventory)});
  }
  return Node::take_map_keeping_last(environment);
}

// `--name=value`, `--name value` and `--name` (which is "true"), by name.
Node flags_of(const Node& container) {
  auto flags = Node::map();
  std::string pending;
  for (const auto* list : {"command", "args"}) {
    for (const auto& item : container[list].items()) {
      const auto word = item.spelling();
      const auto start = word.find_first_not_of('-');
      if (start == 0 || start == std::string::npos) {
        if (!pending.empty()) {
          flags = flags.with(std::exchange(pending, {}), word);
        }
        continue;
      }
      const auto equals = word.find('=');
      const auto name = word.substr(start, equals - start);
      flags = flags.with(name, equals == std::string::npos ? "true" : word.substr(equals + 1));
      pending = equals == std::string::npos ? name : "";
    }
  }
  return flags;
}

Operator describe_operator(const profile::Profile& profile, const Object& object, std::size_t index,
                           const Inventory& inventory) {
  static const std::array<Text, 5> keys{"version", "image", "env", "flags", "running"};
  const auto& container = object["spec"]["template"]["spec"]["containers"].item(index);
  Operator found{&profile, &object, index, Image::parse(container["image"].text())};
  found.version = profile.catalogue.version_of(profile::Catalogue::operator_knob, found.image);
  found.release = found.version ? profile.catalogue.release(*found.version) : nullptr;
  auto version = found.version ? Node(found.version->text()) : Node{};
  found.variable = Node::map({{keys[0], std::move(version)},
                              {keys[1], container["image"]},
                              {keys[2], environment_of(container, object, inventory)},
                              {keys[3], flags_of(container)},
                              {keys[4], object["spec"]["replicas"].integer() != 0}});
  return found;
}

Node without_namespace(const Node& variable, std::string_view ns) {
  auto environment = variable["env"];
  for (const auto& [name, value] : variable["env"].entries()) {
    if (value.text() == ns) {
      environment = environment.with(name, true);
    }
  }
  return variable.with("env", environment);
}

// From a list, or from text with commas. `*` is every namespace.
std::vector<std::string> namespaces_in(const Node& watches) {
  std::vector<std::string> namespaces;
  const auto words = profile::to_words(watches);
  for (const auto part : split(words, ',')) {
    if (trim(part) == "*") {
      return {};
    }
    if (!trim(part).empty()) {
      namespaces.emplace_back(trim(part));
    }
  }
  return namespaces;
}

}  // namespace

Path Operator::image_path() const { return Path::parse("spec.template.spec.containers").index(container).key("image"); }

// A mirror may give the image any name, but leaves the program and the container theirs.
std::span<const profile::Profile* const> OperatorFinder::candidates(const Node& container) {
  for (const auto name : {container["image"].text(), container["command"].item(0).text(), container["name"].text()}) {
    const auto [known, is_new] = by_name_.try_emplace(name);
    if (is_new && !name.empty()) {
      known->second = profiles_->for_operator(Image::parse(name));
    }
    if (!known->second.empty()) {
      return known->second;
    }
  }
  return {};
}

std::optional<Operator> OperatorFinder::recognise(const Object& object) {
  if (!object.is("apps", "Deployment") && !object.is("apps", "StatefulSet")) {
    return std::nullopt;
  }
  const auto containers = object["spec"]["template"]["spec"]["containers"].items();
  for (std::size_t index = 0; index < containers.size(); ++index) {
    for (const auto* profile : candidates(containers[index])) {
      const auto& model = *profile->operator_model;
      auto found = describe_operator(*profile, object, index, *inventory_);
      if (model.settings) {
        Evaluator reader(found, {inventory_});
        const auto settings = reader.scope().known(model.settings);
        for (const auto& [query, answer] : reader.consulted()) {
          if (!query.item(0).text().empty()) {
            found.settings_kinds.emplace_back(query.item(0).text(), query.item(1).text());
          }
        }
        found.variable = found.variable.with("settings", settings);
      }
      Evaluator evaluator(found, {inventory_});
      const auto owner = object["metadata"]["ownerReferences"].item(0)["kind"].text();
      const bool is_owned_by_datastore = contains(profile->models, owner, &profile::DatastoreProfile::kind);
      if (!is_owned_by_datastore && (!model.when || evaluator.scope().holds(model.when))) {
        found.watched = namespaces_in(evaluator.scope().known(model.watches));
        found.configuration = without_namespace(found.variable, object.ns());
        return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace belay::state
