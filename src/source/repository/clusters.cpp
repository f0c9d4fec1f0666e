#include "source/repository/clusters.hpp"

#include <algorithm>
#include <list>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "profile/registry.hpp"
#include "source/file_ref.hpp"
#include "source/render/command.hpp"
#include "source/repository/environments.hpp"
#include "source/repository/follow.hpp"
#include "source/repository/optional_stores.hpp"
#include "source/repository/owners.hpp"
#include "source/repository/public_digests.hpp"
#include "source/repository/sharing.hpp"
#include "state/state.hpp"

namespace belay::source {
namespace {

GivenValues read_given_values(const SourceOptions& options) {
  GivenValues given{.release = options.release, .ns = options.ns};
  for (const auto& file : options.values_files) {
    given.values.add_file(FileRef::parse(file).read(), file);
  }
  for (const auto& assignments : options.set_values) {
    given.values.add_assignments(assignments);
  }
  return given;
}

// One side of the change.
struct RepositorySide {
  std::optional<Repository> repository;
  GivenValues given;
  std::vector<EntryPoint> entries;
};

// An environment, and once it is rendered its clusters: its own first, then those that it deploys to from afar.
struct RenderedEnvironment {
  Environment environment;
  bool is_changed = false;
  std::string variant_of;
  std::list<Cluster> clusters;
};

class RepositoryReader {
public:
  RepositoryReader(RepositoryChange& change, const SourceOptions& from_options, const SourceOptions& to_options,
                   std::string base)
      : change_(&change),
        options_(&to_options),
        base_(std::move(base)),
        tools_(std::make_shared<RenderTools>(to_options)),
        profiles_(tools_->profiles()) {
    read_side(to_, change.to, to_options);
    read_side(from_, change.from, from_options);
  }

  void read() {
    for (auto& environment : group_entry_points(from_.entries, to_.entries)) {
      environments_.push_back({std::move(environment)});
    }
    note_deployed_files();
    for (auto& each : environments_) {
      each.is_changed = is_wanted(each) && is_reached_by_change(each.environment);
      if (each.is_changed) {
        render(each);
      }
    }
    if (environments_.size() > 1) {
      adopt_objects();
      share_between_environments();
    }
    add_optional_stores();
    gather_clusters();
    note_foreign_files();
  }

private:
  using Type = Environment::Type;

  void read_side(RepositorySide& side, const SharedTree& tree, const SourceOptions& options) {
    if (tree) {
      side.given = read_given_values(options);
      side.entries = find_entry_points(side.repository.emplace(tree, tools_), side.given);
    }
  }

  // The changed files among the inputs of one side, as paths of the later side.
  Paths changed_among(const Paths& inputs, bool is_earlier) const {
    Paths changed;
    const bool is_elsewhere = is_earlier && change_->from->folder() != change_->to->folder();
    for (const auto& input : inputs) {
      const auto path =
          is_elsewhere ? join_path(change_->to->folder(), relative_path(input, change_->from->folder())) : input;
      if (path && change_->changed_files.contains(*path)) {
        changed.insert(*path);
      }
    }
    return changed;
  }

  Paths changed_inputs(const Environment& environment) const {
    Paths changed;
    for (const auto* entry : environment.from) {
      changed.merge(changed_among(entry->inputs(), true));
    }
    for (const auto* entry : environment.to) {
      changed.merge(changed_among(entry->inputs(), false));
    }
    return changed;
  }

  void note_deployed_files() {
    for (const auto& each : environments_) {
      auto changed = changed_inputs(each.environment);
      if (each.environment.type == Type::deployed) {
        read_by_deployers_.insert(changed.begin(), changed.end());
      }
      change_->deployed_files.merge(changed);
    }
  }

  bool is_wanted(const RenderedEnvironment& each) const {
    const auto goes_there = [&](const Unit* unit) { return unit->destination == options_->cluster; };
    return options_->cluster.empty() || each.environment.name == options_->cluster ||
           std::ranges::any_of(units_of(each.environment.from), goes_there) ||
           std::ranges::any_of(units_of(each.environment.to), goes_there);
  }

  bool is_reached_by_change(const Environment& environment) const {
    if (!change_->from) {
      return environment.type != Type::unlisted;
    }
    const auto changed = changed_inputs(environment);
    if (environment.type == Type::unlisted) {
      return !std::ranges::includes(read_by_deployers_, changed);
    }
    // Between two folders, values and files outside them may differ too.
    return !changed.empty() || base_.empty() ||
           std::ranges::any_of(units_of(environment.to), [](const Unit* unit) { return unit->reads_everything; });
  }

