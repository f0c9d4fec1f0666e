#include "apply/health/wait.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <tuple>

#include "apply/statefulset/checkpoint.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/cluster/reader.hpp"

namespace belay::apply {
namespace {

// Past this many namespaces, one list across all of them is cheaper.
constexpr std::size_t most_namespaces = 16;

// Takes snapshots of what one goal depends on.
class HealthPoller {
public:
  HealthPoller(kube::Client& client, const state::State& known, const HealthGoal& goal)
      : client_(&client), known_(&known), reader_(client, "cluster:") {
    for (const auto& edit : goal.edits) {
      watch(edit.object());
    }
    for (const auto& object : goal.objects) {
      watch(object);
      if (goal.has_volumes && !known.inventory().all("", "PersistentVolumeClaim", object.ns()).empty()) {
        kinds_.emplace("", "PersistentVolumeClaim", "v1", object.ns());
      }
      if (const auto* datastore = known.find_datastore(object.id())) {
        for (const auto& part : datastore->model->parts) {
          kinds_.emplace(part.group, part.kind, "", object.ns());
        }
        for (const auto& part : datastore->model->settled.objects) {
          watch_if_allowed(part, object.ns());
        }
        if (datastore->model->restores) {
          watch_if_allowed(*datastore->model->restores, object.ns());
        }
        watch(datastore->run_by ? *datastore->run_by->object : object);
      }
    }
    // ConfigMaps may say which namespaces an operator watches.
    settings_ = filtered(known.inventory().objects(), [](const Object& object) { return object.is("", "ConfigMap"); });
  }

  state::State snapshot() {
    std::vector<source::Listing> listings;
    std::set<std::string> everywhere;
    for (const auto& [group, kind, version, ns] : kinds_) {
      const auto resource = client_->find(group, kind, version);
      if (resource && namespaces_.size() <= most_namespaces) {
        listings.push_back({*resource, ns});
      } else if (resource && everywhere.insert(resource->full_name()).second) {
        listings.push_back({*resource, ""});
      }
    }
    auto objects = settings_;
    append(objects, reader_.read(listings));
    if (const auto& forbidden = reader_.manifests().forbidden_lists; !forbidden.empty()) {
      throw Error("{}", forbidden.front().reason);
    }
    for (const auto& single : singles_) {
      if (auto object = client_->get(single.id(), single.version())) {
        objects.push_back(std::move(*object));
      }
    }
    Manifests manifests{"cluster:", std::move(objects), client_->ns()};
    manifests.forbidden_lists = forbidden_;
    return state::State(std::move(manifests), known_->profiles());
  }

private:
  // The profile decides whether the gate can open without them.
  void watch_if_allowed(const profile::Part& part, std::string_view ns) {
    const auto is_it = [&](const ForbiddenList& list) { return list.group == part.group && list.kind == part.kind; };
    if (const auto* forbidden = find_by(known_->inventory().manifests().forbidden_lists, true, is_it)) {
      forbidden_.push_back(*forbidden);
    } else {
      kinds_.emplace(part.group, part.kind, "", ns);
    }
  }

  void watch(const Object& object) {
    if (object.ns().empty() || object.group().empty()) {
      singles_.push_back(object);
      return;
    }
    namespaces_.emplace(object.ns());
    kinds_.emplace(object.group(), object.kind(), object.version(), object.ns());
    kinds_.emplace("", "Pod", "v1", object.ns());
    kinds_.emplace("apps", "StatefulSet", "v1", object.ns());
    kinds_.emplace("apps", "Deployment", "v1", object.ns());
  }

