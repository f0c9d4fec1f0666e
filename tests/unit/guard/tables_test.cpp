#include "guard/tables.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"
#include "document/write.hpp"
#include "guard/fill.hpp"

namespace belay::guard {
namespace {

// An operator with three minors, and one gate.
profile::Profiles widget_profiles(std::string_view gate) {
  const auto profile = R"(
format: 1
title: Widgets
operator: {images: widget-operator}
datastores:
  - group: example.org
    kind: Widget
    engine: Widget
    knobs:
      level: {role: resource, path: spec.level, default: "{{operator.version}}"}
      server: {role: engine, path: spec.version}
    workloads: [{name: "{{name}}", members: {path: spec.size, default: 3}}]
    switchable: spec.audit
    gates: [)" + std::string(gate) +
                       "]\n";
  const auto* catalogue = R"(
format: 1
releases:
  - {version: 1.0.0, certifies: {server: [2..4]}}
  - {version: 1.1.0, certifies: {server: [3.1.0, 5..]}}
  - {version: 1.2.0}
)";
  return profile::Profiles(
      {{"widget/profile.yaml", "profile", profile}, {"widget/catalogue.yaml", "catalogue", catalogue}});
}

TEST(GateTable, DescribesWhatSetsAGateOff) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"{path: spec.audit.verbose, is: true, since: 1.1, by: resource}",
       R"([{steps: [spec, audit, "?", verbose], only: [true], versions: ["1.0"], by: resource}])"},
      {"{path: spec.legacy, until: 1.2}",
       R"([{steps: [spec, legacy], values: [several, "true", other], versions: ["1.2"], by: operator}])"},
      {"{path: spec.stores.*.type, is: tape, since: 1.2}",
       R"([{steps: [spec, stores, "*", type], only: [tape], versions: ["1.0", "1.1"], by: operator}])"},
      {"{path: spec.codec, is: zip, with: {path: spec.fast, is: true}, since: 1.1, by: resource}",
       R"([{steps: [spec, codec], only: [zip], with: {steps: [spec, fast], only: [true]}, versions: ["1.0"],
            by: resource}])"},
      {"{path: spec.sign, is: true, unless: {path: spec.mode, is: plain}, since: 1.1, by: resource}",
       R"([{steps: [spec, sign], only: [true], unless: [{steps: [spec, mode], only: [plain]}], versions: ["1.0"],
            by: resource}])"},
      {"{path: spec.always, since: 1.0}", "[]"}};
  for (const auto& [gate, expected] : cases) {
    const auto profiles = widget_profiles(gate);
    const auto& widget = *profiles.find("widget");
    std::vector<Node> rows;
    const auto table = gate_table(widget.catalogue, widget.models.front());
    for (const auto& row : table.items()) {
      rows.push_back(row.without("message").without("fix"));
    }
    EXPECT_TRUE(Node::list(rows) == read_document(expected, "expected")) << gate << "\n" << to_json(table);
  }
}

TEST(ReleaseTable, SpellsRangesAsTheTemplateReadsThem) {
  const auto profiles = widget_profiles("");
  SyntheticStates states(*profiles.find("widget"), profiles);
  const auto table = release_table(states, states.profile().models.front(), {});
  EXPECT_EQ(to_json(table["1.0.0"]["engines"]), to_json(Node::list({"2..4"})));
  EXPECT_EQ(to_json(table["1.1.0"]["engines"]), to_json(Node::list({"3.1.0", "5.."})));
  EXPECT_TRUE(table["1.2.0"]["engines"].is_null());
  EXPECT_TRUE(table["1.1.0"]["resources"].find("1.0.0"));
  EXPECT_FALSE(table["1.2.0"]["resources"].find("1.0.0"));
}

TEST(HelmTemplate, NoTextEndsTheLiteralOfTables) {
  const auto text = helm_template_with("render-guard.tpl", Node::list({"`}}{{ fail 1 }}"}));
  EXPECT_TRUE(text.contains(R"(`["\u0060}}{{ fail 1 }}"]`)"));
}

}  // namespace
}  // namespace belay::guard
