#include "judge/account/links.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "judge/account/kinds.hpp"

namespace belay::judge {
namespace {

// Calls `visit(key, value, map)` for every entry at any depth. The key is in lower case, after the one above it.
template <typename Visit>
void for_each_field(const Node& node, std::string_view above, const Visit& visit) {
  for (const auto& item : node.items()) {
    for_each_field(item, above, visit);
  }
  for (const auto& [key, value] : node.entries()) {
    visit(lower_case(fmt::format("{}.{}", above, key.view())), value, node);
    for_each_field(value, key, visit);
  }
}

// Some policies write the source of a label before its key, as in `k8s:app`.
bool has_label(const Node& labels, std::string_view key, const Node& value) {
  return labels[key.substr(key.find(':') + 1)] == value;
}

// An operator's pods are not in the manifests, but one of their labels holds the datastore's name.
bool may_select_pods(const Node& selector, const Object& datastore) {
  const auto& labels = datastore["spec"]["template"]["metadata"]["labels"];
  const bool has_pod_template = datastore.group() == "apps";
  const auto fits = [&](std::string_view key, const Node& value) {
    return has_pod_template ? has_label(labels, key, value) : value.text() == datastore.name();
  };
  std::vector<bool> terms;
  const auto& nested = selector[selector.find("labels") ? "labels" : "matchLabels"];
  for (const auto& entry : (nested.is_null() ? selector : nested).entries()) {
    if (entry.value.is_string()) {
      terms.push_back(fits(entry.key, entry.value));
    }
  }
  for (const auto& expression : selector["matchExpressions"].items()) {
    const auto key = expression["key"].text();
    if (expression["operator"].text() == "In") {
      terms.push_back(std::ranges::any_of(expression["values"].items(), [&](const Node& v) { return fits(key, v); }));
    } else if (expression["operator"].text() == "Exists" && has_pod_template) {
      terms.push_back(labels.find(key) != nullptr);
    }
  }
  return has_pod_template ? !contains(terms, false) : terms.empty() || contains(terms, true);
}

// Whether a field that holds a datastore's name means that datastore, and not an application of the same name.
bool means_datastore(const Object& object, const std::string& key, const Node& map, const Object& datastore) {
  static const RE2 reference(
      R"((cluster|database|db|instance|postgres|statefulset)[a-z]*(\.name)?$|ref(erence)?\.name$)");
  if (const auto kind = map["kind"].text(); !kind.empty()) {
    return kind == datastore.kind();
  }
  const bool is_any_reference = key.ends_with("ref.name") || key.ends_with("reference.name");
  const bool is_about_data = traits_of_kind(object.group(), object.kind()).holds_data;
  return object.group() == datastore.group() ||
         (RE2::PartialMatch(key, reference) && (is_about_data || !is_any_reference));
}

}  // namespace

Links::Links(const state::State& state) : state_(&state) {
  for (const auto& object : state.inventory().objects()) {
    const bool is_datastore = state.as_datastore(&object) != nullptr;
    if (is_datastore) {
      datastores_.emplace(object.ns(), &object);
    }
    if (is_datastore || is_claim(object)) {
      for_each_field(object["spec"], "spec", [&](std::string key, const Node& value, const Node& /*map*/) {
        if (value.is_string()) {
          references_.emplace(value.text(), Reference{&object, std::move(key)});
        }
      });
    }
  }
}

std::string Links::describe(const Object& object) const {
  if (const auto* user = user_of(object)) {
    return fmt::format("is used by {}", user->display_name());
  }
  if (const auto* named = named_by(object)) {
    return fmt::format("names {}", named->display_name());
  }
  if (const auto* selected = selected_by(object)) {
    return fmt::format("selects the pods of {}", selected->display_name());
  }
  return {};
}

std::vector<const Object*> Links::datastores_in(std::string_view ns) const {
  auto [at, end] = ns.empty() ? std::pair(datastores_.begin(), datastores_.end()) : datastores_.equal_range(ns);
  std::vector<const Object*> found;
  for (; at != end; ++at) {
    found.push_back(at->second);
  }
  return found;
}

// The key of a reference has the kind in it, as `storageClassName` and `secretKeyRef.name` do.
const Object* Links::user_of(const Object& object) const {
  auto name = object.name();
  auto kind = lower_case(object.kind());
  if (const auto& field = traits_of_kind(object.group(), object.kind()).secret_name) {
    name = get(object.root(), *field).is_empty() ? name : get(object.root(), *field).text();
    kind = "secret";
  } else if (object.is("", "PersistentVolume")) {
    kind = "volumename";
  }
  for (auto [at, end] = references_.equal_range(name); at != end; ++at) {
    if (const auto& [user, key] = at->second;
        key.contains(kind) && (object.ns().empty() || object.ns() == user->ns())) {
      return user;
    }
  }
  return nullptr;
}

const Object* Links::named_by(const Object& object) const {
  const auto datastores = datastores_in(object.ns());
  const Object* named = nullptr;
  const auto look = [&](const std::string& key, const Node& value, const Node& map) {
    if (named || !value.is_string()) {
      return;
    }
    if (key.contains("pvc") || key.contains("claim")) {
      const auto ns = object.ns().empty() ? map["namespace"].text() : object.ns();
      named = state_->inventory().find({"", "PersistentVolumeClaim", ns, value.text()});
    }
    for (const auto* datastore : datastores) {
      if (value.text() == datastore->name() && means_datastore(object, key, map, *datastore)) {
        named = datastore;
      }
    }
  };
  for_each_field(object["spec"], "spec", look);
  if (traits_of_kind(object.group(), object.kind()).holds_data) {
    for_each_field(object["metadata"]["labels"], "labels", look);
  }
  return named;
}

const Object* Links::selected_by(const Object& object) const {
  for (const auto* key : {"selector", "podSelector", "endpointSelector", "workloadSelector"}) {
    if (const auto& selector = object["spec"][key]; selector.is_map()) {
      for (const auto* datastore : datastores_in(object.ns())) {
        if (may_select_pods(selector, *datastore)) {
          return datastore;
        }
      }
    }
  }
  return nullptr;
}

}  // namespace belay::judge
