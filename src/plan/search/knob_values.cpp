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

MovableKnob::End end_of(state::Evaluator& subject, const profile::Knob& knob) {
  MovableKnob::End end{subject.knob(knob)};
  const auto is_own = [&](const Path& path) { return subject.owner_of(path).first == &subject.object(); };
  for (auto& path : subject.scope().places(knob.reading.paths)) {
    if (is_own(path) && same_part(subject.at(path), end.value, end.value)) {
      end.places.push_back(std::move(path));
    }
  }
  if (auto home = subject.scope().where(knob.reading.paths); end.places.empty() && subject.at(home).is_empty()) {
    // Its value comes from elsewhere, whatever other field is set.
    end.written = false;
    end.places.push_back(std::move(home));
  }
  return end;
}

Node without_field(Node root, Path path) {
  do {
    root = erase(root, path);
    path.pop();
  } while (path.size() > 1 && get(root, path).is_map() && get(root, path).is_empty());
  return root;
}

Node with_value(Node root, const MovableKnob::End& end, const Node& value) {
  for (const auto& place : end.places) {
    const auto part = same_part(get(root, place), end.value, value);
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
  for (const auto* end : {&to, &from}) {
    if (end->version == version && end->written) {
      return end->value;
    }
  }
  const auto& style = to.written || !from.written ? to : from;
  if (knob->is_image) {
    const auto listed_as = role() == profile::Knob::Role::init ? profile::Catalogue::operator_knob : knob->name();
    const auto like = [&](const End& end) {
      return image_at_version(Image::parse(end.value.text()), end.version, version, catalogue, listed_as);
    };
    auto image = like(style);
    // A flavour that only one end has is no style of the user's, and may not exist for every build.
    if (from.written && from.version != version && like(from).tag != image.tag && !image.tag.empty()) {
      image.tag = build_of(catalogue, listed_as, version).tag;
    }
    return image.text();
  }
  if (style.value.integer()) {
    return version.major();
  }
  return (style.value.text().starts_with('v') ? "v" : "") + version.text();
}

std::vector<MovableKnob> dials_of(state::Evaluator& from, state::Evaluator& to) {
  std::vector<MovableKnob> dials;
  for (const auto& knob : to.model().knobs) {
    MovableKnob dial{&knob, end_of(from, knob), end_of(to, knob)};
    const auto can_be_set = [&](const MovableKnob::End& end) {
      return (end.in_use || knob.role == profile::Knob::Role::init) && !end.places.empty() &&
             !end.places.front().empty();
    };
    if (can_be_set(dial.from) && can_be_set(dial.to)) {
      dials.push_back(std::move(dial));
    }
  }
  return dials;
}

KnobValues setting_of(std::span<const MovableKnob> dials, bool is_new) {
  KnobValues setting{is_new};
  for (const auto& dial : dials) {
    setting.values.push_back((is_new ? dial.to : dial.from).as_written());
  }
  return setting;
}

Object with_knob_values(const Object& resource, std::span<const MovableKnob> dials, const KnobValues& setting) {
  auto root = resource.root();
  Node applied;
  for (std::size_t i = 0; i < dials.size(); ++i) {
    const auto& end = setting.is_new ? dials[i].to : dials[i].from;
    if (setting.values[i] != end.as_written()) {
      root = with_value(root, end, setting.values[i]);
      applied = with_value(applied, end, setting.values[i]);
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
