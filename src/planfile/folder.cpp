#include "planfile/folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <forward_list>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "k8s/live.hpp"
#include "plan/objects.hpp"
#include "system/atomic_file.hpp"

namespace belay::planfile {
namespace {

struct PlanFile {
  std::string content;
  system::Access access = system::Access::everyone;
};

using PlanFiles = std::map<std::string, PlanFile>;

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
      file.content += text->second;
      file.access = document["kind"].text() == "Secret" ? system::Access::owner_only : file.access;
    }
  }

  plan::SavedChart add_chart(const plan::ChartUse& use, const helm::Chart& chart, const std::string& pins) {
    const auto stem = fmt::format("charts/{}-{}", use.is_earlier ? "from" : "to", use.chart + 1);
    const std::filesystem::path local = chart.local_path();
    const bool is_folder = std::filesystem::is_directory(local);
    plan::SavedChart saved{
        chart.reference(), is_folder ? stem : stem + ".tgz", chart.name(), chart.version(), chart.release(),
        chart.ns(),        {stem + ".values.yaml", pins}};
    files_[pins] = {to_yaml(use.pins)};
    // Values may hold passwords, and so may any file that lies in a chart's folder.
    if (files_.try_emplace(saved.values.front(), to_yaml(chart.given_values()), system::Access::owner_only).second) {
      is_folder ? add_folder(stem, local) : add_copy(saved.path, local);
    }
    return saved;
  }

  PlanFiles take() { return std::move(files_); }

private:
  void add_copy(const std::string& name, const std::filesystem::path& file) {
    files_[name] = {system::read_file(file), system::Access::owner_only};
  }

  void add_folder(const std::string& name, const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const auto inner = fmt::format("{}/{}", name, entry.path().filename().native());
      if (entry.is_regular_file()) {
        add_copy(inner, entry.path());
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
      std::vector<Node> documents;
      for (const auto& object : rung.crds) {
        // It is applied by hand, where no release gives it a namespace.
        const auto document = as_applied(object);
        documents.push_back(object.ns().empty() ? document
                                                : with_value(document, Path::parse("metadata.namespace"), object.ns()));
      }
      contents.add_manifests(saved.crds, documents);
    }
    for (const auto& use : rung.charts) {
      const auto pins =
          fmt::format("{:02}/values{}.yaml", i + 1, charts.size() == 1 ? "" : fmt::format("-{}", use.chart + 1));
      saved.charts.push_back(contents.add_chart(use, charts[use.chart].used_by(use), pins));
    }
  }
  return contents.take();
}

// Those of the plan that is there, finished or not.
std::set<std::string> files_of_earlier_plan(const std::filesystem::path& folder) {
  const auto index = folder / plan::plan_file;
  std::set<std::string> files;
  if (!is_taken(index)) {
    return files;
  }
  const auto document = read_document(system::read_file(index), index.native());
  if (!document["format"].integer() || !document["files"].is_list()) {
    throw Error("{} is not a plan of belay's, so it is left alone; choose another folder for --out",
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
  const auto files = contents_of(plan, ladder, from, charts);
  const auto earlier = files_of_earlier_plan(folder);
  auto all = earlier;
  for (const auto& [name, file] : files) {
    if (!stays_in_folder(folder, name) || (all.insert(name).second && is_taken(folder / name))) {
      throw Error("{} is in the way, and is no part of a plan; move it, or choose another folder for --out",
                  printable((folder / name).native()));
    }
    plan.files.push_back(name);
  }
  // All is on disk before the earlier plan is touched. The marker is for an end that nothing can put off.
  const auto index = system::file_inside(folder, plan::plan_file);
  system::AtomicFile marker(
      index, to_pretty_json(Node::map(
                 {{"format", plan::SavedPlan::format}, {"unfinished", true}, {"files", Node::list_of(all)}})));
  std::forward_list<system::AtomicFile>
      drafts;  // the latest first, so that each has gone before the one that made its folder
  for (const auto& [name, file] : files) {
    drafts.emplace_front(folder / name, file.content, file.access);
  }
  system::AtomicFile finished(index, to_pretty_json(plan::to_node(plan)));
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
  for (const auto& rung : plan.rungs) {
    named.push_back(rung.manifests);
    named.push_back(rung.crds.empty() ? rung.manifests : rung.crds);
    for (const auto& chart : rung.charts) {
      named.push_back(chart.path);
      std::ranges::copy(chart.values, std::back_inserter(named));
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