  kube::Client* client_;
  const state::State* known_;
  source::ClusterReader reader_;
  std::set<std::tuple<std::string, std::string, std::string, std::string>> kinds_;
  std::set<std::string> namespaces_;
  std::vector<Object> singles_;
  std::vector<Object> settings_;
  std::vector<ForbiddenList> forbidden_;
};

// `goal` is the state that they are to reach, if any.
Manifests read_namespaces(std::span<const std::string> namespaces, const Manifests* goal,
                          const source::SourceOptions& options) {
  const bool reads_all = namespaces.size() > most_namespaces;
  auto all = source::open_cluster(reads_all ? "" : namespaces.front(), options);
  for (std::size_t i = 1; i < namespaces.size() && !reads_all; ++i) {
    all.add(source::open_cluster(namespaces[i], options));
  }
  source::add_used_config(all.manifests, goal, options);
  return std::move(all.manifests);
}

ApplyResult await_result(kube::Client& client, const state::State& live, const HealthGoal& goal,
                         const WaitOptions& wait_options, std::string done) {
  try {
    await(client, live, goal, wait_options);
    return {.message = std::move(done)};
  } catch (const ApplyStopped& stopped) {
    return stopped.result;
  }
}

}  // namespace

state::State read_live(kube::Client& client, const LoadedPlan& ladder, const source::SourceOptions& options) {
  auto manifests = read_namespaces(ladder.namespaces(), &ladder.states.back()->inventory().manifests(), options);
  const Inventory listed(manifests);
  for (const auto& [id, timeline] : ladder.timelines) {
    const auto version = timeline.edits.back().object().version();
    const auto* object = listed.find(id);
    if (auto saved = read_baseline(client, ladder, timeline)) {
      manifests.objects.push_back(std::move(*saved));
    } else if (auto read = object && object->version() == version ? std::nullopt : client.get(id, version)) {
      manifests.objects.push_back(std::move(*read));
    }
  }
  return state::State(std::move(manifests), *options.profiles);
}

HealthGoal health_goal(const LoadedPlan& ladder, std::size_t number, const state::State& live) {
  HealthGoal goal{affected_datastores(ladder, number, live)};
  for (auto& edit : ladder.edits_of(number)) {
    const auto* object = live.inventory().find(edit.object().id());
    if (!edit.after) {
      continue;
    }
    const bool is_operator_or_datastore = ladder.is_operator_or_datastore(*edit.after);
    const bool is_listed = object != nullptr && live.as_datastore(object) != nullptr;
    if (!is_listed && (is_operator_or_datastore || is_crd(*edit.after) || edit.after->group() == "apps")) {
      goal.objects.push_back(*edit.after);
    }
    const bool is_passed = object != nullptr && !is_written_to(edit, object) && is_applied(ladder, edit, object);
    const auto* datastore = datastore_of(*edit.after, live);
    if ((is_operator_or_datastore || datastore) && !is_passed) {
      const auto is_volume_size = [&](const Path& field) { return datastore->model->may_be_volume_size(field); };
      goal.has_volumes = goal.has_volumes || (datastore != nullptr && std::ranges::any_of(edit.fields, is_volume_size));
      goal.edits.push_back(std::move(edit));
    }
  }
  return goal;
}

void await(kube::Client& client, const state::State& known, const HealthGoal& goal, const WaitOptions& wait_options) {
  HealthPoller poller(client, known, goal);
  const auto read_status = [&] {
    const auto snapshot = poller.snapshot();
    return assess_health(snapshot, goal, SnapshotTime{std::chrono::system_clock::now(), wait_options.quiet});
  };
  await(read_status, goal.needs_quiet, wait_options);
}

void await(const std::function<HealthStatus()>& read_status, bool needs_quiet, const WaitOptions& wait_options) {
  const auto interval =
      std::clamp<Duration>(wait_options.quiet / 4, std::chrono::milliseconds(100), std::chrono::seconds(2));
  const auto started = kube::Clock::now();
  for (HealthGate gate(needs_quiet ? wait_options.quiet : Duration::zero(), 4 * wait_options.quiet);;
       std::this_thread::sleep_for(interval)) {
    auto status = read_status();
    const auto elapsed = std::chrono::duration_cast<Duration>(kube::Clock::now() - started);
    const auto answer = gate.update(status, elapsed);
    if (answer == HealthGate::Answer::open) {
      return;
    }
    if (answer == HealthGate::Answer::failed) {
      throw ApplyStopped(
          {ApplyResult::Kind::failed, "It is not going to settle by itself.", std::move(status.reasons)});
    }
    if (elapsed >= wait_options.timeout) {
      throw ApplyStopped(
          {ApplyResult::Kind::failed,
           fmt::format("It has not settled after {:g} s{}.", static_cast<double>(wait_options.timeout.count()) / 1000,
                       status.reasons.empty() ? ": all is ready, but the quiet period is not over" : ""),
           std::move(status.reasons)});
    }
    wait_options.on_status(status, elapsed);
  }
}

ApplyResult wait_for_namespace(kube::Client& client, const source::SourceOptions& options,
                               const WaitOptions& wait_options) {
  const state::State live(read_namespaces({&client.ns(), 1}, nullptr, options), *options.profiles);
  for (const auto& forbidden : live.inventory().manifests().forbidden_lists) {
    if (!live.profiles().for_kind(forbidden.group, forbidden.kind).empty() && forbidden.ns == client.ns()) {
      throw Error("{}", forbidden.reason);
    }
  }
  HealthGoal goal;
  for (const auto& datastore : live.datastores()) {
    if (datastore.object->ns() == client.ns()) {
      goal.objects.push_back(*datastore.object);
    }
  }
  if (goal.objects.empty()) {
    throw Error("namespace {} has no datastore that a profile knows; -n names another", client.ns());
  }
  return await_result(client, live, goal, wait_options,
                      fmt::format("{} in {} settled.", count_of(goal.objects.size(), "datastore"), client.ns()));
}

ApplyResult wait_for_rung(kube::Client& client, const LoadedPlan& ladder, std::size_t number,
                          const source::SourceOptions& options, const WaitOptions& wait_options) {
  if (number == 0 || number > ladder.size()) {
    throw Error("the ladder has {}, so there is no rung {}", count_of(ladder.size(), "rung"), number);
  }
  const auto& rung = ladder.rung(number);
  if (!rung.edits_objects()) {
    throw Error("rung {} changes no object, so there is nothing to wait for: {}", number, rung.title);
  }
  const auto live = read_live(client, ladder, options);
  auto goal = health_goal(ladder, number, live);
  if (goal.edits.empty()) {
    // The rung edits no operator or datastore, so wait for its other objects to be written.
    goal.edits = filtered(edits_left(ladder, number, live.inventory()),
                          [](const ObjectEdit& edit) { return edit.after && !edit.after->is("", "Secret"); });
  }
  auto result = await_result(client, live, goal, wait_options, fmt::format("Rung {} has landed and settled.", number));
  result.rungs = ladder.size();
  result.rungs_done = result.kind == ApplyResult::Kind::done ? number : 0;
  return result;
}

}  // namespace belay::apply
