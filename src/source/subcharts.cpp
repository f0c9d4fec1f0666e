#include "source/subcharts.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/chart_files.hpp"

namespace belay::source {
namespace {

bool mentions_storage(std::string_view text) {
  static const RE2 words("StatefulSet|PersistentVolumeClaim|CustomResourceDefinition|[sS]torage|volumeSpec");
  return RE2::PartialMatch(text, words);
}

// The values that decide whether a subchart is rendered, as Helm reads them.
std::vector<Path> enabling_keys(const helm::Subchart& subchart, const Node& values) {
  for (const auto& condition : subchart.conditions) {
    if (get(values, condition).boolean()) {
      return {condition};
    }
  }
  return mapped(subchart.tags, [](const std::string& tag) { return Path().key("tags").key(tag); });
}

std::string_view parent_of(const helm::Subchart& subchart) {
  const auto dot = subchart.path.rfind('.');
  return std::string_view(subchart.path).substr(0, dot == std::string::npos ? 0 : dot);
}

// The templates and CRDs of the charts of this name that `parent` bundles, at any depth.
std::string texts_of(std::string_view name, const helm::ChartFiles& parent) {
  std::string texts;
  for (const auto& chart : parent.bundled) {
    for (const auto& [file, text] : chart.files) {
      if (chart.name() == name && (file.starts_with("templates/") || file.starts_with("crds/"))) {
        texts += text;
      }
    }
    texts += texts_of(name, chart);
  }
  return texts;
}

std::string revision_of(const helm::Subchart& subchart, const helm::ChartFiles& top, const Node& values) {
  const auto texts = texts_of(subchart.name, top);
  if (!mentions_storage(texts)) {
    return subchart.version;
  }
  const auto& own_values = get(values, Path::parse(subchart.path));
  return fmt::format("{} {} {}", subchart.version, std::hash<std::string>()(texts), own_values.hash());
}

// Nothing if the given values switch it off.
std::optional<OptionalPart> as_optional(const helm::Subchart& subchart, std::span<const helm::Subchart> all,
                                        const Node& values, const Node& given) {
  OptionalPart part{"the subchart " + subchart.path};
  for (const auto& other : all) {
    const bool holds_it = (subchart.path + ".").starts_with(other.path + ".");
    for (const auto& key : enabling_keys(other, values)) {
      const auto is_on = get(values, key).boolean();
      if (holds_it && get(given, key) == false) {
        return std::nullopt;
      }
      if (holds_it && is_on == false) {
        add_once(part.switches, key.text() + "=true");
      } else if (!holds_it && is_on == true && parent_of(other) == parent_of(subchart)) {
        add_once(part.disable_siblings, key.text() + "=false");
      }
    }
  }
  return part.switches.empty() ? std::nullopt : std::optional(part);
}

// The `enabled` keys that a template reads, where they are false and the user has not set them.
void add_template_parts(const std::string& file, const std::string& text, const Source& source, const Node& values,
                        const Node& given, std::vector<OptionalPart>& parts) {
  static const RE2 switch_key(R"(\.Values\.((?:\w+\.)+enabled)\b)");
  static const RE2 object_with_storage(R"((?ms)^kind:.*(StatefulSet|PersistentVolumeClaim|volumeSpec|\bstorage:))");
  const bool is_rendered = std::ranges::any_of(
      source.manifests.objects, [&](const Object& object) { return object.origin().file.ends_with(file); });
  const bool is_setting = is_rendered || !RE2::PartialMatch(text, object_with_storage);
  re2::StringPiece rest = text;
  for (std::string key; RE2::FindAndConsume(&rest, switch_key, &key);) {
    const auto path = Path::parse(key);
    if (get(values, path) == false && get(given, path).is_null()) {
      const auto settings = get(values, path.first(path.size() - 1));
      parts.push_back({.name = "the template " + file,
                       .switches = {key + "=true"},
                       .revision = fmt::format("{} {}", std::hash<std::string>()(text), settings.hash()),
                       .is_setting = is_setting});
    }
  }
}

// A chart's schema may refuse a key that it does not have, so each side gets only the switches that it knows.
Switches known_to(const Source& source, Switches switches) {
  const auto values = mapped(source.charts, &helm::Chart::all_values);
  std::erase_if(switches, [&](const std::string& assignment) {
    const auto key = Path::parse(assignment.substr(0, assignment.rfind('=')));
    return std::ranges::none_of(values, [&](const Node& each) { return get(each, key).boolean().has_value(); });
  });
  return switches;
}

RenderedSide with_state(Source source, const profile::Profiles& profiles) {
  auto manifests = source.manifests;
  manifests.as_written = true;
  return {std::move(source), std::make_shared<const state::State>(std::move(manifests), profiles)};
}

// Adds the operators, datastores and PVCs of `side` that none of the `others` has.
void add_new_data(const RenderedSide& side, const std::vector<const RenderedSide*>& others, std::set<ObjectId>& ids) {
  const auto& state = *side.state;
  for (const auto& object : state.inventory().objects()) {
    const bool is_data = state.as_operator(&object) != nullptr || state.as_datastore(&object) != nullptr ||
                         object.is("", "PersistentVolumeClaim");
    const auto has_it = [&](const RenderedSide* other) {
      return other->state->inventory().find(object.id()) != nullptr;
    };
    if (is_data && std::ranges::none_of(others, has_it)) {
      ids.insert(object.id());
    }
  }
}

// Whether `other` brings the operator that one of the store's datastores lacks.
bool needs_operator_of(const OptionalStore& store, const OptionalStore& other) {
  return std::ranges::any_of(store.to.state->datastores(), [&](const state::Datastore& datastore) {
    const auto* running = find_by(other.to.state->operators(), datastore.profile, &state::Operator::profile);
    return store.brings(datastore) && !datastore.run_by && running != nullptr &&
           other.own.contains(running->object->id());
  });
}

class StoreSearch {
public:
  StoreSearch(const Source& from, const Source& to, const OpenWithSwitches& open, const profile::Profiles& profiles)
      : defaults_{{}, with_state(from, profiles), with_state(to, profiles)}, open_(&open), profiles_(&profiles) {}

