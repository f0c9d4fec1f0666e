#include <algorithm>

#include "base/text.hpp"
#include "guard/tables.hpp"
#include "judge/judge.hpp"
#include "judge/versions.hpp"
#include "rules/rule_table.hpp"

namespace belay::guard {
namespace {

// `LOWEST..HIGHEST`, either of which may be empty, or one version.
std::string range_for_template(const profile::VersionRange& range) {
  const auto text = [](const std::optional<Version>& end) { return end ? end->text() : ""; };
  return range.lowest && range.lowest == range.highest ? text(range.lowest)
                                                       : text(range.lowest) + ".." + text(range.highest);
}

// A resource that has the version in its engine's own knob, and in the one that a template reads for it.
Node with_engine(const profile::DatastoreProfile& model, const profile::Knob* readable, const Version& version) {
  return with_knob(with_knob({}, model.knob(profile::Knob::Role::engine), version), readable, version);
}

// One operator release, asked what it may run.
struct ReleaseProbe {
  SyntheticStates& states;
  const profile::DatastoreProfile& model;
  const profile::CatalogueRelease& release;
  const Options& options;

  Node resources() const {
    auto table = Node::map();
    const auto* knob = model.knob(profile::Knob::Role::resource);
    for (const auto& other : states.catalogue().releases()) {
      const auto fields = with_knob({}, knob, other.version);
      if (knob ? passes(fields) : &other == &release) {
        table = table.with(full_text(other.version), init_images(fields));
      }
    }
    return table;
  }

  // Null if it takes any.
  Node engines(const profile::Knob* knob) const {
    if (!knob || !release.certified.contains(knob->name())) {
      return {};
    }
    std::vector<Node> ranges;
    for (const auto& range : release.certified_for(knob->name())) {
      const auto& end = range.lowest ? range.lowest : range.highest;
      if (!end || passes(with_engine(model, knob, *end))) {
        ranges.emplace_back(range_for_template(range));
      }
    }
    return Node::list(std::move(ranges));
  }

  bool passes(const Node& fields) const {
    judge::UnplacedFindings unplaced;
    states.evaluate(model, fields, release.version,
                    [&](state::Evaluator& evaluator) { judge::check_knobs(evaluator, options, unplaced); });
    return std::ranges::none_of(unplaced, &judge::UnplacedFinding::is_above_advice);
  }

  Node init_images(const Node& fields) const {
    const auto* knob = model.knob(profile::Knob::Role::init);
    if (!knob) {
      return Node::map();
    }
    std::vector<Node> minors;
    for (const auto& minor : states.catalogue().minors()) {
      if (passes(with_knob(fields, knob, minor))) {
        minors.emplace_back(minor.text());
      }
    }
    return Node::map({{"init", Node::list(std::move(minors))}, {"derived", derived_image(*knob, fields)}});
  }

  // In terms of the operator's own image: all of it, its repository, or what stands before its first colon.
  std::string derived_image(const profile::Knob& knob, const Node& fields) const {
    std::string form;
    states.evaluate(model, fields, release.version, [&](state::Evaluator& evaluator) {
      const auto& own = evaluator.run_by()->image;
      form = replace_all(evaluator.knob(knob).value.text(), own.text(), "{image}");
      form = replace_all(form, own.repository, "{repository}");
      form = replace_all(form, split(own.repository, ':').front(), "{head}");
    });
    return form;
  }
};

}  // namespace

Node spelling_table(const profile::Catalogue& catalogue, std::string_view knob) {
  auto tags = Node::map();
  auto digests = Node::map();
  for (const auto& build : catalogue.builds(knob)) {
    if (Version::parse(build.tag) != build.version) {
      tags = tags.with(build.tag, build.version.text());
    }
    for (const auto& digest : build.digests) {
      digests = digests.with(digest, full_text(build.version));
    }
  }
  return Node::map({{"tags", tags}, {"digests", digests}});
}

const profile::Knob* readable_engine_knob(SyntheticStates& states, const profile::DatastoreProfile& model) {
  const auto& catalogue = states.catalogue();
  const auto* engine = model.knob(profile::Knob::Role::engine);
  if (!engine || !catalogue.lists(engine->name())) {
    return nullptr;
  }
  const auto& newest = catalogue.releases().back();
  const auto certified = newest.certified_for(engine->name());
  if (!engine->version || certified.empty() || !certified.back().lowest) {
    return engine;
  }
  const auto& sample = *certified.back().lowest;
  for (const auto& knob : model.knobs) {
    std::optional<Version> read;
    states.evaluate(model, with_engine(model, &knob, sample), newest.version,
                    [&](state::Evaluator& evaluator) { read = evaluator.knob(*engine).version; });
    if (read && read->is_in(sample) && catalogue.lists(knob.name())) {
      return &knob;
    }
  }
  return nullptr;
}

Node operator_table(SyntheticStates& states, const Options& options) {
  std::vector<Node> releases;
  auto refused = Node::map();
  for (const auto& release : states.catalogue().releases()) {
    const auto name = full_text(release.version);
    releases.emplace_back(name);
    const auto& state = states.with_operator(release.version);
    auto findings = judge::check(state, options).findings;
    // A render cannot tell an install from an upgrade, and what an upgrade to such a release restarts is not known.
    judge::UnplacedFindings unreviewed;
    judge::check_release_reviewed(state.operators().front(), unreviewed);
    for (const auto& each : unreviewed) {
      findings.push_back({.rule = each.rule, .message = each.message, .fix = each.fix});
    }
    for (const auto& finding : findings) {
      if (finding.counts() && has_trait(finding.rule, RuleTrait::about_versions)) {
        const auto why = Node::map({{"rule", finding.rule}, {"message", finding.message}, {"fix", finding.fix}});
        refused = refused.with(name, refused[name].with_item(refused[name].items().size(), why));
      }
    }
  }
  return spelling_table(states.catalogue(), profile::Catalogue::operator_knob)
      .with("releases", Node::list(std::move(releases)))
      .with("refused", refused);
}

Node release_table(SyntheticStates& states, const profile::DatastoreProfile& model, const Options& options) {
  auto table = Node::map();
  const auto* engine = readable_engine_knob(states, model);
  for (const auto& release : states.catalogue().releases()) {
    const ReleaseProbe probe{states, model, release, options};
    table = table.with(full_text(release.version),
                       Node::map({{"resources", probe.resources()}, {"engines", probe.engines(engine)}}));
  }
  return table;
}

}  // namespace belay::guard
