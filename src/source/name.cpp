#include "source/name.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/text.hpp"

namespace belay::source {
namespace {

bool is_on_disk(std::string_view name) {
  std::error_code ignored;
  return std::filesystem::exists(name, ignored);
}

// `oci://HOST/NAME`, the URL of an archive and `REPO/NAME@VERSION` are charts to fetch.
PartName parse_chart_or_path(const std::string& name) {
  const auto at = name.find('@', name.rfind('/'));
  const bool has_version = at != std::string::npos && !name.substr(at).starts_with("@sha256:");
  const bool is_in_repository = has_version && std::ranges::count(name, '/') == 1 && !name.starts_with('.') &&
                                !name.starts_with('/') && !name.starts_with("git:");
  const bool is_url = (name.starts_with("https://") || name.starts_with("http://")) && name.ends_with(".tgz");
  if (!is_in_repository && !is_url && !name.starts_with("oci://")) {
    return PathName{name};
  }
  if (has_version) {
    return helm::RemoteChart{.reference = name.substr(0, at), .version = name.substr(at + 1)};
  }
  return helm::RemoteChart{.reference = name};
}

PartName parse_part(const std::string& name) {
  if (name == "-") {
    return StandardInput{};
  }
  if (is_on_disk(name)) {
    return PathName{name};
  }
  const auto operand = name.substr(name.find(':') + 1);
  if (name.starts_with("cluster:")) {
    return ClusterName{operand};
  }
  if (name.starts_with("release:")) {
    return ReleaseName{operand};
  }
  if (name.starts_with("app:")) {
    return AppName{operand};
  }
  if (const auto at = name.find(":app:"); name.starts_with("git:") && at == name.find(':', 4) && at < name.size()) {
    return AppName{name.substr(0, at) + name.substr(at + 4)};
  }
  return parse_chart_or_path(name);
}

}  // namespace

std::vector<PartName> parse_source_name(std::string_view name) {
  std::vector<PartName> parts;
  for (auto rest = name;;) {
    auto part = rest;
    while (part.contains(',') && !is_on_disk(part.starts_with("app:") ? part.substr(4) : part)) {
      part = part.substr(0, part.rfind(','));
    }
    if (part.empty()) {
      throw Error("the source '{}' has an empty part", printable(name));
    }
    parts.push_back(parse_part(std::string(part)));
    if (part.size() == rest.size()) {
      return parts;
    }
    rest.remove_prefix(part.size() + 1);
  }
}

}  // namespace belay::source
