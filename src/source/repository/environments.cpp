#include "source/repository/environments.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::source {
namespace {

using EnvironmentType = Environment::Type;

// One that a deployer or a kustomization had until this change, and now leaves out, is not applied by anyone.
void mark_dropped_as_unlisted(const std::vector<EntryPoint>& from, std::vector<EntryPoint>& to) {
  Paths keys;
  Paths deployed;
  for (const auto& entry : from) {
    keys.insert(entry.key);
    for (const auto& unit : entry.units) {
      const bool stays_kustomized =
          entry.type == EntryPoint::Type::kustomization && contains(to, entry.key, &EntryPoint::key);
      if ((unit.definition || stays_kustomized) && !entry.is_unlisted) {
        deployed.insert(unit.inputs.begin(), unit.inputs.end());
      }
    }
  }
  for (auto& entry : to) {
    const auto& own = entry.units.front().inputs;
    if (!keys.contains(entry.key) && entry.type != EntryPoint::Type::helmfile && !own.empty() &&
        std::ranges::includes(deployed, own)) {
      entry.is_unlisted = true;
    }
  }
}

// Several entry points may well share these.
bool may_be_shared(const Object& object) {
  return object.is("", "Namespace") || object.kind() == "CustomResourceDefinition" || object.kind() == "AppProject" ||
         object.group() == "source.toolkit.fluxcd.io" || object.group() == "rbac.authorization.k8s.io" ||
         object.is("", "ServiceAccount");
}

// By identity, what is written under it; null where being there twice is a conflict even if both are alike.
std::map<std::string, Node> identities_in(const EntryPoint& entry) {
  std::map<std::string, Node> identities;
  for (const auto& unit : entry.units) {
    for (const auto& object : unit.objects) {
      if (!may_be_shared(object) && !object.name().empty()) {
        identities[fmt::format("{} {} {} {}", unit.destination, object.group(), object.kind(), object.display_name())] =
            object["spec"].is_null() ? object.root() : Node();
      }
    }
    for (const auto& release : unit.releases) {
      identities[fmt::format("{} release {}/{}", unit.destination, release.installation.ns,
                             release.installation.release)] = {};
    }
  }
  return identities;
}

class EnvironmentNamer {
public:
  EnvironmentNamer(const std::vector<EntryPoint>& from, const std::vector<EntryPoint>& to) {
    for (const auto* side : {&from, &to}) {
      for (const auto& entry : *side) {
        if (entry.has_deployer() && !entry.is_unlisted) {
          deployed_.insert(entry.key);
        }
      }
    }
    find_conflicts(from);
    find_conflicts(to);
  }

  EnvironmentType type_of(const EntryPoint& entry) const {
    if (entry.is_unlisted) {
      return EnvironmentType::unlisted;
    }
    if (deployed_.contains(entry.key)) {
      return EnvironmentType::deployed;
    }
    return entry.type == EntryPoint::Type::chart ? EnvironmentType::chart : EnvironmentType::loose;
  }

  // Empty if nothing sets it apart.
  std::string name_of(const EntryPoint& entry) const {
    if (type_of(entry) == EnvironmentType::chart || type_of(entry) == EnvironmentType::unlisted) {
      return entry.key;
    }
    std::vector<std::string> names;
    if (!entry.environment.empty()) {
      names.push_back(entry.environment);
    }
    if (const auto found = differing_.find(entry.key); found != differing_.end()) {
      const auto folders = split(entry.key, '/');
      for (const auto depth : found->second) {
        add_once(names, std::string(folders[std::min(depth, folders.size() - 1)]));
      }
    }
    return join(names, "/");
  }

private:
  void find_conflicts(const std::vector<EntryPoint>& entries) {
    std::map<std::string, std::vector<std::pair<const EntryPoint*, Node>>> holders;
    for (const auto& entry : entries) {
      const auto type = type_of(entry);
      if (type == EnvironmentType::deployed || type == EnvironmentType::loose) {
        for (const auto& [identity, written] : identities_in(entry)) {
          holders[fmt::format("{} {} {}", static_cast<int>(type), entry.environment, identity)].emplace_back(&entry,
                                                                                                             written);
        }
      }
    }
    std::set<std::vector<const EntryPoint*>> groups;
    for (const auto& [identity, all] : holders) {
      const auto differs = [&](const auto& holder) {
        return holder.second.is_null() || holder.second != all[0].second;
      };
      if (all.size() > 1 && std::ranges::any_of(all, differs)) {
        groups.insert(mapped(all, [](const auto& holder) { return holder.first; }));
      }
    }
    for (const auto& group : groups) {
      for (const auto* one : group) {
        for (const auto* other : group) {
          set_apart(*one, *other);
        }
      }
    }
  }

  // A helmfile that installs what Flux or Argo CD then takes over does not give that cluster a name.
  void set_apart(const EntryPoint& one, const EntryPoint& other) {
    if (&one != &other && (one.type == EntryPoint::Type::helmfile || other.type != EntryPoint::Type::helmfile)) {
      const auto own = split(one.key, '/');
      const auto depth = std::ranges::mismatch(own, split(other.key, '/')).in1 - own.begin();
      differing_[one.key].insert(static_cast<std::size_t>(depth));
    }
  }

  Paths deployed_;
  std::map<std::string, std::set<std::size_t>>
      differing_;  // by key: where its path parts from those that it conflicts with
};

Paths owners_in(const std::vector<EntryPoint*>& entries) {
  Paths owners;
  for (const auto* unit : units_of(entries)) {
    if (unit->owner.type != Owner::Type::files) {
      owners.insert(unit->owner.id);
    }
  }
  return owners;
}

// A cluster whose folder is renamed is still the same cluster.
void join_renamed(std::vector<Environment>& environments) {
  for (auto& gone : environments) {
    if (gone.type != EnvironmentType::deployed || !gone.to.empty() || gone.from.empty()) {
      continue;
    }
    const auto owners = owners_in(gone.from);
    Environment* best = nullptr;
    std::ptrdiff_t most = 0;
    for (auto& added : environments) {
      if (added.type == EnvironmentType::deployed && added.from.empty()) {
        const auto shared =
            std::ranges::count_if(owners_in(added.to), [&](const auto& id) { return owners.contains(id); });
        if (shared > most) {
          best = &added;
          most = shared;
        }
      }
    }
    if (best) {
      std::swap(best->from, gone.from);
    }
  }
  std::erase_if(environments, [](const Environment& each) { return each.from.empty() && each.to.empty(); });
}

}  // namespace

std::vector<Environment> group_entry_points(std::vector<EntryPoint>& from, std::vector<EntryPoint>& to) {
  mark_dropped_as_unlisted(from, to);
  const EnvironmentNamer namer(from, to);
  std::map<std::pair<EnvironmentType, std::string>, Environment> by_name;
  for (auto* side : {&from, &to}) {
    for (auto& entry : *side) {
      const auto type = namer.type_of(entry);
      const auto name = namer.name_of(entry);
      auto& environment = by_name.try_emplace({type, name}, Environment{type, name, name.empty()}).first->second;
      (side == &from ? environment.from : environment.to).push_back(&entry);
    }
  }
  auto environments = mapped(by_name, [](const auto& item) { return item.second; });
  join_renamed(environments);

  Paths taken;
  for (auto& environment : environments) {
    if (environment.is_default && environment.type == EnvironmentType::deployed) {
      environment.name = "default";
    } else if (environment.is_default && environments.size() > 1) {
      environment.name = "other";
    }
    if (!taken.insert(environment.name).second) {
      environment.name += " (other)";
    }
  }
  return environments;
}

}  // namespace belay::source
