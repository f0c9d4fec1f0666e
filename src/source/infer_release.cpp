#include <algorithm>
#include <cctype>
#include <map>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/part.hpp"

namespace belay::source {
namespace {

std::string_view first_given(std::initializer_list<std::string_view> texts) {
  const auto* found = std::ranges::find_if_not(texts, &std::string_view::empty);
  return found == texts.end() ? std::string_view{} : *found;
}

// An operator puts the same labels on what it makes, with its resource's name as the instance.
std::string_view release_named_by(const Object& object) {
  const auto manager = first_given({object.label("app.kubernetes.io/managed-by"), object.label("heritage"), "Helm"});
  if (!object["metadata"]["ownerReferences"].is_empty()) {
    return {};
  }
  return first_given({object.origin().release, object.annotation("meta.helm.sh/release-name"),
                      manager == "Helm" ? object.label("app.kubernetes.io/instance") : "",
                      manager == "Helm" ? object.label("release") : ""});
}

// The label is the chart's name or alias, a dash and its version.
bool is_labelled_with(const Object& object, const std::vector<std::string>& chart_names) {
  const auto label = first_given({object.label("helm.sh/chart"), object.label("chart")});
  return std::ranges::any_of(chart_names, [&](const std::string& name) {
    const auto version = label.starts_with(name + "-") ? label.substr(name.size() + 1) : "";
    const auto digit = version.find_first_not_of('v');
    return digit <= 1 && std::isdigit(static_cast<unsigned char>(version[digit])) != 0;
  });
}

// For each release name, how many of its objects each namespace has.
using ReleaseMatches = std::map<std::string, std::map<std::string, std::size_t>>;

template <typename Predicate>
ReleaseMatches matching_releases(const helm::RenderRequest& installation, const Manifests& others, Predicate belongs) {
  ReleaseMatches matches;
  for (const auto& object : others.objects) {
    const auto release = release_named_by(object);
    const auto ns = first_given({object.annotation("meta.helm.sh/release-namespace"), object.ns()});
    if ((installation.release.empty() || release.empty() || release == installation.release) &&
        (installation.ns.empty() || ns.empty() || ns == installation.ns) && belongs(object)) {
      ++matches[std::string(release)][std::string(ns)];
    }
  }
  if (matches.size() > 1) {
    matches.erase("");
  }
  return matches;
}

// Prefers the chart's own objects, then those of its subcharts. In a file, unlike in a cluster, any object will do.
ReleaseMatches matching_releases(const helm::RenderRequest& installation, const Manifests& others) {
  const auto& files = *installation.chart.files;
  std::vector<std::string> names{files.name()};
  const auto has_name = [&](const Object& object) { return is_labelled_with(object, names); };
  auto matches = matching_releases(installation, others, has_name);
  if (matches.empty()) {
    for (const auto& subchart : files.subcharts({})) {
      names.push_back(subchart.path.substr(subchart.path.rfind('.') + 1));
    }
    matches = matching_releases(installation, others, has_name);
  }
  if (matches.empty()) {
    matches = matching_releases(installation, others, [&](const Object& object) {
      return !object.origin().from_cluster || !object.origin().release.empty() ||
             !object.annotation("meta.helm.sh/release-name").empty();
    });
  }
  return matches;
}

void adopt_labelled_release(helm::RenderRequest& installation, const Manifests& others) {
  if (!installation.release.empty() && !installation.ns.empty()) {
    return;
  }
  auto matches = matching_releases(installation, others);
  if (matches.size() > 1) {
    throw Error("{} holds several releases, such as {} and {}; say which one {} is with --release",
                printable(others.name), printable(matches.begin()->first), printable(matches.rbegin()->first),
                printable(installation.chart.label));
  }
  std::string ns = others.default_namespace;
  for (auto& [release, counts] : matches) {
    set_if_empty(installation.release, release);
    counts.erase("");
    if (!counts.empty()) {
      ns = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    }
  }
  set_if_empty(installation.ns, ns);
}

// From the charts of this name that are yet to be rendered, or else from the only one that Helm has deployed.
void adopt_release_of_namesake(helm::RenderRequest& installation, const std::vector<SourcePart>& others) {
  const auto name = installation.chart.files->name();
  std::vector<std::shared_ptr<const helm::Chart>> deployed;
  for (const auto& other : others) {
    if (other.installation && other.installation->chart.files->name() == name) {
      set_if_empty(installation.release, other.installation->release);
      set_if_empty(installation.ns, other.installation->ns);
    }
    append(deployed, other.source.charts);
  }
  std::erase_if(deployed, [&](const auto& chart) {
    return chart->revision() == 0 || chart->name() != name ||
           (!installation.release.empty() && installation.release != chart->release());
  });
  if (deployed.size() == 1) {
    set_if_empty(installation.release, deployed[0]->release());
    set_if_empty(installation.ns, deployed[0]->ns());
  }
}

}  // namespace

void adopt_releases(SourceSide& side, const SourceSide& other) {
  if (std::ranges::none_of(side.parts, [](const SourcePart& part) { return part.installation.has_value(); })) {
    return;
  }
  Manifests known{.name = other.name};
  for (const auto& part : other.parts) {
    append(known.objects, part.source.manifests.objects);
    set_if_empty(known.default_namespace, part.source.manifests.default_namespace);
    set_if_empty(known.kube_version, part.source.manifests.kube_version);
  }
  for (auto& part : side.parts) {
    if (part.installation) {
      adopt_release_of_namesake(*part.installation, other.parts);
      adopt_labelled_release(*part.installation, known);
      set_if_empty(part.installation->kube_version, known.kube_version);
    }
  }
}

}  // namespace belay::source
