#include "release/chart_files.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"
#include "document/read.hpp"

namespace belay::release {
namespace {

// The keys of an image's other parts, given the key of its repository: `tag` for `image`, `initTag` for `initImage`.
std::optional<std::string> sibling_key(std::string_view key, std::string_view part) {
  if (key == "repository" || key == "image") {
    return lower_case(part);
  }
  for (const std::string_view ending : {"Image", "Repository"}) {
    if (key.ends_with(ending)) {
      return fmt::format("{}{}", key.substr(0, key.size() - ending.size()), part);
    }
  }
  return std::nullopt;
}

std::optional<ValuesImage> image_under(const Node& map, const Path& path, std::string_view key) {
  const auto tag_key = sibling_key(key, "Tag");
  const auto written = map[key].text();
  if (!tag_key || written.empty() || written.contains("://") || written.contains("{{")) {
    return std::nullopt;
  }
  const bool is_split = key == "repository";
  const auto registry = is_split ? map["registry"].text() : "";
  ValuesImage found{is_split ? path : path.key(key), path.key(key),
                    Image::parse(registry.empty() ? std::string(written) : fmt::format("{}/{}", registry, written))};
  for (const auto& candidate : {fmt::format("{}Tag", key), *tag_key}) {
    if (map.find(candidate) && found.image.tag.empty()) {
      const auto parts = Image::parse("image:" + map[candidate].spelling());  // a tag may carry a digest
      found.tag_path = path.key(candidate);
      found.image.tag = parts.tag;
      found.image.digest = parts.digest.empty() ? found.image.digest : parts.digest;
    }
  }
  if (const auto digest = map[*sibling_key(key, "Digest")].text(); !digest.empty()) {
    found.image.digest = digest;
  }
  return found;
}

std::vector<ValuesImage> images_in(const Node& values) {
  std::vector<ValuesImage> images;
  Path top;
  for_each_entry(values, top, [&](const Path& path, const Node& /*value*/, const Node& map) {
    if (auto image = image_under(map, path.first(path.size() - 1), path.steps().back().key)) {
      images.push_back(std::move(*image));
    }
    return true;
  });
  return images;
}

// How surely an image is a component's: 0 not at all.
int likeness(const ValuesImage& image, std::string_view name, const ChartFiles& files) {
  const auto is_a_subchart_s = [&](const Node& dependency) {
    return Path().key(key_of_dependency(dependency)).covers(image.path);
  };
  if (std::ranges::any_of(files.manifest["dependencies"].items(), is_a_subchart_s)) {
    return 0;
  }
  const auto key = "." + image.path.text();
  if (image.image.name() == name) {
    return 3;
  }
  if (key.ends_with(fmt::format(".{}", name)) || key.ends_with(fmt::format(".{}.image", name))) {
    return 2;
  }
  // `-agent` alone could be anyone's, so the image must also be this chart's own, or be published beside it.
  const auto& first = files.images.front().image;
  const auto stem = image.image.name().substr(0, image.image.name().rfind('-'));
  const bool is_ours =
      key == ".image" || files.manifest["name"].text().starts_with(stem) || first.name().starts_with(stem);
  return image.image.name().ends_with(fmt::format("-{}", name)) && is_ours ? 1 : 0;
}

std::optional<Pin> pin_at(const Path& path, const Component& component, const ChartFiles& files) {
  if (const auto* image = files.image_at(path)) {
    return Pin{&component, image->tag_path, image->image.tag};
  }
  const auto& value = get(files.values, path);
  return value.is_null() || value.is_map() ? std::nullopt : std::optional(Pin{&component, path, value.spelling()});
}

std::optional<Pin> find_pin(const Component& chart, const Component& component, const ChartFiles& files) {
  if (const auto declared = chart.pins.find(component.name); declared != chart.pins.end()) {
    return pin_at(declared->second, component, files);
  }
  const auto score = [&](const ValuesImage& image) { return likeness(image, component.name, files); };
  if (const auto best = std::ranges::max_element(files.images, {}, score);
      best != files.images.end() && score(*best) > 0) {
    return pin_at(best->path, component, files);
  }
  for (const auto& path : {Path().key(component.name).key("version"), Path().key(component.name + "Version"),
                           component.name == chart.app ? Path().key("image") : Path()}) {
    if (auto pin = pin_at(path, component, files)) {
      return pin;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string ChartFiles::label_of(const ValuesImage& image, const Component& chart) const {
  const bool is_the_app = std::ranges::any_of(
      pins, [&](const Pin& pin) { return pin.component->name == chart.app && pin.path == image.tag_path; });
  return image.image.tag.empty() && (is_the_app || image.path.text() == "image") ? app_version() : image.image.tag;
}

const ValuesImage* ChartFiles::image_at(const Path& path) const { return find_by(images, path, &ValuesImage::path); }

std::vector<ChartFiles> read_chart_files(const Project& project, const Component& chart, const std::string& folder,
                                         const std::vector<const Commit*>& commits) {
  const auto manifest_file = in_folder(folder, "Chart.yaml");
  const auto values_file = in_folder(folder, "values.yaml");
  std::vector<std::string> names;
  for (const auto* commit : commits) {
    names.insert(names.end(), {commit->id + ":" + manifest_file, commit->id + ":" + values_file});
  }
  const auto texts = project.git().files(names);
  std::vector<ChartFiles> all(commits.size(), {.folder = folder});
  for (std::size_t i = 0; i < all.size(); ++i) {
    auto& files = all[i];
    try {
      files.manifest = read_document(texts.at(2 * i).value_or(""), manifest_file);
      files.values = read_document(texts.at(2 * i + 1).value_or(""), values_file);
    } catch (const Error& error) {  // one bad tag in the past must not stop the check of the others
      files.error = split(error.what(), '\n').front();
    }
    files.images = images_in(files.values);
    for (const auto& component : project.components()) {
      if (auto pin = component.charts.empty() ? find_pin(chart, component, files) : std::nullopt) {
        files.pins.push_back(std::move(*pin));
      }
    }
  }
  return all;
}

std::string_view key_of_dependency(const Node& dependency) {
  return dependency[dependency["alias"].is_empty() ? "name" : "alias"].text();
}

}  // namespace belay::release
