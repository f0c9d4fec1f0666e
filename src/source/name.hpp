#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "helm/chart_cache.hpp"

// The forms in which a user names a source (docs/sources.md).
namespace belay::source {

struct StandardInput {};

struct ClusterName {
  std::string ns;  // empty for all
};

struct ReleaseName {
  std::string name;
};

struct AppName {
  std::string path;  // PATH or `git:REV:PATH`
};

struct PathName {
  std::string path;  // PATH or `git:REV:PATH`
};

using PartName = std::variant<StandardInput, ClusterName, ReleaseName, AppName, helm::RemoteChart, PathName>;

// The comma-separated parts, at least one. A name that exists on disk is a path, whatever it looks like.
std::vector<PartName> parse_source_name(std::string_view name);

inline bool is_in_cluster(const PartName& part) {
  return std::holds_alternative<ClusterName>(part) || std::holds_alternative<ReleaseName>(part);
}

}  // namespace belay::source
