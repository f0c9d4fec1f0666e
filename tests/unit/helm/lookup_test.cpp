#include <gtest/gtest.h>

#include "helm/chart_files.hpp"

namespace belay::helm {
namespace {

TEST(ChartFiles, FindsALookupOnlyInATemplateAndItsHelpers) {
  const ChartFiles library{.files = {{"templates/_all.tpl", R"(
{{- define "lib.name" }}{{ include "lib.name" . }}{{ end }}
{{- define "lib.old" }}{{ (lookup "v1" "Secret" "a" "b").data }}{{ end }}
{{- define "lib.password" }}{{ include "lib.old" . }}{{ end }})"}},
                           .metadata = Node::map({{"name", "lib"}})};
  const ChartFiles chart{.files = {{"templates/ns.yaml", R"({{ lookup "v1" "Namespace" "" "a" }})"},
                                   {"templates/bare.yaml", R"(# no lookup here {{ include "lib.name" . }})"},
                                   {"templates/kept.yaml", R"({{ include "lib.password" . }})"}},
                         .bundled = {library}};
  EXPECT_TRUE(chart.calls_lookup("shop/templates/ns.yaml"));
  EXPECT_TRUE(chart.calls_lookup("shop/templates/kept.yaml"));
  EXPECT_TRUE(chart.calls_lookup("shop/charts/lib/templates/_all.tpl"));
  EXPECT_FALSE(chart.calls_lookup("shop/templates/bare.yaml"));
}

}  // namespace
}  // namespace belay::helm
