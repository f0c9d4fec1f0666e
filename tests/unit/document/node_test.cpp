#include "document/node.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Node, ReadsWhatIsAbsentAsNull) {
  const auto node = Node::map({{"a", 1}});
  EXPECT_TRUE(node["b"]["c"].item(3).is_null());
  EXPECT_EQ(node["a"].text(), "");
  EXPECT_EQ(node.find("b"), nullptr);
}

TEST(Node, EqualityIgnoresKeyOrderAndPositionsButNotListOrder) {
  EXPECT_EQ(Node::map({{"a", 1}, {"b", "x"}}), Node::map({{"b", "x"}, {"a", 1.0}}).at({3, 4}));
  EXPECT_NE(Node::list({1, 2}), Node::list({2, 1}));
  EXPECT_NE(Node("1"), Node(1));
  EXPECT_NE(Node::list(), Node::map());
}

TEST(Node, AnEditLeavesTheOriginalAndKeepsThePosition) {
  const auto before = Node::map({{"a", Node(1).at({7, 3})}});
  const auto after = before.with("a", 2).with("b", true);
  EXPECT_EQ(before, Node::map({{"a", 1}}));
  EXPECT_EQ(after.without("b"), Node::map({{"a", 2}}));
  EXPECT_EQ(after["a"].position().line, 7);
}

TEST(Node, ARealRemembersItsSpelling) {
  EXPECT_EQ(Node::spelled_real("1.20"), Node(1.2));
  EXPECT_EQ(Node::spelled_real("1.20").spelling(), "1.20");
}

}  // namespace
}  // namespace belay
