#include <fmt/core.h>

#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "guard/chart_locations.hpp"
#include "guard/fill.hpp"
#include "guard/tables.hpp"
#include "system/files.hpp"

namespace belay::guard {
namespace {

Node knob_table(const profile::Catalogue& catalogue, const profile::Knob& knob) {
  const auto paths = plain_paths(knob);
  return spelling_table(catalogue, knob.listed_as())
      .with("name", knob.name())
      .with("field", paths.empty() ? knob.name() : paths.front().text())
      .with("isImage", knob.is_image)
      .with("places", Node::list(mapped(paths, [](const Path& path) { return steps_to(path); })));
}

Node datastore_table(SyntheticStates& states, const profile::DatastoreProfile& model, const Options& options) {
  auto knobs = Node::map();
  for (const auto& [name, knob] : {std::pair{"resource", model.knob(profile::Knob::Role::resource)},
                                   {"init", model.knob(profile::Knob::Role::init)},
                                   {"engine", readable_engine_knob(states, model)}}) {
    if (knob) {
      knobs = knobs.with(name, knob_table(states.catalogue(), *knob));
    }
  }
  return Node::map({{"profile", states.profile().name},
                    {"group", model.group},
                    {"kind", model.kind},
                    {"knobs", knobs},
                    {"releases", release_table(states, model, options)},
                    {"gates", gate_table(states.catalogue(), model)},
                    {"images", image_table(states, model)}});
}

// As Image::comes_from compares them.
Node registry_prefixes(const Options& options) {
  std::vector<Node> prefixes;
  for (std::string_view place : options.allowed_registries) {
    place.remove_suffix(place.ends_with('/') ? 1 : 0);
    const auto host = split(place, '/').front();
    const auto image = Image::parse(fmt::format("{}/x/x", host));
    prefixes.emplace_back(
        fmt::format("{}{}/", lower_case(image.comes_from(host) ? image.registry() : host), place.substr(host.size())));
  }
  return Node::list(std::move(prefixes));
}

Node accepted_rules(const Judging& judging, std::vector<std::string>& unchecked) {
  std::vector<Node> rules;
  if (!judging.refuses_unknown) {
    rules = {"version-unknown", "release-unreviewed"};
  }
  for (const auto& acceptance : judging.options.acceptances) {
    if (acceptance.object.empty() && acceptance.change.empty()) {
      rules.emplace_back(acceptance.rule);
    }
  }
  for (const auto& rule : rules) {
    unchecked.push_back(fmt::format("{}, which is accepted", rule.text()));
  }
  return Node::list(std::move(rules));
}

// Why the guard in this chart fails its render; empty if it does not.
std::string render_refusal(const std::filesystem::path& guarded, const source::SourceOptions& rendering) {
  constexpr std::string_view lead = "the datastore guard refuses these values:";
  try {
    source::open_source(guarded.native(), rendering);
  } catch (const Error& error) {
    if (const std::string_view text = error.what(); text.contains(lead)) {
      return std::string(text.substr(text.find(lead) + lead.size()));
    }
  }
  return "";
}

// Renders a copy of the chart with the guard in it: with its defaults, with the given values, and with each optional
// datastore on top of those.
std::vector<std::string> try_guard(const std::filesystem::path& chart, const std::string& guard,
                                   const source::SourceOptions& rendering, std::vector<source::Switches> stores) {
  const system::TemporaryFolder folder;
  const auto copy = folder.path() / "chart";
  copy_unguarded(chart, copy);
  system::write_scratch_file(copy / render_guard_file, guard);
  auto defaults = rendering;
  defaults.values_files.clear();
  defaults.set_values.clear();
  std::vector trials{std::pair("the chart's own defaults", defaults)};
  if (!rendering.values_files.empty() || !rendering.set_values.empty()) {
    trials.emplace_back("the values that you gave", rendering);
  }
  stores.insert(stores.begin(), source::Switches());
  std::vector<std::string> notes;
  std::set<std::string> refusals{""};
  for (const auto& [values, options] : trials) {
    for (const auto& switches : stores) {
      auto switched_on = options;
      append(switched_on.set_values, switches);
      if (const auto refusal = render_refusal(copy, switched_on); refusals.insert(refusal).second) {
        notes.push_back(fmt::format("Warning: this guard refuses {}{}{}:{}", values, switches.empty() ? "" : " with ",
                                    join(switches, ","), refusal));
      }
    }
  }
  return notes;
}

bool schema_forbids_override(const std::filesystem::path& chart) {
  const auto file = chart / "values.schema.json";
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
    return false;
  }
  const auto schema = read_document(system::read_file(file), file.native());
  return schema["additionalProperties"] == false && schema["properties"].find("datastoreGuard") == nullptr;
}

}  // namespace

Guard render_guard(const std::filesystem::path& chart, const source::SourceOptions& rendering, const Judging& judging) {
  const auto& options = judging.options;
  const bool judges_images = !options.allowed_registries.empty() || options.require_digest;
  auto sites = find_sites(chart, rendering, judging.profiles, judges_images ? Tracing::images : Tracing::versions);
  auto& unchecked = sites.unchecked;
  unchecked.insert(unchecked.end(),
                   {"the step from what is deployed, since a render cannot see it: use guard job or guard policy",
                    "restarts, storage, CRDs and every other rule that is not about versions, gates or images",
                    "a feature gate that its profile writes as a rule, not under 'gates'",
                    "a version that the resource leaves to the operator, or names through another object",
                    judges_images ? "images outside the operator and its resources, and implied ones but the init image"
                                  : "registries, since no --allow-registry was given"});
  auto operators = Node::map();
  std::vector<Node> datastores;
  for (const auto* profile : sites.profiles) {
    SyntheticStates states(*profile, judging.profiles);
    if (!states.is_usable()) {
      unchecked.push_back(fmt::format("{}, whose profile lists no release or no telling image", profile->name));
      continue;
    }
    operators = operators.with(profile->name, operator_table(states, options).with("pattern", states.image_pattern()));
    for (const auto& model : profile->models) {
      datastores.push_back(datastore_table(states, model, options));
      const auto* engine = model.knob(profile::Knob::Role::engine);
      if (engine && profile->catalogue.lists(engine->name()) && readable_engine_knob(states, model) != engine) {
        unchecked.push_back(fmt::format("which version of {} the image of a {} holds, since it cannot read such tags",
                                        engine->name(), model.kind));
      }
    }
  }
  if (operators.is_empty()) {
    throw Error("there is nothing to guard: {}", unchecked.back());
  }
  const auto accepted = accepted_rules(judging, unchecked);
  const auto tables = Node::map({{"unchecked", Node::list_of(unchecked)},
                                 {"accepted", accepted},
                                 {"registries", registry_prefixes(options)},
                                 {"requireDigest", options.require_digest},
                                 {"maxLag", options.max_lag},
                                 {"sites", sites.table},
                                 {"operators", operators},
                                 {"datastores", Node::list(std::move(datastores))}});
  Guard guard{helm_template_with("render-guard.tpl", tables), sites.covered, unchecked};
  guard.notes = try_guard(chart, guard.text, rendering, sites.optional_stores);
  if (schema_forbids_override(chart)) {
    guard.notes.emplace_back(
        "Warning: values.schema.json forbids the key datastoreGuard, so nobody can override this "
        "guard. Add that key to the schema.");
  }
  return guard;
}

}  // namespace belay::guard
