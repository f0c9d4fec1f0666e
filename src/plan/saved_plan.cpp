#include "plan/saved_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"

namespace belay::plan {
namespace {

// Each record names its fields once, for writing and reading alike.
void fields(auto& visit, Move& move) {
  visit("object", move.object)("knob", move.knob)("from", move.from)("to", move.to);
}
void fields(auto& visit, Fact& fact) { visit("datastore", fact.datastore)("name", fact.name)("value", fact.value); }
void fields(auto& visit, Acceptance& acceptance) {
  visit("rule", acceptance.rule)("object", acceptance.object)("change", acceptance.change);
}
void fields(auto& visit, Precondition& condition) {
  visit("objects", condition.objects)("fact", condition.fact)("value", condition.value)("about", condition.about);
  visit("check", condition.check)("action", condition.action)("reversible", condition.reversible);
}
void fields(auto& visit, Options& options) {
  visit("allowRegistry", options.allowed_registries)("requireDigest", options.require_digest);
  visit("kubeVersion", options.kube_version)("maxLag", options.max_lag)("facts", options.facts);
  visit("accept", options.acceptances)("deployer", options.deployer);
}
void fields(auto& visit, SavedObject& object) {
  visit("apiVersion", object.api_version)("kind", object.kind)("namespace", object.ns)("name", object.name);
  visit("action", object.action)("uid", object.uid)("spec", object.spec);
}
void fields(auto& visit, SavedChart& chart) {
  visit("reference", chart.reference)("path", chart.path)("name", chart.name)("version", chart.version);
  visit("release", chart.release)("namespace", chart.ns)("values", chart.values);
  visit.optional("set", chart.set);
  visit.optional("revision", chart.revision);
}
void fields(auto& visit, SavedRung& rung) {
  auto restarts = !rung.restarted.empty();
  visit("title", rung.title)("kind", rung.kind)("changes", rung.changes)("restarts", restarts);
  visit("restarted", rung.restarted)("outage", rung.outage)("reversible", rung.reversible)("gate", rung.gate);
  visit("conditions", rung.conditions)("migrated", rung.migrated)("facts", rung.facts)("objects", rung.objects);
  visit("charts", rung.charts)("manifests", rung.manifests)("crds", rung.crds);
}
void fields(auto& visit, SavedPlan& plan) {
  visit("from", plan.from)("to", plan.to)("server", plan.server)("namespace", plan.ns)("profiles", plan.profiles);
  visit("options", plan.options)("seen", plan.seen)("rungs", plan.rungs)("files", plan.files);
  visit.optional("lacksCrds", plan.lacks_crds);
}

using Digests = std::map<std::string, std::string>;

struct FieldWriter {
  std::vector<Entry> entries;

  FieldWriter& operator()(const char* key, auto& value) {
    entries.push_back({key, node_of(value)});
    return *this;
  }

  // Left out when unset, so that a plan from before the key keeps its id.
  template <typename Value>
  void optional(const char* key, Value& value) {
    if (value != Value{}) {
      (*this)(key, value);
    }
  }

  static Node node_of(std::string& text) { return text; }
  static Node node_of(bool& value) { return value; }
  static Node node_of(int& value) { return value; }
  static Node node_of(Rung::Kind& kind) { return name_of(kind); }
  static Node node_of(std::optional<Version>& version) { return version ? Node(version->text()) : Node{}; }
  static Node node_of(std::optional<Deployer>& deployer) { return deployer ? Node(name_of(*deployer)) : Node{}; }
  static Node node_of(Digests& digests) {
    auto map = Node::map();
    for (const auto& [name, digest] : digests) {
      map = map.with(name, digest);
    }
    return map;
  }
  template <typename Item>
  static Node node_of(std::vector<Item>& items) {
    std::vector<Node> nodes;
    std::ranges::transform(items, std::back_inserter(nodes), [](Item& item) { return node_of(item); });
    return Node::take_list(nodes);
  }
  static Node node_of(auto& record) {
    FieldWriter writer;
    fields(writer, record);
    return Node::take_map(writer.entries);
  }
};

struct FieldReader {
  Node node;
  std::string_view file;

  FieldReader& operator()(const char* key, auto& value) {
    if (!node.find(key) || !read(node[key], value)) {
      throw Error("{}:{}: '{}' is missing or damaged; make the plan again", file, node.position().line, key);
    }
    return *this;
  }

  void optional(const char* key, auto& value) {
    if (node.find(key)) {
      (*this)(key, value);
    }
  }

