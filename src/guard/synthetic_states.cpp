#include "guard/synthetic_states.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace belay::guard {
namespace {

Object synthetic_object(std::string_view group, std::string_view kind, const Node& fields) {
  const auto named = with_value(fields, Path::parse("metadata.name"), "probe");
  return Object(with_value(named, Path::parse("metadata.namespace"), "probe")
                    .with("apiVersion", fmt::format("{}/v1", group))
                    .with("kind", kind));
}

}  // namespace

SyntheticStates::SyntheticStates(const profile::Profile& profile, const profile::Profiles& profiles)
    : profile_(&profile), profiles_(&profiles) {
  if (!profile.operator_model || catalogue().releases().empty()) {
    return;
  }
  for (const auto& name : profile.operator_model->images) {
    const auto state = running(name, catalogue().releases().back().version);
    if (state.operator_for(profile, "probe")) {
      names_.push_back(name);
    }
  }
}

std::string SyntheticStates::image_pattern() const {
  auto names = replace_all(join(names_, "|"), ".", "[.]");
  names = replace_all(replace_all(names, "*", "[^:@]*"), "?", "[^:@]");
  return fmt::format("(^|/)({})(:[^/]*|@[^/]*)?$", names);
}

Version SyntheticStates::newest_of(const Version& minor) const {
  auto newest = minor;
  for (const auto& release : catalogue().releases()) {
    newest = release.version.series() == minor ? release.version : newest;
  }
  return newest;
}

state::State SyntheticStates::running(std::string_view name, const Version& version) const {
  const auto image =
      fmt::format("{}/{}:{}", registry, replace_all(replace_all(name, "*", ""), "?", "x"), version.text());
  const auto fields =
      with_value({}, Path::parse("spec.template.spec.containers[0]"), Node::map({{"name", "probe"}, {"image", image}}));
  return {{.objects = {synthetic_object("apps", "Deployment", fields)}}, *profiles_};
}

const state::State& SyntheticStates::with_operator(const Version& version) {
  auto found = operators_.find(version.text());
  if (found == operators_.end()) {
    found = operators_.emplace(version.text(), running(names_.front(), version)).first;
  }
  return found->second;
}

state::State SyntheticStates::with_resource(const profile::DatastoreProfile& model, const Node& fields) const {
  return {{.objects = {synthetic_object(model.group, model.kind, fields)}}, *profiles_};
}

void SyntheticStates::evaluate(const profile::DatastoreProfile& model, const Node& fields, const Version& running,
                               const std::function<void(state::Evaluator&)>& ask) {
  const auto& state = with_operator(running);
  const auto object = synthetic_object(model.group, model.kind, fields);
  state::Evaluator evaluator({profile_, &model, &object, state.operator_for(*profile_, "probe")}, {&state.inventory()});
  ask(evaluator);
}

Node with_knob(const Node& fields, const profile::Knob* knob, const Version& version) {
  const auto paths = knob ? plain_paths(*knob) : std::vector<Path>{};
  if (paths.empty()) {
    return fields;
  }
  return with_value(
      fields, paths.front(),
      knob->is_image ? fmt::format("{}/image:{}", SyntheticStates::registry, version.text()) : version.text());
}

std::vector<Path> plain_paths(const profile::Knob& knob) {
  std::vector<Path> paths;
  for (const auto& field : knob.reading.paths) {
    if (!field.in_item && !field.is_pattern) {
      paths.push_back(field.path);
    }
  }
  return paths;
}

std::string full_text(const Version& version) {
  const auto text = version.text();
  return version.series(std::max<std::size_t>(version.precision(), 3)).text() +
         text.substr(std::min(text.find('-'), text.size()));
}

}  // namespace belay::guard
