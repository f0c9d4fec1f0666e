#include "cli/inputs.hpp"

#include <algorithm>
#include <future>
#include <list>
#include <mutex>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "cli/terminal.hpp"
#include "cli/unused_flags.hpp"
#include "profile/outdated.hpp"
#include "source/cluster/cluster.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

// A directory that no release published is the user's own, so it replaces the built-in files whatever its age.
std::vector<profile::ProfileFile> skip_outdated(std::vector<profile::ProfileFile> files, const std::string& label,
                                                bool is_archive) {
  const auto own = *Version::parse(BELAY_VERSION);
  const auto publisher = profile::published_by(files).value_or(own);
  std::string reason;
  if (publisher < own) {
    reason = fmt::format("it is from belay {}", publisher.text());
  } else if (is_archive && publisher == own) {
    if (const auto name = profile::first_outdated_catalogue(files); !name.empty()) {
      reason = fmt::format("its {} catalogue is older", name);
    }
  }
  if (reason.empty()) {
    return files;
  }
  tell(fmt::format("belay uses its built-in profiles instead of those in {}, because {}.", label, reason));
  return profile::without_built_in(std::move(files));
}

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
  return skip_outdated(std::move(files), label, true);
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
  return skip_outdated(std::move(files), base.label(folder), false);
}

using SideOptions = std::pair<source::SourceOptions, source::SourceOptions>;

SideOptions side_options(const Settings& settings, const profile::Profiles& profiles) {
  return {with_profiles(profiles, settings.source_options(Side::from)),
          with_profiles(profiles, settings.source_options(Side::to))};
}

std::pair<source::Source, source::Source> open_both(std::string_view from, std::string_view to,
                                                    const SideOptions& options,
                                                    const std::function<decltype(source::open_sources)>& open) {
  auto sources = open(source::null_if_not_yet_created(from), options.first, to, options.second);
  state::share_default_namespace(sources.first.manifests, sources.second.manifests);
  source::add_fleets(sources.first.manifests, &sources.second.manifests, options.first);
  source::add_used_config(sources.first.manifests, &sources.second.manifests, options.first);
  source::add_used_config(sources.second.manifests, &sources.first.manifests, options.second);
  return sources;
}

std::pair<Input, Input> recognise_both(std::pair<source::Source, source::Source> sources,
                                       const profile::Profiles& profiles) {
  auto recognising = std::async([&] { return recognise(std::move(sources.second), profiles); });
  auto earlier = recognise(std::move(sources.first), profiles);
  return {std::move(earlier), recognising.get()};
}

// A release, an Application or a HelmRelease is one site's, even where it sets no value.
bool is_chart_without_values(const source::Source& source, const source::SourceOptions& options) {
  const auto is_undeployed = [](const auto& chart) {
    return chart->revision() == 0 && !chart->values_field() && chart->given_values().is_empty();
  };
  return options.values_files.empty() && !source.charts.empty() && std::ranges::all_of(source.charts, is_undeployed);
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
  return skip_outdated(std::move(files), folder, false);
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

Input open_input(std::string_view source, const Settings& settings, ClusterNeeds needs) {
  const auto profiles = load_profiles(settings);
  auto options = with_profiles(profiles, settings.source_options());
  options.reads_all_config = needs.all_config;
  auto opened = source::open_source(source, options);
  if (needs.fleets) {
    source::add_fleets(opened.manifests, nullptr, options);
    source::add_used_config(opened.manifests, nullptr, options);
  }
  auto input = recognise(std::move(opened), profiles);
  warn_of_unused_facts(settings.typed().facts, {&input.state});
  return input;
}

std::pair<Input, Input> open_change(std::string_view from, std::string_view to, const Settings& settings,
                                    const std::function<decltype(source::open_sources)>& open) {
  const auto profiles = load_profiles(settings);
  auto inputs = recognise_both(open_both(from, to, side_options(settings, profiles), open), profiles);
  warn_of_unused_facts(settings.typed().facts, {&inputs.first.state, &inputs.second.state});
  return inputs;
}

InputWithStores open_with_stores(const std::optional<std::string>& from, const std::string& to,
                                 const Settings& settings, SwitchOn when) {
  const auto profiles = load_profiles(settings);
  auto options = side_options(settings, profiles);
  if (!from) {
    options.second = with_profiles(profiles, settings.source_options());
  }
  const auto open = [&](const source::Switches& from_switches, const source::Switches& to_switches) {
    auto switched = options;
    append(switched.first.set_values, from_switches);
    append(switched.second.set_values, to_switches);
    if (!from) {
      return std::pair(source::Source(), source::open_source(to, switched.second));
    }
    return open_both(*from, to, switched, source::open_sources);
  };
  auto [earlier, later] = recognise_both(open({}, {}), profiles);
  InputWithStores input{std::move(earlier), std::move(later)};
  const bool has_no_values = is_chart_without_values(input.to.source, options.second) &&
                             (!from || is_chart_without_values(input.from.source, options.first));
  if (when == SwitchOn::always || has_no_values) {
    input.optional = source::render_optional_stores(input.from.source, input.to.source, open, profiles);
  }
  std::vector states{&input.from.state, &input.to.state};
  for (const auto& store : input.optional.stores) {
    append(states, {store.from.state.get(), store.to.state.get()});
  }
  warn_of_unused_facts(settings.typed().facts, states);
  return input;
}

}  // namespace belay::cli
