#include <gtest/gtest.h>

#include "base/text.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "migrate/loss.hpp"
#include "migrate/ownership.hpp"

namespace belay::migrate {
namespace {

Node yaml(std::string_view text) { return read_document(text, "test"); }

// v1beta1 was stored, v1 is, and v2 is served beside them.
MigratedCrd subject(std::string_view old_spec, std::string_view new_spec) {
  constexpr std::string_view text = R"(
metadata: {name: widgets.example.com}
status: {storedVersions: [v1beta1, v1], conditions: [{type: Established, status: "True"}]}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  versions:
    - {name: v1beta1, served: true, schema: {openAPIV3Schema: {properties: {spec: OLD}}}}
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {properties: {spec: NEW}}}}
    - {name: v2, served: true}
)";
  return MigratedCrd(Object(yaml(replace_all(replace_all(text, "OLD", old_spec), "NEW", new_spec))));
}

std::string texts(const std::vector<Path>& paths) {
  std::string all;
  for (const Path& path : paths) {
    all += path.text() + " ";
  }
  return std::string(trim(all));
}

TEST(Loss, NamesWhatTheNewSchemaLacks) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"{properties: {a: {}}}", "{properties: {a: {}, b: {}}}", ""},
      {"{properties: {a: {}, b: {}}}", "{properties: {a: {}}}", "spec.b"},
      {"{properties: {a: {}}}", "{x-kubernetes-preserve-unknown-fields: true}", ""},
      {"{x-kubernetes-preserve-unknown-fields: true}", "{properties: {a: {}}}", "spec.*"},
      {"{x-kubernetes-preserve-unknown-fields: true}",
       "{x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: object}}}", "spec.*"},
      {"{items: {properties: {a: {}}}}", "{items: {properties: {b: {}}}}", "spec[].a"},
      {"{additionalProperties: {properties: {a: {}}}}", "{additionalProperties: {type: object}}", "spec.*.a"},
  };
  for (const auto& [from, to, lacking] : cases) {
    EXPECT_EQ(texts(fields_lacking(subject(from, to).crd, "v1beta1", "v1")), lacking) << from << " to " << to;
  }
}

TEST(Loss, NamesWhatARewriteDropped) {
  const Node before = yaml("{metadata: {a: 1}, spec: {kept: 1, gone: x, zero: 0, list: [{a: 1}, 2]}}");
  const Node after = yaml("{spec: {kept: 2, list: [{}]}}");
  EXPECT_EQ(texts(fields_lost(before, after, {})), "spec.gone spec.zero spec.list[0].a spec.list[1]");
  EXPECT_EQ(texts(fields_lost(before, after, {.skips_zeros = true})), "spec.gone spec.list[0].a spec.list[1]");
}

TEST(Loss, CountsAChangedValueButNotARespelledOne) {
  const Node before = yaml("{spec: {size: 1024Mi, cpu: 2, every: 1h, ratio: 1.5, paused: false, names: [a, b]}}");
  const Node after =
      yaml("{spec: {size: 1Gi, cpu: '2', every: 1h0m0s, ratio: 1, paused: true, names: [a, c], new: 1}}");
  EXPECT_EQ(texts(fields_lost(before, after, {.counts_changes = true})), "spec.ratio spec.paused spec.names[1]");
  EXPECT_EQ(texts(fields_lost(before, after, {})), "");
}

TEST(Ownership, IsRelabelledMergedAndCutToTheSchema) {
  const MigratedCrd widgets = subject("{}", "{properties: {a: {properties: {x: {}}}}}");
  const std::vector<std::array<std::string_view, 2>> cases{
      {"[{apiVersion: example.com/v1}, {apiVersion: example.com/v2}]", "null"},
      {"[{apiVersion: example.com/v1beta1, fieldsV1: {'f:spec': {'f:a': {}, 'f:b': {}}, 'f:metadata': {'f:labels': "
       "{}}}}]",
       "[{apiVersion: example.com/v1, fieldsV1: {'f:spec': {'f:a': {}}, 'f:metadata': {'f:labels': {}}}}]"},
      {"[{apiVersion: example.com/v0, fieldsV1: {'f:spec': {'f:a': {}}}},"
       " {apiVersion: example.com/v1, fieldsV1: {'f:spec': {'f:a': {'f:x': {}}}}}]",
       "[{apiVersion: example.com/v1, fieldsV1: {'f:spec': {'f:a': {'.': {}, 'f:x': {}}}}}]"},
      {"[{apiVersion: example.com/v1beta1, fieldsV1: {'f:spec': {'f:b': {}}}}]",
       "[{apiVersion: example.com/v1, fieldsV1: {'f:metadata': {'f:name': {}}}}]"},
  };
  for (const auto& [before, after] : cases) {
    const Node repaired = repair_ownership(widgets, yaml(before)).value_or(Repair{}).managed_fields;
    EXPECT_TRUE(repaired == yaml(after)) << before << " became " << to_json(repaired);
  }
}

}  // namespace
}  // namespace belay::migrate
