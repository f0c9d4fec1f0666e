#include "source/repository/owners.hpp"

#include <algorithm>
#include <map>

#include "judge/objects/deployer.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

std::string parent_key_of(const Unit& unit) {
  const auto& parent = unit.definition->origin().owner;
  return parent ? fmt::format("{} in {}", parent->id, unit.home) : "";
}

std::map<std::string, Unit*> by_key(const std::vector<EntryPoint*>& entries) {
  std::map<std::string, Unit*> units;
  for (auto* unit : units_of(entries)) {
    units.emplace(key_of(*unit), unit);
  }
  return units;
}

bool has_same_definition(const Unit& one, const Unit& other) {
  return other.definition && other.definition->id() == one.definition->id() && other.home == one.home;
}

void borrow_objects(Unit& failed, const Unit& rendered) {
  const auto present = ids_of(failed.objects);
  const bool has_operator_from_catalogue =
      std::ranges::any_of(failed.objects, [](const Object& object) { return object.origin().from_catalogue; });
  for (const auto& object : rendered.objects) {
    const bool is_stood_in_for = has_operator_from_catalogue && object.group() == "apps" && object.origin().rendered;
    if (!present.contains(object.id()) && !is_stood_in_for && !object.origin().from_catalogue) {
      failed.objects.push_back(object);
    }
  }
}

void mark_changed_unread(Unit* unit, const Unit* other, bool is_made_again) {
  if (!unit) {
    return;
  }
  for (auto& unread : unit->unread) {
    const auto is_same = [&](const Unread& each) {
      return each.digest == unread.digest && each.used_by == unread.used_by;
    };
    unread.is_changed = is_made_again || other == nullptr || std::ranges::none_of(other->unread, is_same);
  }
}

void compare_both_sides(Unit& before, Unit& after) {
  if (after.is_orphan && after.has_failed && after.inputs.empty()) {
    after.unread.clear();  // its deployer fails too, and so changes nothing
    before.unread.clear();
  }
  if (!after.unread.empty()) {
    std::erase_if(before.unread, [&](const Unread& unread) {
      return !unread.is_changed || std::ranges::any_of(after.unread, [&](const Unread& later) {
        return later.is_changed && later.is_only_values == unread.is_only_values;
      });
    });
  }
  const auto has_changed_part = [](const Unit& unit) { return std::ranges::any_of(unit.unread, &Unread::is_changed); };
  const bool is_partly_unknown = has_changed_part(before) || has_changed_part(after) || after.is_orphan;
  if (after.has_failed && is_partly_unknown) {
    borrow_objects(after, before);
  }
  if (before.has_failed && is_partly_unknown) {
    borrow_objects(before, after);
  }
}

}  // namespace

std::string key_of(const Unit& unit) { return fmt::format("{} in {}", unit.owner.id, unit.destination); }

Paths settle_owners(Environment& environment) {
  Paths deleted;
  auto later = by_key(environment.to);
  for (const auto* unit : units_of(environment.from)) {
    if (!unit->definition) {
      continue;
    }
    const auto parent_key = parent_key_of(*unit);
    const auto successors = units_of(environment.to);
    const auto successor =
        std::ranges::find_if(successors, [&](const Unit* other) { return has_same_definition(*unit, *other); });
    const bool is_defined = successor != successors.end();
    const auto parent = later.find(parent_key);
    const bool parent_lives = parent != later.end() && !deleted.contains(parent_key);
    const bool stays_with_parent = is_defined && parent_lives && parent_key_of(**successor) == parent_key;
    const bool is_handed_over = is_defined && unit->definition->origin().owner->type == Owner::Type::files;
    const bool is_not_known = parent_lives && parent->second->has_failed;
    if (!stays_with_parent && !is_handed_over && !is_not_known && parent_key != key_of(*unit) &&
        judge::is_deleted_by_owner(*unit->definition, parent_lives ? &parent->second->owner : nullptr)) {
      deleted.insert(key_of(*unit));
    } else if (!is_defined && !environment.to.empty()) {
      auto& entry = *environment.to.front();
      const auto count = entry.units.size();
      follow_definitions(entry, {*unit->definition});
      for (auto index = count; index < entry.units.size(); ++index) {
        entry.units[index].is_orphan = true;
      }
      later = by_key(environment.to);
    }
  }
  return deleted;
}

void compare_unread(const Environment& environment, const Paths& deleted) {
  std::map<std::string, std::pair<Unit*, Unit*>> pairs;
  for (const auto* side : {&environment.from, &environment.to}) {
    for (auto* entry : *side) {
      for (auto& unit : entry->units) {
        // Files that someone applies all have one owner.
        auto& pair = pairs[unit.owner.type == Owner::Type::files ? entry->key : key_of(unit)];
        (side == &environment.from ? pair.first : pair.second) = &unit;
      }
    }
  }
  for (const auto& [key, pair] : pairs) {
    const auto [before, after] = pair;
    const bool is_made_again = deleted.contains(key);
    mark_changed_unread(before, after, is_made_again);
    mark_changed_unread(after, before, is_made_again);
    if (before && after) {
      compare_both_sides(*before, *after);
    } else if (before && !is_made_again && !before->owner.cascades) {
      before->unread.clear();  // whatever it holds stays
    }
  }
}

void note_resumed(const Environment& environment, const Tree& from, const std::string& base) {
  const auto later = by_key(environment.to);
  for (const auto* unit : units_of(environment.from)) {
    const auto successor = later.find(key_of(*unit));
    if (!unit->owner.is_suspended || successor == later.end() || successor->second->owner.is_suspended) {
      continue;
    }
    const auto file = std::filesystem::absolute(unit->definition->origin().file).native();
    const auto since = system::Git(from.repository())
                           .answer({"--literal-pathspecs", "log", "-1", "--format=%h", "-Gsuspend", base, "--", file})
                           .value_or("");
    std::vector<std::string> arguments{"--literal-pathspecs", "diff", "--name-only", "-I", "suspend", "--quiet",
                                       since + "^",           base,   "--",          file};
    arguments.insert(arguments.end(), unit->inputs.begin(), unit->inputs.end());
    if (since.empty() || !system::Git(from.repository()).answer(arguments)) {
      auto& unread = successor->second->add_unread(
          "it is no longer suspended, so all that was merged while it was is applied at once",
          fmt::format("Judge that too, with --base {}, and accept this", since.empty() ? "COMMIT" : since + "^"),
          since);
      unread.is_only_values = true;
    }
  }
}

}  // namespace belay::source