  // Only a release that changes is rendered twice, to find its random values.
  void render_charts(const Environment& environment) {
    std::map<std::string, std::vector<Unit*>> by_digest;
    for (const auto* side : {&environment.from, &environment.to}) {
      for (auto* unit : units_of(*side)) {
        if (!unit->releases.empty()) {
          by_digest[key_of(*unit) + unit->digest].push_back(unit);
        }
      }
    }
    const auto alike = mapped(by_digest, [](const auto& item) { return item.second; });
    system::run_in_parallel(alike.size(), [&](std::size_t index) {
      for (auto* unit : alike[index]) {
        render_releases(*unit, change_->from && alike[index].size() == 1);
      }
    });
  }

  // A chart may turn out to hold more HelmReleases or Applications.
  void render_all_charts(const Environment& environment) {
    const auto is_due = [](const Unit* unit) { return !unit->releases.empty(); };
    while (std::ranges::any_of(units_of(environment.from), is_due) ||
           std::ranges::any_of(units_of(environment.to), is_due)) {
      render_charts(environment);
      for (const auto* side : {&environment.from, &environment.to}) {
        for (auto* entry : *side) {
          follow_definitions(*entry);
        }
      }
    }
  }

  void render(RenderedEnvironment& each) {
    if (!each.clusters.empty()) {
      return;
    }
    auto& environment = each.environment;
    render_all_charts(environment);
    const auto deleted = settle_owners(environment);
    render_all_charts(environment);
    if (change_->from) {
      compare_unread(environment, deleted);
    }
    if (!base_.empty()) {
      note_resumed(environment, *change_->from, base_);
    }
    cluster_for(each, "");
    for (const bool is_earlier : {true, false}) {
      for (auto* entry : is_earlier ? environment.from : environment.to) {
        add_entry(each, *entry, is_earlier, deleted);
      }
    }
  }

  Cluster& cluster_for(RenderedEnvironment& each, const std::string& destination) const {
    const auto& environment = each.environment;
    const auto name = destination.empty() ? environment.name : destination;
    if (auto* known = find_by(each.clusters, name, &Cluster::name)) {
      return *known;
    }
    auto& cluster = each.clusters.emplace_back(Cluster{.name = name,
                                                       .is_deployed = environment.type == Type::deployed,
                                                       .variant_of = each.variant_of,
                                                       .changed_files = changed_inputs(environment)});
    for (const auto& [source, tree] : {std::pair(&cluster.from, change_->from), {&cluster.to, change_->to}}) {
      source->manifests.name = tree ? tree->label(tree->folder()) : "";
      source->manifests.cluster = name;
      source->manifests.default_namespace = options_->ns.empty() && cluster.is_deployed ? "default" : options_->ns;
    }
    return cluster;
  }

  void add_entry(RenderedEnvironment& each, const EntryPoint& entry, bool is_earlier, const Paths& deleted) const {
    std::map<std::string, std::vector<std::string>> inputs_by_owner;
    for (const auto& unit : entry.units) {
      auto& cluster = cluster_for(each, unit.destination);
      auto& source = is_earlier ? cluster.from : cluster.to;
      append(source.manifests.objects, unit.objects);
      append(source.charts, unit.charts);
      append(cluster.to.manifests.unread, unit.unread);
      if ((is_earlier || !deleted.contains(key_of(unit))) &&
          (unit.owner.type != Owner::Type::files || !contains(source.manifests.owners, unit.owner.id, &Owner::id))) {
        source.manifests.owners.push_back(unit.owner);
      }
      const auto changed = changed_among(unit.inputs, is_earlier);
      std::vector inputs(changed.begin(), changed.end());
      const auto parent = unit.definition ? unit.definition->origin().owner : nullptr;
      append(inputs, inputs_by_owner[parent ? parent->id : "files"]);
      inputs_by_owner[unit.owner.id] = inputs;
      for (const auto& input : inputs) {
        add_once(cluster.changed_inputs[unit.owner.id], input);
      }
    }
  }

  // Loose files that a deployer or another folder takes over need not change, so their environment may not have.
  void adopt_objects() {
    std::vector<Cluster*> changed;
    for (auto& each : environments_) {
      if (each.is_changed && each.environment.type != Type::unlisted) {
        for (auto& cluster : each.clusters) {
          changed.push_back(&cluster);
        }
      }
    }
    for (auto& each : environments_) {
      if (change_->from && !changed.empty() && each.environment.type == Type::loose) {
        render(each);
        move_adopted_objects(each.clusters.front(), changed);
        drop_unchanged_leavers(each);
      }
    }
  }

  // What is left of an entry point that only stopped being one is not removed from any cluster.
  void drop_unchanged_leavers(RenderedEnvironment& each) const {
    std::set<const Origin*> gone;
    for (const auto* entry : each.environment.from) {
      if (!contains(each.environment.to, entry->key, &EntryPoint::key) &&
          changed_among(entry->inputs(), true).empty()) {
        for (const auto& object : entry->units.front().objects) {
          gone.insert(&object.origin());
        }
      }
    }
    std::erase_if(each.clusters.front().from.manifests.objects,
                  [&](const Object& object) { return gone.contains(&object.origin()); });
  }

