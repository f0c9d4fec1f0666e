#include "source/repository/entry_point.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/gitops/helmfile/helmfile.hpp"
#include "source/render/command.hpp"
#include "source/render/kustomize.hpp"
#include "source/repository/candidates.hpp"

namespace belay::source {
namespace {

using EntryType = EntryPoint::Type;

Unit read_files_unit(const EntryPoint& entry, const Repository& repository) {
  const auto& tree = *repository.tree();
  const auto file = entry.type == EntryType::kustomization ? *find_kustomization(tree, entry.path) : entry.path;
  Unit unit{
      .repository = &repository, .owner = {.id = "files", .name = tree.label(entry.path)}, .file = tree.label(file)};
  if (entry.is_unlisted) {
    unit.owner = {.id = "unlisted", .name = unit.owner.name, .prunes = false, .cascades = false};
  }
  try {
    if (entry.type == EntryType::command) {
      add_command_output(*find_render_command(tree, entry.path, unit.tools()), tree, entry.path, unit);
    } else if (entry.type == EntryType::kustomization) {
      add_kustomization(repository.tree(), entry.path, unit);
    } else {
      unit.add_manifest(tree, file);
    }
  } catch (const Error& error) {
    unit.fail(error);
  }
  return unit;
}

// Takes the candidates in rounds: first those that deploy others, and those only if no other names their folder.
class EntryPointFinder {
public:
  EntryPointFinder(const Repository& repository, const GivenValues& given)
      : repository_(&repository), tree_(repository.tree().get()), given_(&given), open_(find_candidates(repository)) {}

  std::vector<EntryPoint> find() && {
    while (!open_.empty()) {
      std::vector<EntryPoint> round;
      for (const auto& candidate : take_round()) {
        append(round, entry_points_of(candidate));
      }
      system::run_in_parallel(round.size(), [&](std::size_t index) { read_own_units(round[index]); });
      for (auto& entry : round) {
        follow_definitions(entry);
        note_reached(entry);
        entries_.push_back(std::move(entry));
      }
      std::erase_if(open_, [&](const Candidate& candidate) { return reached_.contains(candidate.file); });
    }
    drop_those_reached_later();
    return std::move(entries_);
  }

private:
  bool is_named_by_another(const Candidate& candidate) const {
    const auto names = [](const Candidate& one, const Candidate& other) {
      return std::ranges::any_of(one.named_folders, [&](const auto& folder) { return is_inside(other.path, folder); });
    };
    return std::ranges::any_of(open_, [&](const Candidate& other) {
      return other.file != candidate.file && names(other, candidate) &&
             !(names(candidate, other) && candidate.path < other.path);
    });
  }

  std::vector<Candidate> take_round() {
    const auto rank = std::ranges::min(open_, {}, &Candidate::rank).rank;
    auto round = open_;
    std::erase_if(round, [&](const Candidate& candidate) { return candidate.rank != rank; });
    const auto is_named = [&](const Candidate& candidate) { return is_named_by_another(candidate); };
    if (rank == Candidate::Rank::deploys_folders && !std::ranges::all_of(round, is_named)) {
      std::erase_if(round, is_named);
    }
    Paths taken;
    std::ranges::transform(round, std::inserter(taken, taken.end()), &Candidate::file);
    std::erase_if(open_, [&](const Candidate& candidate) { return taken.contains(candidate.file); });
    return round;
  }

  std::vector<EntryPoint> entry_points_of(const Candidate& candidate) const {
    EntryPoint entry{.type = candidate.type,
                     .path = candidate.path,
                     .key = relative_path(candidate.path, tree_->folder()),
                     .environment = environment_in_path(*tree_, candidate.path)};
    const auto holds_it = [&](const std::string& folder) { return is_inside(candidate.path, folder); };
    entry.is_unlisted = candidate.type != EntryType::helmfile && candidate.type != EntryType::command &&
                        candidate.rank != Candidate::Rank::deploying_chart &&
                        std::ranges::any_of(deployed_folders_, holds_it);
    // A root Application often stands beside the kustomization that it deploys.
    if (candidate.type == EntryType::manifests && candidate.rank == Candidate::Rank::plain &&
        find_kustomization(*tree_, parent_path(candidate.path))) {
      entry.is_unlisted = true;
    }
    if (candidate.type == EntryType::chart && candidate.file != child_path(candidate.path, "Chart.yaml")) {
      const auto name = std::filesystem::path(candidate.file).stem().native();
      entry.variant = candidate.file;
      entry.environment = name.substr(name.find_first_of("-.") + 1);
      entry.key += " " + std::string(file_name(candidate.file));
    }
    if (candidate.type != EntryType::helmfile) {
      return {entry};
    }
    std::vector<std::string> environments{"default"};
    try {
      environments = helmfile_environments(candidate.path, *repository_);
    } catch (const Error&) {
      return {entry};  // evaluating it reports the cause
    }
    return mapped(environments, [&](const std::string& environment) {
      auto own = entry;
      own.variant = environment;
      if (environment != "default") {
        own.environment = environment;
        own.key += " " + environment;
      }
      return own;
    });
  }

