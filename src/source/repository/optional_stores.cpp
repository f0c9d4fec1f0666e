#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/values.hpp"
#include "source/repository/rendered_environment.hpp"
#include "source/subcharts.hpp"
#include "state/state.hpp"

namespace belay::source {
namespace {

// The values keys of the chart in a folder that are false by default and may switch a datastore on: the conditions of
// its dependencies, and the `enabled` keys that its templates of storage read.
Paths find_store_switches(const Tree& tree, const std::string& folder) {
  static const RE2 holds_storage("StatefulSet|PersistentVolumeClaim|[sS]torage|volumeSpec");
  static const RE2 switch_key(R"(\.Values\.((?:\w+\.)+enabled)\b)");
  Paths keys;
  try {
    const auto metadata = tree.first_document(child_path(folder, "Chart.yaml"));
    for (const auto& dependency : metadata["dependencies"].items()) {
      for (const auto condition : split(dependency["condition"].text(), ',')) {
        keys.emplace(trim(condition));
      }
      for (const auto& tag : dependency["tags"].items()) {
        keys.insert("tags." + tag.spelling());
      }
    }
    for (const auto& file : tree.files_under(child_path(folder, "templates"))) {
      re2::StringPiece text = tree.read(file);
      if (RE2::PartialMatch(text, holds_storage)) {
        for (std::string key; RE2::FindAndConsume(&text, switch_key, &key);) {
          keys.insert(key);
        }
      }
    }
    const auto values = tree.first_document(child_path(folder, "values.yaml"));
    std::erase_if(keys, [&](const std::string& key) { return get(values, helm::dotted_path(key)) != false; });
  } catch (const Error&) {
    return {};  // the chart does not render either, which is reported
  }
  return keys;
}

RenderedEnvironment variant_with(const RenderedEnvironment& chart, const std::string& assignment) {
  RenderedEnvironment variant{
      {chart.type, fmt::format("{} with {}", chart.name, assignment)}, chart.context, true, chart.name};
  const auto switched_on = [&](const EntryPoint* entry, GivenValues given) {
    auto& copy =
        variant.variant_entries.emplace_back(EntryPoint{.type = entry->type, .path = entry->path, .key = entry->key});
    given.values.add_assignments(assignment);
    copy.units.push_back(read_chart_unit(copy, *entry->units.front().repository, given));
    return &copy;
  };
  variant.from =
      mapped(chart.from, [&](const auto* entry) { return switched_on(entry, chart.context->earlier_values); });
  variant.to = mapped(chart.to, [&](const auto* entry) { return switched_on(entry, chart.context->later_values); });
  return variant;
}

// How much there is to judge.
std::size_t count_stores(const Cluster& cluster, const profile::Profiles& profiles) {
  std::size_t total = cluster.to.manifests.unread.size();
  for (const auto* side : {&cluster.from, &cluster.to}) {
    const state::State state(side->manifests, profiles);
    total +=
        state.datastores().size() + state.operators().size() +
        static_cast<std::size_t>(std::ranges::count(side->manifests.objects, "PersistentVolumeClaim", &Object::kind));
  }
  return total;
}

// The chart with a part switched on: in place of the optional charts beside it, if it does not render with them.
RenderedEnvironment variant_for(RenderedEnvironment& chart, const OptionalPart& part) {
  const auto unread = chart.render().to.manifests.unread.size();
  auto variant = variant_with(chart, join(part.switches, ","));
  if (variant.render().to.manifests.unread.size() > unread && !part.disable_siblings.empty()) {
    auto alone = variant_with(chart, join(part.switches, ",") + "," + join(part.disable_siblings, ","));
    if (alone.render().to.manifests.unread.size() <= unread) {
      return alone;
    }
  }
  return variant;
}

// The subcharts that changed, and that no key of the top chart switches on by itself.
std::vector<OptionalPart> changed_nested_parts(const Cluster& cluster, const Paths& top_keys) {
  const auto earlier = optional_parts(cluster.from);
  std::vector<OptionalPart> changed;
  for (const auto& part : optional_parts(cluster.to)) {
    const auto* before = find_by(earlier, part.name, &OptionalPart::name);
    const auto& last = part.switches.back();
    const bool is_nested = part.switches.size() > 1 || !top_keys.contains(last.substr(0, last.rfind('=')));
    if (is_nested && !part.is_setting && before != nullptr && before->revision != part.revision &&
        !contains(changed, part.switches, &OptionalPart::switches)) {
      changed.push_back(part);
    }
  }
  return changed;
}

}  // namespace

void add_optional_stores(Environments& environments) {
  Environments variants;
  for (auto& chart : environments) {
    const auto& context = *chart.context;
    const bool has_values = !context.options.values_files.empty() || !context.options.set_values.empty();
    if (!chart.is_changed || has_values || chart.type != Environment::Type::chart || chart.to.empty() ||
        !chart.to.front()->variant.empty()) {
      continue;
    }
    auto switches = find_store_switches(*context.change.to, chart.to.front()->path);
    for (const auto* entry : chart.from) {
      switches.merge(find_store_switches(*context.change.from, entry->path));
    }
    auto parts = mapped(switches, [](const std::string& key) { return OptionalPart{.switches = {key + "=true"}}; });
    append(parts, changed_nested_parts(chart.render(), switches));
    for (const auto& part : parts) {
      auto variant = variant_for(chart, part);
      if (count_stores(variant.render(), context.profiles) > count_stores(chart.render(), context.profiles)) {
        variants.push_back(std::move(variant));
      }
    }
  }
  environments.splice(environments.end(), variants);
}

}  // namespace belay::source
