#include "source/repository/clusters.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/file_ref.hpp"
#include "source/render/command.hpp"
#include "source/repository/rendered_environment.hpp"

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

// `read_by_deployers` is among the changed files.
bool is_reached_by_change(const RenderedEnvironment& environment, const Paths& read_by_deployers) {
  const bool is_unlisted = environment.type == Environment::Type::unlisted;
  if (!environment.context->change.from) {
    return !is_unlisted;
  }
  const auto changed = environment.changed_inputs();
  if (is_unlisted) {
    return !std::ranges::includes(read_by_deployers, changed);
  }
  // Between two folders, values and files outside them may differ too.
  return !changed.empty() || environment.context->base.empty() ||
         std::ranges::any_of(units_of(environment.to), &Unit::reads_everything);
}

void render_changed_environments(Environments& environments, Paths& deployed_files) {
  Paths read_by_deployers;
  for (const auto& each : environments) {
    auto changed = each.changed_inputs();
    if (each.type == Environment::Type::deployed) {
      read_by_deployers.insert(changed.begin(), changed.end());
    }
    deployed_files.merge(changed);
  }
  for (auto& each : environments) {
    each.is_changed = each.is_wanted() && is_reached_by_change(each, read_by_deployers);
    if (each.is_changed) {
      each.render();
    }
  }
}

// Several environments may deploy to one cluster from afar.
std::vector<Cluster> gather_clusters(Environments& environments) {
  std::vector<Cluster> clusters;
  for (auto& each : environments) {
    if (!each.is_changed) {
      each.clusters.clear();
    }
    if (!each.is_changed && each.type == Environment::Type::deployed) {
      each.cluster_for("").is_changed = false;
    }
    for (auto& cluster : each.clusters) {
      if (auto* known = find_by(clusters, cluster.name, &Cluster::name); known && known->is_changed) {
        known->from.add(std::move(cluster.from));
        known->to.add(std::move(cluster.to));
        known->changed_inputs.merge(cluster.changed_inputs);
        known->changed_files.merge(cluster.changed_files);
      } else if (known) {
        *known = std::move(cluster);
      } else {
        clusters.push_back(std::move(cluster));
      }
    }
  }
  return clusters;
}

void note_foreign_files(RepositoryChange& change) {
  const auto& to = *change.to;
  for (const auto& file : change.changed_files) {
    if (change.deployed_files.contains(file) || !is_inside(file, to.folder()) ||
        ("/" + relative_path(file, to.folder())).contains("/.")) {
      continue;
    }
    const auto earlier = *join_path(change.from->folder(), relative_path(file, to.folder()));
    const auto tool = to.is_file(file) ? foreign_tool_of(to, file) : foreign_tool_of(*change.from, earlier);
    if (!tool.empty()) {
      change.unread_files.push_back(
          {.name = to.label(file),
           .file = to.label(file),
           .reason = fmt::format("it is an input of {}, and nothing that belay can render reads it", tool),
           .fix = render_advice(to, file),
           .digest = to.digest({file}, to.folder())});
    }
  }
}

}  // namespace

RepositoryChange read_repository_change(SharedTree from, SharedTree to, Paths changed_files,
                                        const SourceOptions& from_options, const SourceOptions& to_options,
                                        const std::string& base) {
  RepositoryChange change{std::move(from), std::move(to), std::move(changed_files)};
  const auto tools = std::make_shared<RenderTools>(to_options);
  const ChangeContext context{change,
                              to_options,
                              tools->profiles(),
                              base,
                              change.from ? read_given_values(from_options) : GivenValues(),
                              read_given_values(to_options)};
  const Repository earlier(change.from, tools);
  const Repository later(change.to, tools);
  auto later_entries = find_entry_points(later, context.later_values);
  auto earlier_entries = change.from ? find_entry_points(earlier, context.earlier_values) : std::vector<EntryPoint>();
  Environments environments;
  for (auto& environment : group_entry_points(earlier_entries, later_entries)) {
    environments.push_back({std::move(environment), &context});
  }
  render_changed_environments(environments, change.deployed_files);
  share_between_environments(environments);
  add_optional_stores(environments);
  change.clusters = gather_clusters(environments);
  if (const auto& wanted = to_options.cluster; !wanted.empty()) {
    if (std::ranges::none_of(environments, &RenderedEnvironment::is_wanted)) {
      throw Error("there is no cluster {} here, only {}", printable(wanted),
                  printable(listing(mapped(environments, &Environment::name), 30)));
    }
    std::erase_if(change.clusters,
                  [&](const Cluster& each) { return each.name != wanted && each.variant_of != wanted; });
  }
  note_foreign_files(change);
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
