#include <algorithm>
#include <map>
#include <mutex>
#include <unordered_set>

#include "base/lists.hpp"
#include "source/gitops/argo/application.hpp"
#include "source/gitops/flux/flux.hpp"
#include "source/repository/entry_point.hpp"

namespace belay::source {
namespace {

bool is_in_namespace(const Object& object, std::string_view ns) {
  return ns.empty() || object.ns().empty() || object.ns() == ns;
}

std::size_t shared_folders(std::string_view one, std::string_view other) {
  const auto* const end = std::ranges::mismatch(one, other).in1;
  return static_cast<std::size_t>(std::count(one.begin(), end, '/'));
}

// Looks among the files of the repository, for the one nearest to `holder`. Adds the file to `read`.
std::optional<Object> find_in_files(std::string_view kind, std::string_view ns, std::string_view name,
                                    const Object& holder, const Repository& repository, Paths& read) {
  const auto& tree = *repository.tree();
  auto candidates = repository.find_written(kind, name);
  const auto nearness = [&](const WrittenObject& written) {
    return shared_folders(written.object.origin().file, holder.origin().file);
  };
  std::erase_if(candidates, [&](const WrittenObject& written) {
    const auto environment = environment_in_path(tree, written.path);
    return !is_in_namespace(written.object, ns) ||
           (!environment.empty() && !holder.origin().file.contains(environment));
  });
  if (candidates.empty()) {
    return std::nullopt;
  }
  const auto nearest = *std::ranges::max_element(candidates, {}, nearness);
  for (const auto& other : candidates) {
    if (nearness(other) == nearness(nearest) &&
        other.object.root().without("metadata") != nearest.object.root().without("metadata")) {
      return std::nullopt;  // nothing says which of them is meant
    }
  }
  read.insert(nearest.path);
  return nearest.object;
}

// A definition, and the cluster that it is in.
struct PendingUnit {
  Object definition;
  std::string destination;

  std::string key() const {
    return fmt::format("{} {} in {}", definition.kind(), definition.display_name(), destination);
  }
};

class DefinitionFollower {
public:
  explicit DefinitionFollower(EntryPoint& entry) : entry_(&entry), repository_(entry.units.front().repository) {
    for (auto& unit : entry.units) {
      if (unit.definition) {
        defined_[PendingUnit{*unit.definition, unit.home}.key()] = &unit;
      }
    }
  }

  // HelmReleases come last, and variables wait for as long as anything else moves, since both refer to objects that
  // any Kustomization may bring.
  void follow(std::vector<Object> more) {
    for (auto& definition : more) {
      pending_.push_back({std::move(definition)});
    }
    for (auto& unit : entry_->units) {
      scan(unit);
    }
    while (!pending_.empty() || !waiting_.empty()) {
      index_objects();
      if (!substitute(false) && !read_pending(false) && !substitute(true)) {
        read_pending(true);
      }
    }
    drop_objects_that_a_deployer_took_over();
  }

private:
  void scan(Unit& unit) {
    for (const auto& object : std::span(unit.objects).subspan(unit.objects_followed)) {
      if (defines_unit(object)) {
        pending_.push_back({object, unit.destination});
      }
    }
    unit.objects_followed = unit.objects.size();
  }

  void index_objects() {
    index_.clear();
    for (const auto& unit : entry_->units) {
      for (const auto& object : unit.objects) {
        if (object.is("", "ConfigMap") || object.is("", "Secret") || object.group() == "source.toolkit.fluxcd.io") {
          index_.emplace(fmt::format("{}/{}", object.kind(), object.name()), object);
        }
      }
    }
  }

  FindObject finder_for(const Object& holder, bool in_files_too) {
    return [this, holder, in_files_too](auto kind, auto ns, auto name) -> std::optional<Object> {
      std::optional<Object> found;
      for (auto [at, end] = index_.equal_range(fmt::format("{}/{}", kind, name)); at != end; ++at) {
        if (is_in_namespace(at->second, ns)) {
          found = at->second;
        }
      }
      if (found || !in_files_too) {
        return found;
      }
      const std::scoped_lock lock(mutex_);
      return find_in_files(kind, ns, name, holder, *repository_, entry_->looked_up);
    };
  }

