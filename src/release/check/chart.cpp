#include <fmt/core.h>

#include "release/chart_files.hpp"
#include "release/check/check.hpp"

// The rules on a chart's Chart.yaml and values.yaml as they were tagged.
namespace belay::release {
namespace {

bool is_same_version(std::string_view a, std::string_view b) { return without_v(a) == without_v(b); }

// One chart at one tag.
struct ChartCheck {
  const Component& chart;
  const TaggedRelease& release;
  const ChartFiles& files;
  Findings& findings;

  // Whether there is a chart to check further.
  bool check_version(const std::vector<std::string>& keys) const {
    if (chart.has_plain_tags() && files.error.empty() && files.manifest.is_null()) {
      return false;  // the repository is older than its chart
    }
    if (!files.error.empty() || files.manifest.is_null()) {
      const auto why = files.error.empty() ? "there is no " + in_folder(files.folder, "Chart.yaml") : files.error;
      findings.push_back(tag_finding("chart-unreadable", release.tag,
                                     fmt::format("{} cannot be checked: {}", release.tag, why),
                                     "Start the check after this tag with --since."));
      return false;
    }
    for (const auto& key : keys) {
      if (const auto version = files.manifest[key].spelling(); !is_same_version(version, release.number.text())) {
        add("chart-version-mismatch", "Chart.yaml", Path().key(key),
            fmt::format("publishes a chart whose {} is {}", key, version.empty() ? "missing" : version),
            "Tag with 'belay release cut', which sets the version first.");
      }
    }
    return true;
  }

  void check_pins(const Project& project) const {
    const auto app_version = files.app_version();
    if (!chart.app.empty() && !app_version.empty()) {
      check_tagged(project.component(chart.app), app_version, "Chart.yaml", Path().key("appVersion"), "has appVersion");
    }
    for (const auto& pin : files.pins) {
      const bool is_app = pin.component->name == chart.app && !app_version.empty();
      if (pin.version.empty() || (is_app && is_same_version(pin.version, app_version))) {
        continue;
      }
      if (is_app) {
        add("app-version-mismatch", "values.yaml", pin.path,
            fmt::format("has appVersion {}, but runs {} {} by default", app_version, chart.app, pin.version),
            "Leave the image's tag empty, so that it takes appVersion, or move both together.");
      }
      if (pin.version != "latest") {
        check_tagged(*pin.component, pin.version, "values.yaml", pin.path, "pins " + pin.component->name);
      }
    }
  }

  void check_images(const ChartFiles& previous) const {
    for (const auto& image : files.images) {
      if (files.label_of(image, chart) == "latest") {
        add("image-latest", "values.yaml", image.tag_path,
            fmt::format("names {}:latest, which says nothing of what runs", image.image.repository), "Name a version.");
      } else if (const auto* earlier = previous.image_at(image.path)) {
        check_digest(*earlier, previous.label_of(*earlier, chart), image);
      }
    }
  }

  void check_tagged(const Component& component, std::string_view version, std::string_view file, const Path& path,
                    std::string_view relation) const {
    if (const auto number = SemVer::parse(version); !number || component.find(*number) == nullptr) {
      add("pin-untagged", file, path,
          fmt::format("{} {}, but there is no tag {}{}", relation, version, component.tag_prefix, without_v(version)),
          "Tag each component before the chart that names it.");
    }
  }

  void check_digest(const ValuesImage& earlier, const std::string& was, const ValuesImage& image) const {
    const auto now = files.label_of(image, chart);
    if (earlier.image.digest.empty() || image.image.digest.empty() || was.empty() || now.empty() || was == "latest") {
      return;
    }
    const auto& repository = image.image.repository;
    const auto from = SemVer::parse(was);
    const auto to = SemVer::parse(now);
    const bool is_promotion = from && to && from->as_final() == *to;  // a final may be its last candidate's image
    if (earlier.image.digest == image.image.digest && !is_same_version(was, now) && !is_promotion) {
      add("digest-mismatch", "values.yaml", image.path,
          fmt::format("moves {} from {} to {} but keeps its digest, so the same image runs as before", repository, was,
                      now),
          "Pin the new tag's multi-architecture index digest.");
    } else if (earlier.image.digest != image.image.digest && is_same_version(was, now) &&
               earlier.image.repository == repository) {
      add("digest-moved", "values.yaml", image.path,
          fmt::format("changes the digest of {}:{}, so one version names two images", repository, now),
          "Give a rebuilt image a version of its own.");
    }
  }

  // The message is the tag, and then `what` it does.
  void add(std::string rule, std::string_view file, const Path& path, const std::string& what, std::string fix) const {
    auto& finding =
        findings.emplace_back(tag_finding(std::move(rule), release.tag, release.tag + " " + what, std::move(fix)));
    finding.file = in_folder(files.folder, file);
    finding.path = path.text();
    finding.line = locate(file == "Chart.yaml" ? files.manifest : files.values, path).line;
  }
};

}  // namespace

void check_charts(const Project& project, const Component& component, const std::vector<TaggedRelease>& releases,
                  Findings& findings) {
  std::vector<const Commit*> commits;
  for (const auto& release : releases) {
    const auto* previous = component.before(release.number);
    commits.insert(commits.end(), {release.commit, previous ? previous->commit : release.commit});
  }
  for (const auto& chart : component.charts) {
    const auto files = read_chart_files(project, component, chart.folder, commits);
    for (std::size_t i = 0; i < releases.size(); ++i) {
      const ChartCheck check{component, releases[i], files[2 * i], findings};
      if (check.check_version(chart.version_keys)) {
        check.check_pins(project);
        check.check_images(files[2 * i + 1]);
      }
    }
  }
}

}  // namespace belay::release
