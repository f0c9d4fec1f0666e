#include "cli/inputs.hpp"

#include <algorithm>
#include <future>

#include "base/error.hpp"
#include "cli/lasting.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

Input recognise(Source source, const Profiles& profiles) {
  // Only a chart needs its objects again, to trace their values.
  auto manifests = source.charts.empty() ? std::exchange(source.manifests, {}) : source.manifests;
  manifests.as_written = true;
  return {lasting(State(std::move(manifests), profiles)), std::move(source)};
}

SourceOptions knowing(const Profiles& profiles, SourceOptions options) {
  options.profiles = std::make_shared<const Profiles>(profiles);
  return options;
}

}  // namespace

std::vector<ProfileFile> read_profile_folder(const std::string& folder) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const fs::recursive_directory_iterator entries(folder, fs::directory_options::follow_directory_symlink, failure);
  if (failure) {
    throw Error("cannot read the profiles in {}: {}", folder, failure.message());
  }
  const bool is_one_profile =
      fs::exists(fs::path(folder) / "profile.yaml") || fs::exists(fs::path(folder) / "catalogue.yaml");
  const auto prefix = is_one_profile ? fs::canonical(folder).filename() : fs::path();
  std::vector<ProfileFile> files;
  for (const auto& entry : entries) {
    const auto inside = entry.path().lexically_relative(folder);
    if (entry.path().extension() == ".yaml" && entry.is_regular_file() && !inside.string().starts_with('.')) {
      files.push_back({(prefix / inside).string(), entry.path().string(), read_file(entry.path())});
    }
  }
  if (files.empty()) {
    throw Error("there are no profiles in {}: expected NAME/profile.yaml or NAME/catalogue.yaml", folder);
  }
  std::ranges::sort(files, {}, &ProfileFile::path);
  return files;
}

Profiles load_profiles(const Settings& settings) {
  std::vector<ProfileFile> overlay;
  for (const auto& folder : settings.profile_folders()) {
    std::ranges::move(read_profile_folder(folder), std::back_inserter(overlay));
  }
  return Profiles::built_in(std::move(overlay));
}

Input open_input(std::string_view source, const Settings& settings) {
  const auto profiles = load_profiles(settings);
  return recognise(open_source(source, knowing(profiles, settings.source_options())), profiles);
}

std::pair<Input, Input> open_change(std::string_view from, std::string_view to, const Settings& settings,
                                    const std::function<decltype(open_sources)>& open) {
  const auto profiles = load_profiles(settings);
  auto sources = open(from, knowing(profiles, settings.source_options(Side::from)), to,
                      knowing(profiles, settings.source_options(Side::to)));
  share_default_namespace(sources.first.manifests, sources.second.manifests);
  auto recognising = std::async([&] { return recognise(std::move(sources.second), profiles); });
  auto earlier = recognise(std::move(sources.first), profiles);
  return {std::move(earlier), recognising.get()};
}

}  // namespace belay::cli
