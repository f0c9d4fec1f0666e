#include "plan/rungs/candidates.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "base/lists.hpp"

namespace belay::plan {
namespace {

// `example.com` for `db.example.com`.
std::string_view domain_of(std::string_view group) {
  const auto last = group.rfind('.');
  const auto before = last == 0 || last == std::string_view::npos ? last : group.rfind('.', last - 1);
  return group.substr(before + 1);
}

// The CRDs of the profile's kinds, and the vendor's other CRDs that belong to no other profile.
std::vector<Object> crds_of(const profile::Profile& profile, const state::State& source) {
  const auto definitions = source.inventory().crds();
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
    const auto is_same_vendor = [&](const profile::DatastoreProfile& model) {
      return domain_of(model.group) == domain_of(group);
    };
    if (!others.contains(group) && std::ranges::any_of(profile.models, is_same_vendor)) {
      crds.push_back(applied_by_hand(*crd));
    }
  }
  return crds;
}

// Finds the RBAC and webhooks that must be deployed together with an operator.
class OperatorDependencies {
public:
  explicit OperatorDependencies(const Inventory& goal) : goal_(&goal) {
    for (const auto& object : goal.objects()) {
      if (object.group() == rbac_group) {
        for (const auto& subject : object["subjects"].items()) {
          const auto ns = subject["namespace"].is_empty() ? object.ns() : subject["namespace"].text();
          bindings_.emplace(ObjectId{"", subject["kind"].text(), ns, subject["name"].text()}, &object);
        }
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
      if (!role) {
        continue;
      }
      objects.push_back(*role);
      if (!stop.vendor) {
        continue;
      }
      const auto ns = kind == "Role" ? stop.vendor->object->ns() : "";
      if (const auto* vendors = vendor->inventory().find({rbac_group, kind, ns, role->name()})) {
        objects.back() = role->with_root(role->root().with("rules", (*vendors)["rules"]));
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

// Applies the scheduled steps to FROM, one after another.
class CandidateBuilder {
public:
  CandidateBuilder(const Fleet& fleet, const Endpoints& endpoints)
      : fleet_(&fleet), endpoints_(&endpoints), dependencies_(endpoints.goal.inventory()) {
    for (const auto& group : fleet.groups) {
      if (group.to && group.stops->size() == 1) {
        use_crds(*group.to->profile, group.stops->front());
      }
    }
  }

  CandidateRung after(const state::State& before, const ScheduledStep& scheduled) {
    CandidateRung candidate{scheduled.moves_operators};
    for (const auto& [group, step] : scheduled.group_steps) {
      if (step.stop) {
        move_operator(*group, *step.stop, candidate);
      } else {
        edit(*group, step, candidate);
      }
    }
    std::vector<Object> objects;
    std::ranges::copy_if(before.inventory().objects(), std::back_inserter(objects),
                         [&](const Object& object) { return !dropped_.contains(object.id()); });
    std::ranges::move(std::exchange(applied_, {}), std::back_inserter(objects));
    candidate.state = state_like(endpoints_->goal, std::move(objects));
    return candidate;
  }

private:
  // CRDs are shared, so they follow the operator that is furthest ahead.
  void use_crds(const profile::Profile& profile, const OperatorStop& stop) {
    const auto [level, is_new] = crd_levels_.try_emplace(&profile, stop.version);
    if (is_new || level->second < stop.version) {
      level->second = stop.version;
      std::ranges::move(crds_of(profile, *stop.crds), std::back_inserter(applied_));
    }
  }

  void move_operator(const OperatorGroup& group, std::size_t index, CandidateRung& candidate) {
    const auto& stop = (*group.stops)[index];
    if (group.from && !stop.is_predecessor && (!group.to || group.from->object->id() != group.to->object->id())) {
      dropped_.insert(group.from->object->id());
    }
    if (!group.to) {
      return;
    }
    const auto vendor = std::ranges::find_if(endpoints_->via, [&](const SharedState& source) {
      return stop.vendor && source->as_operator(stop.vendor->object);
    });
    use_crds(*group.to->profile, stop);
    if (!stop.is_predecessor) {
      dependencies_.add_access(*group.to->object, stop, stop.vendor ? vendor->get() : nullptr, applied_);
    }
    std::ranges::move(operator_of(group, index, *endpoints_), std::back_inserter(applied_));
    if (index + 1 == group.stops->size()) {
      dependencies_.add_webhooks(*group.to->object, applied_);
      candidate.arrived.push_back(group.to->object);
    }
  }

  void edit(const OperatorGroup& group, const GroupStep& step, CandidateRung& candidate) {
    for (const auto& member : group.members) {
      const auto knob_values = step.edits.find(member.class_index);
      if (knob_values == step.edits.end()) {
        continue;
      }
      const auto& knobs = fleet_->classes[member.class_index].knobs;
      std::ranges::move(objects_of(member, knobs, knob_values->second), std::back_inserter(applied_));
      if (!knob_values->second.is_target) {
        continue;
      }
      candidate.arrived.push_back(member.to.datastore->object);
      for (const auto* part : member.from.parts) {
        if (!endpoints_->goal.inventory().find(part->id())) {
          dropped_.insert(part->id());
        }
      }
    }
  }

  const Fleet* fleet_;
  const Endpoints* endpoints_;
  OperatorDependencies dependencies_;
  std::vector<Object> applied_;
  std::unordered_set<ObjectId> dropped_;
  std::map<const profile::Profile*, std::optional<Version>> crd_levels_;
};

}  // namespace

std::vector<CandidateRung> build_candidates(const Schedule& schedule, const Fleet& fleet, const Endpoints& endpoints,
                                            const SharedState& goal) {
  std::vector<CandidateRung> candidates;
  candidates.reserve(schedule.steps.size() + 1);
  CandidateBuilder builder(fleet, endpoints);
  for (const auto& scheduled : schedule.steps) {
    candidates.push_back(builder.after(candidates.empty() ? endpoints.from : *candidates.back().state, scheduled));
  }
  const auto is_added = [&](const state::Datastore& datastore) {
    return datastore.run_by && !endpoints.from.inventory().find(datastore.object->id());
  };
  if (candidates.empty() || (candidates.back().moves_operators && std::ranges::any_of(goal->datastores(), is_added))) {
    candidates.emplace_back();
  }
  // The last CRDs may be those of a `via` source, which stay where TO has none.
  std::vector<Object> via_crds;
  for (const auto& candidate : candidates) {
    if (!candidate.state) {
      continue;
    }
    for (const auto* crd : candidate.state->inventory().crds()) {
      const auto* deployed = endpoints.from.inventory().find(crd->id());
      if (!endpoints.to.inventory().find(crd->id()) && (!deployed || deployed->root() != crd->root())) {
        via_crds.push_back(*crd);
      }
    }
  }
  candidates.back().state = via_crds.empty() ? goal : with_objects(*goal, via_crds);
  return candidates;
}

std::vector<std::string> prune_first(std::vector<CandidateRung>& candidates, std::span<const Finding> blockers,
                                     const Endpoints& endpoints) {
  std::set<std::string> names;
  std::unordered_set<ObjectId> pruned;
  for (const auto& datastore : endpoints.from.datastores()) {
    if (datastore.run_by && !endpoints.goal.inventory().find(datastore.object->id())) {
      names.insert(datastore.object->display_name());
      pruned.insert(datastore.object->id());
    }
  }
  const auto is_in_the_way = [&](const Finding& blocker) { return names.contains(blocker.object); };
  if (candidates.size() < 2 || !candidates.back().charts.empty() || std::ranges::none_of(blockers, is_in_the_way)) {
    return {};
  }
  candidates.insert(candidates.begin(), CandidateRung{});
  for (auto& candidate : candidates) {
    auto objects = (candidate.state ? *candidate.state : endpoints.from).inventory().manifests().objects;
    std::erase_if(objects, [&](const Object& object) { return pruned.contains(object.id()); });
    candidate.state = state_like(endpoints.goal, std::move(objects));
  }
  return {names.begin(), names.end()};
}

}  // namespace belay::plan
