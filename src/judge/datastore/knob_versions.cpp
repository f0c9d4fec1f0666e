#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/versions.hpp"

namespace belay::judge {
namespace {

// One knob of one datastore, with what it is judged against.
class KnobCheck {
public:
  KnobCheck(state::Evaluator& evaluator, const profile::Knob& knob, const Options& options, UnplacedFindings& findings)
      : evaluator_(evaluator),
        knob_(knob),
        value_(evaluator.knob(knob)),
        catalogue_(evaluator.profile().catalogue),
        max_lag_(static_cast<std::size_t>(std::max(options.max_lag, 0))),
        findings_(findings) {}

  void check_state() {
    if (!value_.in_use) {
      return;
    }
    if (value_.assumed) {
      add("default-assumed",
          fmt::format("{} is not set, so the operator wrote its default once; it is taken to be {}", knob_.name(),
                      value_.value.spelling()),
          fmt::format("Write it out, or pass --fact {}=VALUE", knob_.name()));
    }
    if (value_.value.kind() == Node::Kind::real) {
      add("spec-rejected",
          fmt::format("{}: {} has no quotes, so YAML reads it as the number {}, and the field takes text", knob_.name(),
                      value_.value.spelling(), *value_.value.number()),
          fmt::format("Quote it, and write the whole version: \"{}.0\"", value_.value.spelling()), value_.value);
    } else if (!value_.version) {
      check_unreadable();
    } else {
      check_digest();
      check_version();
    }
  }

  void check_step() {
    const auto& before = evaluator_.earlier()->knob(knob_);
    if (!before.in_use || !value_.in_use || before.value == value_.value || is_auxiliary()) {
      return;
    }
    const auto values = Node::list({before.value, value_.value});
    if (!before.version || !value_.version) {
      if (build_of(before.value) != build_of(value_.value) && (value_.version || !is_catalogued())) {
        add("version-unknown",
            fmt::format("{} moves from {} to {}, and the step cannot be judged without both versions", knob_.name(),
                        before.value.spelling(), value_.value.spelling()),
            "First pin the version that runs now", values);
      }
    } else if (knob_.role == profile::Knob::Role::resource) {
      check_resource_step(*before.version, values);
    }
  }

private:
  bool is_auxiliary() const {
    return knob_.role == profile::Knob::Role::agent || knob_.role == profile::Knob::Role::init;
  }
  bool is_catalogued() const { return knob_.role != profile::Knob::Role::engine || catalogue_.lists(knob_.name()); }
  std::string named() const { return fmt::format("{} {}", knob_.name(), value_.version->text()); }

  std::string build_of(const Node& value) const {
    const auto image = Image::parse(value.text());
    return knob_.is_image ? image.tag + image.digest : value.spelling();
  }

  std::optional<Version> operator_version() const {
    return evaluator_.run_by() ? evaluator_.run_by()->version : std::nullopt;
  }

  std::optional<Version> resource_version() const {
    const auto* knob = evaluator_.model().knob(profile::Knob::Role::resource);
    return knob ? evaluator_.knob(*knob).version : std::nullopt;
  }

  UnplacedFinding& add(std::string rule, std::string message, std::string fix, const Node& values = {}) {
    const auto& model = evaluator_.profile().operator_model;
    findings_.push_back({.rule = std::move(rule),

                         .path = evaluator_.scope().where(knob_.reading.paths),
                         .values = values.is_null() ? build_of(value_.value) : values,
                         .message = std::move(message),
                         .fix = std::move(fix),
                         .source = knob_.source.empty() && model ? model->source : knob_.source});
    return findings_.back();
  }

  void check_unreadable() {
    if (knob_.role == profile::Knob::Role::agent || (knob_.role == profile::Knob::Role::init && !value_.written)) {
      return;
    }
    add(is_catalogued() ? "version-unknown" : "check-skipped",
        fmt::format("'{}' does not tell the version of {}", value_.value.spelling(), knob_.name()),
        knob_.is_image ? "Give the image a version tag; a digest may follow it" : "Write the version in full");
  }

  void check_digest() {
    if (!knob_.is_image || !value_.value.text().contains('@')) {
      return;
    }
    const auto* pinned = catalogue_.build_with_digest(knob_.listed_as(), Image::parse(value_.value.text()).digest);
    if (pinned && pinned->version != *value_.version) {
      add("digest-mismatch",
          fmt::format("The tag says {}, but the digest, which decides, is that of {}", named(), pinned->version.text()),
          "Move the digest with the tag");
    }
  }

  void check_version() {
    switch (knob_.role) {
      case profile::Knob::Role::resource:
        check_resource();
        break;
      case profile::Knob::Role::init:
        check_init();
        break;
      case profile::Knob::Role::engine:
        check_engine();
        break;
      case profile::Knob::Role::agent:
        check_agent();
        break;
    }
  }

  void add_unlisted() {
    add("version-unknown", fmt::format("No release in the catalogue lists {}", named()),
        "Use a listed version, or add this one to the catalogue and pass --profiles");
  }

  void check_resource() {
    if (catalogue_.release(*value_.version) == nullptr && !catalogue_.releases().empty()) {
      add_unlisted();
    }
    const auto running = operator_version();
    if (!running) {
      return;
    }
    const auto values = Node::list({running->series().text(), value_.version->series().text()});
    if (running->series() < value_.version->series()) {
      add("version-skew",
          fmt::format("{} is ahead of operator {}, which accepts it and runs its own older logic", named(),
                      running->text()),
          fmt::format("Move the operator first, or set {} to {}", knob_.name(), running->text()), values);
    } else if (const auto lag = catalogue_.minors_between(*value_.version, *running).size(); lag > max_lag_) {
      add("version-skew",
          fmt::format("{} trails operator {} by {}; at most {} is allowed", named(), running->text(),
                      count_of(lag, "minor"), max_lag_),
          fmt::format("Raise {} before the operator moves on; belay plan lists the steps", knob_.name()), values)
          .degree = lag;
    }
  }

