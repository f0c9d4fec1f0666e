#include "base/lists.hpp"
#include "guard/setting.hpp"
#include "guard/tables.hpp"
#include "state/images.hpp"

namespace belay::guard {
namespace {

std::vector<Path> image_fields(const profile::DatastoreProfile& model) {
  std::vector<Path> fields;
  for (const auto& knob : model.knobs) {
    append(fields, own_fields(knob.reading.paths));
  }
  for (const auto& reading : model.images) {
    append(fields, own_fields(reading.paths));
  }
  for (const auto& workload : model.workloads) {
    for (const auto& reading : workload.images) {
      append(fields, own_fields(reading.paths, own_fields(workload.block.each)));
    }
  }
  return fields;
}

}  // namespace

Node image_table(SyntheticStates& prober, const profile::DatastoreProfile& model) {
  const std::string sample = "probe.invalid/image:1";
  std::vector<Node> places;
  for (const auto& field : image_fields(model)) {
    TrialField setting(field);
    const auto is_pulled = [&] {
      std::vector<state::ImageUse> uses;
      prober.look_at(
          model, setting.with(sample), prober.catalogue().releases().back().version,
          [&](state::Evaluator& subject) { uses = state::images_of(subject, state::workloads_of(subject)); });
      return contains(uses, sample, &state::ImageUse::image);
    };
    if (is_pulled()) {
      setting.drop_idle_switches(is_pulled);
      add_once(places, setting.steps());
    }
  }
  return Node::list(std::move(places));
}

}  // namespace belay::guard
