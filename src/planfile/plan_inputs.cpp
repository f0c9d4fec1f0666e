#include "planfile/plan_inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/file_ref.hpp"
#include "source/repository/repository.hpp"

namespace belay::planfile {
namespace {

plan::ChartRenderer renderer_of(const std::shared_ptr<const helm::Chart>& chart) {
  return {[chart](const Node& pins) { return chart->render(pins); },
          [chart](const ObjectId& object, const Path& field) { return chart->trace(object, field); },
          chart->all_values()};
}

// The charts in a folder of charts; for anything else, the name itself.
std::set<std::string> charts_in_or_itself(const std::string& folder) {
  std::set<std::string> charts;
  std::error_code ignored;
  if (std::filesystem::is_directory(folder, ignored) && !source::FileRef(folder).is_chart()) {
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      if (source::FileRef(entry.path()).is_chart()) {
        charts.insert(entry.path());
      }
    }
  }
  return charts.empty() ? std::set{folder} : charts;
}

// Reads a folder as plain files. Its releases repeat each other's objects, so it must not be read as a repository.
Manifests read_release_files(const std::string& name, const source::SourceOptions& options) {
  const auto folder = source::open_if_folder(name, options);
  if (!folder) {
    return source::open_source(name, options).manifests;
  }
  Manifests manifests{.name = name, .default_namespace = options.ns};
  for (const auto& file : source::find_manifest_files(*folder, folder->folder())) {
    append(manifests.objects, source::read_manifest(*folder, file));
  }
  return manifests;
}

std::size_t count_operators(const Manifests& manifests, const profile::Profiles& profiles) {
  Manifests workloads;
  std::ranges::copy_if(manifests.objects, std::back_inserter(workloads.objects),
                       [](const Object& object) { return object.group() == "apps"; });
  return state::State(std::move(workloads), profiles).operators().size();
}

// A file with an operator is a release. If it is the only one in its folder, the other files there belong to it.
std::vector<Manifests> split_by_release(const Manifests& all, const profile::Profiles& profiles) {
  std::map<std::filesystem::path, std::map<std::string, Manifests>> folders;
  for (const auto& object : all.objects) {
    const auto& file = object.origin().file;
    folders[std::filesystem::path(file).parent_path()][file].objects.push_back(object);
  }
  std::vector<Manifests> releases;
  for (auto& [folder, files] : folders) {
    const auto before = releases.size();
    std::vector<Object> loose;
    for (auto& [file, manifests] : files) {
      if (count_operators(manifests, profiles) > 0) {
        releases.push_back({file, std::move(manifests.objects), all.default_namespace});
      } else {
        std::ranges::move(manifests.objects, std::back_inserter(loose));
      }
    }
    if (releases.size() == before + 1) {
      std::ranges::move(loose, std::back_inserter(releases.back().objects));
    }
  }
  return releases;
}

}  // namespace

std::vector<ChartPair> pair_charts(const source::Source& from, const source::Source& to) {
  std::vector<ChartPair> pairs;
  for (const auto& own : to.charts) {
    auto& pair = pairs.emplace_back(own);
    for (const auto& earlier : from.charts) {
      const bool is_the_only_one = from.charts.size() == 1 && to.charts.size() == 1;
      if (earlier->release() == own->release() && (is_the_only_one || earlier->ns() == own->ns()) &&
          (earlier->name() == own->name() || is_the_only_one)) {
        pair.earlier = earlier;
      }
    }
  }
  return pairs;
}

void keep_charts_with_data(source::Source& source, const state::State& state) {
  std::set<std::string> releases;
  for (const auto& object : state.inventory().objects()) {
    if (state.as_datastore(&object) || state.as_operator(&object)) {
      releases.insert(object.origin().release);
    }
  }
  std::erase_if(source.charts, [&](const auto& chart) { return !releases.contains(chart->release()); });
}

plan::PlanInputs::Chart plan_inputs_of(const ChartPair& charts) {
  return {renderer_of(charts.own), charts.earlier ? std::optional(renderer_of(charts.earlier)) : std::nullopt};
}

std::vector<Manifests> open_releases(const std::string& name, const source::SourceOptions& options,
                                     const profile::Profiles& profiles) {
  std::vector<Manifests> releases;
  for (const auto& part : charts_in_or_itself(name)) {
    auto manifests = read_release_files(part, options);
    auto found = split_by_release(manifests, profiles);
    if (found.size() == 1) {
      found.front() = std::move(manifests);
    }
    std::ranges::move(found, std::back_inserter(releases));
  }
  if (releases.empty()) {
    throw Error("--via {} holds no operator that a profile knows; give the vendor's operator chart, or a render of it",
                printable(name));
  }
  return releases;
}

}  // namespace belay::planfile
