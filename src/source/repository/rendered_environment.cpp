#include "source/repository/rendered_environment.hpp"

#include "base/lists.hpp"
#include "source/repository/owners.hpp"

namespace belay::source {
namespace {

// Only a release that changes is upgraded. It is rendered twice, to find its random values, and on the earlier side as
// it was installed, so that what only an install has is seen to go. Whether there was any to render.
bool render_due_charts(const std::vector<EntryPoint*>& entries, const SharedTree& earlier) {
  std::map<std::string, std::vector<Unit*>> by_digest;
  for (auto* unit : units_of(entries)) {
    if (!unit->releases.empty()) {
      by_digest[key_of(*unit) + unit->digest].push_back(unit);
    }
  }
  const auto alike = mapped(by_digest, [](const auto& item) { return item.second; });
  system::run_in_parallel(alike.size(), [&](std::size_t index) {
    for (auto* unit : alike[index]) {
      const bool changes = earlier && alike[index].size() == 1;
      render_releases(*unit, changes, changes && unit->repository->tree() == earlier);
    }
  });
  return !alike.empty();
}

// A chart may turn out to hold more HelmReleases or Applications.
void render_all_charts(const RenderedEnvironment& environment) {
  auto entries = environment.from;
  append(entries, environment.to);
  while (render_due_charts(entries, environment.context->change.from)) {
    for (auto* entry : entries) {
      follow_definitions(*entry);
    }
  }
}

void add_entry(RenderedEnvironment& each, const EntryPoint& entry, bool is_earlier, const Paths& deleted) {
  std::map<std::string, std::vector<std::string>> inputs_by_owner;
  for (const auto& unit : entry.units) {
    auto& cluster = each.cluster_for(unit.destination);
    auto& source = is_earlier ? cluster.from : cluster.to;
    append(source.manifests.objects, unit.objects);
    append(source.charts, unit.charts);
    append(cluster.to.manifests.unread, unit.unread);
    if ((is_earlier || !deleted.contains(key_of(unit))) &&
        (unit.owner.type != Owner::Type::files || !contains(source.manifests.owners, unit.owner.id, &Owner::id))) {
      source.manifests.owners.push_back(unit.owner);
    }
    const auto changed = each.context->changed_among(unit.inputs, is_earlier);
    std::vector inputs(changed.begin(), changed.end());
    const auto parent = unit.definition ? unit.definition->origin().owner : nullptr;
    append(inputs, inputs_by_owner[parent ? parent->id : "files"]);
    inputs_by_owner[unit.owner.id] = inputs;
    for (const auto& input : inputs) {
      add_once(cluster.changed_inputs[unit.owner.id], input);
    }
  }
}

}  // namespace

Paths ChangeContext::changed_among(const Paths& inputs, bool is_earlier) const {
  Paths changed;
  const bool is_elsewhere = is_earlier && change.from->folder() != change.to->folder();
  for (const auto& input : inputs) {
    const auto path =
        is_elsewhere ? join_path(change.to->folder(), relative_path(input, change.from->folder())) : input;
    if (path && change.changed_files.contains(*path)) {
      changed.insert(*path);
    }
  }
  return changed;
}

bool RenderedEnvironment::is_wanted() const {
  const auto& wanted = context->options.cluster;
  return wanted.empty() || name == wanted || contains(units_of(from), wanted, &Unit::destination) ||
         contains(units_of(to), wanted, &Unit::destination);
}

Paths RenderedEnvironment::changed_inputs() const {
  Paths changed;
  for (const bool is_earlier : {true, false}) {
    for (const auto* entry : is_earlier ? from : to) {
      changed.merge(context->changed_among(entry->inputs(), is_earlier));
    }
  }
  return changed;
}

Cluster& RenderedEnvironment::render() {
  if (!clusters.empty()) {
    return clusters.front();
  }
  render_all_charts(*this);
  const auto deleted = settle_owners(*this);
  render_all_charts(*this);
  if (context->change.from) {
    compare_unread(*this, deleted);
  }
  if (!context->base.empty()) {
    note_resumed(*this, *context->change.from, context->base);
  }
  auto& own = cluster_for("");
  for (const bool is_earlier : {true, false}) {
    for (const auto* entry : is_earlier ? from : to) {
      add_entry(*this, *entry, is_earlier, deleted);
    }
  }
  return own;
}

Cluster& RenderedEnvironment::cluster_for(const std::string& destination) {
  const auto wanted = destination.empty() ? name : destination;
  if (auto* known = find_by(clusters, wanted, &Cluster::name)) {
    return *known;
  }
  auto& cluster = clusters.emplace_back(Cluster{.name = wanted,
                                                .is_deployed = type == Type::deployed,
                                                .variant_of = variant_of,
                                                .changed_files = changed_inputs()});
  const auto& ns = context->options.ns;
  for (const auto& [source, tree] :
       {std::pair(&cluster.from, context->change.from), {&cluster.to, context->change.to}}) {
    source->manifests.name = tree ? tree->label(tree->folder()) : "";
    source->manifests.cluster = wanted;
    source->manifests.default_namespace = ns.empty() && cluster.is_deployed ? "default" : ns;
  }
  return cluster;
}

}  // namespace belay::source