  static bool read(const Node& from, std::string& text) {
    text = from.text();
    return from.is_string();
  }
  static bool read(const Node& from, bool& value) {
    value = from.is_true();
    return from.boolean().has_value();
  }
  static bool read(const Node& from, int& value) {
    value = static_cast<int>(from.integer().value_or(-1));
    return value >= 0;
  }
  static bool read(const Node& from, Rung::Kind& kind) {
    using enum Rung::Kind;
    return std::ranges::any_of(std::array{operators, resources, manual, crds, migrate},
                               [&](Rung::Kind each) { return name_of(kind = each) == from.text(); });
  }
  static bool read(const Node& from, std::optional<Version>& version) {
    version = Version::parse(from.text());
    return version || from.is_null();
  }
  static bool read(const Node& from, std::optional<Deployer>& deployer) {
    deployer = parse_deployer(from.text());
    return deployer || from.is_null();
  }
  static bool read(const Node& from, Digests& digests) {
    for (const auto& [name, digest] : from.entries()) {
      digests.emplace(name.view(), digest.text());
    }
    return from.is_map();
  }
  template <typename Item>
  bool read(const Node& from, std::vector<Item>& items) const {
    return from.is_list() &&
           std::ranges::all_of(from.items(), [&](const Node& item) { return read(item, items.emplace_back()); });
  }
  bool read(const Node& from, auto& record) const {
    FieldReader reader{from, file};
    fields(reader, record);
    return true;
  }
};

SavedObject saved_object(const Object& object, std::string action, const Object* seen) {
  return {.api_version = std::string(object["apiVersion"].text()),
          .kind = std::string(object.kind()),
          .ns = std::string(object.ns()),
          .name = std::string(object.name()),
          .action = std::move(action),
          .uid = seen ? std::string((*seen)["metadata"]["uid"].text()) : "",
          .spec = seen ? spec_digest(*seen) : ""};
}

SavedRung saved_rung(const Rung& rung) {
  SavedRung saved{.kind = rung.kind,
                  .title = rung.title,
                  .changes = rung.report.moves,
                  .outage = rung.has_outage(),
                  .reversible = rung.reversible,
                  .gate = rung.gate(),
                  .conditions = rung.conditions,
                  .migrated = rung.migrated,
                  .facts = rung.facts};
  std::set<std::string> restarted;
  for (const auto& restart : rung.report.restarts) {
    restarted.insert(restart.workload);
  }
  saved.restarted.assign(restarted.begin(), restarted.end());
  for (const auto& change : rung.changes) {
    const auto* action = change.after ? "update" : "delete";
    saved.objects.push_back(
        saved_object(change.object(), change.before ? action : "create", change.before ? &*change.before : nullptr));
  }
  return saved;
}

}  // namespace

std::string spec_digest(const Object& object) { return fmt::format("{:016x}", object["spec"].hash()); }

std::string profile_digest(const profile::Profiles& profiles, std::string_view name) {
  return fmt::format("{:016x}", profiles.digest(name));
}

SavedPlan saved_plan(const Ladder& ladder, const state::State& from, const state::State& to, const Options& options) {
  SavedPlan plan{.from = from.inventory().manifests().name,
                 .to = to.inventory().manifests().name,
                 .ns = to.inventory().manifests().default_namespace,
                 .options = options,
                 .lacks_crds = ladder.caveats.keeps_old_crds || !ladder.caveats.operators_without_crds.empty()};
  const auto see = [&](const auto& recognised) {
    for (const auto& each : recognised) {
      plan.seen.push_back(saved_object(*each.object, "", each.object));
      if (!plan.profiles.contains(each.profile->name)) {
        plan.profiles[each.profile->name] = profile_digest(from.profiles(), each.profile->name);
      }
    }
  };
  see(from.operators());
  see(from.datastores());
  for (const auto& rung : ladder.rungs) {
    auto& saved = plan.rungs.emplace_back(saved_rung(rung));
    saved.manifests = fmt::format("{:02}/manifests.yaml", plan.rungs.size());
    saved.crds = rung.crds.empty() ? "" : fmt::format("{:02}/crds.yaml", plan.rungs.size());
  }
  return plan;
}

Node to_node(const Rung& rung) {
  auto saved = saved_rung(rung);
  return FieldWriter::node_of(saved).without("facts").without("manifests").without("crds");
}

Node to_node(SavedPlan plan) {
  const auto rolls = std::ranges::count_if(plan.rungs, [](const SavedRung& rung) { return !rung.restarted.empty(); });
  FieldWriter writer{{{"format", SavedPlan::format}, {"schema", 1}, {"rolls", rolls}}};
  fields(writer, plan);
  return Node::take_map(writer.entries);
}

SavedPlan read_saved_plan(const Node& document, std::string_view file) {
  if (!document["format"].integer()) {
    throw Error("{} is not a plan; 'belay plan FROM TO --out DIR' writes one", file);
  }
  if (document["format"].integer() != SavedPlan::format) {
    throw Error("{} is a plan in format {}, and this belay reads format {}; make the plan again", file,
                document["format"].spelling(), SavedPlan::format);
  }
  if (document["unfinished"].is_true()) {
    throw Error("{} was not written to its end; make the plan again", file);
  }
  SavedPlan plan;
  FieldReader reader{document, file};
  fields(reader, plan);
  return plan;
}

}  // namespace belay::plan
