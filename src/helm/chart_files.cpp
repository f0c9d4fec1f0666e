#include "helm/chart_files.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "helm/values.hpp"
#include "system/archive.hpp"
#include "system/files.hpp"

namespace belay::helm {
namespace {

namespace fs = std::filesystem;

class ChartLoader {
public:
  ChartFiles load_folder(const fs::path& folder, const std::string& label) {
    // Helm refuses a larger file unless .helmignore hides it, so none can matter.
    constexpr std::uintmax_t largest_file = 5U << 20U;
    std::vector<system::ArchivedFile> files;
    constexpr auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (auto entry = fs::recursive_directory_iterator(folder, options); entry != fs::end(entry); ++entry) {
      const auto& path = entry->path();
      if (path.filename().native().starts_with('.')) {
        entry.disable_recursion_pending();
      }
      if (entry->is_regular_file() && (entry->file_size() <= largest_file || path.extension() == ".tgz")) {
        size_ += entry->file_size();
        system::require_within_limit(size_, label);
        files.push_back({path.lexically_relative(folder), system::read_file(path)});
      }
    }
    return assemble(std::move(files), label, 0);
  }

  ChartFiles load_archive(std::string_view bytes, const std::string& label, std::size_t depth) {
    auto files = system::read_tgz(bytes, label, size_);
    for (auto& file : files) {
      const auto path = fs::path(file.path).lexically_normal();
      file.path = path.native().substr(path.native().find('/') + 1);
      if (path.empty() || path.is_absolute() || *path.begin() == "..") {
        throw Error("{} holds a file that lies outside the chart: {}", printable(label), printable(path.native()));
      }
    }
    return assemble(std::move(files), label, depth);
  }

private:
  ChartFiles assemble(std::vector<system::ArchivedFile> files, const std::string& label, std::size_t depth) {
    if (depth > limits::nesting) {
      throw Error("{}: subcharts pass the nesting limit of {} levels", printable(label), limits::nesting);
    }
    ChartFiles chart;
    std::map<std::string, std::vector<system::ArchivedFile>> parts;
    for (auto& [path, content] : files) {
      const auto names = split(path, '/');
      if (names.size() < 2 || names[0] != "charts") {
        chart.files[path] = std::move(content);
      } else if (!names[1].starts_with('.') && !names[1].starts_with('_')) {
        const auto part = fmt::format("charts/{}", names[1]);
        parts[part].push_back({path.substr(std::min(part.size() + 1, path.size())), std::move(content)});
      }
    }
    read_settings(chart, label);
    for (auto& [part, inner] : parts) {
      const auto inner_label = fs::path(label) / part;
      if (inner[0].path.empty() && part.ends_with(".tgz")) {
        chart.bundled.push_back(load_archive(inner[0].content, inner_label, depth + 1));
      } else if (std::ranges::count(inner, "Chart.yaml", &system::ArchivedFile::path) != 0) {
        chart.bundled.push_back(assemble(std::move(inner), inner_label, depth + 1));
      }
    }
    return chart;
  }

  static void read_settings(ChartFiles& chart, const fs::path& label) {
    const auto content_of = [&](const char* name) { return chart.files.contains(name) ? chart.files[name] : ""; };
    const auto document_of = [&](const char* name) { return read_document(content_of(name), (label / name).native()); };
    chart.metadata = document_of("Chart.yaml");
    if (chart.name().empty()) {
      throw Error("{} is not a chart: it has no Chart.yaml that gives a name", printable(label.native()));
    }
    if (const auto requirements = document_of("requirements.yaml"); requirements.find("dependencies")) {
      chart.metadata = chart.metadata.with("dependencies", requirements["dependencies"]);
    }
    Values defaults;
    defaults.add_file(content_of("values.yaml"), (label / "values.yaml").native());
    chart.values = defaults.tree();
  }

