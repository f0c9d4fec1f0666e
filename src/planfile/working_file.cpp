#include "planfile/working_file.hpp"

#include <algorithm>
#include <filesystem>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "helm/values.hpp"
#include "k8s/manifests.hpp"
#include "plan/pinned_file.hpp"
#include "planfile/next.hpp"

namespace belay::planfile {

WorkingFile::WorkingFile(std::string path) : path_(std::move(path)) {
  std::error_code ignored;
  bytes_ = std::filesystem::exists(path_, ignored) ? system::read_file(path_) : "";
  unpinned_ = plan::without_pins(bytes_, path_);
}

bool WorkingFile::is_same_file(const std::string& other) const {
  std::error_code ignored;
  return other == path_ || std::filesystem::equivalent(other, path_, ignored);
}

WorkingFile::Role WorkingFile::role_among_manifests(const source::Source& from, source::Source& to) {
  std::pair<const Origin*, bool> last{};
  const auto is_its_own = [&](const Object& object) {
    if (last.first != &object.origin()) {
      last = {&object.origin(), is_same_file(object.origin().file)};
    }
    return last.second;
  };
  is_all_of_from_ = std::ranges::all_of(from.manifests.objects, is_its_own);
  // A folder was read without pins already, and its deployers may have changed the objects since.
  if (std::ranges::any_of(to.manifests.objects,
                          [&](const Object& each) { return each.origin().owner && is_its_own(each); })) {
    return Role::wanted_manifests;
  }
  if (std::erase_if(to.manifests.objects, is_its_own) == 0) {
    return Role::deployed_manifests;
  }
  append(to.manifests.objects, objects_in(read_documents(unpinned_, path_), {.file = path_}));
  return Role::wanted_manifests;
}

// Pins that are still read as part of TO would be taken for the target, and then removed all in one step.
void WorkingFile::require_goal_without_pins(const helm::Chart& chart) const {
  const auto values = chart.all_values();
  if (is_same_file(chart.local_path() + "/values.yaml") ||
      (unpinned_ != bytes_ && helm::merge_values(values, read_document(bytes_, path_)) == values)) {
    throw Error("TO cannot be read without the pins in {}; keep them in a values file of your own, and give it with -f",
                printable(path_));
  }
}

std::pair<source::Source, source::Source> WorkingFile::open(std::string_view from,
                                                            const source::SourceOptions& from_options,
                                                            std::string_view to, source::SourceOptions to_options) {
  const auto is_it = [&](const std::string& other) { return is_same_file(other); };
  const bool is_only_froms =
      std::ranges::any_of(from_options.values_files, is_it) && std::ranges::none_of(to_options.values_files, is_it);
  if (unpinned_ != bytes_ || bytes_.empty()) {
    const auto copy = folder_.path() / "values.yaml";
    system::write_file(copy, unpinned_, system::Access::owner_only);
    std::ranges::replace_if(to_options.values_files, is_it, copy.native());
  }
  to_options.drops_pins = true;
  auto sources = source::open_sources(from, from_options, to, to_options);
  find_role(sources.first, sources.second, is_only_froms);
  return sources;
}

void WorkingFile::find_role(const source::Source& from, source::Source& to, bool is_only_froms) {
  const auto documents = read_documents(unpinned_, path_);
  const bool holds_objects = std::ranges::any_of(documents, [](const Document& each) {
    return each.root["apiVersion"].is_string() && each.root["kind"].is_string();
  });
  if (holds_objects) {
    role_ = role_among_manifests(from, to);
    for (const auto& chart : to.charts) {
      if (const auto& field = chart->values_field()) {
        charts_.push_back({chart});
        if (is_same_file(field->definition.origin().file)) {
          role_ = Role::wanted_manifests;
        }
      }
    }
    return;
  }
  charts_ = pair_charts(from, to);
  if (charts_.size() != 1) {
    throw Error("{} holds no manifests, and for --write to edit values TO must be one chart", printable(path_));
  }
  role_ = is_only_froms && charts_.front().earlier ? Role::deployed_values : Role::wanted_values;
  if (role_ == Role::wanted_values) {
    charts_.front().earlier = nullptr;
    require_goal_without_pins(*charts_.front().own);
  }
}

std::vector<Edit> WorkingFile::pins_in_definitions(const plan::Rung& rung) const {
  std::vector<Edit> pins;
  for (const auto& use : rung.charts) {
    const auto& field = charts_.at(use.chart).own->values_field();
    if (field && !use.pins.is_empty() && is_same_file(field->definition.origin().file)) {
      append(pins, pins_in_definition(*field, use.pins, unpinned_, path_));
    }
  }
  return pins;
}

std::vector<std::string> WorkingFile::other_files_for(const plan::Ladder& ladder) const {
  std::vector<std::string> files;
  if (ladder.rungs.empty() || role_ != Role::wanted_manifests) {
    return files;
  }
  const auto& rung = ladder.rungs.front();
  const auto note = [&](const std::string& file) {
    if (!is_same_file(file)) {
      add_once(files, file);
    }
  };
  for (const auto& use : rung.charts) {
    if (const auto& field = charts_.at(use.chart).own->values_field(); field && !use.pins.is_empty()) {
      note(field->definition.origin().file);
    }
  }
  const auto& goal = *ladder.rungs.back().state;
  for (const auto& object : goal.inventory().objects()) {
    const auto* held = rung.state->inventory().find(object.id());
    if (object.origin().owner && !object.origin().rendered &&
        (goal.as_datastore(&object) || goal.as_operator(&object)) && held && (*held)["spec"] != object["spec"]) {
      note(object.origin().file);
    }
  }
  return files;
}

std::string WorkingFile::at(const plan::Rung& rung) const {
  if (role_ == Role::deployed_manifests) {
    return manifests_after(rung, unpinned_, path_, is_all_of_from_);
  }
  if (role_ == Role::wanted_manifests) {
    auto pins = pins_at(rung, unpinned_, path_);
    append(pins, pins_in_definitions(rung));
    return plan::with_pins(unpinned_, path_, pins);
  }
  const auto& use = rung.charts.front();
  const auto values = read_document(unpinned_, path_);
  if (role_ == Role::wanted_values) {
    return plan::with_pins(unpinned_, path_, edits_to_set(values, use.pins));
  }
  // Only what differs between the two sides' values belongs in this file.
  const auto& charts = charts_.front();
  auto edits =
      edits_to_become(charts.earlier->given_values(), helm::merge_values(charts.used_by(use).given_values(), use.pins));
  std::erase_if(edits, [&](const Edit& edit) { return !edit.value && get(values, edit.path).is_null(); });
  return edit_text(unpinned_, path_, edits);
}

bool WorkingFile::advance(const plan::Ladder& ladder) const {
  if (!ladder.rungs.empty() &&
      (ladder.rungs.front().changes.empty() || (!charts_.empty() && ladder.rungs.front().charts.empty()))) {
    return false;
  }
  const auto bytes = ladder.rungs.empty() ? unpinned_ : at(ladder.rungs.front());
  if (bytes != bytes_) {
    system::write_file(path_, bytes);
  }
  return bytes != bytes_;
}

}  // namespace belay::planfile