  // Returns what Helm said if the part does not render, not even in place of the optional charts beside it.
  std::optional<std::string> try_part(const OptionalPart& part) {
    auto switches = part.switches;
    auto error = try_switches(switches);
    if (error && !part.disable_siblings.empty()) {
      append(switches, part.disable_siblings);
      error = try_switches(switches);
    }
    return error;
  }

  std::vector<OptionalStore> join_operators() {
    std::set<Switches> joined;
    auto stores = stores_;
    for (auto& store : stores) {
      const auto other =
          std::ranges::find_if(stores_, [&](const auto& each) { return needs_operator_of(store, each); });
      if (other == stores_.end()) {
        continue;
      }
      auto switches = store.switches;
      for (const auto& each : other->switches) {
        add_once(switches, each);
      }
      try {
        auto both = render(switches);
        both.own = store.own;
        both.own.insert(other->own.begin(), other->own.end());
        store = std::move(both);
        joined.insert(other->switches);
      } catch (const Error&) {
        continue;  // the two exclude each other, so each is judged alone
      }
    }
    std::erase_if(stores, [&](const OptionalStore& store) { return joined.contains(store.switches); });
    return stores;
  }

private:
  OptionalStore render(const Switches& switches) const {
    auto [from, to] = (*open_)(known_to(defaults_.from.source, switches), known_to(defaults_.to.source, switches));
    return {switches, with_state(std::move(from), *profiles_), with_state(std::move(to), *profiles_)};
  }

  std::optional<std::string> try_switches(const Switches& switches) {
    try {
      keep_if_new(render(switches));
      return std::nullopt;
    } catch (const Error& error) {
      return error.what();
    }
  }

