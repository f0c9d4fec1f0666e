#include "guard/chart_locations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "guard/synthetic_states.hpp"
#include "helm/values.hpp"
#include "system/files.hpp"

namespace belay::guard {
namespace {

namespace fs = std::filesystem;

bool is_within(const helm::Subchart& inner, const helm::Subchart& outer) {
  return inner.path == outer.path || inner.path.starts_with(outer.path + ".");
}

// A field that is not rendered cannot be traced, but a chart's values mostly have it under the same name.
std::vector<Path> namesakes(const Node& values, const Path& key) {
  const auto& value = get(values, key);
  if (value.find("repository")) {
    return {key.key("repository"), key.key("tag")};
  }
  return value.is_null() ? std::vector<Path>{} : std::vector{key};
}

class LocationSearch {
public:
  LocationSearch(const fs::path& chart, const source::SourceOptions& rendering, const profile::Profiles& profiles,
                 Tracing tracing)
      : name_(chart.native()), rendering_(rendering), profiles_(profiles), tracing_(tracing) {
    copy_unguarded(chart, copy());
  }

  ChartLocations run() {
    const auto source = open({});
    subcharts_ = source.charts.front()->subcharts();
    record(source);
    record_optional_stores(source);
    if (sites_.empty()) {
      throw Error(
          "{} renders no operator or datastore of one that a profile knows; if values switch it on, pass them "
          "with -f or --set{}{}",
          printable(name_), found_.unchecked.empty() ? "" : "\n", join(found_.unchecked, "\n"));
    }
    found_.table = Node::list(mapped(sites_, [](const auto& entry) { return entry.second; }));
    return found_;
  }

private:
  fs::path copy() const { return folder_.path() / "chart"; }

  source::Source open(const source::Switches& switches) const {
    auto rendering = rendering_;
    append(rendering.set_values, switches);
    try {
      return source::open_source(copy().native(), rendering);
    } catch (const Error& error) {
      throw Error("{}", replace_all(error.what(), copy().native(), name_));
    }
  }

  void record_optional_stores(const source::Source& defaults) {
    const auto render = [&](const source::Switches& /*from*/, const source::Switches& switches) {
      auto switched_on = open(switches);
      record(switched_on);
      return std::pair(source::Source(), std::move(switched_on));
    };
    const auto [stores, unrendered] = source::render_optional_stores({}, defaults, render, profiles_);
    found_.optional_stores = mapped(stores, &source::OptionalStore::switches);
    for (const auto& part : unrendered) {
      found_.unchecked.push_back(
          fmt::format("{}, which does not render when it is switched on: pass the values that it needs", part.name));
    }
    const auto parts = source::optional_parts(defaults);
    for (const auto& subchart : subcharts_) {
      const auto name = "the subchart " + subchart.path;
      if (!subchart.enabled && !contains(parts, name, &source::OptionalPart::name)) {
        found_.unchecked.push_back(name + ", which the given values switch off");
      }
    }
  }

  void record(const source::Source& source) {
    const state::State state(source.manifests, profiles_);
    for (const auto* profile : operated_profiles(state)) {
      add_once(found_.profiles, profile);
    }
    for (const auto& running : state.operators()) {
      const auto container = get(running.object->root(), running.image_path().first(5))["name"].spelling();
      for (auto* site : sites_of(*running.object, source)) {
        *site = with_value(*site, Path().key("containers").key(container), running.profile->name);
      }
      name_keys(source, *running.object, running.image_path(), "the operator's image");
    }
    for (const auto& datastore : state.datastores()) {
      if (tracing_ == Tracing::none && is_plain_engine(datastore)) {
        add_once(found_.profiles, datastore.profile);
        sites_of(*datastore.object, source);
      }
      if (!datastore.profile->operator_model || sites_of(*datastore.object, source).empty()) {
        continue;
      }
      for (const auto& knob : datastore.model->knobs) {
        const auto paths = plain_paths(knob);
        if (!paths.empty() &&
            (knob.role != profile::Knob::Role::agent || (knob.is_image && tracing_ == Tracing::images))) {
          name_keys(source, *datastore.object, paths.front(), paths.front().text());
        }
      }
    }
  }

