#include "guard/tables.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"
#include "document/write.hpp"
#include "guard/fill.hpp"

namespace belay::guard {
namespace {

// An operator with three minors, and one rule.
profile::Profiles widget_profiles(std::string_view rule) {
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
    let: {isPlain: "spec.mode == 'plain'"}
    workloads: [{name: "{{name}}", members: {path: spec.size, default: 3}}]
    rules:
      - {rule: feature-gated, path: spec, message: M, fix: F, when: ")" +
                       std::string(rule) + "\"}\n";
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

TEST(GateTable, DescribesWhatSetsARuleOff) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"spec.audit.enabled && spec.audit.verbose == true && level.version.below('1.1')",
       R"([{steps: [spec, audit, "?", verbose], values: ["true"], versions: ["1.0"], by: resource}])"},
      {"spec.legacy == true && operator.version.atLeast('1.2')",
       R"([{steps: [spec, legacy], values: ["true"], versions: ["1.2"], by: operator}])"},
      {"spec.stores.values().exists(store, store.type == 'tape') && operator.version.below('1.2')",
       R"([{steps: [spec, stores, "*", type], only: [tape], versions: ["1.0", "1.1"], by: operator}])"},
      {"spec.fast == true && spec.codec == 'zip' && level.version.below('1.1')",
       R"([{steps: [spec, codec], only: [zip], with: {steps: [spec, fast], values: ["true"]}, versions: ["1.0"],
            by: resource}])"},
      {"spec.sign == true && !isPlain && level.version.below('1.1')",
       R"([{steps: [spec, sign], values: ["true"], unless: [{steps: [spec, mode], only: [plain]}], versions: ["1.0"],
            by: resource}])"},
      {"spec.never == true", "[]"}};
  for (const auto& [rule, expected] : cases) {
    const auto profiles = widget_profiles(rule);
    SyntheticStates prober(*profiles.find("widget"), profiles);
    std::vector<Node> gates;
    const auto table = gate_table(prober, prober.profile().models.front());
    for (const auto& gate : table.items()) {
      gates.push_back(gate.without("message").without("fix"));
    }
    EXPECT_TRUE(Node::list(gates) == read_document(expected, "expected")) << rule << "\n" << to_json(table);
  }
}

TEST(ReleaseTable, SpellsRangesAsTheTemplateReadsThem) {
  const auto profiles = widget_profiles("false");
  SyntheticStates prober(*profiles.find("widget"), profiles);
  const auto table = release_table(prober, prober.profile().models.front(), {});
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
