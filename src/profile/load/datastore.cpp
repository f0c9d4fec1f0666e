#include "profile/load/datastore.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "profile/import.hpp"
#include "profile/load/sections.hpp"

namespace belay::profile {
namespace {

// Gives each entry that `extends` an earlier one the keys that it lacks. Variables are inherited one by one.
std::vector<Section> with_inherited_keys(std::vector<Section> entries) {
  std::map<std::string, Node> by_id;
  for (auto& entry : entries) {
    auto merged = entry.node();
    if (const auto parent_id = entry["extends"]) {
      const auto parent = by_id.find(parent_id.text());
      if (parent == by_id.end()) {
        parent_id.fail("no earlier entry of this list has that id");
      }
      merged = parent->second.at(merged.position());
      for (const auto& [key, value] : entry.node().entries()) {
        merged = merged.with(key, value);
      }
      auto variables = parent->second["let"];
      for (const auto& [name, definition] : entry["let"].entries()) {
        variables = variables.with(name, definition.node());
      }
      merged = merged.with("let", variables);
    }
    if (entry["id"] && !by_id.emplace(entry["id"].text(), merged).second) {
      entry["id"].fail("an earlier entry has this id");
    }
    entry = entry.holding(merged);
  }
  return entries;
}

std::optional<ValueSpec> optional_reading(const Compiler& compiler, const Section& section) {
  return section ? std::optional(compiler.reading(section)) : std::nullopt;
}

Input load_input(const Compiler& compiler, const Section& section) {
  Input input{.reading = compiler.reading(section, {"differs", "held", "outage", "removal", "source"}),
              .differs = compiler.expression(section["differs"]),
              .held = compiler.expression(section["held"]),
              .outage = compiler.expression(section["outage"]),
              .removal_ignored = section["removal"].one_of({"counts", "ignored"}) == 1,
              .source = compiler.source(section["source"])};
  if (input.reading.name.empty()) {
    section.fail("an input without a 'path' needs a 'name'");
  }
  return input;
}

Volume load_volume(const Compiler& outer, const Section& section) {
  section.allow_only({"name", "each", "over", "let", "size", "class", "growth"});
  Volume volume;
  auto compiler = outer.inner(section, volume.block);
  compiler.define(volume.block, {section["let"]});
  volume.name = section["name"] ? compiler.text(section["name"]) : Template::constant("data");
  volume.size = compiler.reading(section.required("size"));
  volume.storage_class = optional_reading(compiler, section["class"]);
  volume.growth = compiler.rules(section["growth"]);
  return volume;
}

Workload load_workload(const Compiler& outer, const Section& section) {
  section.allow_only({"name",      "each",      "over",   "let",    "when",    "role",   "members",
                      "holdsData", "resources", "order",  "outage", "held",    "source", "inputs",
                      "volumes",   "images",    "fields", "rules",  "removed", "id",     "extends"});
  Workload workload;
  auto compiler = outer.inner(section, workload.block);
  workload.members_slot = compiler.declare(workload.block, "members");
  compiler.define(workload.block, {section["let"]});
  workload.when = compiler.expression(section["when"]);
  workload.name = compiler.text(section.required("name"));
  workload.role = section["role"] ? compiler.text(section["role"]) : Template::constant("member");
  workload.members = compiler.reading(section.required("members"));
  workload.holds_data = section["holdsData"].flag(true);
  workload.resources = optional_reading(compiler, section["resources"]);
  workload.order = compiler.text(section["order"]);
  workload.outage = compiler.expression(section["outage"]);
  workload.held = compiler.expression(section["held"]);
  workload.source = compiler.source(section["source"]);
  for (const auto& input : compiler.expanded(section["inputs"])) {
    workload.inputs.push_back(load_input(compiler, input));
  }
  for (const auto& volume : compiler.expanded(section["volumes"])) {
    workload.volumes.push_back(load_volume(compiler, volume));
  }
  workload.images = compiler.readings(section["images"]);
  workload.rules = compiler.rules(section["rules"]);
  append(workload.rules, compiler.fields(section["fields"]));
  workload.removed = compiler.rules(section["removed"]);
  return workload;
}

void load_knob(const Compiler& compiler, const Section& section, Knob& knob) {
  auto name = knob.name();
  knob.reading = compiler.reading(section, {"role", "image", "once", "version", "builds", "source"});
  knob.reading.name = std::move(name);
  knob.role = static_cast<Knob::Role>(section.required("role").one_of({"resource", "init", "engine", "agent"}));
  knob.is_image = section["image"].flag();
  knob.written_once = section["once"].flag();
  knob.version = compiler.expression(section["version"]);
  knob.builds = compiler.expression(section["builds"]);
  knob.source = compiler.source(section["source"]);
}

void load_fact(const Compiler& compiler, const Section& section, FactDefinition& fact) {
  section.allow_only({"about", "check", "value", "after", "action", "reversible", "probe"});
  section["probe"].allow_only({"read", "set"});
  fact.about = section.required("about").text();
  fact.check = compiler.text(section["check"]);
  fact.value = compiler.expression(section["value"]);
  fact.after = compiler.expression(section["after"]);
  fact.action = section["action"].text();
  fact.reversible = section["reversible"].flag(true);
  fact.probe_read = section["probe"]["read"] ? section["probe"]["read"].text() : fact.name;
  fact.probe_set = section["probe"]["set"].text();
}

void load_part(const Compiler& outer, const Section& section, Part& part) {
  section.allow_only({"group", "kind", "when"});
  part.group = section["group"].text();
  part.kind = section.required("kind").text();
  part.when = outer.for_objects(part.block).expression(section["when"]);
  // Such objects are looked up by name, so that a datastore need not try every one in its namespace.
  static const RE2 by_name(R"(item\.metadata\.name in (\w+)\s*)");
  if (std::string list; RE2::FullMatch(section["when"] ? section["when"].text() : "", by_name, &list)) {
    part.names = outer.expression(section["when"].holding(list));
  }
}

Settled load_settled(const Compiler& outer, const Section& section) {
  section.allow_only({"objects", "let", "ready", "failed", "waiting", "message", "hint", "gate", "outdatedAnnotation"});
  Settled settled{.gate = outer.text(section["gate"]), .outdated_annotation = section["outdatedAnnotation"].text()};
  auto compiler = outer.without_coverage().inner(section, settled.block);
  settled.pods_slot = compiler.declare(settled.block, "pods");
  settled.stateful_sets_slot = compiler.declare(settled.block, "statefulSets");
  settled.deployments_slot = compiler.declare(settled.block, "deployments");
  for (const auto& [name, objects] : section["objects"].entries()) {
    settled.objects.push_back({.name = name, .slot = compiler.declare(settled.block, name)});
    load_part(outer, objects, settled.objects.back());
  }
  compiler.define(settled.block, {section["let"]});
  settled.ready = compiler.expression(section["ready"]);
  settled.failed = compiler.expression(section["failed"]);
  settled.waiting = compiler.expression(section["waiting"]);
  settled.message = compiler.text(section["message"]);
  settled.hint = compiler.text(section["hint"]);
  return settled;
}

void load_restores(const Compiler& compiler, const Section& section, DatastoreProfile& model) {
  section.required("when");
  model.restores = Part{};
  load_part(compiler, section.holding(section.node().without("failure")), *model.restores);
  ScopeLayout same_as_the_part;
  model.restore_failure = compiler.for_objects(same_as_the_part).expression(section["failure"]);
}

// The facts of a datastore and its includes. One of its own adds to an included one of the same name.
std::vector<std::pair<std::string, Section>> gather_facts(const std::vector<Section>& layers) {
  std::vector<std::pair<std::string, Section>> facts;
  for (const auto& layer : layers) {
    for (const auto& [name, section] : layer["facts"].entries()) {
      const auto earlier = std::ranges::find(facts, name, &std::pair<std::string, Section>::first);
      if (earlier == facts.end()) {
        facts.emplace_back(name, section);
        continue;
      }
      for (const auto& [key, value] : section.node().entries()) {
        earlier->second = section.holding(earlier->second.node().with(key, value));
      }
    }
  }
  return facts;
}

// The variables of a datastore and its includes. One of its own replaces an included one of the same name.
std::vector<Section> gather_lets(const std::vector<Section>& layers) {
  std::vector<Section> lets;
  for (const auto& layer : layers) {
    for (const auto& [name, definition] : layer["let"].entries()) {
      for (auto& earlier : lets) {
        if (earlier[name]) {
          earlier = earlier.holding(earlier.node().without(name));
        }
      }
    }
    lets.push_back(layer["let"]);
  }
  return lets;
}

// A rule that profiles share cannot know where each keeps its engine's version, and gives `engineKnob` as its path.
void point_at_engine_knob(DatastoreProfile& model) {
  const auto* knob = model.knob(Knob::Role::engine);
  for (auto& rule : model.rules) {
    if (rule.paths.size() == 1 && rule.paths.front().path.text() == "engineKnob") {
      rule.paths = knob ? knob->reading.paths : std::vector<FieldPath>{};
    }
  }
}

// Declares and defines the variables: parts, knobs, facts and lets.
void load_variables(Compiler& compiler, const std::vector<Section>& layers, DatastoreProfile& model) {
  const auto parts = layers.back()["parts"].entries();
  const auto knobs = layers.back()["knobs"].entries();
  const auto facts = gather_facts(layers);
  // Its own come first, so that datastores which extend one another give them the same slots and can share expressions.
  auto lets = gather_lets(layers);
  std::ranges::rotate(lets, lets.end() - 1);
  const auto definitions = compiler.declare_all(model.block, lets);
  for (const auto& [name, section] : parts) {
    model.parts.push_back({.name = name, .slot = compiler.declare(model.block, name)});
  }
  for (const auto& [name, section] : knobs) {
    model.knobs.push_back({.reading = {.name = name}, .slot = compiler.declare(model.block, name)});
  }
  for (const auto& [name, section] : facts) {
    model.facts.push_back({.name = name, .slot = compiler.declare(model.block, "fact " + name)});
  }
  compiler.define_all(model.block, definitions);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    load_part(compiler, parts[i].second, model.parts[i]);
  }
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    load_knob(compiler, knobs[i].second, model.knobs[i]);
  }
  for (std::size_t i = 0; i < facts.size(); ++i) {
    load_fact(compiler, facts[i].second, model.facts[i]);
  }
}

