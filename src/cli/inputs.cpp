#include "cli/inputs.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <mutex>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "cli/unused_flags.hpp"
#include "source/cluster/cluster.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

// The files lie in one folder at the top of the archive, whose name does not matter.
std::vector<profile::ProfileFile> profiles_in_archive(std::string_view bytes, const std::string& label) {
  std::vector<profile::ProfileFile> files;
  std::size_t unpacked = 0;
  for (auto& [path, content] : system::read_tgz(bytes, label, unpacked)) {
    const std::string inside = path.substr(path.find('/') + 1);
    if (inside.ends_with(".yaml") && inside.contains('/') && !inside.contains("/.")) {
      files.push_back({inside, fmt::format("{}:{}", label, path), std::move(content)});
    }
  }
  if (files.empty()) {
    throw Error("there are no profiles in {}: expected DIR/NAME/profile.yaml", label);
  }
  std::ranges::sort(files, {}, &profile::ProfileFile::path);
  return files;
}

// A pull request cannot bring the profiles that judge it.
std::vector<profile::ProfileFile> read_profiles_of_base(const source::PullRequest& request, const std::string& folder) {
  const auto& base = *request.from;
  if (base.is_file(folder)) {
    return profiles_in_archive(base.read(folder), base.label(folder));
  }
  const bool is_one_profile = base.is_file(folder + "/profile.yaml") || base.is_file(folder + "/catalogue.yaml") ||
                              base.is_file(folder + "/imported.yaml");
  std::vector<profile::ProfileFile> files;
  for (const auto& file : base.files_under(folder)) {
    if (file.ends_with(".yaml")) {
      files.push_back({source::relative_path(file, is_one_profile ? source::parent_path(folder) : folder),
                       base.label(file), base.read(file)});
    }
  }
  return files;
}

// Freeing a fleet's millions of nodes one by one takes longer than judging them, so states are never destroyed.
const state::State& keep_until_exit(state::State state) {
  static auto* kept = new std::list<state::State>;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  return kept->emplace_back(std::move(state));
}

}  // namespace

Input recognise(source::Source source, const profile::Profiles& profiles) {
  // Only a chart needs its objects again, to trace their values.
  auto manifests = source.charts.empty() ? std::exchange(source.manifests, {}) : source.manifests;
  manifests.as_written = true;
  return {keep_until_exit(state::State(std::move(manifests), profiles)), std::move(source)};
}

source::SourceOptions with_profiles(const profile::Profiles& profiles, source::SourceOptions options) {
  options.profiles = std::make_shared<const profile::Profiles>(profiles);
  return options;
}

std::vector<profile::ProfileFile> read_profile_folder(const std::string& folder) {
  namespace fs = std::filesystem;
  if (fs::is_regular_file(folder)) {
    return profiles_in_archive(system::read_file(folder), folder);
  }
  std::error_code failure;
  const fs::recursive_directory_iterator entries(folder, fs::directory_options::follow_directory_symlink, failure);
  if (failure) {
    throw Error("cannot read the profiles in {}: {}", folder, failure.message());
  }
  const bool is_one_profile = fs::exists(fs::path(folder) / "profile.yaml") ||
                              fs::exists(fs::path(folder) / "catalogue.yaml") ||
                              fs::exists(fs::path(folder) / "imported.yaml");
  const auto prefix = is_one_profile ? fs::canonical(folder).filename() : fs::path();
  std::vector<profile::ProfileFile> files;
  for (const auto& entry : entries) {
    const auto inside = entry.path().lexically_relative(folder);
    if (entry.path().extension() == ".yaml" && entry.is_regular_file() && !inside.string().starts_with('.')) {
      files.push_back({(prefix / inside).string(), entry.path().string(), system::read_file(entry.path())});
    }
  }
  if (files.empty()) {
    throw Error("there are no profiles in {}: expected NAME/profile.yaml, NAME/catalogue.yaml or engines/NAME.yaml",
                folder);
  }
  std::ranges::sort(files, {}, &profile::ProfileFile::path);
  return files;
}

profile::Profiles load_profiles(const Settings& settings) {
  std::vector<profile::ProfileFile> overlay;
  for (const auto& folder : settings.profile_folders()) {
    const auto& request = settings.pull_request();
    const auto path = request ? request->path_of(folder) : std::nullopt;
    const auto is_in_it = [&](const std::string& file) { return file == *path || source::is_inside(file, *path); };
    const bool is_edited = path && std::ranges::any_of(request->changed_files, is_in_it);
    append(overlay, is_edited ? read_profiles_of_base(*request, *path) : read_profile_folder(folder));
  }
  const auto declared = [&](std::string_view key) {
    return profile::Section(settings.config()[key], settings.config().file().string(), key);
  };
  return profile::Profiles::built_in(std::move(overlay), {declared("engines"), declared("datastores")});
}

Input open_input(std::string_view source, const Settings& settings, bool moves_operators) {
  const auto profiles = load_profiles(settings);
  const auto options = with_profiles(profiles, settings.source_options());
  auto opened = source::open_source(source, options);
  if (moves_operators) {
    source::add_fleets(opened.manifests, nullptr, options);
  }
  auto input = recognise(std::move(opened), profiles);
  warn_of_unused_facts(settings.typed().facts, {&input.state});
  return input;
}

std::pair<Input, Input> open_change(std::string_view from, std::string_view to, const Settings& settings,
                                    const std::function<decltype(source::open_sources)>& open) {
  const auto profiles = load_profiles(settings);
  auto from_options = with_profiles(profiles, settings.source_options(Side::from));
  from_options.defers_config = true;
  auto sources = open(source::null_if_not_yet_created(from), from_options, to,
                      with_profiles(profiles, settings.source_options(Side::to)));
  state::share_default_namespace(sources.first.manifests, sources.second.manifests);
  source::add_fleets(sources.first.manifests, &sources.second.manifests, from_options);
  source::add_used_config(sources.first.manifests, sources.second.manifests, from_options);
  auto recognising = std::async([&] { return recognise(std::move(sources.second), profiles); });
  auto earlier = recognise(std::move(sources.first), profiles);
  auto later = recognising.get();
  warn_of_unused_facts(settings.typed().facts, {&earlier.state, &later.state});
  return {std::move(earlier), std::move(later)};
}

}  // namespace belay::cli
