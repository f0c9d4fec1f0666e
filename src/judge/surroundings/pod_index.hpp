#pragma once

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/surroundings/context.hpp"

namespace belay::judge {

// Whether labels satisfy a LabelSelector. An empty one selects everything.
bool selector_matches(const Node& selector, const Node& labels);
// The LabelSelector for a Service's plain map of labels.
Node as_label_selector(const Node& labels);

// Finds whose pods a selector picks, before and after a change, without trying every workload.
//
// A workload's pods have the labels of its template. An operator's have those of the live pods and StatefulSets that
// FROM shows. Failing that, a selector that picks no workload is taken to pick the datastore that one of its values
// names.
class PodIndex {
public:
  enum class Side { before, after };

  explicit PodIndex(const SurroundingsContext& context);

  std::vector<const PodOwner*> selected(std::string_view ns, const Node& selector, Side side) const;
  // Whether the labels of its pods are known, so that `selected` does not guess.
  bool knows_labels_of(const PodOwner& owner) const { return owner.has_template || live_.contains(&owner); }

private:
  struct Pods {
    const PodOwner* owner;
    Node labels;
  };
  using Key = std::tuple<Side, std::string_view, std::string_view, std::string_view>;  // namespace, label, value

  void add(const PodOwner& owner, Side side, const Node& labels);
  void add_live_pods(const Inventory& from);
  std::span<const Pods> under(const Key& key) const;
  std::span<const Pods> candidates(std::string_view ns, const Node& selector, Side side) const;
  std::vector<const PodOwner*> named_by(std::string_view ns, const Node& selector, Side side) const;

  std::map<Key, std::vector<Pods>> by_label_;  // with no label: all of the namespace
  std::multimap<std::pair<std::string_view, std::string_view>, const PodOwner*> resources_;  // by namespace and name
  std::set<const PodOwner*> live_;
};

}  // namespace belay::judge