  // The object's template, in every subchart that is made of the same files.
  std::vector<Node*> sites_of(const Object& object, const source::Source& source) {
    std::vector<Node*> sites;
    auto owners = subcharts_;
    owners.emplace_back();
    for (const auto& owner : owners) {
      auto on_disk = fs::path(source.manifests.name);
      auto in_helm = fs::path(source.charts.front()->name());
      std::vector<Node> scope;
      for (const auto& outer : subcharts_) {
        if (is_within(owner, outer)) {
          scope.emplace_back(split(outer.path, '.').back());
          on_disk = on_disk / "charts" / outer.name;
          in_helm = in_helm / "charts" / scope.back().text();
        }
      }
      for (const auto& folder : {on_disk / "templates/", in_helm / "templates/"}) {
        if (const std::string_view file = object.origin().file; file.starts_with(folder.native())) {
          sites.push_back(&site(owner, Node::list(scope), file.substr(folder.native().size())));
        }
      }
    }
    if (sites.empty()) {
      throw Error("cannot tell which template renders {} {}", object.kind(), printable(object.name()));
    }
    return sites;
  }

  Node& site(const helm::Subchart& owner, const Node& scope, std::string_view file) {
    const auto place = fmt::format("{}{}templates/{}", owner.path, owner.path.empty() ? "" : ": ", file);
    const auto fresh = Node::map({{"scope", scope}, {"template", file}, {"containers", Node::map()}});
    const auto [found, is_new] = sites_.try_emplace(place, fresh);
    if (is_new) {
      found_.covered.push_back(place);
    }
    return found->second;
  }

  void name_keys(const source::Source& source, const Object& object, const Path& field, std::string_view name) {
    const auto sites = sites_of(object, source);
    const auto is_named = [&](const Node* site) { return !(*site)["image"][name].is_null(); };
    if (tracing_ == Tracing::none || std::ranges::all_of(sites, is_named)) {
      return;
    }
    const auto& chart = *source.charts.front();
    const auto keys = chart.trace(object.id(), field);
    for (auto* site : sites) {
      Path prefix;
      for (const auto& alias : (*site)["scope"].items()) {
        prefix = prefix.key(alias.text());
      }
      auto own = keys.empty() ? namesakes(chart.all_values(), prefix / field.after(1)) : keys;
      std::erase_if(own, [&](const Path& key) { return !prefix.covers(key) && !Path().key("global").covers(key); });
      if (const auto versions = helm::version_keys(own); !versions.empty() && !is_named(site)) {
        *site = with_value(*site, Path().key("image").key(name), join(mapped(own, &Path::text), ", "));
        *site = with_value(*site, Path().key("version").key(name), join(mapped(versions, &Path::text), ", "));
      }
    }
  }

  std::string name_;
  const source::SourceOptions& rendering_;
  const profile::Profiles& profiles_;
  Tracing tracing_;
  system::TemporaryFolder folder_;
  std::vector<helm::Subchart> subcharts_;
  std::map<std::string, Node> sites_;
  ChartLocations found_;
};

}  // namespace

void copy_unguarded(const fs::path& chart, const fs::path& copy) {
  std::error_code failure;
  if (!fs::is_regular_file(chart / "Chart.yaml", failure)) {
    throw Error("{} is not a chart's directory: it has no Chart.yaml", printable(chart.native()));
  }
  fs::create_directory(copy, failure);
  for (const auto& entry : fs::directory_iterator(chart, failure)) {
    if (!failure && entry.path().filename() != ".git") {
      fs::copy(entry.path(), copy / entry.path().filename(), fs::copy_options::recursive, failure);
    }
  }
  if (failure) {
    throw Error("cannot read the chart {}: {}", printable(chart.native()), failure.message());
  }
  fs::remove(copy / render_guard_file, failure);
  fs::remove(copy / hook_guard_file, failure);
}

ChartLocations find_sites(const fs::path& chart, const source::SourceOptions& rendering,
                          const profile::Profiles& profiles, Tracing tracing) {
  return LocationSearch(chart, rendering, profiles, tracing).run();
}

bool is_plain_engine(const state::Datastore& datastore) {
  return !datastore.profile->operator_model && datastore.model->knob(profile::Knob::Role::engine) != nullptr;
}

std::vector<const profile::Profile*> operated_profiles(const state::State& state) {
  std::map<std::string_view, const profile::Profile*> by_name;
  for (const auto& running : state.operators()) {
    by_name[running.profile->name] = running.profile;
  }
  for (const auto& datastore : state.datastores()) {
    if (datastore.profile->operator_model) {
      by_name[datastore.profile->name] = datastore.profile;
    }
  }
  return mapped(by_name, [](const auto& entry) { return entry.second; });
}

}  // namespace belay::guard
