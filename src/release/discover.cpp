#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "release/component.hpp"

// Fills in what belay.yaml does not say of the components, from the tags, the branches and the folders.
namespace belay::release {
namespace {

constexpr std::string_view shared_branches = "release/vX.Y.x";

std::string_view parent_of(std::string_view path) {
  const auto slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : path.substr(0, slash);
}

bool is_under(std::string_view path, std::string_view folder) {
  return folder == "." || (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

std::optional<SemVer> number_in_tag(std::string_view tag) {
  const auto last = tag.substr(tag.rfind('/') + 1);
  return tag.contains('/') && last.starts_with('v') ? SemVer::parse(last) : std::nullopt;
}

bool is_called_a_chart(std::string_view name) { return name.contains("chart") || name.contains("helm"); }

// Tests and documents of a component are often kept in folders named after it.
bool is_sideline(std::string_view folder) {
  static const RE2 words(R"((^|[/_-])(tests?|e2e|docs?|examples?|samples?|fixtures?)[/_-])");
  return RE2::PartialMatch(folder, words);
}

// The folders of one commit, shallowest first, without other people's code.
struct Folders {
  std::vector<std::string> all;
  std::vector<std::string> charts;  // not those that another chart bundles

  Folders(const Git& git, const std::string& revision) {
    const auto foreign = split("vendor node_modules third_party testdata .git", ' ');
    std::set<std::pair<std::ptrdiff_t, std::string>> by_depth;
    std::set<std::string, std::less<>> with_chart;
    for (const auto& file : git.lines({"ls-tree", "-r", "-t", "-z", "--name-only", "--full-tree", revision}, '\0')) {
      const auto parts = split(file, '/');
      if (std::ranges::find_first_of(parts, foreign) == parts.end()) {
        by_depth.emplace(std::ssize(parts), parent_of(file));
        if (parts.back() == "Chart.yaml") {
          with_chart.emplace(parent_of(file));
        }
      }
    }
    for (const auto& entry : by_depth) {
      const auto& folder = all.emplace_back(entry.second);
      if (with_chart.contains(folder) && std::ranges::none_of(charts, [&](const auto& chart) {
            return is_under(folder, in_folder(chart, "charts"));
          })) {
        charts.push_back(folder);
      }
    }
  }

  // Empty if none fits.
  std::string home_of(std::string_view name) const {
    if (contains(all, name)) {
      return std::string(name);
    }
    if (is_called_a_chart(name) && std::ranges::count(charts, false, is_sideline) == 1) {
      return *std::ranges::find(charts, false, is_sideline);
    }
    const auto ending = fmt::format("/{}", name);
    const auto found =
        std::ranges::find_if(all, [&](const auto& folder) { return folder.ends_with(ending) && !is_sideline(folder); });
    return found == all.end() ? "" : *found;
  }

  // A chart that merely lies inside a program's folder does not make that program a chart. Plain tags, though, release
  // all that lies there.
  std::vector<ComponentChart> charts_of(const Component& component) const {
    const auto& home = component.paths.front();
    std::vector<ComponentChart> found;
    for (const auto& chart : charts) {
      const bool is_inside = is_under(chart, home);
      const bool is_released_with_it = component.has_plain_tags() && is_inside && !is_sideline(chart + "/");
      const bool is_itself = chart == home || (is_called_a_chart(component.name) && is_inside);
      if (is_released_with_it || (is_itself && found.empty())) {
        found.push_back({chart});
      }
    }
    return found;
  }
};

// `v` or nothing, as the latest plain tag has it. Plain tags that ended before the first `NAME/vX.Y.Z` are only the
// repository's past.
std::optional<std::string> plain_tag_prefix(const History& history) {
  std::set<std::size_t> named;
  std::map<std::size_t, std::string> plain;  // by commit; of two tags on one, `v` sorts last and wins
  for (const auto& [tag, commit] : history.tags()) {
    if (commit != nullptr && number_in_tag(tag)) {
      named.insert(commit->index);
    } else if (commit != nullptr && SemVer::parse(tag)) {
      plain[commit->index] = tag.starts_with('v') ? "v" : "";
    }
  }
  if (plain.empty() || (!named.empty() && plain.rbegin()->first < *named.begin())) {
    return std::nullopt;
  }
  return plain.rbegin()->second;
}

std::vector<Declaration> declarations_from_tags(const History& history, const Folders& folders) {
  std::set<std::string_view> names;
  for (const auto& [tag, commit] : history.tags()) {
    if (number_in_tag(tag) || (tag.contains('/') && contains(folders.all, parent_of(tag)))) {
      names.insert(parent_of(tag));
    }
  }
  auto declared = mapped(names, [](std::string_view name) { return Declaration{std::string(name)}; });
  if (const auto prefix = plain_tag_prefix(history)) {
    declared.push_back({.name = "root", .paths = {"."}, .tag_prefix = prefix});
  }
  if (declared.empty()) {
    throw Error(
        "no tag has the shape vX.Y.Z or COMPONENT/vX.Y.Z, and belay.yaml declares no components; fetch the tags, or "
        "declare them, as in 'components: {{operator: {{path: operator}}}}'");
  }
  return declared;
}

// Among plain tags, those such as `v1`, `v1.2.0-beta` and `nightly` are common, and no mistake.
bool is_meant_as_release(std::string_view tag, const Component& component) {
  static const RE2 numbers(R"(\d+(\.\d+){2,}(-rc\.\d+)?)");
  if (!component.has_plain_tags()) {
    return tag.starts_with(component.name + "/");
  }
  return tag.starts_with(component.tag_prefix) && RE2::FullMatch(tag.substr(component.tag_prefix.size()), numbers);
}

void sort_tags(const History& history, std::vector<Component>& components) {
  for (const auto& [tag, commit] : history.tags()) {
    Component* owner = nullptr;
    for (auto& component : components) {
      if (is_meant_as_release(tag, component) &&
          (owner == nullptr || component.tag_prefix.size() > owner->tag_prefix.size())) {
        owner = &component;
      }
    }
    if (!owner) {
      continue;
    }
    const auto number = SemVer::parse(std::string_view(tag).substr(std::min(owner->tag_prefix.size(), tag.size())));
    if (commit != nullptr && number && owner->tag_for(*number) == tag) {
      owner->releases.push_back({tag, *number, commit});
    } else {
      owner->malformed_tags.push_back(tag);
    }
  }
  for (auto& component : components) {
    std::ranges::sort(component.releases, {}, &TaggedRelease::number);
  }
}

// A chart in a repository with plain tags may have versions of its own, or get them only when it is packaged. So a key
// counts if it had the tag's version in at least half of the latest releases.
std::vector<std::string> read_version_keys(const Git& git, const Component& component, const ComponentChart& chart) {
  constexpr std::size_t most_releases = 10;
  const auto releases = std::span(component.releases).last(std::min(component.releases.size(), most_releases));
  const auto texts = git.files(
      mapped(releases, [&](const TaggedRelease& release) { return release.commit->id + ":" + chart.manifest_file(); }));
  const auto present = std::ranges::count_if(texts, [](const auto& text) { return text.has_value(); });
  if (present == 0) {
    return chart.version_keys;
  }
  std::vector<std::string> keys;
  for (const auto* key : {"version", "appVersion"}) {
    const RE2 line(fmt::format(R"((?m)^{}:[ \t]*["']?([\w.-]+))", key));
    std::ptrdiff_t matches = 0;
    for (std::size_t i = 0; i < releases.size(); ++i) {
      if (std::string written; texts[i] && RE2::PartialMatch(*texts[i], line, &written)) {
        matches += SemVer::parse(written) == releases[i].number ? 1 : 0;
      }
    }
    if (2 * matches >= present) {
      keys.emplace_back(key);
    }
  }
  return keys;
}

// Drops the charts in the folders of other components.
void settle_plain_charts(Component& component, const std::vector<Component>& all, const Git& git) {
  std::erase_if(component.charts, [&](const ComponentChart& chart) {
    return std::ranges::any_of(all, [&](const Component& other) {
      const auto& home = other.paths.front();
      return &other != &component && is_under(chart.folder, home) &&
             (!is_under(component.paths.front(), home) ||
              contains(other.charts, chart.folder, &ComponentChart::folder));
    });
  });
  for (auto& chart : component.charts) {
    chart.version_keys = read_version_keys(git, component, chart);
  }
}

void place(Component& component, const Git& git, const Folders& at_head) {
  const auto is_at_head = component.paths.empty() ? !at_head.home_of(component.name).empty()
                                                  : contains(at_head.all, component.paths.front());
  // One that is gone from HEAD is looked for where it was last released.
  const auto folders =
      is_at_head || component.releases.empty() ? at_head : Folders(git, component.releases.back().commit->id);
  if (component.paths.empty()) {
    const auto home = folders.home_of(component.name);
    component.paths = {home.empty() ? "." : home};
  }
  component.charts = folders.charts_of(component);
}

// A nested component's files are its own, and writing down a release is no change to release.
std::vector<std::string> pathspecs_of(const Component& component, const std::vector<Component>& all) {
  std::vector<std::string> pathspecs{":(exclude,literal)" + component.changelog_file(),
                                     ":(exclude,literal)" + component.notes_file()};
  for (const auto& path : component.paths) {
    pathspecs.push_back(":(literal)" + path);
    for (const auto& other : all) {
      for (const auto& nested : other.paths) {
        if (is_under(nested, path) &&
            std::ranges::none_of(component.paths, [&](const auto& own) { return is_under(own, nested); })) {
          pathspecs.push_back(":(exclude,literal)" + nested);
        }
      }
    }
  }
  return pathspecs;
}

std::string app_of(const Component& chart, const std::vector<Component>& all, const Git& git) {
  if (std::ranges::any_of(all,
                          [](const Component& other) { return other.name == "operator" && other.charts.empty(); })) {
    return "operator";
  }
  const auto file = chart.charts.front().manifest_file();
  const auto number = SemVer::parse(read_document(git.file("HEAD", file).value_or(""), file)["appVersion"].spelling());
  const auto found = std::ranges::find_if(
      all, [&](const Component& other) { return other.charts.empty() && number && other.find(*number); });
  return found == all.end() ? "" : found->name;
}

// A chart and its application share `release/vX.Y.x`. Another component's numbers are unrelated to those branches,
// unless most of its tags lie on them.
std::string branch_pattern_of(Component component, const std::vector<Component>& all, const History& history) {
  const auto has_branches = [&](std::string pattern) {
    component.branch_pattern = std::move(pattern);
    return std::ranges::any_of(history.branches(),
                               [&](const auto& branch) { return component.series_of(branch.first).has_value(); });
  };
  const auto has_most_tags = [&] {
    const auto on_branch = std::ranges::count_if(component.releases, [&](const TaggedRelease& release) {
      const auto branch = history.branches().find(component.branch_for(release.number));
      return branch != history.branches().end() && history.reachable_from(branch->second)[release.commit->index];
    });
    return 2 * on_branch > std::ssize(component.releases);
  };
  if (component.has_plain_tags()) {
    for (const auto* pattern : {"release/vX.Y.x", "release/vX.Y", "release/X.Y", "release-vX.Y", "release-X.Y"}) {
      if (has_branches(pattern) && has_most_tags()) {
        return pattern;
      }
    }
    return "";
  }
  if (has_branches(fmt::format("release/{}/vX.Y.x", component.name))) {
    return component.branch_pattern;
  }
  if (!has_branches(std::string(shared_branches))) {
    return "";
  }
  const bool is_app = component.name == "operator" || contains(all, component.name, &Component::app);
  const bool shares =
      is_app || all.size() == 1 || !component.app.empty() || component.name == "chart" || has_most_tags();
  return shares ? component.branch_pattern : "";
}

}  // namespace

std::vector<Component> find_components(const History& history, std::vector<Declaration> declared) {
  const Folders folders(history.git(), "HEAD");
  if (declared.empty()) {
    declared = declarations_from_tags(history, folders);
  }
  auto components = mapped(declared, [](const Declaration& declaration) {
    return Component{.name = declaration.name,
                     .tag_prefix = declaration.tag_prefix.value_or(declaration.name + "/v"),
                     .paths = declaration.paths,
                     .pins = declaration.pins};
  });
  sort_tags(history, components);
  for (auto& component : components) {
    place(component, history.git(), folders);
  }
  for (auto& component : components) {
    if (component.has_plain_tags()) {
      settle_plain_charts(component, components, history.git());
    }
  }
  for (std::size_t i = 0; i < components.size(); ++i) {
    auto& component = components[i];
    component.touched = history.touching(pathspecs_of(component, components));
    if (!declared[i].paths.empty() && !contains(component.touched, true)) {
      throw Error("no commit has changed {}, the path of component {}; paths start at the root of the repository",
                  join(component.paths, " or "), component.name);
    }
    if (declared[i].app && !component.charts.empty()) {
      component.app = *declared[i].app;
    } else if (!component.charts.empty() && !component.has_plain_tags()) {
      component.app = app_of(component, components, history.git());
    }
  }
  for (std::size_t i = 0; i < components.size(); ++i) {
    components[i].branch_pattern =
        declared[i].branch ? *declared[i].branch : branch_pattern_of(components[i], components, history);
  }
  return components;
}

}  // namespace belay::release
