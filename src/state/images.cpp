#include "state/images.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "document/diff.hpp"
#include "k8s/ownership.hpp"

namespace belay::state {
namespace {

void add_containers(const Node& root, const Path& pod, std::vector<ImageUse>& uses) {
  for (const auto* list : {"initContainers", "containers"}) {
    const auto containers = get(root, pod)[list].items();
    for (std::size_t i = 0; i < containers.size(); ++i) {
      if (const auto image = containers[i]["image"].text(); !image.empty()) {
        uses.push_back({std::string(image), containers[i]["name"].spelling(), pod.key(list).index(i).key("image")});
      }
    }
  }
}

// A reading gives an image, or any nest of lists and maps that ends in images.
void add_read_images(EvaluationScope& scope, const profile::ValueSpec& reading, const Node& value,
                     const std::string& slot, std::vector<ImageUse>& uses) {
  if (!value.text().empty() && !contains(uses, value.text(), &ImageUse::image)) {
    auto places = scope.places(reading.paths);
    const auto place =
        std::ranges::find_if(places, [&](const Path& path) { return scope.evaluator().at(path) == value; });
    const bool implied = place == places.end() && scope.written(reading.paths).is_null();
    uses.push_back(
        {std::string(value.text()), slot, place == places.end() ? scope.where(reading.paths) : *place, implied});
  }
  for (std::size_t i = 0; i < value.items().size(); ++i) {
    add_read_images(scope, reading, value.item(i), fmt::format("{}[{}]", slot, i), uses);
  }
  for (const auto& [key, item] : value.entries()) {
    add_read_images(scope, reading, item, std::string(key.view()), uses);
  }
}

void add_readings(EvaluationScope& scope, std::span<const profile::ValueSpec> readings, const std::string& prefix,
                  std::vector<ImageUse>& uses) {
  for (const auto& reading : readings) {
    add_read_images(scope, reading, scope.read_if_it_counts(reading), prefix + reading.name, uses);
  }
}

}  // namespace

std::vector<ImageUse> images_written_in(const Object& object) {
  static const auto bare = Path::parse("spec");
  static const auto templated = Path::parse("spec.template.spec");
  static const auto scheduled = Path::parse("spec.jobTemplate.spec.template.spec");
  std::vector<ImageUse> uses;
  if (!object.group().contains('.')) {
    const auto& pod = object.kind() == "CronJob" ? scheduled : templated;
    add_containers(object.root(), object.kind() == "Pod" ? bare : pod, uses);
  } else if (!object.group().ends_with(".k8s.io")) {
    auto here = bare;
    for_each_entry(object["spec"], here, [&](const Path& path, const Node& value, const Node& /*map*/) {
      const auto& key = path.steps().back().key;
      if ((key == "image" || key == "imageName" || key.ends_with("Image")) && Image::parse(value.text()).is_valid()) {
        uses.push_back({std::string(value.text()), path.text(), path});
      }
      return true;
    });
  }
  return uses;
}

std::vector<ImageUse> images_of(Evaluator& evaluator, const std::vector<WorkloadInstance>& groups) {
  auto uses =
      evaluator.object().group().contains('.') ? std::vector<ImageUse>{} : images_written_in(evaluator.object());
  for (const auto& knob : evaluator.model().knobs) {
    if (knob.is_image) {
      add_read_images(evaluator.scope(), knob.reading, evaluator.knob(knob).value, knob.name(), uses);
    }
  }
  add_readings(evaluator.scope(), evaluator.model().images, "", uses);
  for (const auto& group : groups) {
    add_readings(*group.scope, group.workload->images, group.name + " ", uses);
  }
  return uses;
}

std::vector<std::string> all_images(const State& state, const Node& facts) {
  std::set<std::string> images;
  for (const auto& object : state.inventory().objects()) {
    std::vector<ImageUse> uses;
    if (const auto* datastore = state.as_datastore(&object)) {
      Evaluator evaluator(*datastore, {.inventory = &state.inventory(), .facts = facts});
      uses = images_of(evaluator, workloads_of(evaluator));
    } else if (!is_controlled(object)) {
      uses = images_written_in(object);
    }
    for (auto& use : uses) {
      images.insert(std::move(use.image));
    }
  }
  return {images.begin(), images.end()};
}

}  // namespace belay::state
