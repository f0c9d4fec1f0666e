#include "profile/vendor_chart.hpp"

#include <algorithm>

#include "profile/section.hpp"

namespace belay::profile {
namespace {

// An item is a version that chart and operator share, or a map from chart versions to releases.
std::vector<VendorChart::Versions> read_chart_versions(const Section& list) {
  std::vector<VendorChart::Versions> versions;
  for (const auto& item : list.items()) {
    if (!item.node().is_map()) {
      versions.push_back({{item.version(), item.version()}, item.version()});
      continue;
    }
    for (const auto& [key, release] : item.entries()) {
      const auto range = VersionRange::read(release.holding(key));
      if (release.node().is_map()) {
        versions.push_back({range, release.required("operator").version(), release.node().without("operator")});
      } else {
        versions.push_back({range, release.version()});
      }
    }
  }
  return versions;
}

}  // namespace

VendorChart::VendorChart(const Section& section) {
  section.allow_only(
      {"name", "versions", "let", "namespace", "image", "replicas", "args", "env", "extraEnv", "envFrom", "configMap"});
  section["configMap"].allow_only({"name", "data"});
  name = section.required("name").text();
  versions = read_chart_versions(section.required("versions"));

  cel::Environment environment;
  environment.variables.assign(std::begin(variable_names), std::end(variable_names));
  const auto compile = [&](const Section& source) {
    if (!source) {
      return cel::Expression::constant({});
    }
    return within(source, [&, text = source.text()] { return cel::Expression::compile(text, environment); });
  };
  for (const auto& [variable, source] : section["let"].entries()) {
    lets.push_back(compile(source));
    environment.variables.push_back(variable);
  }
  ns = compile(section["namespace"]);
  image = compile(section.required("image"));
  replicas = compile(section["replicas"]);
  args = compile(section["args"]);
  extra_env = compile(section["extraEnv"]);
  env_from = compile(section["envFrom"]);
  config_name = compile(section["configMap"]["name"]);
  config_data = compile(section["configMap"]["data"]);
  for (const auto& [variable, source] : section["env"].entries()) {
    env.push_back({variable, compile(source)});
  }
}

const VendorChart::Versions* VendorChart::find(std::string_view chart_version) const {
  if (chart_version.starts_with('v')) {
    chart_version.remove_prefix(1);
  }
  // Helm reads `1.2` as a range too, and a pre-release is not the chart that was listed.
  const auto version = Version::parse(chart_version);
  if (!version || version->precision() != 3 || chart_version.find_first_not_of("0123456789.") != std::string::npos) {
    return nullptr;
  }
  const auto found =
      std::ranges::find_if(versions, [&](const Versions& listed) { return listed.of_chart.contains(*version); });
  return found == versions.end() ? nullptr : &*found;
}

}  // namespace belay::profile