  void read_own_units(EntryPoint& entry) const {
    if (entry.type == EntryType::helmfile) {
      entry.units = read_helmfile_units(entry.path, entry.variant.empty() ? "default" : entry.variant, *repository_);
      return;
    }
    auto& unit = entry.units.emplace_back(entry.type == EntryType::chart ? read_chart_unit(entry, *repository_, *given_)
                                                                         : read_files_unit(entry, *repository_));
    if (std::ranges::any_of(unit.releases, may_define_units)) {
      render_releases(unit, false);
    }
  }

  void note_reached(const EntryPoint& entry) {
    const bool deploys = entry.has_deployer() && !entry.is_unlisted;
    for (const auto& unit : entry.units) {
      // The chart of one values file is still a candidate with the others.
      if (entry.type != EntryType::chart || &unit != &entry.units.front()) {
        reached_.insert(unit.inputs.begin(), unit.inputs.end());
      }
      for (const auto& folder : unit.folders) {
        if (deploys && folder != tree_->folder()) {
          deployed_folders_.insert(folder);
        }
      }
    }
  }

  // A path with a variable or a patch in it does not show where it leads until it is followed.
  void drop_those_reached_later() {
    std::map<std::string, std::size_t> last_reader;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      for (const auto& unit : entries_[index].units) {
        if (unit.definition && !entries_[index].is_unlisted) {
          for (const auto& file : unit.inputs) {
            last_reader[file] = index;
          }
        }
      }
    }
    std::vector<EntryPoint> kept;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      auto& entry = entries_[index];
      const auto file = entry.type == EntryType::kustomization ? *find_kustomization(*tree_, entry.path) : entry.path;
      if (const auto reader = last_reader.find(file); reader == last_reader.end() || reader->second <= index) {
        kept.push_back(std::move(entry));
      }
    }
    entries_ = std::move(kept);
  }

  const Repository* repository_;
  const Tree* tree_;
  const GivenValues* given_;
  std::vector<Candidate> open_;
  std::vector<EntryPoint> entries_;
  Paths reached_;
  Paths deployed_folders_;
};

}  // namespace

bool EntryPoint::has_deployer() const { return type == Type::helmfile || units.size() > 1; }

Paths EntryPoint::inputs() const {
  auto all = looked_up;
  for (const auto& unit : units) {
    all.insert(unit.inputs.begin(), unit.inputs.end());
  }
  return all;
}

std::vector<Unit*> units_of(const std::vector<EntryPoint*>& entries) {
  std::vector<Unit*> units;
  for (auto* entry : entries) {
    for (auto& unit : entry->units) {
      units.push_back(&unit);
    }
  }
  return units;
}

std::vector<EntryPoint> find_entry_points(const Repository& repository, const GivenValues& given) {
  return EntryPointFinder(repository, given).find();
}

Unit read_chart_unit(const EntryPoint& entry, const Repository& repository, const GivenValues& given) {
  const auto& tree = *repository.tree();
  // Deleting a chart from a repository uninstalls nothing.
  Unit unit{
      .repository = &repository,
      .owner = {.type = Owner::Type::helm, .id = "chart", .name = "chart " + tree.label(entry.path), .cascades = false},
      .file = tree.label(child_path(entry.path, "Chart.yaml")),
      .ns = given.ns.empty() ? "default" : given.ns};
  ChartRelease release{.tree = repository.tree(),
                       .path = entry.path,
                       .installation = {.release = given.release, .ns = unit.ns, .values = given.values}};
  try {
    if (!entry.variant.empty()) {
      helm::Values own;
      own.add_file(unit.read_input(tree, entry.variant), tree.label(entry.variant));
      release.installation.values.add_under(own.tree());
    }
    add_release(unit, std::move(release));
  } catch (const Error& error) {
    unit.fail(error);
  }
  return unit;
}

std::string environment_in_path(const Tree& tree, const std::string& path) {
  const auto inside = relative_path(tree.is_folder(path) ? path : parent_path(path), tree.folder());
  const auto names = split(inside, '/');
  for (std::size_t i = 0; i + 1 < names.size(); ++i) {
    if (names[i] == "clusters" || names[i] == "environments" || names[i] == "envs") {
      return std::string(names[i + 1]);
    }
  }
  return "";
}

}  // namespace belay::source
