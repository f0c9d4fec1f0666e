#include "source/app.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "source/manifest_files.hpp"
#include "system/files.hpp"

namespace belay {
namespace {

// The last part of a URL, which forks and mirrors keep.
std::string repository_name(std::string_view url) {
  url = url.substr(0, url.find_last_not_of('/') + 1);
  url.remove_suffix(url.ends_with(".git") ? 4 : 0);
  return lower_case(url.substr(url.find_last_of("/:") + 1));
}

// One with no remote is taken at its word.
bool may_be_clone_of(const Place& repository, std::string_view url) {
  const auto remotes = repository.ask_git({"config", "--get-regexp", R"(^remote\..*\.url$)"});
  return !remotes || std::ranges::any_of(split(*remotes, '\n'), [&](std::string_view remote) {
    return repository_name(remote.substr(remote.find(' ') + 1)) == repository_name(url);
  });
}

// Whether the files at hand are what that branch has, or will have once they are merged.
bool is_branch_at_hand(const std::optional<Place>& repository, std::string_view revision) {
  std::vector<std::string> branches{"", "HEAD", "main", "master"};
  for (const auto* variable : {"GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME"}) {
    const char* target = std::getenv(variable);
    branches.emplace_back(target ? target : "");
  }
  if (repository) {
    branches.push_back(repository->ask_git({"branch", "--show-current"}).value_or(""));
    const auto usual = repository->ask_git({"symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"});
    branches.push_back(usual ? usual->substr(usual->find('/') + 1) : "");
  }
  return std::ranges::count(branches, replace_all(revision, "refs/heads/", "")) != 0;
}

Place folder_holding(Place place, std::string_view wanted) {
  const auto absolute = std::filesystem::absolute(place.local());
  for (auto depth = std::distance(absolute.begin(), absolute.end()); depth > 2; --depth) {
    place = place.parent();
    if ((place / wanted).exists()) {
      return place;
    }
  }
  return Place(".");
}

}  // namespace

std::optional<std::string> App::read_values(const Place& file) const {
  if (!file.exists()) {
    return std::nullopt;
  }
  std::error_code ignored;
  const auto& substitute = options.substitute;
  const bool is_substituted = substitute && std::filesystem::equivalent(file.local(), substitute->first, ignored);
  return is_substituted ? read_file(substitute->second) : file.read();
}

void App::refuse(const Path& field, std::string_view reason) const {
  throw Error("{}:{}: {} {}: {}", printable(object.origin().file), locate(object.root(), field).line,
              printable(object.kind()), printable(object.name()), printable(reason));
}

Place App::checkout(const Path& field, std::string_view url, std::string_view revision, std::string_view wanted) const {
  const auto repository = place.repository();
  if (repository && !may_be_clone_of(*repository, url)) {
    refuse(field, fmt::format("it reads the repository {}, and belay does not clone; check that out and name its files",
                              repository_name(url)));
  }
  if (is_branch_at_hand(repository, revision)) {
    return repository ? *repository : folder_holding(place, wanted);
  }
  for (const std::string prefix : {"", "origin/"}) {
    if (const auto found = repository ? repository->at_revision(prefix + std::string(revision)) : std::nullopt) {
      return *found;
    }
  }
  refuse(field, fmt::format("it reads the revision {}, which is not at hand; fetch it first", revision));
}

std::optional<std::string> file_in_chart(const LocalChart& chart, std::string_view path) {
  const auto found = chart.files->files.find(std::filesystem::path(path).lexically_normal());
  return found == chart.files->files.end() ? std::nullopt : std::optional(found->second);
}

std::vector<SourcePart> load_apps(const Place& place, const SourceOptions& options) {
  const auto objects = read_objects(place.local(), place.label());
  std::vector<SourcePart> parts;
  std::vector<Object> others;
  for (const auto& object : objects) {
    const App app{object, place, options};
    if (object.is("argoproj.io", "Application")) {
      std::ranges::move(load_argo_application(app), std::back_inserter(parts));
    } else if (object.is("helm.toolkit.fluxcd.io", "HelmRelease")) {
      parts.push_back(load_helm_release(app, objects));
    } else if (object.is("argoproj.io", "ApplicationSet")) {
      app.refuse({}, "belay does not run generators; give it app:<(argocd appset generate -o yaml FILE)");
    } else if (!object.group().ends_with("fluxcd.io") && object.group() != "argoproj.io") {
      others.push_back(object);
    }
  }
  if (parts.empty()) {
    throw Error("{} holds no Argo CD Application and no Flux HelmRelease", printable(place.label()));
  }
  parts.push_back(part_of(std::move(others)));
  return parts;
}

}  // namespace belay