  std::size_t size_ = 0;
};

// One use of a bundled chart: with aliases there may be several.
struct ChartInclusion {
  std::string key;
  const ChartFiles* chart;
  Node dependency;
};

const ChartFiles* chart_for(const ChartFiles& parent, const Node& dependency) {
  const ChartFiles* found = nullptr;
  for (const auto& chart : parent.bundled) {
    if (chart.name() == dependency["name"].spelling() &&
        (found == nullptr || chart.version() == dependency["version"].spelling())) {
      found = &chart;
    }
  }
  return found;
}

std::vector<ChartInclusion> uses_in(const ChartFiles& parent) {
  std::vector<ChartInclusion> uses;
  for (const auto& dependency : parent.metadata["dependencies"].items()) {
    if (const auto* chart = chart_for(parent, dependency)) {
      uses.push_back(
          {dependency["alias"].is_empty() ? chart->name() : dependency["alias"].spelling(), chart, dependency});
    }
  }
  for (const auto& chart : parent.bundled) {
    if (std::ranges::count(uses, &chart, &ChartInclusion::chart) == 0) {
      uses.push_back({chart.name(), &chart, {}});
    }
  }
  return uses;
}

void list_subcharts(const ChartFiles& parent, const Path& prefix, bool enabled, const Node& values,
                    std::vector<Subchart>& found) {
  for (const auto& [key, chart, dependency] : uses_in(parent)) {
    auto subchart = Subchart::with_switches(dependency, prefix);
    subchart.path = prefix.key(key).text();
    subchart.name = chart->name();
    subchart.version = chart->version();
    subchart.app_version = chart->metadata["appVersion"].spelling();
    subchart.enabled = enabled && subchart.is_switched_on(values);
    found.push_back(subchart);
    list_subcharts(*chart, prefix.key(key), subchart.enabled, values, found);
  }
}

// The named templates of a chart and of those that it bundles. Each is taken to last until the next one starts.
std::multimap<std::string, std::string_view> helpers_of(const ChartFiles& chart) {
  static const RE2 definition(R"re(\{\{-?\s*define\s+"([^"]+)")re");
  std::multimap<std::string, std::string_view> helpers;
  for (re2::StringPiece rest : chart.templates()) {
    std::string_view* previous = nullptr;
    for (std::string name; RE2::FindAndConsume(&rest, definition, &name);) {
      if (previous) {
        previous->remove_suffix(rest.size());
      }
      previous = &helpers.emplace(name, std::string_view(rest.data(), rest.size()))->second;
    }
  }
  return helpers;
}

}  // namespace

Subchart Subchart::with_switches(const Node& dependency, const Path& prefix) {
  Subchart subchart{.tags = mapped(dependency["tags"].items(), &Node::spelling)};
  for (const auto condition : split(dependency["condition"].text(), ',')) {
    if (!trim(condition).empty()) {
      subchart.conditions.push_back(prefix / dotted_path(trim(condition)));
    }
  }
  return subchart;
}

bool Subchart::is_switched_on(const Node& values) const {
  for (const auto& condition : conditions) {
    if (const auto on = get(values, condition).boolean()) {
      return *on;
    }
  }
  const auto has_tag = [&](bool on) {
    return std::ranges::any_of(tags, [&](const auto& tag) { return values["tags"][tag].boolean() == on; });
  };
  return has_tag(true) || !has_tag(false);
}

ChartFiles ChartFiles::read(const fs::path& path, const std::string& label) {
  return fs::is_directory(path) ? ChartLoader().load_folder(path, label)
                                : ChartLoader().load_archive(system::read_file(path), label, 0);
}

Node ChartFiles::all_values(const Node& given) const {
  auto all = given.is_map() ? merge_values(values, given) : values;
  for (const auto& use : uses_in(*this)) {
    auto inner = all[use.key];
    if (all["global"].is_map()) {
      inner = inner.with("global", merge_values(inner["global"], all["global"]));
    }
    all = all.with(use.key, use.chart->all_values(inner));
  }
  return all;
}

std::vector<Subchart> ChartFiles::subcharts(const Node& given) const {
  std::vector<Subchart> found;
  list_subcharts(*this, {}, true, all_values(given), found);
  return found;
}

TemplatePlace ChartFiles::find_template(std::string_view path) const {
  const auto names = split(path, '/');
  const auto file = path.substr(path.find('/') + 1);
  for (const auto& use : uses_in(*this)) {
    if (names.size() > 3 && names[1] == "charts" && names[2] == use.key) {
      const auto inner = use.chart->find_template(file.substr(file.find('/') + 1));
      return {inner.chart, Path().key(use.key) / inner.prefix, fs::path("charts") / use.chart->name() / inner.folder,
              inner.file};
    }
  }
  return {.chart = this, .file = file};
}

std::vector<std::string_view> ChartFiles::template_with_helpers(std::string_view path) const {
  static const RE2 inclusion(R"re(\b(?:include|template)\s+"([^"]+)")re");
  const auto place = find_template(path);
  const auto found = place.chart->files.find(std::string(place.file));
  if (found == place.chart->files.end()) {
    return {};
  }
  auto helpers = helpers_of(*this);
  std::vector<std::string_view> texts{found->second};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    re2::StringPiece text = texts[i];
    for (std::string name; RE2::FindAndConsume(&text, inclusion, &name);) {
      while (const auto helper = helpers.extract(name)) {
        texts.push_back(helper.mapped());
      }
    }
  }
  return texts;
}

bool ChartFiles::calls_lookup(std::string_view path) const {
  static const RE2 lookup(R"(\{\{[^}]*\blookup\s)");
  return std::ranges::any_of(template_with_helpers(path),
                             [](std::string_view text) { return RE2::PartialMatch(text, lookup); });
}

std::vector<std::string_view> ChartFiles::templates() const {
  std::vector<std::string_view> texts;
  for (const auto& [path, text] : files) {
    if (path.starts_with("templates/")) {
      texts.emplace_back(text);
    }
  }
  for (const auto& inner : bundled) {
    append(texts, inner.templates());
  }
  return texts;
}

ChartFiles ChartFiles::with_templates(const std::function<void(std::string&)>& edit) const {
  ChartFiles copy{files, mapped(bundled, [&](const auto& inner) { return inner.with_templates(edit); }), metadata,
                  values};
  for (auto& [path, text] : copy.files) {
    if (path.starts_with("templates/")) {
      edit(text);
    }
  }
  return copy;
}

bool ChartFiles::mentions(std::string_view text) const {
  return std::ranges::any_of(templates(), [&](std::string_view each) { return each.contains(text); });
}

bool ChartFiles::has_crds_folder() const {
  return std::ranges::any_of(files, [](const auto& file) { return file.first.starts_with("crds/"); }) ||
         std::ranges::any_of(bundled, &ChartFiles::has_crds_folder);
}

std::vector<Node> ChartFiles::missing_dependencies() const {
  std::vector<Node> missing;
  std::ranges::copy_if(metadata["dependencies"].items(), std::back_inserter(missing),
                       [&](const Node& dependency) { return !chart_for(*this, dependency); });
  return missing;
}

}  // namespace belay::helm
