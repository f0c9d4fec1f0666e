#include "judge/compare.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"

namespace belay::judge {
namespace {

struct ComparisonRow {
  profile::Comparison comparison;
  std::string_view before;
  std::string_view after;
  bool same;
};

TEST(Compare, CountsOnlyWhatTheComparisonDoes) {
  using enum profile::Comparison;
  const std::vector<ComparisonRow> rows{
      {value, "{a: {}, b: [], c: ''}", "null", true},
      {value, "false", "null", true},
      {value, "{runAsNonRoot: false}", "{}", false},
      {value, "{limits: {memory: 1Gi, cpu: 1}}", "{limits: {memory: 1024Mi, cpu: 1000m}}", true},
      {value, "{limits: {memory: 1Gi}}", "{limits: {memory: 1G}}", false},
      {value, "{tag: 1Gi}", "{tag: 1024Mi}", false},
      {value, "[a, b]", "[b, a]", false},
      {unordered, "[a, {b: [1, 2]}]", "[{b: [2, 1]}, a]", true},
      {unordered, "[a, a, b]", "[a, b, b]", false},
      {exact, "{}", "null", false},
      {presence, "a", "b", true},
      {presence, "{}", "null", false},
      {quantity, "0.5Gi", "512Mi", true},
      {yaml, R"("a: 1 # one\nb: 2")", R"("{b: 2, a: 1}")", true},
      {yaml, R"("a: [")", R"("a:  [")", false},
      {pod, "{containers: [{image: 'a:1'}]}",
       "{dnsPolicy: ClusterFirst, containers: [{image: 'a:1', imagePullPolicy: IfNotPresent}]}", true},
      {pod, "{containers: [{image: a}]}", "{containers: [{image: a, imagePullPolicy: IfNotPresent}]}", false},
      {pod, "{metadata: {labels: {}}}", "{metadata: {labels: {protocol: TCP}}}", false},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(is_same(read_document(row.before, ""), read_document(row.after, ""), row.comparison), row.same)
        << row.before << " against " << row.after;
  }
}

TEST(Compare, NamesTheFirstDifference) {
  const auto found =
      first_difference(read_document("{a: [{b: 1}, {b: 2}]}", ""), read_document("{a: [{b: 1}, {b: 3}]}", ""));
  EXPECT_EQ(found.value_or(Path{}).text(), "a[1].b");
}

}  // namespace
}  // namespace belay::judge
