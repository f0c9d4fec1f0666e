#include <fmt/core.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "guard/chart_locations.hpp"
#include "guard/fill.hpp"
#include "guard/tables.hpp"

namespace belay::guard {
namespace {

Node knob_table(const profile::Catalogue& catalogue, const profile::Knob& knob) {
  const auto paths = plain_paths(knob);
  return spelling_table(catalogue,
                        knob.role == profile::Knob::Role::init ? profile::Catalogue::operator_knob : knob.name())
      .with("name", knob.name())
      .with("field", paths.empty() ? knob.name() : paths.front().text())
      .with("isImage", knob.is_image)
      .with("places", Node::list(mapped(paths, [](const Path& path) { return steps_to(path); })));
}

Node datastore_table(SyntheticStates& states, const profile::DatastoreProfile& model, const Options& options) {
  auto knobs = Node::map();
  for (const auto& [name, role] : {std::pair{"resource", profile::Knob::Role::resource},
                                   {"init", profile::Knob::Role::init},
                                   {"engine", profile::Knob::Role::engine}}) {
    const auto* knob = model.knob(role);
    if (knob && (role != profile::Knob::Role::engine || states.catalogue().lists(knob->name()))) {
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
    rules.emplace_back("version-unknown");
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
  return {helm_template_with("render-guard.tpl", tables), sites.covered, unchecked};
}

}  // namespace belay::guard