  // Where an environment may find its operator, likeliest first.
  std::vector<std::vector<RenderedEnvironment*>> lenders_for(const Environment& borrower) {
    const auto deployed =
        std::ranges::count(environments_, Type::deployed, [](const auto& each) { return each.environment.type; });
    std::vector<std::vector<RenderedEnvironment*>> tiers(3);
    for (auto& each : environments_) {
      const auto& lender = each.environment;
      if (&lender == &borrower || lender.type == Type::unlisted) {
        continue;
      }
      if (borrower.name == lender.name + " (other)" || lender.name == borrower.name + " (other)") {
        tiers[0].push_back(&each);
      } else if (lender.is_default) {
        tiers[1].push_back(&each);
      } else if (borrower.type != Type::deployed &&
                 (deployed == 0 || (deployed == 1 && lender.type == Type::deployed))) {
        tiers[2].push_back(&each);
      }
    }
    return tiers;
  }

  void share_between_environments() {
    std::set<const RenderedEnvironment*> with_new_operator;
    RenderedEnvironment* shared = nullptr;
    for (auto& each : environments_) {
      if (change_->from && each.is_changed && changes_operator(each.clusters.front(), profiles_)) {
        with_new_operator.insert(&each);
      }
      if (each.environment.is_default && each.environment.type == Type::loose) {
        shared = &each;
      }
    }
    for (auto& each : environments_) {
      if (shared && &each != shared && each.environment.type == Type::loose && is_wanted(each) &&
          (each.is_changed || shared->is_changed)) {
        each.is_changed = true;
        render(each);
        render(*shared);
        borrow_shared_objects(each.clusters.front(), shared->clusters.front());
      }
      find_operators_elsewhere(each, with_new_operator);
    }
  }

  void find_operators_elsewhere(RenderedEnvironment& each,
                                const std::set<const RenderedEnvironment*>& with_new_operator) {
    const auto tiers = lenders_for(each.environment);
    const bool may_get_new_operator =
        each.environment.type != Type::unlisted && is_wanted(each) && std::ranges::any_of(tiers, [&](const auto& tier) {
          return std::ranges::any_of(tier, [&](const auto* lender) { return with_new_operator.contains(lender); });
        });
    if (!each.is_changed && !may_get_new_operator) {
      return;
    }
    render(each);
    if (!lacks_operator(each.clusters.front(), profiles_)) {
      return;
    }
    std::vector<std::vector<const Cluster*>> lenders;
    for (const auto& tier : tiers) {
      auto& clusters = lenders.emplace_back();
      for (auto* lender : tier) {
        render(*lender);
        clusters.push_back(&own_objects_.try_emplace(lender, lender->clusters.front()).first->second);
      }
    }
    own_objects_.try_emplace(&each, each.clusters.front());
    each.is_changed = borrow_operators(each.clusters.front(), lenders, profiles_) || each.is_changed;
  }

  void add_optional_stores() {
    const bool has_values = !options_->values_files.empty() || !options_->set_values.empty();
    std::vector<RenderedEnvironment*> charts;
    for (auto& each : environments_) {
      const auto& environment = each.environment;
      if (each.is_changed && !has_values && environment.type == Type::chart && !environment.to.empty() &&
          environment.to.front()->variant.empty()) {
        charts.push_back(&each);
      }
    }
    for (const auto* chart : charts) {
      auto switches = find_store_switches(*change_->to, chart->environment.to.front()->path);
      for (const auto* entry : chart->environment.from) {
        switches.merge(find_store_switches(*change_->from, entry->path));
      }
      for (const auto& key : switches) {
        add_variant(*chart, key + "=true");
      }
    }
  }

  void add_variant(const RenderedEnvironment& chart, const std::string& assignment) {
    const auto& original = chart.environment;
    RenderedEnvironment variant{
        {Type::chart, fmt::format("{} with {}", original.name, assignment)}, true, original.name};
    const auto switched_on = [&](const EntryPoint* entry, const RepositorySide& side) {
      auto& copy = variants_.emplace_back(EntryPoint{.type = entry->type, .path = entry->path, .key = entry->key});
      auto given = side.given;
      given.values.add_assignments(assignment);
      copy.units.push_back(read_chart_unit(copy, *side.repository, given));
      return &copy;
    };
    variant.environment.from = mapped(original.from, [&](const auto* entry) { return switched_on(entry, from_); });
    variant.environment.to = mapped(original.to, [&](const auto* entry) { return switched_on(entry, to_); });
    render(variant);
    const auto count = [&](const Cluster& cluster) {
      std::size_t total = cluster.to.manifests.unread.size();
      for (const auto* side : {&cluster.from, &cluster.to}) {
        const state::State state(side->manifests, profiles_);
        total += state.datastores().size() + state.operators().size() +
                 static_cast<std::size_t>(
                     std::ranges::count(side->manifests.objects, "PersistentVolumeClaim", &Object::kind));
      }
      return total;
    };
    if (count(variant.clusters.front()) > count(chart.clusters.front())) {
      environments_.push_back(std::move(variant));
    }
  }

