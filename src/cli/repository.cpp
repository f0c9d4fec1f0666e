#include "cli/repository.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/plugin.hpp"
#include "cli/unused_flags.hpp"
#include "doctor/doctor.hpp"
#include "judge/judge.hpp"
#include "judge/operator/unlisted.hpp"
#include "rules/acceptance.hpp"

namespace belay::cli {
namespace {

RepositoryInput recognise_clusters(source::RepositoryChange change, const profile::Profiles& profiles,
                                   const Settings& settings) {
  auto clusters = std::exchange(change.clusters, {});
  if (clusters.empty() && !settings.pull_request()) {
    clusters.emplace_back().to.manifests.name = change.to->label(change.to->folder());
  }
  RepositoryInput input{std::move(change)};
  std::vector<const state::State*> states;
  for (auto& cluster : clusters) {
    state::share_default_namespace(cluster.from.manifests, cluster.to.manifests);
    auto from = recognise(std::exchange(cluster.from, {}), profiles);
    auto to = recognise(std::exchange(cluster.to, {}), profiles);
    append(states, std::vector{&from.state, &to.state});
    input.clusters.push_back({std::move(cluster), std::move(from), std::move(to)});
  }
  if (!settings.pull_request()) {
    warn_of_unused_facts(settings.typed().facts, states);
  }
  return input;
}

// A reviewer wants to hear of the objects that the pull request changes, not of the whole cluster.
void keep_only_news(Report& report, const ClusterInput& input) {
  std::set<std::string> touched;
  for (const auto& [one, other] :
       {std::pair(&input.from.state, &input.to.state), {&input.to.state, &input.from.state}}) {
    for (const auto& object : one->inventory().objects()) {
      const auto* twin = other->inventory().find(object.id());
      if (!twin || twin->root() != object.root()) {
        touched.insert(object.display_name());
      }
    }
  }
  for (const auto& impact : report.datastores) {
    if (impact.kind != Impact::Kind::unchanged) {
      touched.insert(impact.datastore);
    }
  }
  std::erase_if(report.findings, [&](const Finding& finding) {
    return !finding.counts() && finding.status != FindingStatus::accepted && !touched.contains(finding.object);
  });
  std::erase_if(report.datastores, [&](const Impact& impact) {
    return impact.kind == Impact::Kind::unchanged && !contains(report.findings, impact.datastore, &Finding::object);
  });
}

// A chart with an optional datastore enabled repeats the findings of its default render.
void drop_repeats(Report& variant, const Report& original) {
  const auto ids = mapped(original.findings, &Finding::change_id_in_any_cluster);
  std::erase_if(variant.findings, [&](const Finding& each) { return contains(ids, each.change_id_in_any_cluster()); });
  std::erase_if(variant.datastores,
                [&](const Impact& each) { return contains(original.datastores, each.datastore, &Impact::datastore); });
  std::erase_if(variant.restarts,
                [&](const Restart& each) { return contains(original.restarts, each.workload, &Restart::workload); });
  std::erase_if(variant.moves, [&](const Move& each) { return contains(original.moves, each.object, &Move::object); });
  std::erase_if(variant.removed, [&](const std::string& each) { return contains(original.removed, each); });
}

// With no `from`, the state alone.
Report judge_states(const state::State* from, const state::State& to, const Options& options) {
  auto report = from ? judge::diff(*from, to, options) : doctor::check_manifests(to, options);
  judge::explain_unlisted_releases(from, to, options, report);
  return report;
}

Finding unrendered_finding(const source::UnrenderedPart& part) {
  return {.rule = part.is_changed ? "not-judged" : "check-skipped",
          .severity = part.is_changed ? Severity::unknown : Severity::advice,
          .object = part.name,
          .message = part.reason,
          .fix = "To judge it, give its switch with --set beside the values that it needs"};
}

Report judge_cluster(const ClusterInput& input, bool is_change, const Settings& settings) {
  auto report = judge_states(is_change ? &input.from.state : nullptr, input.to.state, settings.options());
  for (auto& finding : report.findings) {
    finding.cluster = input.cluster.name;
  }
  apply_acceptances(report.findings, settings.options().acceptances);
  if (settings.pull_request()) {
    keep_only_news(report, input);
  } else if (input.cluster.name.empty()) {
    source::name_values_keys(input.to.source, report.findings);
  }
  return report;
}

// The worst outcome of the objects written in a file or, for an input such as a values file, of those made from it.
Outcome outcome_of_file(const std::string& file, const RepositoryInput& input, const Report& whole) {
  const auto label = input.change.to->label(file);
  if (contains(input.change.unread_files, label, &Unread::file)) {
    return Outcome::unread;
  }
  std::vector<Outcome> written;
  std::vector<Outcome> derived;
  for (std::size_t i = 0; i < input.clusters.size(); ++i) {
    const auto& cluster = input.clusters[i].cluster;
    for (const auto& entry : whole.clusters[i].report.account) {
      const auto inputs = cluster.changed_inputs.find(entry.owner);
      if (entry.file == label) {
        written.push_back(entry.outcome);
      } else if (inputs != cluster.changed_inputs.end() && contains(inputs->second, file)) {
        derived.push_back(entry.outcome);
      }
    }
  }
  if (written.empty() && derived.empty()) {
    return input.change.deployed_files.contains(file) ? Outcome::judged : Outcome::unrelated;
  }
  return std::ranges::max(written.empty() ? derived : written);
}

Coverage count_changed_files(const RepositoryInput& input, const Report& whole) {
  Coverage coverage{.counts_files = true};
  for (const auto& file : input.change.changed_files) {
    coverage.add(outcome_of_file(file, input, whole));
  }
  return coverage;
}

// An object that several renders of a chart have counts once.
Coverage count_objects(std::span<const AccountEntry> account) {
  Coverage coverage;
  std::set<std::pair<std::string, std::string>> counted;
  for (const auto& entry : account) {
    if (counted.emplace(entry.kind, entry.object).second) {
      coverage.add(entry.outcome);
    }
  }
  return coverage;
}

// Unchanged clusters are not rendered, so theirs are empty whatever the folder holds.
bool deploys_nothing_in_from(const source::RepositoryChange& change) {
  return std::ranges::all_of(change.clusters, [](const source::Cluster& cluster) {
    return cluster.is_changed && cluster.from.manifests.objects.empty() && cluster.from.manifests.unread.empty();
  });
}

}  // namespace

std::optional<RepositoryInput> open_repository(const std::string& source, const Settings& settings) {
  auto folder = source::open_if_folder(source, settings.source_options());
  if (!folder) {
    return std::nullopt;
  }
  const auto profiles = load_profiles(settings);
  const auto options = with_profiles(profiles, settings.source_options());
  auto change = source::read_repository_change(nullptr, std::move(folder), {}, options, options);
  source::require_plain_files_read(change);
  return recognise_clusters(std::move(change), profiles, settings);
}

std::optional<RepositoryInput> open_repository_change(std::string_view verb, const Arguments& arguments,
                                                      const Settings& settings) {
  const auto& request = settings.pull_request();
  if (!request && !arguments.has("TO")) {
    throw Error("{0} needs {1}, or --base REV for a pull request\nRun '{2} {0} --help' for its flags and examples.",
                verb, arguments.has("FROM") ? "TO" : "FROM and TO", program_name());
  }
  const auto profiles = load_profiles(settings);
  const auto from_options = with_profiles(profiles, settings.source_options(Side::from));
  auto to_options = with_profiles(profiles, settings.source_options(Side::to));
  to_options.drops_pins = arguments.has("--write");
  if (!arguments.has("TO")) {
    return recognise_clusters(source::read_repository_change(request->from, request->to, request->changed_files,
                                                             from_options, to_options, request->base),
                              profiles, settings);
  }
  const auto from = source::open_if_folder(source::null_if_not_yet_created(*arguments.value("FROM")), from_options);
  const auto to = from ? source::open_if_folder(*arguments.value("TO"), to_options) : nullptr;
  if (!to) {
    return std::nullopt;
  }
  auto change = source::read_repository_change(from, to, source::compare_folders(*from, *to), from_options, to_options);
  source::require_plain_files_read(change);
  if (!change.clusters.empty() && deploys_nothing_in_from(change) && from_options.cluster.empty()) {
    source::throw_empty_from(*arguments.value("FROM"));
  }
  return recognise_clusters(std::move(change), profiles, settings);
}

Report judge_repository(const RepositoryInput& input, const Settings& settings) {
  const bool is_change = input.change.from != nullptr;
  Report whole;
  for (const auto& each : input.clusters) {
    const auto& cluster = each.cluster;
    auto report = cluster.is_changed ? judge_cluster(each, is_change, settings) : Report();
    if (const auto& request = settings.pull_request(); request && request->to == input.change.to) {
      source::point_at_changed_lines(report.findings, cluster, each.from.state.inventory().manifests(),
                                     each.to.state.inventory().manifests(), *request);
    }
    if (const auto* original = find_by(whole.clusters, cluster.variant_of, &ClusterReport::name);
        original && !cluster.variant_of.empty()) {
      drop_repeats(report, original->report);
    }
    whole.add_cluster({cluster.name, std::move(report), cluster.is_changed});
  }
  if (!input.change.unread_files.empty()) {
    Report files{.findings = mapped(input.change.unread_files, judge::not_judged)};
    apply_acceptances(files.findings, settings.options().acceptances);
    whole.add_cluster({"", std::move(files)});
  }
  if (is_change) {
    whole.coverage = count_changed_files(input, whole);
  }
  return whole;
}

Report judge_with_stores(const InputWithStores& input, bool is_change, const Settings& settings) {
  auto plain = judge_states(is_change ? &input.from.state : nullptr, input.to.state, settings.options());
  source::name_values_keys(input.to.source, plain.findings);
  append(plain.findings, mapped(input.optional.unrendered, unrendered_finding));
  if (input.optional.stores.empty()) {
    return plain;
  }
  std::erase_if(plain.findings, [](const Finding& finding) { return finding.rule == "no-datastore"; });
  apply_acceptances(plain.findings, settings.options().acceptances);
  Report whole;
  whole.add_cluster({"", plain});
  for (const auto& store : input.optional.stores) {
    const auto name = "with " + join(store.switches, ",");
    const bool is_upgrade = is_change && !store.is_new();
    auto report = judge_states(is_upgrade ? store.from.state.get() : nullptr, *store.to.state, settings.options());
    for (std::size_t i = 0; i < whole.clusters.size(); ++i) {
      if (i == 0 || store.has_switches_of(input.optional.stores[i - 1])) {
        drop_repeats(report, whole.clusters[i].report);
      }
    }
    source::name_values_keys(store.to.source, report.findings);
    for (auto& finding : report.findings) {
      finding.cluster = name;
    }
    apply_acceptances(report.findings, settings.options().acceptances);
    whole.add_cluster({.name = name, .report = std::move(report), .noun = "Chart"});
  }
  if (is_change) {
    whole.coverage = count_objects(whole.account);
  }
  return whole;
}

}  // namespace belay::cli
