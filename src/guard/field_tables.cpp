#include <algorithm>

#include "base/lists.hpp"
#include "guard/tables.hpp"
#include "state/images.hpp"

namespace belay::guard {
namespace {

// A test as `belay.v1.match` in templates/render-guard.tpl reads it.
Node field_condition(const profile::FieldTest& test) {
  using Counts = profile::FieldTest::Counts;
  const auto condition = Node::map({{"steps", steps_to(test.path, test.switches)}});
  if (!test.only.empty()) {
    return condition.with("only", Node::list(test.only));
  }
  std::vector<Node> classes{"several"};
  if (test.counts != Counts::several) {
    append(classes, {"true", "other"});
  }
  if (test.counts == Counts::present) {
    append(classes, {"false", "empty"});
  }
  const auto by_class = condition.with("values", Node::list(std::move(classes)));
  return test.except.empty() ? by_class : by_class.with("except", Node::list(test.except));
}

// The releases at which a gate is shut. A minor stands for its releases if the gate is shut at all of them.
Node shut_versions(const profile::Catalogue& catalogue, const profile::Gate& gate) {
  std::vector<Node> names;
  for (const auto& release : catalogue.releases()) {
    const auto minor = release.version.series();
    const bool is_partly_open = std::ranges::any_of(catalogue.releases(), [&](const profile::CatalogueRelease& other) {
      return other.version.series() == minor && !gate.is_shut_at(other.version);
    });
    if (gate.is_shut_at(release.version)) {
      add_once(names, is_partly_open ? full_text(release.version) : minor.text());
    }
  }
  return Node::list(std::move(names));
}

// Where a profile reads images in the resource itself, as patterns from its top.
std::vector<Path> image_fields(const profile::DatastoreProfile& model) {
  std::vector<Path> fields;
  const auto add = [&](const profile::ValueSpec& image, std::span<const profile::FieldPath> items) {
    for (const auto& field : image.paths) {
      if (field.in_item) {
        append(fields, mapped(items, [&](const profile::FieldPath& item) { return item.path / field.path; }));
      } else {
        fields.push_back(field.path);
      }
    }
  };
  for (const auto& knob : model.knobs) {
    add(knob.reading, {});
  }
  for (const auto& image : model.images) {
    add(image, {});
  }
  for (const auto& workload : model.workloads) {
    for (const auto& image : workload.images) {
      add(image, workload.block.each);
    }
  }
  std::erase_if(fields, [](const Path& field) {
    return field.size() < 2 || (field.steps()[0].key != "spec" && field.steps()[0].key != "metadata");
  });
  return fields;
}

// Whether the judge finds an image in a resource that sets only this field and these switches.
bool is_pulled(SyntheticStates& states, const profile::DatastoreProfile& model, const Path& field,
               const std::vector<std::size_t>& switches) {
  const std::string sample = "probe.invalid/image:1";
  Node resource;
  Path place;
  for (const auto& step : field.steps()) {
    if (contains(switches, place.size())) {
      resource = with_value(resource, place.key("enabled"), true);
    }
    if (step.kind == Path::Step::Kind::key || step.kind == Path::Step::Kind::any_key) {
      place = place.key(step.key.empty() ? "x" : step.key);
    } else {
      place = place.index(0);
    }
  }
  std::vector<state::ImageUse> uses;
  states.evaluate(
      model, with_value(resource, place, sample), states.catalogue().releases().back().version,
      [&](state::Evaluator& evaluator) { uses = state::images_of(evaluator, state::workloads_of(evaluator)); });
  return contains(uses, sample, &state::ImageUse::image);
}

}  // namespace

Node steps_to(const Path& path, const std::vector<std::size_t>& switches) {
  std::vector<Node> steps;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (contains(switches, i)) {
      steps.emplace_back("?");
    }
    const auto& step = path.steps()[i];
    steps.emplace_back(step.kind == Path::Step::Kind::key ? step.key : "*");
  }
  return Node::list(std::move(steps));
}

Node gate_table(const profile::Catalogue& catalogue, const profile::DatastoreProfile& model) {
  std::vector<Node> rows;
  for (const auto& gate : model.gates) {
    auto row = field_condition(gate.field);
    if (gate.with) {
      row = row.with("with", field_condition(*gate.with));
    }
    if (gate.unless) {
      row = row.with("unless", Node::list({field_condition(*gate.unless)}));
    }
    if (const auto versions = shut_versions(catalogue, gate); !versions.is_empty()) {
      rows.push_back(row.with("versions", versions)
                         .with("by", gate.by_resource ? "resource" : "operator")
                         .with("message", gate.message)
                         .with("fix", gate.fix));
    }
  }
  return Node::list(std::move(rows));
}

Node image_table(SyntheticStates& states, const profile::DatastoreProfile& model) {
  std::vector<Node> places;
  for (const auto& field : image_fields(model)) {
    // Switch on every section on the way, then keep the switches without which the image is not pulled.
    std::vector<std::size_t> all;
    for (std::size_t length = 2; length < field.size(); ++length) {
      if (field.steps()[length].kind == Path::Step::Kind::key) {
        all.push_back(length);
      }
    }
    if (!is_pulled(states, model, field, all)) {
      continue;
    }
    auto needed = all;
    for (const auto length : all) {
      std::erase(needed, length);
      if (!is_pulled(states, model, field, needed)) {
        needed.push_back(length);
      }
    }
    add_once(places, steps_to(field, needed));
  }
  return Node::list(std::move(places));
}

}  // namespace belay::guard