  void keep_if_new(OptionalStore store) {
    std::vector<const RenderedSide*> earlier{&defaults_.from};
    std::vector<const RenderedSide*> later{&defaults_.to};
    for (const auto& other : stores_) {
      if (store.has_switches_of(other)) {
        earlier.push_back(&other.from);
        later.push_back(&other.to);
      }
    }
    if (!store.from.source.charts.empty()) {
      add_new_data(store.from, earlier, store.own);
    }
    if (!store.to.source.charts.empty()) {
      add_new_data(store.to, later, store.own);
    }
    if (!store.own.empty()) {
      stores_.push_back(std::move(store));
    }
  }

  OptionalStore defaults_;
  const OpenWithSwitches* open_;
  const profile::Profiles* profiles_;
  std::vector<OptionalStore> stores_;
};

// Whether some part that these switches bring in has two revisions.
bool has_changed_part(std::span<const OptionalPart> parts, const Switches& switches) {
  return std::ranges::any_of(parts, [&](const OptionalPart& part) {
    return part.switches == switches && !part.is_setting && std::ranges::any_of(parts, [&](const OptionalPart& other) {
             return other.switches == switches && other.name == part.name && other.revision != part.revision;
           });
  });
}

}  // namespace

bool OptionalStore::brings(const state::Datastore& datastore) const {
  return own.contains(datastore.object->id()) ||
         (datastore.run_by != nullptr && own.contains(datastore.run_by->object->id()));
}

bool OptionalStore::is_new() const {
  return !from.source.charts.empty() && known_to(from.source, switches) != switches &&
         std::ranges::none_of(own, [&](const ObjectId& id) { return from.state->inventory().find(id) != nullptr; });
}

bool OptionalStore::has_switches_of(const OptionalStore& other) const {
  return std::ranges::all_of(other.switches, [&](const std::string& each) { return contains(switches, each); });
}

std::vector<OptionalPart> optional_parts(const Source& source) {
  std::vector<OptionalPart> parts;
  for (const auto& chart : source.charts) {
    const auto& files = *chart->request().chart.files;
    const auto values = chart->all_values();
    const auto subcharts = chart->subcharts();
    for (const auto& subchart : subcharts) {
      if (auto part =
              subchart.enabled ? std::nullopt : as_optional(subchart, subcharts, values, chart->given_values())) {
        part->revision = revision_of(subchart, files, values);
        parts.push_back(std::move(*part));
      }
    }
    for (const auto& [file, text] : files.files) {
      if (file.starts_with("templates/") && mentions_storage(text)) {
        add_template_parts(file, text, source, values, chart->given_values(), parts);
      }
    }
  }
  return parts;
}

OptionalStores render_optional_stores(const Source& from, const Source& to, const OpenWithSwitches& open,
                                      const profile::Profiles& profiles) {
  auto parts = optional_parts(to);
  append(parts, optional_parts(from));
  if (parts.empty()) {
    return {};
  }
  // A subchart comes before those inside it, and a setting after any other part that has its switch.
  std::ranges::stable_sort(parts, {},
                           [](const OptionalPart& part) { return std::pair(part.switches.size(), part.is_setting); });
  StoreSearch search(from, to, open, profiles);
  std::vector<UnrenderedPart> unrendered;
  std::set<Switches> tried;
  for (const auto& part : parts) {
    const auto error = tried.insert(part.switches).second ? search.try_part(part) : std::nullopt;
    if (error && !part.is_setting) {
      unrendered.push_back({part.name,
                            fmt::format("{} does not render with {}; give the values that it needs with -f, or switch "
                                        "it off with --set: {}",
                                        part.name, join(part.switches, ","), *error),
                            has_changed_part(parts, part.switches)});
    }
  }
  return {search.join_operators(), std::move(unrendered)};
}

}  // namespace belay::source