  // Whether there was any to do.
  bool substitute(bool even_if_missing) {
    return std::erase_if(waiting_, [&](Unit* unit) {
             const auto find = finder_for(*unit->definition, even_if_missing);
             if (!even_if_missing && !has_all_variables(*unit->definition, find)) {
               return false;
             }
             substitute_flux_variables(*unit, find);
             scan(*unit);
             return true;
           }) > 0;
  }

  // Null if the unit is there already.
  Unit* place_for(const PendingUnit& pending) {
    const auto [known, is_new] = defined_.try_emplace(pending.key());
    if (is_new) {
      known->second = &entry_->units.emplace_back(Unit{.definition = pending.definition});
      return known->second;
    }
    auto& unit = *known->second;
    if ((*unit.definition)["spec"] == pending.definition["spec"]) {
      unit.definition = is_applied_by_hand(*unit.definition) ? pending.definition : *unit.definition;
      return nullptr;
    }
    // Flux's own Kustomization is applied by hand once, and then deploys itself, often with patches.
    if (is_applied_by_hand(*unit.definition) && !is_applied_by_hand(pending.definition)) {
      unit.definition = pending.definition;
      return &unit;
    }
    conflicts_.emplace_back(&unit, pending.definition);
    return nullptr;
  }

  static bool is_applied_by_hand(const Object& definition) {
    return !definition.origin().owner || definition.origin().owner->type == Owner::Type::files;
  }

  Unit read_unit(const Object& definition) {
    if (definition.kind() == "Application") {
      return read_argo_application(definition, *repository_);
    }
    if (definition.kind() == "ApplicationSet") {
      return read_application_set(definition, *repository_);
    }
    const auto find = finder_for(definition, true);
    return definition.kind() == "HelmRelease" ? read_helm_release(definition, *repository_, find)
                                              : build_flux_kustomization(definition, *repository_, find);
  }

  // Whether there was any to do.
  bool read_pending(bool helm_releases) {
    std::vector<std::pair<Unit*, std::string>> batch;
    const auto taken = std::erase_if(pending_, [&](const PendingUnit& pending) {
      if ((pending.definition.kind() == "HelmRelease") != helm_releases) {
        return false;
      }
      if (auto* unit = place_for(pending)) {
        std::erase_if(batch, [&](const auto& item) { return item.first == unit; });
        batch.emplace_back(unit, pending.destination);
      }
      return true;
    });
    system::run_in_parallel(batch.size(), [&](std::size_t index) {
      auto& [unit, home] = batch[index];
      *unit = read_unit(*unit->definition);
      unit->home = home;
      if (unit->destination.empty()) {
        unit->destination = home;
      }
      if (std::ranges::any_of(unit->releases, may_define_units)) {
        render_releases(*unit, false);
      }
    });
    for (const auto& [unit, home] : batch) {
      if (unit->owner.type == Owner::Type::kustomization) {
        add_once(waiting_, unit);
      } else {
        scan(*unit);
      }
    }
    for (const auto& [unit, other] : std::exchange(conflicts_, {})) {
      unit->add_unread(fmt::format("it is defined again, differently, in {}", other.origin().file),
                       "Keep one of the two", std::to_string(other["spec"].hash()));
    }
    return taken > 0;
  }

  void drop_objects_that_a_deployer_took_over() {
    auto& first = entry_->units.front();
    if (first.owner.type != Owner::Type::files || entry_->units.size() == 1) {
      return;
    }
    std::unordered_set<ObjectId> deployed;
    for (const auto& unit : entry_->units) {
      if (&unit != &first && unit.destination.empty()) {
        deployed.merge(ids_of(unit.objects));
      }
    }
    std::erase_if(first.objects, [&](const Object& object) { return deployed.contains(object.id()); });
    first.objects_followed = first.objects.size();
  }

  EntryPoint* entry_;
  const Repository* repository_;
  std::vector<PendingUnit> pending_;
  std::vector<Unit*> waiting_;  // Kustomizations whose variables are yet to be substituted
  std::vector<std::pair<Unit*, Object>> conflicts_;
  std::map<std::string, Unit*> defined_;
  std::multimap<std::string, Object> index_;
  std::mutex mutex_;
};

}  // namespace

void follow_definitions(EntryPoint& entry, std::vector<Object> more) {
  DefinitionFollower(entry).follow(std::move(more));
}

}  // namespace belay::source
