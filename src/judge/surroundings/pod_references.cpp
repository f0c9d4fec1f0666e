#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/lists.hpp"
#include "document/diff.hpp"
#include "judge/compare.hpp"
#include "judge/objects/deployer.hpp"
#include "judge/objects/recreation.hpp"
#include "judge/surroundings/families.hpp"
#include "judge/surroundings/pod_template.hpp"
#include "k8s/secret.hpp"

namespace belay::judge {
namespace {

// An object, or one key of it, without which a pod does not start.
struct PodReference {
  std::string_view kind;
  std::string_view name;
  std::string_view key;
  Path field;

  auto identity() const { return std::tuple(kind, name, key); }
};

// The kind that a field of a pod refers to; empty for any other field.
std::string_view kind_behind(std::string_view field) {
  if (field == "configMap" || field == "configMapRef" || field == "configMapKeyRef") {
    return "ConfigMap";
  }
  return field == "secret" || field == "secretRef" || field == "secretKeyRef" ? "Secret" : "";
}

// Operators' resources hold parts of pods under the same field names, so one walk serves them and workloads.
void collect_pod_references(const Object& datastore, std::vector<PodReference>& found) {
  auto start = Path().key("spec");
  for_each_entry(datastore["spec"], start, [&](const Path& path, const Node& value, const Node& map) {
    const auto& key = path.steps().back().key;
    const auto kind = kind_behind(key);
    const auto name = value[value.find("secretName") ? "secretName" : "name"].text();
    if (map["enabled"] == Node(false)) {
      return false;
    }
    if (!kind.empty() && !name.empty() && !value["optional"].is_true()) {
      found.push_back({kind, name, value["key"].text(), path});
      for (const auto& item : value["items"].items()) {
        found.push_back({kind, name, item["key"].text(), path});
      }
      return false;
    }
    const bool is_account = key == "serviceAccountName" || (key == "serviceAccount" && !map.find("serviceAccountName"));
    if (is_account && !value.text().empty() && value.text() != "default") {  // Kubernetes makes that one again
      found.push_back({"ServiceAccount", value.text(), {}, path});
    }
    return !is_account;
  });
}

// A key that is mounted by subPath and missing becomes an empty directory where the server expects a file.
void collect_mounted_keys(const Object& workload, std::vector<PodReference>& found) {
  const auto volumes = pod_spec_of(workload)["volumes"].items();
  for (const auto& container : pod_spec_of(workload)["containers"].items()) {
    for (const auto& mount : container["volumeMounts"].items()) {
      const auto* volume = find_by(volumes, mount["name"], [](const Node& each) { return each["name"]; });
      if (!volume || mount["subPath"].is_empty()) {
        continue;
      }
      for (const auto& [field, name] : {std::pair{"configMap", "name"}, {"secret", "secretName"}}) {
        const auto& source = (*volume)[field];
        if (source.is_map() && source["items"].is_empty() && !source["optional"].is_true()) {
          const auto index = static_cast<std::size_t>(volume - volumes.data());
          found.push_back({kind_behind(field), source[name].text(), mount["subPath"].text(),
                           Path::parse("spec.template.spec.volumes").index(index).key(field)});
        }
      }
    }
  }
}

std::vector<PodReference> pod_references_of(const Object& datastore) {
  std::vector<PodReference> found;
  collect_pod_references(datastore, found);
  collect_mounted_keys(datastore, found);
  return found;
}

bool has_data_key(const Object& holder, std::string_view key) {
  return holder["data"].find(key) != nullptr || holder["stringData"].find(key) != nullptr ||
         holder["binaryData"].find(key) != nullptr;
}

// The Secrets that a controller makes from a custom resource of TO, by namespace and name.
std::set<std::pair<std::string_view, std::string_view>> secrets_made_by_controllers(const Inventory& to) {
  std::set<std::pair<std::string_view, std::string_view>> made;
  for (const auto& object : to.objects()) {
    if (object.group().contains('.') && (object.kind().contains("Secret") || object.kind() == "Certificate")) {
      const auto& spec = object["spec"];
      for (const auto name : {object.name(), spec["secretName"].text(), spec["target"]["name"].text(),
                              spec["destination"]["name"].text()}) {
        made.emplace(object.ns(), name);
      }
    }
  }
  return made;
}

// What is missing after the change, in words; empty if nothing is. An object that neither side has is taken to be
// there.
std::string what_is_missing(const PodReference& reference, const PodOwner& owner, const Change& change) {
  const ObjectId id{"", reference.kind, owner.after->ns(), reference.name};
  const auto* before = change.from()->find(id);
  const auto* after = change.after(id);
  if (!after) {
    return before ? fmt::format("The release deletes {} {}", reference.kind, reference.name) : "";
  }
  if (reference.key.empty() || has_data_key(*after, reference.key)) {
    return {};
  }
  if (before && has_data_key(*before, reference.key)) {
    // Something else may have written the key into the live object, and then the deployer leaves it there.
    const bool may_stay = before->is_live() && (*after)["data"].is_empty() && (*after)["stringData"].is_empty();
    return may_stay ? "" : fmt::format("{} {} loses its key {}", reference.kind, reference.name, reference.key);
  }
  const bool is_new = owner.before != nullptr && owner.is_edited() &&
                      !contains(pod_references_of(*owner.before), reference.identity(), &PodReference::identity);
  return is_new ? fmt::format("{} {} has no key {}", reference.kind, reference.name, reference.key) : "";
}

// Elsewhere in an operator's resource, it is the operator that reads the object.
bool is_read_by_pods(const PodReference& reference, const PodOwner& owner) {
  return owner.has_template || reference.kind == "ServiceAccount" ||
         std::ranges::any_of(reference.field.steps(), [](const Path::Step& step) {
           return step.key == "env" || step.key == "envFrom" || step.key == "volumes";
         });
}

Finding missing_reference(const PodReference& reference, const PodOwner& owner, std::string_view missing) {
  Finding finding{.rule = "reference-missing",
                  .fix = "Keep it in the release, or take the reference out in the same change",
                  .source = "https://kubernetes.io/docs/concepts/configuration/",
                  .values = Node::list({reference.kind, reference.name, reference.key})};
  if (!is_read_by_pods(reference, owner)) {
    finding.severity = Severity::unknown;
    finding.message =
        fmt::format("{}, which it still names. Its operator may be unable to go on without that", missing);
  } else if (owner.restart) {
    finding.message = fmt::format("{}, which the pods need. They restart now, and the new ones do not start", missing);
  } else {
    finding.message = fmt::format("{}, which the pods need. They run on, but the next one does not start", missing);
  }
  return std::move(finding).at(*owner.after, reference.field);
}

// The first field of a ConfigMap or Secret whose edit the API server refuses; empty if there is none.
std::string_view refused_config_field(const Object& before, const Object& after) {
  const auto type_of = [](const Object& object) { return object["type"].is_empty() ? Node("Opaque") : object["type"]; };
  // A manifest that names no type leaves that of a live Secret as it is.
  if (type_of(before) != type_of(after) && !(before.is_live() && after["type"].is_empty())) {
    return "type";
  }
  if (!before["immutable"].is_true()) {
    return {};
  }
  if (!after["immutable"].is_true()) {
    return "immutable";
  }
  if (!after.is("", "Secret")) {
    return is_same(before["data"], after["data"]) && is_same(before["binaryData"], after["binaryData"]) ? "" : "data";
  }
  // A value that is random or encrypted may be the same once it is deployed.
  auto was = secret_values(before);
  auto is = secret_values(after);
  for (const auto& [key, value] : secret_values(after)) {
    if (is_random(after, key) || is_random(before, key) || is_encrypted(value)) {
      was.erase(key);
      is.erase(key);
    }
  }
  return was == is ? "" : "data";
}

void judge_config_edit(const Object& before, const Object& after, SurroundingsContext& context) {
  const auto& change = context.change();
  const auto field = refused_config_field(before, after);
  if (field.empty() || is_forced(after) ||
      recreation_of(before, after, change.deployer_of(before), *change.from(), change.to())) {
    return;
  }
  context.add(Finding{
      .rule = "immutable-field",
      .message = field == "type"
                     ? "The API server refuses to change the type of a Secret"
                     : fmt::format("This {} is marked immutable, so the API server refuses the edit", after.kind()),
      .fix = "Revert the edit, or give it a new name and have the pods use that",
      .source = "https://kubernetes.io/docs/concepts/configuration/"}
                  .at(after, Path().key(field)));
}

}  // namespace

void judge_pod_references(SurroundingsContext& context) {
  const auto& change = context.change();
  std::optional<std::set<std::pair<std::string_view, std::string_view>>> made;
  std::set<const Object*> compared;
  for (const auto& owner : context.owners()) {
    if (!owner.is_datastore || !owner.after) {
      continue;
    }
    std::vector<std::string> reported;
    for (const auto& reference : pod_references_of(*owner.after)) {
      const ObjectId id{"", reference.kind, owner.after->ns(), reference.name};
      const auto* before = change.from()->find(id);
      if (const auto* after = change.to().find(id);
          before != nullptr && after != nullptr && compared.insert(after).second) {
        judge_config_edit(*before, *after, context);
      }
      const auto missing = what_is_missing(reference, owner, change);
      if (missing.empty() || contains(reported, missing)) {
        continue;
      }
      if (!made) {
        made = secrets_made_by_controllers(change.to());
      }
      if (reference.kind == "Secret" && made->contains({owner.after->ns(), reference.name})) {
        continue;
      }
      reported.push_back(missing);
      context.add(missing_reference(reference, owner, missing));
    }
  }
}

}  // namespace belay::judge
