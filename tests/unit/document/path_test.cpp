#include "document/path.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "document/read.hpp"
#include "document/write.hpp"

namespace belay {
namespace {

TEST(Path, PrintsAsItIsParsed) {
  for (const auto* text : {"", "a.b[0].c", "a[].*", R"(a["b.c/d"].e)", R"(["*"][""]["q\"\\"])", "[1][2]"}) {
    EXPECT_EQ(Path::parse(text).text(), text);
  }
  for (const auto* text : {".a", "a.", "a..b", "a[", "a[-1]", "a[x]", "a[0]b", "a['b"}) {
    EXPECT_THROW(Path::parse(text), Error) << text;
  }
}

TEST(Path, CoversWhatLiesAtOrUnderIt) {
  const auto pattern = Path::parse("a[].*");
  EXPECT_TRUE(pattern.covers(Path::parse("a[3].b")) && pattern.covers(Path::parse("a[0].b.c")));
  EXPECT_FALSE(pattern.covers(Path::parse("a[3]")) || pattern.covers(Path::parse("a.b.c")));
}

TEST(Path, EditsFindsAndLocates) {
  const auto root = read_document("a:\n- b: 1\n- b: null\n- b: 3\n", "f");
  EXPECT_EQ(to_json(with_value(root, Path::parse("a[1].c.d"), 2)), R"({"a":[{"b":1},{"b":null,"c":{"d":2}},{"b":3}]})");
  EXPECT_EQ(to_json(erase(root, Path::parse("a[1]"))), R"({"a":[{"b":1},{"b":3}]})");
  EXPECT_EQ(erase(root, Path::parse("x.y")), root);
  EXPECT_EQ(expand(root, Path::parse("a[].b")), (std::vector{Path::parse("a[0].b"), Path::parse("a[2].b")}));
  EXPECT_EQ(locate(root, Path::parse("a[2].absent.too")).line, 4U);
}

}  // namespace
}  // namespace belay
