#include "cli/release_config.hpp"

#include "base/error.hpp"

namespace belay::cli {
namespace {

// Nothing if the key is absent, and empty for `none`, false or null.
std::optional<std::string> name_or_none(const Config& config, const Node& map, std::string_view key) {
  const auto* node = map.find(key);
  if (!node) {
    return std::nullopt;
  }
  return *node == false || *node == "none" ? "" : config.scalar(*node, key);
}

std::vector<std::string> component_paths(const Config& config, const Node& node) {
  auto paths = config.scalars(node, "path");
  for (auto& path : paths) {
    const auto normal = (std::filesystem::path(path) / ".").lexically_normal();
    if (path.empty() || normal.is_absolute() || *normal.begin() == ".." || path.contains('\n')) {
      config.refuse(node, fmt::format("'{}' is not a path inside the repository, written from its root", path));
    }
    path = (normal.has_filename() ? normal : normal.parent_path()).string();
  }
  return paths;
}

release::Declaration declaration_from(const Config& config, std::string_view name, const Node& node) {
  config.require_map(node, fmt::format("component {}", name), {"path", "tag", "branch", "app", "pins"});
  release::Declaration declared{std::string(name), component_paths(config, node["path"]),
                                name_or_none(config, node, "branch"), name_or_none(config, node, "app")};
  if (declared.branch && !declared.branch->empty() && !declared.branch->contains("X.Y")) {
    config.refuse(node["branch"], "branch takes a pattern with X.Y in it, such as release/vX.Y.x, or none");
  }
  if (const auto pattern = config.scalar(node["tag"], "tag"); pattern.ends_with("X.Y.Z")) {
    declared.tag_prefix = pattern.substr(0, pattern.rfind("X.Y.Z"));
  } else if (!pattern.empty()) {
    config.refuse(node["tag"], "tag takes a pattern that ends in X.Y.Z, such as vX.Y.Z");
  }
  const auto require_component = [&](std::string_view other, const Node& where) {
    if (!config["components"].find(other)) {
      config.refuse(where, fmt::format("'{}' is not one of the components", other));
    }
  };
  if (declared.app && !declared.app->empty()) {
    require_component(*declared.app, node["app"]);
  }
  if (!node["pins"].is_null() && !node["pins"].is_map()) {
    config.refuse(node["pins"], "pins takes a map from a component to the values key that names its release");
  }
  for (const auto& [other, key] : node["pins"].entries()) {
    require_component(other, key);
    const auto written = config.scalar(key, "a pin");
    try {
      declared.pins.emplace(other.view(), Path::parse(written));
    } catch (const Error& error) {
      config.refuse(key, error.what());
    }
  }
  return declared;
}

}  // namespace

ReleaseConfig::ReleaseConfig(const Config& config) {
  const auto& declared = config["components"];
  if (!declared.is_null() && !declared.is_map()) {
    config.refuse(declared, "components takes a map, such as {operator: {path: operator}, chart: {path: chart}}");
  }
  for (const auto& [name, node] : declared.entries()) {
    components.push_back(declaration_from(config, name, node));
  }
  const auto& section = config["release"];
  config.require_map(section, "release", {"main", "since", "strict", "accept"});
  main_branch = config.scalar(section["main"], "main");
  since = config.scalars(section["since"], "since");
  if (!section["strict"].is_null() && !section["strict"].boolean()) {
    config.refuse(section["strict"], "strict takes true or false");
  }
  strict = section["strict"].is_true();
  for (const auto& entry : config.scalars(section["accept"], "accept")) {
    const auto colon = entry.find(':');
    if (colon == std::string::npos || colon == 0 || colon + 1 == entry.size()) {
      config.refuse(section["accept"], fmt::format("'{}' is not RULE:TAG, such as tag-off-branch:chart/v1.2.0", entry));
    }
    acceptances.push_back({entry.substr(0, colon), entry.substr(colon + 1)});
  }
}

}  // namespace belay::cli
