#include "plan/rungs/candidates.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace belay::plan {
namespace {

constexpr std::string_view rbac_group = "rbac.authorization.k8s.io";

// `example.com` for `db.example.com`.
std::string_view domain_of(std::string_view group) {
  const auto last = group.rfind('.');
  const auto before = last == 0 || last == std::string_view::npos ? last : group.rfind('.', last - 1);
  return group.substr(before + 1);
}

// Those of the profile's kinds, and the others of its vendor that no other profile knows.
std::vector<Object> crds_of(const profile::Profile& profile, const state::State& source) {
  const auto definitions = source.inventory().all("apiextensions.k8s.io", "CustomResourceDefinition", "");
  std::set<std::string_view> others;
  for (const auto* crd : definitions) {
    const auto group = (*crd)["spec"]["group"].text();
    const auto owners = source.profiles().for_kind(group, (*crd)["spec"]["names"]["kind"].text());
    if (!owners.empty() && std::ranges::count(owners, &profile) == 0) {
      others.insert(group);
    }
  }
  std::vector<Object> crds;
  for (const auto* crd : definitions) {
    const auto group = (*crd)["spec"]["group"].text();
    const auto is_kin = [&](const profile::DatastoreProfile& model) {
      return domain_of(model.group) == domain_of(group);
    };
    if (!others.contains(group) && std::ranges::any_of(profile.models, is_kin)) {
      crds.push_back(applied_by_hand(*crd));
    }
  }
  return crds;
}

// What an operator of the goal needs beside it.
class OperatorDependencies {
public:
  explicit OperatorDependencies(const Inventory& goal) : goal_(&goal) {
    for (const auto& object : goal.objects()) {
      for (const auto& subject : object.group() == rbac_group ? object["subjects"].items() : std::span<const Node>{}) {
        const auto ns = subject["namespace"].is_empty() ? object.ns() : subject["namespace"].text();
        bindings_.emplace(ObjectId{"", subject["kind"].text(), ns, subject["name"].text()}, &object);
      }
      if (object.is("", "Service") || object.group() == "admissionregistration.k8s.io" ||
          object.group() == "cert-manager.io") {
        webhooks_[{object.ns(), object.label("app.kubernetes.io/name")}].push_back(object);
      }
    }
  }

  // Its account and roles; their rules are the vendor's where the stop's release has a role of the same name.
  void add_access(const Object& workload, const OperatorStop& stop, const state::State* vendor,
                  std::vector<Object>& objects) const {
    const ObjectId account{"", "ServiceAccount", workload.ns(),
                           workload["spec"]["template"]["spec"]["serviceAccountName"].text()};
    if (const auto* found = goal_->find(account)) {
      objects.push_back(*found);
    }
    for (auto [binding, end] = bindings_.equal_range(account); binding != end; ++binding) {
      objects.push_back(*binding->second);
      const auto& reference = (*binding->second)["roleRef"];
      const auto kind = reference["kind"].text();
      const auto* role =
          goal_->find({rbac_group, kind, kind == "Role" ? binding->second->ns() : "", reference["name"].text()});
      const auto* vendors = role && stop.vendor
                                ? vendor->inventory().find(
                                      {rbac_group, kind, kind == "Role" ? stop.vendor->object->ns() : "", role->name()})
                                : nullptr;
      if (role) {
        objects.push_back(vendors ? role->with_root(role->root().with("rules", (*vendors)["rules"])) : *role);
      }
    }
  }

  // The services, webhooks and certificates that bear its name; each is handed out once.
  void add_webhooks(const Object& workload, std::vector<Object>& objects) {
    const auto name = workload.label("app.kubernetes.io/name");
    for (const auto ns : {workload.ns(), std::string_view{}}) {
      if (auto found = webhooks_.extract({ns, name}); found && !name.empty()) {
        std::ranges::move(found.mapped(), std::back_inserter(objects));
      }
    }
  }

private:
  const Inventory* goal_;
  std::unordered_multimap<ObjectId, const Object*> bindings_;  // by subject
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Object>> webhooks_;
};

// Lays one beat after another over FROM.
class CandidateBuilder {
public:
  CandidateBuilder(const Fleet& fleet, const Endpoints& ends)
      : fleet_(&fleet), ends_(&ends), outfitter_(ends.goal.inventory()) {
    for (const auto& team : fleet.teams) {
      if (team.to && team.stops->size() == 1) {
        use_crds(*team.to->profile, team.stops->front());
      }
    }
  }

  CandidateRung after(const state::State& before, const ScheduledStep& beat) {
    CandidateRung pitch{beat.moves_operators};
    for (const auto& [team, with_knob_values] : beat.turns) {
      with_knob_values.stop ? move_operator(*team, *with_knob_values.stop, pitch)
                            : edit(*team, with_knob_values, pitch);
    }
    std::vector<Object> objects;
    std::ranges::copy_if(before.inventory().objects(), std::back_inserter(objects),
                         [&](const Object& object) { return !dropped_.contains(object.id()); });
    std::ranges::move(std::exchange(laid_, {}), std::back_inserter(objects));
    pitch.state = state_like(ends_->goal, std::move(objects));
    return pitch;
  }

private:
  // CRDs are shared, so they follow the operator that is furthest ahead.
  void use_crds(const profile::Profile& profile, const OperatorStop& stop) {
    const auto [level, is_new] = crd_levels_.try_emplace(&profile, stop.version);
    if (is_new || level->second < stop.version) {
      level->second = stop.version;
      std::ranges::move(crds_of(profile, *stop.crds), std::back_inserter(laid_));
    }
  }

