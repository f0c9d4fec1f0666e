#include "helm/chart_mirror.hpp"

#include <re2/re2.h>

#include <map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/redact.hpp"
#include "helm/cli.hpp"

namespace belay::helm {
namespace {

// What follows the prefix, which must end where a part of the URL does, and may leave out the scheme.
std::optional<std::string> url_after_prefix(std::string_view url, std::string_view prefix) {
  if (!prefix.contains("://") && url.contains("://")) {
    url.remove_prefix(url.find("://") + 3);
  }
  if (!url.starts_with(prefix) || (url.size() > prefix.size() && url[prefix.size()] != '/')) {
    return std::nullopt;
  }
  return std::string(url.substr(prefix.size()));
}

// `url` ends with the name of the chart, without a tag or a digest.
std::optional<RemoteChart> chart_moved_to(const std::string& url, const RemoteChart& chart) {
  const auto digest = chart.digest();
  if (url.starts_with("oci://")) {
    return RemoteChart{"", digest.empty() ? url : url + "@" + digest, chart.wanted_version()};
  }
  if (!digest.empty()) {
    return std::nullopt;  // only a registry can look one up
  }
  const auto slash = url.rfind('/');
  return RemoteChart{url.substr(0, slash), url.substr(slash + 1), chart.wanted_version()};
}

std::string url_without_version(const RemoteChart& chart) {
  if (chart.repository.empty()) {
    return chart.reference.substr(0, chart.reference.rfind('/') + 1) + chart.name();
  }
  return fmt::format("{}/{}", without_last_slash(chart.repository), chart.reference);
}

}  // namespace

ChartMirror ChartMirror::open(const std::string& value) {
  static const RE2 server(R"((?:([^=]+?)/?=)?([a-z][a-z0-9+]*://(?:[^/]*@)?[^=@/][^=]*?)/?)");
  ChartMirror mirror;
  std::error_code ignored;
  if (std::filesystem::is_directory(value, ignored)) {
    mirror.folder_ = value;
  } else if (!RE2::FullMatch(value, server, &mirror.prefix_, &mirror.url_)) {
    throw Error("--chart-mirror {} is not a directory, a URL or PREFIX=URL", without_passwords(value));
  }
  return mirror;
}

std::optional<RemoteChart> ChartMirror::copy_of(const RemoteChart& chart) const {
  if (url_.empty()) {
    return std::nullopt;
  }
  if (prefix_.empty()) {
    return chart_moved_to(url_ + "/" + chart.name(), chart);
  }
  const bool stays_archive = chart.is_archive() && !url_.starts_with("oci://");
  const auto rest = url_after_prefix(stays_archive ? chart.reference : url_without_version(chart), prefix_);
  if (!rest) {
    return std::nullopt;
  }
  return stays_archive ? RemoteChart{"", url_ + *rest, ""} : chart_moved_to(url_ + *rest, chart);
}

std::optional<std::filesystem::path> ChartMirror::find_archive(const RemoteChart& chart) const {
  if (folder_.empty() || !chart.digest().empty()) {
    return std::nullopt;
  }
  const RE2 named(RE2::QuoteMeta(chart.name()) + R"(-v?(.*)\.tgz)");
  std::map<std::string, std::filesystem::path> archives;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, failure)) {
    std::string version;
    if (RE2::FullMatch(entry.path().filename().native(), named, &version) && is_exact_version(version)) {
      archives[version] = entry.path();
    }
  }
  if (failure) {
    throw Error("cannot read the mirror {}: {}", without_passwords(folder_), failure.message());
  }
  auto wanted = chart.wanted_version();
  if (is_exact_version(wanted)) {
    wanted.erase(0, wanted.starts_with('v') ? 1 : 0);
  } else if (!archives.empty()) {
    wanted = ask_helm_for_newest(mapped(archives, [](const auto& archive) { return archive.first; }), wanted);
  }
  return archives.contains(wanted) ? std::optional(archives.at(wanted)) : std::nullopt;
}

}  // namespace belay::helm
