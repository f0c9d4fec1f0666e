#include "helm/cluster_reads.hpp"

#include <gtest/gtest.h>

namespace belay::helm {
namespace {

bool template_depends_on_lookup(const std::string& text) {
  return depends_on_lookup({.files = {{"templates/a.yaml", text}}}, "shop/templates/a.yaml");
}

TEST(ClusterReads, ALookupCountsUnlessItOnlyFillsInAPassword) {
  const std::string old = "{{- $old := lookup \"v1\" \"Secret\" .Release.Namespace \"a\" }}\n";
  EXPECT_FALSE(template_depends_on_lookup(old + "kind: Secret\n{{ if $old }}data: {{ $old.data }}{{ end }}"));
  EXPECT_FALSE(template_depends_on_lookup(old + "{{ if $old }}\nkind: Secret\n{{ else }}\nkind: Secret\n{{ end }}"));
  EXPECT_FALSE(template_depends_on_lookup("{{/* lookup \"a\" finds nothing */}}\nkind: Secret\n"));
  EXPECT_TRUE(template_depends_on_lookup(old + "{{ if not $old }}\nkind: Secret\n{{ end }}"));
  EXPECT_TRUE(template_depends_on_lookup("kind: A\nb: {{ (lookup \"v1\" \"ConfigMap\" \"a\" \"b\").data }}"));
}

}  // namespace
}  // namespace belay::helm