void add_to_library(SharedDefinitions& library, const Section& file) {
  for (const auto& [name, link] : file["sources"].entries()) {
    library.sources.insert_or_assign(name, link.text());
  }
  for (const auto& [name, group] : file["groups"].entries()) {
    library.groups.insert_or_assign(name, group);
  }
}

// Adds the files of common/ that a section includes, each once and after those that it includes itself.
void gather_includes(const Section& section, const FindInclude& find_include, std::vector<std::string>& seen,
                     std::vector<Section>& included) {
  for (const auto& name : section["include"].items()) {
    if (contains(seen, name.text())) {
      continue;
    }
    seen.push_back(name.text());
    auto file = find_include(name.text());
    if (!file) {
      name.fail(fmt::format("there is no common/{}.yaml", name.text()));
    }
    file.require_format(1);
    file.allow_only({"format", "include", "sources", "groups", "facts", "let", "fields", "rules", "removed"});
    gather_includes(file, find_include, seen, included);
    included.push_back(std::move(file));
  }
}

// The files of common/ that a section includes. Their sources and groups go into `library`, then the profile's own.
std::vector<Section> load_includes(const Section& file, const Section& section, const FindInclude& find_include,
                                   SharedDefinitions& library) {
  std::vector<std::string> seen;
  std::vector<Section> included;
  gather_includes(section, find_include, seen, included);
  for (const auto& each : included) {
    add_to_library(library, each);
  }
  add_to_library(library, file);
  return included;
}