  // Several environments may deploy to one cluster from afar.
  void gather_clusters() {
    auto& clusters = change_->clusters;
    for (auto& each : environments_) {
      if (!each.is_changed && each.environment.type == Type::deployed) {
        each.clusters.clear();
        cluster_for(each, "").is_changed = false;
      } else if (!each.is_changed) {
        continue;
      }
      for (auto& cluster : each.clusters) {
        if (auto* known = find_by(clusters, cluster.name, &Cluster::name); known && known->is_changed) {
          merge(*known, cluster);
        } else if (known) {
          *known = std::move(cluster);
        } else {
          clusters.push_back(std::move(cluster));
        }
      }
    }
    if (options_->cluster.empty()) {
      return;
    }
    if (std::ranges::none_of(environments_, [&](const auto& each) { return is_wanted(each); })) {
      const auto names = mapped(environments_, [](const auto& each) { return each.environment.name; });
      throw Error("there is no cluster {} here, only {}", printable(options_->cluster), printable(listing(names, 30)));
    }
    std::erase_if(clusters, [&](const Cluster& cluster) {
      return cluster.name != options_->cluster && cluster.variant_of != options_->cluster;
    });
  }

  static void merge(Cluster& into, Cluster& other) {
    into.from.add(std::move(other.from));
    into.to.add(std::move(other.to));
    into.changed_inputs.merge(other.changed_inputs);
    into.changed_files.merge(other.changed_files);
  }

  void note_foreign_files() const {
    const auto& to = *change_->to;
    for (const auto& file : change_->changed_files) {
      if (change_->deployed_files.contains(file) || !is_inside(file, to.folder()) ||
          ("/" + relative_path(file, to.folder())).contains("/.")) {
        continue;
      }
      const auto earlier = *join_path(change_->from->folder(), relative_path(file, to.folder()));
      const auto tool = to.is_file(file) ? foreign_tool_of(to, file) : foreign_tool_of(*change_->from, earlier);
      if (!tool.empty()) {
        change_->unread_files.push_back(
            {.name = to.label(file),
             .file = to.label(file),
             .reason = fmt::format("it is an input of {}, and nothing that belay can render reads it", tool),
             .fix = render_advice(to, file),
             .digest = to.digest({file}, to.folder())});
      }
    }
  }

  RepositoryChange* change_;
  const SourceOptions* options_;
  std::string base_;
  std::shared_ptr<RenderTools> tools_;
  profile::Profiles profiles_;
  RepositorySide from_;
  RepositorySide to_;
  std::list<RenderedEnvironment> environments_;
  std::list<EntryPoint> variants_;
  std::map<const RenderedEnvironment*, Cluster> own_objects_;  // before any were borrowed
  Paths read_by_deployers_;                                    // among the changed files
};

}  // namespace

RepositoryChange read_repository_change(SharedTree from, SharedTree to, Paths changed_files,
                                        const SourceOptions& from_options, const SourceOptions& to_options,
                                        const std::string& base) {
  RepositoryChange change{std::move(from), std::move(to), std::move(changed_files)};
  RepositoryReader(change, from_options, to_options, base).read();
  make_digests_public(change);
  return change;
}

void require_plain_files_read(const RepositoryChange& change) {
  if (std::ranges::any_of(change.clusters, &Cluster::is_deployed)) {
    return;
  }
  for (const auto& cluster : change.clusters) {
    for (const auto& unread : cluster.to.manifests.unread) {
      if (unread.owner == "files") {
        throw Error("{}", unread.reason.contains(unread.file) ? unread.reason : unread.file + ": " + unread.reason);
      }
    }
  }
}

Source read_one_cluster(SharedTree folder, const SourceOptions& options) {
  auto change = read_repository_change(nullptr, std::move(folder), {}, options, options);
  require_plain_files_read(change);
  std::erase_if(change.clusters, [](const Cluster& cluster) { return !cluster.variant_of.empty(); });
  if (change.clusters.size() > 1) {
    throw Error("{} holds several clusters; pick one with --cluster: {}",
                printable(change.to->label(change.to->folder())),
                printable(listing(mapped(change.clusters, &Cluster::name), 30)));
  }
  return change.clusters.empty() ? Source() : std::move(change.clusters.front().to);
}

}  // namespace belay::source
