#include "plan/search/operator_stops.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "k8s/live.hpp"
#include "plan/rungs/image_at_version.hpp"

namespace belay::plan {
namespace {

// Whether the CRDs of release `own` also serve an operator of version `other`, by the profile's CRD window.
bool is_in_window(const profile::Profile& profile, const Version& own, const Version& other) {
  const auto window = profile.operator_model->crd_window;
  return window && other.series() <= own.series() &&
         std::ssize(profile.catalogue.minors_between(other, own)) <= *window;
}

// Finds the --via release to deploy this stop from: that very release, or else the oldest whose CRDs serve it.
OperatorStop modelled_on_vendor(OperatorStop stop, const profile::Profile& profile, const Endpoints& endpoints) {
  for (const auto& source : endpoints.via) {
    const auto* candidate = operator_in(*source, profile);
    if (!candidate) {
      continue;
    }
    const auto& version = *candidate->version;
    const bool serves = version.series() == stop.version->series() || is_in_window(profile, version, *stop.version);
    if (serves && !stop.is_exact && (!stop.vendor || version == stop.version || version < stop.vendor->version)) {
      stop.vendor = candidate;
      stop.crds = has_crds(profile, *source) ? source.get() : nullptr;
      stop.is_exact = version == stop.version;
    }
  }
  return stop;
}

// Nothing if its CRDs are not at hand.
std::optional<OperatorStop> stop_at(const profile::CatalogueRelease& release, const state::Operator& from,
                                    const state::Operator& to, const Endpoints& endpoints,
                                    const state::State* earlier_crds) {
  const auto& profile = *to.profile;
  auto stop =
      modelled_on_vendor({.version = release.version, .release = &release, .is_exact = false}, profile, endpoints);
  stop.is_predecessor = from.image.name() != to.image.name() && release.version.major() == from.version->major() &&
                        release.version.major() != to.version->major();
  if (stop.is_predecessor || !has_crds(profile, endpoints.to)) {
    if (!stop.crds) {
      stop.crds = earlier_crds;
    }
  } else if (is_in_window(profile, *to.version, release.version)) {
    stop.crds = &endpoints.goal;
    if (!stop.is_exact) {
      stop.vendor = nullptr;
    }
  } else if (stop.crds == nullptr && release.version.series() == from.version->series()) {
    stop.crds = &endpoints.from;
  } else if (!stop.crds && !profile.operator_model->crd_window) {
    stop.crds = &endpoints.goal;
  }
  return stop.crds ? std::optional(stop) : std::nullopt;
}

// A three-way merge. A value that is the same in `from` and `to` is the user's and stays. Any other depends on the
// release, so it is taken from `vendor`.
Node as_vendor_has_it(const Node& from, const Node& to, const Node& vendor) {
  const auto named = [](const Node& list, const Node& item) {
    const auto found = std::ranges::find(list.items(), item["name"], [](const Node& each) { return each["name"]; });
    return found == list.items().end() ? Node{} : *found;
  };
  if (from == to) {
    return to;
  }
  if (to.is_map() && vendor.is_map()) {
    auto result = to;
    for (const auto* side : {&to, &vendor}) {
      for (const auto& [key, value] : side->entries()) {
        const auto chosen = as_vendor_has_it(from[key], to[key], vendor[key]);
        result = chosen.is_null() ? result.without(key) : result.with(key, chosen);
      }
    }
    return result;
  }
  if (to.item(0)["name"].is_null() || !vendor.is_list()) {
    return vendor;
  }
  std::vector<Node> items;
  for (const auto& item : to.items()) {
    items.push_back(as_vendor_has_it(named(from, item), item, named(vendor, item)));
  }
  for (const auto& item : vendor.items()) {
    if (named(to, item).is_null() && !named(from, item).is_null()) {
      items.push_back(item);
    }
  }
  std::erase_if(items, [](const Node& item) { return item.is_null(); });
  return Node::take_list(items);
}

// The repository without its last part: where the images beside it come from too.
std::string image_prefix(const Image& image) { return image.repository.substr(0, image.repository.rfind('/') + 1); }

// Replaces the operator's image and version wherever they appear, since environment values and labels repeat them.
Node retagged(const Node& node, const state::Operator& own, const Image& image, const Version& version) {
  const auto was = own.version->text();
  const auto place = image_prefix(own.image);
  return with_texts(node, [&](std::string_view text) {
    if (text == own.image.text()) {
      return image.text();
    }
    auto result = place.empty() ? std::string(text) : replace_all(text, place, image_prefix(image));
    const bool is_version = text == was || text == "v" + was;
    return is_version ? replace_all(text, was, version.text()) : replace_all(result, ":" + was, ":" + version.text());
  });
}

}  // namespace

bool has_crds(const profile::Profile& profile, const state::State& state) {
  return std::ranges::any_of(profile.models, [&](const profile::DatastoreProfile& model) {
    return find_crd(state.inventory(), model.group, model.kind);
  });
}

const state::Operator* operator_in(const state::State& vendor, const profile::Profile& profile) {
  return find_by(vendor.operators(), &profile,
                 [](const state::Operator& each) { return each.version ? each.profile : nullptr; });
}

std::vector<OperatorStop> stops_between(const state::Operator* from, const state::Operator* to,
                                        const Endpoints& endpoints) {
  const auto end = [](const state::Operator* at, const state::State& state) {
    return at ? OperatorStop{at->version, at->release, &state} : OperatorStop{.crds = &state};
  };
  const bool is_same =
      from != nullptr && to != nullptr && from->object->id() == to->object->id() && from->variable == to->variable;
  if ((!from && !to) || (is_same && is_unchanged(*from->object, *to->object))) {
    return {end(to, endpoints.goal)};
  }
  std::vector<OperatorStop> stops{end(from, endpoints.from)};
  if (from && to && from->version && to->version) {
    const auto [lowest, highest] = std::minmax(*from->version, *to->version);
    std::vector<const profile::CatalogueRelease*> releases;
    for (const auto& release : to->profile->catalogue.releases()) {
      if (lowest < release.version && release.version < highest && !contains(endpoints.refused, &release)) {
        releases.insert(from->version < to->version ? releases.end() : releases.begin(), &release);
      }
    }
    for (const auto* release : releases) {
      if (const auto stop = stop_at(*release, *from, *to, endpoints, stops.back().crds)) {
        stops.push_back(*stop);
      }
    }
  }
  auto last = end(to, endpoints.goal);
  if (to && to->release && !has_crds(*to->profile, endpoints.to)) {
    const auto* vendors = modelled_on_vendor({.version = to->version, .is_exact = false}, *to->profile, endpoints).crds;
    last.crds = vendors ? vendors : stops.back().crds;
  }
  stops.push_back(last);
  return stops;
}

Object operator_at(const OperatorStop& stop, const state::Operator& from, const state::Operator& to,
                   const Endpoints& endpoints) {
  if (stop.is_predecessor && &from != &to) {
    return operator_at(stop, from, from, endpoints);
  }
  const auto image =
      image_at_version(to.image, to.version, *stop.version, to.profile->catalogue, profile::Catalogue::operator_knob);
  auto root = retagged(as_applied(*to.object), to, image, *stop.version);
  if (stop.vendor || endpoints.is_sketch) {
    const auto containers = to.image_path().first(4);
    const auto container = [&](const state::Operator& own) {
      return get(own.object->root(), containers).item(own.container);
    };
    const auto vendors = stop.vendor ? retagged(container(*stop.vendor), *stop.vendor, image, *stop.version)
                                     : container(to).with("env", Node::list());
    const auto chosen = as_vendor_has_it(container(from), container(to), vendors);
    root = with_value(root, containers.index(to.container), chosen.with("name", container(to)["name"]));
  }
  return to.object->with_root(with_value(root, to.image_path(), image.text()));
}

}  // namespace belay::plan