DatastoreProfile load_model(const Section& file, const Section& section, const FindInclude& find_include,
                            ExpressionCache& cache) {
  section.allow_only({"group", "kind",      "when",   "engine", "include", "parts",   "knobs",      "facts",
                      "let",   "workloads", "images", "fields", "rules",   "removed", "view",       "settled",
                      "set",   "doctor",    "leader", "id",     "extends", "gates",   "switchable", "restores"});
  SharedDefinitions library{.cache = &cache};
  auto layers = load_includes(file, section, find_include, library);
  layers.push_back(section);

  DatastoreProfile model{.group = section["group"].text(), .kind = section.required("kind").text()};
  Compiler compiler(library, model.block, &model.classified);
  load_variables(compiler, layers, model);
  model.when = compiler.expression(section["when"]);
  model.engine = compiler.text(section.required("engine"));
  for (const auto& workload : with_inherited_keys(compiler.expanded(section.required("workloads")))) {
    model.workloads.push_back(load_workload(compiler, workload));
  }
  model.images = compiler.readings(section["images"]);
  for (const auto& layer : layers) {
    append(model.rules, compiler.rules(layer["rules"]));
    append(model.rules, compiler.fields(layer["fields"]));
    append(model.removed, compiler.rules(layer["removed"]));
  }
  point_at_engine_knob(model);
  section["view"].allow_only({"config", "exposure", "tls", "secrets", "backup", "monitoring", "deletion", "state"});
  for (const auto& [aspect, value] : section["view"].entries()) {
    model.view.emplace_back(aspect, compiler.text(value));
  }
  model.settled = load_settled(compiler, section["settled"]);
  model.gates = load_gates(compiler, section, model);
  model.leader = load_leader(compiler, section["leader"]);
  model.set = load_set(section["set"]);
  if (section["restores"]) {
    load_restores(compiler, section["restores"], model);
  }
  if (section["doctor"]) {
    model.doctor = load_doctor(compiler, section["doctor"]);
  }
  return model;
}

