#include <fmt/core.h>

#include "release/chart_files.hpp"
#include "release/check/check.hpp"

// The rules on a chart's Chart.yaml and values.yaml as they were tagged.
namespace belay::release {
namespace {

bool is_same_version(std::string_view a, std::string_view b) { return without_v(a) == without_v(b); }

class ChartCheck {
public:
  ChartCheck(const Component& chart, const TaggedRelease& release, const ChartFiles& files, Findings& findings)
      : chart_(&chart), release_(&release), files_(&files), findings_(&findings) {}

  // Whether there is a chart to check further.
  bool check_version(const std::vector<std::string>& keys) const {
    const auto& tag = release_->tag;
    if (chart_->has_plain_tags() && files_->error.empty() && files_->manifest.is_null()) {
      return false;  // the repository is older than its chart
    }
    if (!files_->error.empty() || files_->manifest.is_null()) {
      const auto why = files_->error.empty() ? "there is no " + in_folder(files_->folder, "Chart.yaml") : files_->error;
      findings_->push_back(tag_finding("chart-unreadable", Severity::unknown, tag,
                                       fmt::format("{} cannot be checked: {}", tag, why),
                                       "Start the check after this tag with --since."));
      return false;
    }
    for (const auto& key : keys) {
      if (const auto version = files_->manifest[key].spelling(); !is_same_version(version, release_->number.text())) {
        add_in_manifest(key, tag_finding("chart-version-mismatch", Severity::blocked, tag,
                                         fmt::format("{} publishes a chart whose {} is {}", tag, key,
                                                     version.empty() ? "missing" : version),
                                         "Tag with 'belay release cut', which sets the version first."));
      }
    }
    return true;
  }

  void check_pins(const Project& project) const {
    const auto app_version = files_->app_version();
    if (!chart_->app.empty() && !app_version.empty() && !is_tagged(project.component(chart_->app), app_version)) {
      add_in_manifest("appVersion", untagged(project.component(chart_->app), "has appVersion", app_version));
    }
    for (const auto& pin : files_->pins) {
      const bool is_app = pin.component->name == chart_->app && !app_version.empty();
      if (pin.version.empty() || (is_app && is_same_version(pin.version, app_version))) {
        continue;
      }
      if (is_app) {
        add_in_values(pin.path,
                      tag_finding("app-version-mismatch", Severity::blocked, release_->tag,
                                  fmt::format("{} has appVersion {}, but runs {} {} by default", release_->tag,
                                              app_version, chart_->app, pin.version),
                                  "Leave the image's tag empty, so that it takes appVersion, or move both together."));
      }
      if (pin.version != "latest" && !is_tagged(*pin.component, pin.version)) {
        add_in_values(pin.path, untagged(*pin.component, "pins " + pin.component->name, pin.version));
      }
    }
  }

  void check_images(const ChartFiles& previous) const {
    for (const auto& image : files_->images) {
      if (files_->label_of(image, *chart_) == "latest") {
        add_in_values(image.tag_path, tag_finding("image-latest", Severity::advice, release_->tag,
                                                  fmt::format("{} names {}:latest, which says nothing of what runs",
                                                              release_->tag, image.image.repository),
                                                  "Name a version."));
      } else if (const auto* earlier = previous.image_at(image.path)) {
        check_digest(*earlier, previous.label_of(*earlier, *chart_), image);
      }
    }
  }

private:
  static bool is_tagged(const Component& component, std::string_view version) {
    const auto number = SemVer::parse(version);
    return number && component.find(*number) != nullptr;
  }

  Finding untagged(const Component& component, std::string_view relation, std::string_view version) const {
    return tag_finding("pin-untagged", Severity::blocked, release_->tag,
                       fmt::format("{} {} {}, but there is no tag {}{}", release_->tag, relation, version,
                                   component.tag_prefix, without_v(version)),
                       "Tag each component before the chart that names it.");
  }

  void check_digest(const ValuesImage& earlier, const std::string& was, const ValuesImage& image) const {
    const auto now = files_->label_of(image, *chart_);
    if (earlier.image.digest.empty() || image.image.digest.empty() || was.empty() || now.empty() || was == "latest") {
      return;
    }
    const auto& repository = image.image.repository;
    const auto from = SemVer::parse(was);
    const auto to = SemVer::parse(now);
    const bool is_promotion = from && to && from->as_final() == *to;  // a final may be its last candidate's image
    if (earlier.image.digest == image.image.digest && !is_same_version(was, now) && !is_promotion) {
      add_in_values(
          image.path,
          tag_finding("digest-mismatch", Severity::blocked, release_->tag,
                      fmt::format("{} moves {} from {} to {} but keeps its digest, so the same image runs as before",
                                  release_->tag, repository, was, now),
                      "Pin the new tag's multi-architecture index digest."));
    } else if (earlier.image.digest != image.image.digest && is_same_version(was, now) &&
               earlier.image.repository == repository) {
      add_in_values(image.path,
                    tag_finding("digest-moved", Severity::advice, release_->tag,
                                fmt::format("{} changes the digest of {}:{}, so one version names two images",
                                            release_->tag, repository, now),
                                "Give a rebuilt image a version of its own."));
    }
  }

  void add(std::string_view file, const Node& root, const Path& path, Finding finding) const {
    finding.file = in_folder(files_->folder, file);
    finding.path = path.text();
    finding.line = locate(root, path).line;
    findings_->push_back(std::move(finding));
  }
  void add_in_manifest(std::string_view key, Finding finding) const {
    add("Chart.yaml", files_->manifest, Path().key(key), std::move(finding));
  }
  void add_in_values(const Path& path, Finding finding) const {
    add("values.yaml", files_->values, path, std::move(finding));
  }

  const Component* chart_;
  const TaggedRelease* release_;
  const ChartFiles* files_;
  Findings* findings_;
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
      const ChartCheck check(component, releases[i], files[2 * i], findings);
      if (check.check_version(chart.version_keys)) {
        check.check_pins(project);
        check.check_images(files[2 * i + 1]);
      }
    }
  }
}

}  // namespace belay::release
