#include "judge/surroundings/pod_index.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/lists.hpp"
#include "judge/surroundings/pod_template.hpp"

namespace belay::judge {

bool selector_matches(const Node& selector, const Node& labels) {
  const auto holds = [&](const Node& expression) {
    const auto& value = labels[expression["key"].text()];
    const auto test = expression["operator"].text();
    if (test == "In" || test == "NotIn") {
      return contains(expression["values"].items(), value) == (test == "In");
    }
    return value.is_null() == (test == "DoesNotExist");
  };
  return std::ranges::all_of(selector["matchLabels"].entries(),
                             [&](const Entry& label) { return labels[label.key] == label.value; }) &&
         std::ranges::all_of(selector["matchExpressions"].items(), holds);
}

Node as_label_selector(const Node& labels) { return Node::map({{"matchLabels", labels}}); }

PodIndex::PodIndex(const SurroundingsContext& context) {
  for (const auto& owner : context.owners()) {
    if (!owner.has_template) {
      resources_.emplace(std::pair(owner.object().ns(), owner.object().name()), &owner);
      continue;
    }
    if (owner.before) {
      add(owner, Side::before, pod_labels_of(*owner.before));
    }
    if (owner.after) {
      // Pods that do not restart keep the labels that they have.
      const bool keeps_pods = owner.is_datastore && owner.stays() && owner.restart == nullptr && owner.members > 0;
      add(owner, Side::after, pod_labels_of(keeps_pods ? *owner.before : *owner.after));
    }
  }
  add_live_pods(*context.change().from());
}

void PodIndex::add(const PodOwner& owner, Side side, const Node& labels) {
  const auto ns = owner.object().ns();
  by_label_[{side, ns, {}, {}}].push_back({&owner, labels});
  for (const auto& [key, value] : labels.entries()) {
    by_label_[{side, ns, key.view(), value.text()}].push_back({&owner, labels});
  }
}

void PodIndex::add_live_pods(const Inventory& from) {
  // The resource that owns an object, itself or through a StatefulSet or the like.
  const auto resource_of = [&](const Object& made) -> const PodOwner* {
    const auto* object = &made;
    for (int depth = 0; object != nullptr && depth < 3; ++depth) {
      const auto& reference = (*object)["metadata"]["ownerReferences"].item(0);
      const auto api = reference["apiVersion"].text();
      object = from.find({api.substr(0, api.find('/')), reference["kind"].text(), made.ns(), reference["name"].text()});
      for (auto [at, end] = resources_.equal_range({made.ns(), reference["name"].text()}); at != end; ++at) {
        if (object != nullptr && at->second->before == object) {
          return at->second;
        }
      }
    }
    return nullptr;
  };
  for (const auto& object : from.objects()) {
    const bool is_pod = object.is("", "Pod");
    const auto* owner = is_pod || object.is("apps", "StatefulSet") ? resource_of(object) : nullptr;
    if (!owner) {
      continue;
    }
    live_.insert(owner);
    const auto& labels = is_pod ? object["metadata"]["labels"] : pod_labels_of(object);
    add(*owner, Side::before, labels);
    if (owner->after) {
      add(*owner, Side::after, labels);
    }
  }
}

std::span<const PodIndex::Pods> PodIndex::under(const Key& key) const {
  const auto found = by_label_.find(key);
  return found == by_label_.end() ? std::span<const Pods>{} : found->second;
}

// Those that have the selector's rarest label.
std::span<const PodIndex::Pods> PodIndex::candidates(std::string_view ns, const Node& selector, Side side) const {
  auto fewest = under({side, ns, {}, {}});
  for (const auto& [key, value] : selector["matchLabels"].entries()) {
    if (const auto with_label = under({side, ns, key.view(), value.text()}); with_label.size() < fewest.size()) {
      fewest = with_label;
    }
  }
  return fewest;
}

// The resources with unknown labels that a selector names; for an empty selector, all of them.
std::vector<const PodOwner*> PodIndex::named_by(std::string_view ns, const Node& selector, Side side) const {
  std::vector<const PodOwner*> found;
  const auto take = [&](const PodOwner* owner) {
    if (!live_.contains(owner) && (side == Side::before ? owner->before : owner->after) != nullptr) {
      found.push_back(owner);
    }
  };
  auto values = mapped(selector["matchLabels"].entries(), [](const Entry& label) { return label.value.text(); });
  for (const auto& expression : selector["matchExpressions"].items()) {
    if (expression["operator"].text() == "In") {
      append(values, mapped(expression["values"].items(), &Node::text));
    }
  }
  if (values.empty() && selector_matches(selector, {})) {
    for (auto at = resources_.lower_bound({ns, {}}); at != resources_.end() && at->first.first == ns; ++at) {
      take(at->second);
    }
  }
  for (const auto name : std::set(values.begin(), values.end())) {
    for (auto [at, end] = resources_.equal_range({ns, name}); at != end; ++at) {
      take(at->second);
    }
  }
  return found;
}

std::vector<const PodOwner*> PodIndex::selected(std::string_view ns, const Node& selector, Side side) const {
  std::vector<const PodOwner*> found;
  std::unordered_set<const PodOwner*> seen;
  for (const auto& [owner, labels] : candidates(ns, selector, side)) {
    if (selector_matches(selector, labels) && seen.insert(owner).second) {
      found.push_back(owner);
    }
  }
  if (found.empty() || selector_matches(selector, {})) {
    append(found, named_by(ns, selector, side));
  }
  return found;
}

}  // namespace belay::judge