OperatorModel load_operator(const Section& file, const Section& section, const FindInclude& find_include) {
  section.allow_only({"images", "when", "watches", "settings", "steps", "downgrade", "crdWindow", "source", "let",
                      "rules", "include"});
  SharedDefinitions library;
  load_includes(file, section, find_include, library);
  OperatorModel model;
  Compiler compiler(library, model.block);
  compiler.define(model.block, {section["let"]});
  model.images = mapped(section.required("images").items(), &Section::text);
  model.when = compiler.expression(section["when"]);
  model.watches = compiler.expression(section["watches"]);
  model.settings = compiler.expression(section["settings"]);
  model.one_minor_at_a_time = section["steps"].one_of({"any", "next-minor"}) == 1;
  model.may_downgrade = section["downgrade"].one_of({"blocked", "allowed"}) == 1;
  model.crd_window = section["crdWindow"].node().integer();
  if (section["crdWindow"] && model.crd_window.value_or(-1) < 0) {
    section["crdWindow"].fail("expected a number of minors");
  }
  model.source = compiler.source(section["source"]);
  model.rules = compiler.rules(section["rules"]);
  return model;
}

std::vector<Capability> load_lifecycle(const Section& section) {
  const std::initializer_list<std::string_view> steps{
      "volume-growth", "scale-up",        "scale-down", "config-change", "orphan-claims", "stuck-rollout",
      "leader-last",   "many-namespaces", "secrets",    "monitoring",    "encryption",    "autoscaling"};
  section.allow_only(steps);
  std::vector<Capability> lifecycle;
  for (const auto step : steps) {
    const auto parts = section[step].items();
    if (!parts.empty()) {
      parts[0].one_of({"automatic", "flag", "manual", "unknown"});
    }
    lifecycle.push_back(
        {std::string(step), parts.empty() ? "unknown" : parts[0].text(), parts.size() > 1 ? parts[1].text() : ""});
  }
  return lifecycle;
}

}  // namespace

Profile load_profile(std::string name, const Section& file, const Section& catalogue, const FindInclude& find_include) {
  file.require_format(1);
  file.allow_only(
      {"format", "title", "sources", "operator", "groups", "datastores", "lifecycle", "import", "ownRules"});
  Profile profile{.name = std::move(name), .title = file.required("title").text()};
  profile.own_rules = mapped(file["ownRules"].items(), &Section::text);
  if (file["operator"]) {
    profile.operator_model = load_operator(file, file["operator"], find_include);
  }
  ExpressionCache cache;
  for (const auto& section : with_inherited_keys(file.required("datastores").items())) {
    profile.models.push_back(load_model(file, section, find_include, cache));
  }
  profile.catalogue = catalogue ? Catalogue(catalogue) : Catalogue();
  for (const auto& chart : catalogue["charts"].items()) {
    if (!profile.operator_model || profile.operator_model->images.empty()) {
      chart.fail("a chart installs an operator, and this profile has none");
    }
    profile.charts.emplace_back(chart);
  }
  profile.lifecycle = load_lifecycle(file["lifecycle"]);
  profile.import = compile_import(file["import"], "file");
  return profile;
}

}  // namespace belay::profile