  void check_resource_step(const Version& before, const Node& values) {
    const auto step = fmt::format("{} {} → {}", knob_.name(), before.text(), value_.version->text());
    const auto minors = catalogue_.minors_between(before, *value_.version);
    const auto& model = evaluator_.profile().operator_model;
    // Coming back to the minor of an operator that stays mends a skew, and undoes nothing that the operator did.
    const auto running = operator_version();
    const auto* earlier = evaluator_.earlier()->run_by();
    const bool fixes_skew =
        running && running->series() == value_.version->series() && earlier != nullptr && earlier->version == running;
    if (value_.version->series() < before.series() && !fixes_skew) {
      add("version-downgrade", step + " is a downgrade, for which the vendor has no procedure",
          fmt::format("Keep {} at {} or newer", knob_.name(), before.series().text()), values);
    } else if (model && model->one_minor_at_a_time && minors.size() > std::max<std::size_t>(max_lag_, 1)) {
      add("version-skip",
          fmt::format("{} skips {}{}", step, minors.front().text(),
                      minors.size() > 2 ? " to " + minors[minors.size() - 2].text() : ""),
          fmt::format("Go to {} first; belay plan lists all the steps", minors.front().text()), values);
    }
  }

  // The releases that may be running: the operator's, or without one in the source, any that the resource allows.
  std::vector<const profile::CatalogueRelease*> possible_releases() const {
    std::vector<const profile::CatalogueRelease*> possible;
    if (const auto* running = evaluator_.run_by()) {
      possible.assign(running->release ? 1 : 0, running->release);
    } else if (const auto resource = resource_version()) {
      for (const auto& release : catalogue_.releases()) {
        if (resource->series() <= release.version &&
            catalogue_.minors_between(*resource, release.version).size() <= max_lag_) {
          possible.push_back(&release);
        }
      }
    }
    return possible;
  }

  void check_init() {
    if (!value_.written) {
      return;
    }
    const auto minor = value_.version->series();
    const auto resource = resource_version();
    const auto running = operator_version();
    const bool matches =
        (resource && resource->series() == minor) || (running && running->series() == minor) ||
        (!running && std::ranges::any_of(possible_releases(), [&](const profile::CatalogueRelease* release) {
          return release->version.series() == minor;
        }));
    if (const auto& wanted = resource ? resource : running; wanted && !matches) {
      add("version-skew",
          fmt::format("The {} image is pinned at {}, which matches neither the operator nor the resource's version",
                      knob_.name(), value_.version->text()),
          fmt::format("Move it to {}", wanted->text()), Node::list({minor.text(), wanted->series().text()}));
    }
  }

  // The certified versions nearest to the one in use.
  std::string alternatives(const profile::CatalogueRelease& release) const {
    std::vector<std::string> all;
    std::vector<std::string> near;
    for (const auto& range : release.certified_for(knob_.name())) {
      all.push_back(range.text());
      if (range.lowest && range.lowest->major() == value_.version->major()) {
        near.push_back(range.text());
      }
    }
    return join(near.empty() ? all : near, ", ");
  }

  void check_engine() {
    if (!catalogue_.lists(knob_.name())) {
      return;
    }
    const auto possible = possible_releases();
    const auto certifies = [&](const profile::CatalogueRelease* release) {
      return release->certifies(knob_.name(), *value_.version) || !release->certified.contains(knob_.name());
    };
    if (const auto first = std::ranges::find_if(possible, certifies); first != possible.end()) {
      if (const auto resource = resource_version();
          evaluator_.run_by() == nullptr && resource->series() < (*first)->version.series()) {
        add("check-skipped", fmt::format("{} needs operator {} or newer", named(), (*first)->version.text()),
            "Make sure that it runs, or join its manifests to the source: A,B");
      }
      return;
    }
    if (!catalogue_.lists(knob_.name(), *value_.version)) {
      add_unlisted();
    } else if (!possible.empty()) {
      const auto release = possible.front()->version.text();
      add("engine-uncertified", fmt::format("operator {} does not certify {}", release, named()),
          fmt::format("With this operator use {}", alternatives(*possible.front())),
          Node::list({value_.version->text(), release}));
    }
  }

  // An agent follows the resource's version where there is one: it cannot move in the operator's rung.
  void check_agent() {
    const auto governing =
        evaluator_.model().knob(profile::Knob::Role::resource) ? resource_version() : operator_version();
    const auto* release = governing ? catalogue_.release(*governing) : nullptr;
    if (release && release->certified.contains(knob_.name()) && !release->certifies(knob_.name(), *value_.version)) {
      add("agent-uncertified", fmt::format("{} is not listed for release {}", named(), release->version.text()),
          fmt::format("Use {}", alternatives(*release)));
    }
  }

  state::Evaluator& evaluator_;
  const profile::Knob& knob_;
  const state::KnobValue& value_;
  const profile::Catalogue& catalogue_;
  std::size_t max_lag_;
  UnplacedFindings& findings_;
};

}  // namespace

void check_knobs(state::Evaluator& evaluator, const Options& options, UnplacedFindings& findings) {
  for (const auto& knob : evaluator.model().knobs) {
    KnobCheck(evaluator, knob, options, findings).check_state();
  }
}

void check_knob_steps(state::Evaluator& evaluator, const Options& options, UnplacedFindings& findings) {
  for (const auto& knob : evaluator.model().knobs) {
    KnobCheck(evaluator, knob, options, findings).check_step();
  }
}

}  // namespace belay::judge
