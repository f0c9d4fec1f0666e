#include "helm/values.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "document/read.hpp"
#include "document/write.hpp"

namespace belay::helm {
namespace {

TEST(Values, TakesAssignmentsAsHelmDoes) {
  for (const auto& [text, expected] : {
           std::pair("a=1.20,b=0777,c=yes,d=TRUE,e=null,f=-3,g=",
                     R"({"a":"1.20","b":"0777","c":"yes","d":true,"e":null,"f":-3,"g":""})"),
           {R"(a.b\.c=x\,y=z)", R"({"a":{"b.c":"x,y=z"}})"},
           {"l[1].a={x,2},m=1", R"({"l":[null,{"a":["x",2]}],"m":1})"},
       }) {
    Values values;
    values.add_assignments(text);
    EXPECT_EQ(to_json(values.tree()), expected);
  }
  for (const auto* text : {"a", "=1", "a[x]=1", "a[99999999]=1", "a={b", "a=1,b"}) {
    EXPECT_THROW(Values().add_assignments(text), Error) << text;
  }
}

TEST(Values, MergesMapsAndReplacesTheRest) {
  Values values;
  values.add_file("a: {b: 1, l: [1, 2]}\nc: 1\n---\na: {l: [3], d: 2}\nc: null", "f");
  values.add_assignments("a.l[1]=4");
  EXPECT_EQ(to_json(values.tree()), R"({"a":{"b":1,"l":[3,4],"d":2},"c":null})");
  EXPECT_EQ(values.integer_assignments(values.tree()), std::vector<std::string>{"a.l[1]=4"});
  EXPECT_TRUE(values.integer_assignments(Node()).empty());
  EXPECT_THROW(values.add_file("- a", "f"), Error);
}

TEST(Values, OverridesAKeyInAListWithTheWholeList) {
  const auto all = read_document("{l: [{a: 1, b: 2}], c: 3}", "f");
  EXPECT_EQ(to_json(with_override(all, with_override(all, {}, Path::parse("l[0].a"), 5), Path::parse("l[0].d"), 6)),
            R"({"l":[{"a":5,"b":2,"d":6}]})");
}

}  // namespace
}  // namespace belay::helm
