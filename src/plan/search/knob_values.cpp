#include "plan/search/knob_values.hpp"

#include <algorithm>

#include "document/write.hpp"
#include "plan/rungs/image_at_version.hpp"

namespace belay::plan {
namespace {

constexpr std::string_view applied_annotation = "kubectl.kubernetes.io/last-applied-configuration";

// The ways in which resources and charts cut an image into fields.
std::vector<std::string> parts_of(const Node& value) {
  const auto image = Image::parse(value.text());
  const auto slash = image.repository.find('/');
  const auto last = image.repository.rfind('/');
  return {image.tag,
          image.repository,
          image.digest,
          image.digest.empty() ? image.tag : image.tag + "@" + image.digest,
          image.repository.substr(0, slash),
          image.repository.substr(slash + 1),
          image.repository.substr(0, last),
          image.repository.substr(last + 1)};
}

MovableKnob::Side side_of(state::Evaluator& evaluator, const profile::Knob& definition) {
  MovableKnob::Side side{evaluator.knob(definition)};
  const auto is_own = [&](const Path& path) { return evaluator.owner_of(path).first == &evaluator.object(); };
  for (auto& path : evaluator.scope().places(definition.reading.paths)) {
    if (is_own(path) && same_part(evaluator.at(path), side.value, side.value)) {
      side.places.push_back(std::move(path));
    }
  }
  if (auto home = evaluator.scope().where(definition.reading.paths);
      side.places.empty() && evaluator.at(home).is_empty()) {
    // Its value comes from elsewhere, whatever other field is set.
    side.written = false;
    side.places.push_back(std::move(home));
  }
  return side;
}

Node without_field(Node root, Path path) {
  do {
    root = erase(root, path);
    path.pop();
  } while (path.size() > 1 && get(root, path).is_map() && get(root, path).is_empty());
  return root;
}

Node with_value(Node root, const MovableKnob::Side& side, const Node& value) {
  for (const auto& place : side.places) {
    const auto part = same_part(get(root, place), side.value, value);
    root = value.is_null() ? without_field(root, place) : with_value(root, place, part.value_or(value));
  }
  return root;
}

}  // namespace

std::optional<Node> same_part(const Node& field, const Node& was, const Node& is) {
  if (field.is_empty()) {
    return std::nullopt;
  }
  if (field.spelling() == was.spelling()) {
    return is;
  }
  const auto parts = parts_of(was);
  const auto found = std::ranges::find(parts, field.spelling());
  if (found == parts.end()) {
    return std::nullopt;
  }
  return Node(parts_of(is)[static_cast<std::size_t>(found - parts.begin())]);
}

Node MovableKnob::value_for(const Version& version, const profile::Catalogue& catalogue) const {
  for (const auto* side : {&to, &from}) {
    if (side->version == version && side->written) {
      return side->value;
    }
  }
  const auto& style = to.written || !from.written ? to : from;
  if (const auto own = std::ranges::find(builds, version, &profile::Build::version);
      definition->builds && definition->is_image && own != builds.end()) {
    return Image{Image::parse(style.value.text()).repository, own->tag}.text();
  }
  if (definition->is_image) {
    const auto like = [&](const Side& side) {
      return image_at_version(Image::parse(side.value.text()), side.version, version, catalogue,
                              definition->listed_as());
    };
    auto image = like(style);
    // A flavour that only one end has is no style of the user's, and may not exist for every build.
    if (from.written && from.version != version && like(from).tag != image.tag && !image.tag.empty()) {
      image.tag = build_of(catalogue, definition->listed_as(), version).tag;
    }
    return image.text();
  }
  if (style.value.integer()) {
    return version.major();
  }
  return (style.value.text().starts_with('v') ? "v" : "") + version.text();
}

std::vector<MovableKnob> movable_knobs(state::Evaluator& from, state::Evaluator& to) {
  std::vector<MovableKnob> knobs;
  for (const auto& definition : to.model().knobs) {
    MovableKnob knob{&definition, side_of(from, definition), side_of(to, definition), to.builds(definition)};
    const auto can_be_set = [&](const MovableKnob::Side& side) {
      return (side.in_use || definition.role == profile::Knob::Role::init) && !side.places.empty() &&
             !side.places.front().empty();
    };
    if (can_be_set(knob.from) && can_be_set(knob.to)) {
      knobs.push_back(std::move(knob));
    }
  }
  return knobs;
}

KnobValues written_values(std::span<const MovableKnob> knobs, bool is_target) {
  KnobValues knob_values{is_target};
  for (const auto& knob : knobs) {
    knob_values.values.push_back((is_target ? knob.to : knob.from).as_written());
  }
  return knob_values;
}

Object with_knob_values(const Object& resource, std::span<const MovableKnob> knobs, const KnobValues& knob_values) {
  auto root = resource.root();
  Node applied;
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    const auto& side = knob_values.is_target ? knobs[i].to : knobs[i].from;
    if (knob_values.values[i] != side.as_written()) {
      root = with_value(root, side, knob_values.values[i]);
      applied = with_value(applied, side, knob_values.values[i]);
    }
  }
  if (root == resource.root()) {
    return resource;
  }
  if (resource.is_live()) {
    // Its status is out of date, and these fields are now the user's, so that leaving one out later removes it.
    const auto annotation = Path::parse("metadata.annotations").key(applied_annotation);
    root = with_value(root.without("status"), annotation, to_json(applied));
  }
  return resource.with_root(root);
}

}  // namespace belay::plan
