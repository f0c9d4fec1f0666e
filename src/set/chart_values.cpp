#include "set/chart_values.hpp"

#include <fmt/core.h>

#include "document/diff.hpp"
#include "document/write.hpp"
#include "helm/values.hpp"
#include "plan/charts/pins.hpp"

namespace belay::set {
namespace {

class ChartWithValues final : public helm::Chart {
public:
  ChartWithValues(std::shared_ptr<const helm::Chart> base, Node more)
      : base_(std::move(base)), more_(std::move(more)) {}

  std::string reference() const override { return base_->reference(); }
  std::string name() const override { return base_->name(); }
  std::string version() const override { return base_->version(); }
  std::string local_path() const override { return base_->local_path(); }
  std::string release() const override { return base_->release(); }
  std::string ns() const override { return base_->ns(); }
  std::optional<helm::ValuesField> values_field() const override { return base_->values_field(); }
  std::vector<helm::Subchart> subcharts() const override { return base_->subcharts(); }
  Node given_values() const override { return helm::merge_values(base_->given_values(), more_); }
  Node all_values() const override { return helm::merge_values(base_->all_values(), more_); }
  std::vector<std::string> integer_assignments(const Node& overrides) const override {
    return base_->integer_assignments(helm::merge_values(more_, overrides));
  }
  Manifests render(const Node& overrides) const override {
    return base_->render(overrides.is_null() ? more_ : helm::merge_values(more_, overrides));
  }
  std::vector<Path> trace(const ObjectId& object, const Path& field) const override {
    return base_->trace(object, field);
  }

private:
  std::shared_ptr<const helm::Chart> base_;
  Node more_;
};

// The first edited field that the render does not have.
std::optional<Path> first_missed(const state::State& now, const state::State& wanted, const state::State& rendered) {
  for (const auto& object : wanted.inventory().objects()) {
    const auto& before = (*now.inventory().find(object.id()))["spec"];
    const auto& after = (*rendered.inventory().find(object.id()))["spec"];
    const auto* running = wanted.as_operator(&object);
    // An operator's chart has its own ways to repeat the version.
    const auto fields = running ? std::vector{running->image_path().after(1)} : differences(before, object["spec"]);
    for (const auto& field : fields) {
      const auto& got = get(after, field);
      const auto& asked = get(object["spec"], field);
      if (got != asked && (got.spelling().empty() || got.spelling() != asked.spelling())) {
        return Path().key("spec") / field;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

ChangedValues as_chart_values(const source::Source& source, const state::State& now, const plan::SharedState& wanted) {
  ChangedValues changed{wanted};
  for (const auto& chart : source.charts) {
    const auto values = plan::pins_for(planfile::plan_inputs_of({chart}).own, Inventory(chart->render({})), *wanted,
                                       plan::Pinning::all);
    const auto& pair = changed.charts.emplace_back(std::make_shared<const ChartWithValues>(chart, values), chart);
    changed.state = plan::with_objects(*changed.state, pair.own->render({}).objects);
    if (!values.is_empty()) {
      changed.notes.push_back(fmt::format("Add to your values for {}: {}", chart->name(), to_json(values)));
    }
  }
  if (const auto field = first_missed(now, *wanted, *changed.state)) {
    return {.state = wanted,
            .notes = {fmt::format("No value of the chart was found that sets {}, so the rungs are manifests. Make the "
                                  "same change in your values, or the next Helm upgrade undoes it.",
                                  field->text())}};
  }
  return changed;
}

}  // namespace belay::set
