#include "planfile/folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <forward_list>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "system/atomic_file.hpp"

namespace belay::planfile {
namespace {

using PlanFiles = std::map<std::string, std::string>;  // contents by name

constexpr auto ignore_file = ".gitignore";

bool is_taken(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

// Whether a name that plan.json gives stays inside the folder, whatever links are on the way.
bool stays_in_folder(const std::filesystem::path& folder, const std::filesystem::path& name) {
  auto reached = folder;
  std::error_code ignored;
  return !name.empty() && name.is_relative() && std::ranges::none_of(name, [&](const std::filesystem::path& part) {
    return part == ".." || std::filesystem::is_symlink(reached /= part, ignored);
  });
}

class Contents {
public:
  void add_manifests(const std::string& name, const std::vector<Node>& documents) {
    auto& file = files_[name];
    for (const auto& document : documents) {
      // Most documents, and the largest, stand unchanged on many rungs.
      const auto [text, is_new] = texts_.try_emplace(document);
      if (is_new) {
        text->second = "---\n" + to_yaml(document);
      }
      file += text->second;
    }
  }

  plan::SavedChart add_chart(const plan::ChartUse& use, const helm::Chart& chart, const std::string& pins) {
    const auto stem = fmt::format("charts/{}-{}", use.is_earlier ? "from" : "to", use.chart + 1);
    const std::filesystem::path local = chart.local_path();
    const bool is_folder = std::filesystem::is_directory(local);
    plan::SavedChart saved{
        .reference = chart.reference(),
        .path = is_folder ? stem : stem + ".tgz",
        .name = chart.name(),
        .version = chart.version(),
        .release = chart.release(),
        .ns = chart.ns(),
        .values = {stem + ".values.yaml", pins},
        .set = chart.request().values.integer_assignments(helm::merge_values(chart.given_values(), use.pins)),
        .revision = static_cast<int>(chart.revision())};
    files_[pins] = to_yaml(use.pins);
    const bool is_first_use = files_.try_emplace(saved.values.front(), to_yaml(chart.given_values())).second;
    if (is_first_use && is_folder) {
      add_folder(stem, local);
    } else if (is_first_use) {
      files_[saved.path] = system::read_file(local);
    }
    return saved;
  }

  PlanFiles take() { return std::move(files_); }

private:
  void add_folder(const std::string& name, const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const auto inner = fmt::format("{}/{}", name, entry.path().filename().native());
      if (entry.is_regular_file()) {
        files_[inner] = system::read_file(entry.path());
      } else if (entry.is_directory() && entry.path().filename() != ".git" &&
                 !is_taken(entry.path() / plan::plan_file)) {
        add_folder(inner, entry.path());
      }
    }
  }

  PlanFiles files_;
  std::unordered_map<Node, std::string> texts_;
};

PlanFiles contents_of(plan::SavedPlan& plan, const plan::Ladder& ladder, const state::State& from,
                      std::span<const ChartPair> charts) {
  Contents contents;
  contents.add_manifests(std::string(plan::start_file), plan::manifests_of(from, ladder));
  for (std::size_t i = 0; i < ladder.rungs.size(); ++i) {
    const auto& rung = ladder.rungs[i];
    auto& saved = plan.rungs[i];
    contents.add_manifests(saved.manifests, plan::manifests_of(*rung.state, ladder));
    if (!rung.crds.empty()) {
      // These are applied by hand, where no release gives them a namespace.
      contents.add_manifests(saved.crds, mapped(rung.crds, plan::with_own_namespace));
    }
    for (const auto& use : rung.charts) {
      const auto pins =
          fmt::format("{:02}/values{}.yaml", i + 1, charts.size() == 1 ? "" : fmt::format("-{}", use.chart + 1));
      saved.charts.push_back(contents.add_chart(use, charts[use.chart].used_by(use), pins));
    }
  }
  return contents.take();
}

// Names only what the plan wrote, since the folder may hold the user's files too.
std::string gitignore_for(const PlanFiles& files) {
  std::set<std::string> names{ignore_file, std::string(plan::plan_file)};
  for (const auto& [name, content] : files) {
    names.insert(name.substr(0, name.find('/')));
  }
  return fmt::format("# A saved plan may hold passwords.\n/{}\n", join(names, "\n/"));
}

// The files of the plan that is already in the folder, finished or not.
std::set<std::string> files_of_earlier_plan(const std::filesystem::path& folder) {
  const auto index = folder / plan::plan_file;
  std::set<std::string> files;
  if (!is_taken(index)) {
    return files;
  }
  const auto document = read_document(system::read_file(index), index.native());
  if (!document["format"].integer() || !document["files"].is_list()) {
    throw Error("{} is not a plan of belay's, so it is left alone; choose another directory for --out",
                printable(index.native()));
  }
  for (const auto& name : document["files"].items()) {
    if (stays_in_folder(folder, name.text())) {
      files.emplace(name.text());
    }
  }
  return files;
}

void remove_with_empty_folders(const std::filesystem::path& folder, std::filesystem::path name) {
  std::error_code error;
  if (std::filesystem::remove(folder / name, error); error) {
    throw Error("cannot remove {} of the earlier plan: {}", printable((folder / name).native()), error.message());
  }
  do {
    name = name.parent_path();
  } while (!name.empty() && std::filesystem::remove(folder / name, error));
}

}  // namespace

plan::SavedPlan write_plan(const std::filesystem::path& folder, plan::SavedPlan plan, const plan::Ladder& ladder,
                           const state::State& from, std::span<const ChartPair> charts) {
  auto files = contents_of(plan, ladder, from, charts);
  const auto earlier = files_of_earlier_plan(folder);
  if (earlier.contains(ignore_file) || !is_taken(folder / ignore_file)) {
    files.emplace(ignore_file, gitignore_for(files));
  }
  std::error_code ignored;
  const bool is_own_folder = !is_taken(folder) || std::filesystem::is_empty(folder, ignored);
  auto all = earlier;
  for (const auto& [name, file] : files) {
    if (!stays_in_folder(folder, name) || (all.insert(name).second && is_taken(folder / name))) {
      throw Error("{} already exists, and is not part of a plan; move it, or choose another directory for --out",
                  printable((folder / name).native()));
    }
    plan.files.push_back(name);
  }
  // Every new file is on disk before the earlier plan is touched. If belay is killed while they are renamed, the marker
  // says that the plan is unfinished and which files to clear away.
  constexpr auto access = system::Access::owner_only;
  const auto index = system::file_inside(folder, plan::plan_file);
  const auto unfinished =
      Node::map({{"format", plan::SavedPlan::format}, {"unfinished", true}, {"files", Node::list_of(all)}});
  system::AtomicFile marker(index, to_pretty_json(unfinished), access);
  // The latest comes first, so that on failure each is removed before the one that made its folder.
  std::forward_list<system::AtomicFile> drafts;
  for (const auto& [name, content] : files) {
    drafts.emplace_front(folder / name, content, access);
  }
  system::AtomicFile finished(index, to_pretty_json(plan::to_node(plan)), access);
  if (is_own_folder) {
    // This may fail on a mounted volume, where the files' own modes still protect them.
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
  }
  marker.commit();
  for (const auto& name : earlier) {
    remove_with_empty_folders(folder, name);
  }
  std::ranges::for_each(drafts, &system::AtomicFile::commit);
  finished.commit();
  return plan;
}

plan::SavedPlan read_plan(const std::filesystem::path& folder) {
  const auto index = folder / plan::plan_file;
  if (!is_taken(index)) {
    throw Error("{} holds no {}; 'belay plan FROM TO --out DIR' writes one", printable(folder.native()),
                plan::plan_file);
  }
  auto plan = plan::read_saved_plan(read_document(system::read_file(index), index.native()), index.native());
  auto named = plan.files;
  std::erase(named, ignore_file);  // CI systems leave hidden files out of artifacts
  for (const auto& rung : plan.rungs) {
    named.push_back(rung.manifests);
    named.push_back(rung.crds.empty() ? rung.manifests : rung.crds);
    for (const auto& chart : rung.charts) {
      named.push_back(chart.path);
      append(named, chart.values);
    }
  }
  for (const auto& name : named) {
    if (!stays_in_folder(folder, name) || !is_taken(folder / name)) {
      throw Error("the plan in {} lacks its file {}; make the plan again", printable(folder.native()), printable(name));
    }
  }
  return plan;
}

}  // namespace belay::planfile