  void move_operator(const OperatorGroup& team, std::size_t index, CandidateRung& pitch) {
    const auto& stop = (*team.stops)[index];
    if (team.from && !stop.is_predecessor && (!team.to || team.from->object->id() != team.to->object->id())) {
      dropped_.insert(team.from->object->id());
    }
    if (!team.to) {
      return;
    }
    const auto vendor = std::ranges::find_if(
        ends_->via, [&](const SharedState& source) { return stop.vendor && source->as_operator(stop.vendor->object); });
    use_crds(*team.to->profile, stop);
    if (!stop.is_predecessor) {
      outfitter_.add_access(*team.to->object, stop, stop.vendor ? vendor->get() : nullptr, laid_);
    }
    std::ranges::move(operator_of(team, index, *ends_), std::back_inserter(laid_));
    if (index + 1 == team.stops->size()) {
      outfitter_.add_webhooks(*team.to->object, laid_);
      pitch.arrived.push_back(team.to->object);
    }
  }

  void edit(const OperatorGroup& team, const GroupStep& with_knob_values, CandidateRung& pitch) {
    for (const auto& member : team.members) {
      const auto setting = with_knob_values.settings.find(member.configuration);
      if (setting == with_knob_values.settings.end()) {
        continue;
      }
      const auto& dials = fleet_->configurations[member.configuration].dials;
      std::ranges::move(objects_of(member, dials, setting->second), std::back_inserter(laid_));
      if (!setting->second.is_new) {
        continue;
      }
      pitch.arrived.push_back(member.to.datastore->object);
      for (const auto* part : member.from.parts) {
        if (!ends_->goal.inventory().find(part->id())) {
          dropped_.insert(part->id());
        }
      }
    }
  }

  const Fleet* fleet_;
  const Endpoints* ends_;
  OperatorDependencies outfitter_;
  std::vector<Object> laid_;
  std::unordered_set<ObjectId> dropped_;
  std::map<const profile::Profile*, std::optional<Version>> crd_levels_;
};

}  // namespace

std::vector<CandidateRung> pitches_of(const Schedule& schedule, const Fleet& fleet, const Endpoints& ends,
                                      const SharedState& goal) {
  std::vector<CandidateRung> pitches;
  pitches.reserve(schedule.beats.size() + 1);
  CandidateBuilder drafter(fleet, ends);
  for (const auto& beat : schedule.beats) {
    pitches.push_back(drafter.after(pitches.empty() ? ends.from : *pitches.back().state, beat));
  }
  const auto is_added = [&](const state::Datastore& datastore) {
    return datastore.run_by && !ends.from.inventory().find(datastore.object->id());
  };
  if (pitches.empty() || (pitches.back().moves_operators && std::ranges::any_of(goal->datastores(), is_added))) {
    pitches.emplace_back();
  }
  // The last CRDs may be those of a `via` source, which stay where TO has none.
  auto objects = goal->inventory().manifests().objects;
  const auto own = objects.size();
  for (const auto& pitch : pitches) {
    for (const auto* crd : pitch.state
                               ? pitch.state->inventory().all("apiextensions.k8s.io", "CustomResourceDefinition", "")
                               : std::span<const Object* const>{}) {
      const auto* deployed = ends.from.inventory().find(crd->id());
      if (!ends.to.inventory().find(crd->id()) && (!deployed || deployed->root() != crd->root())) {
        objects.push_back(*crd);
      }
    }
  }
  pitches.back().state = objects.size() == own ? goal : state_like(*goal, std::move(objects));
  return pitches;
}

std::vector<std::string> prune_first(std::vector<CandidateRung>& pitches, std::span<const Finding> blockers,
                                     const Endpoints& ends) {
  std::set<std::string> names;
  std::unordered_set<ObjectId> pruned;
  for (const auto& datastore : ends.from.datastores()) {
    if (datastore.run_by && !ends.goal.inventory().find(datastore.object->id())) {
      names.insert(datastore.object->display_name());
      pruned.insert(datastore.object->id());
    }
  }
  const auto is_in_the_way = [&](const Finding& obstacle) { return names.contains(obstacle.object); };
  if (pitches.size() < 2 || !pitches.back().charts.empty() || std::ranges::none_of(blockers, is_in_the_way)) {
    return {};
  }
  pitches.insert(pitches.begin(), CandidateRung{});
  for (auto& pitch : pitches) {
    auto objects = (pitch.state ? *pitch.state : ends.from).inventory().manifests().objects;
    std::erase_if(objects, [&](const Object& object) { return pruned.contains(object.id()); });
    pitch.state = state_like(ends.goal, std::move(objects));
  }
  return {names.begin(), names.end()};
}

}  // namespace belay::plan
