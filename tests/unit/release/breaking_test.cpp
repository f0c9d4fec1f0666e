#include "release/breaking.hpp"

#include <gtest/gtest.h>

namespace belay::release {
namespace {

Node schema_with_rule(const char* rule) {
  return Node::map({{"x-kubernetes-validations", Node::list({Node::map({{"rule", rule}})})}});
}

TEST(Breaking, FindsImmutableFieldsInTheParsedRule) {
  for (const auto* rule : {"self == oldSelf", "(oldSelf)\n== self", "oldSelf == '' || self == oldSelf"}) {
    EXPECT_TRUE(forbids_change(schema_with_rule(rule))) << rule;
  }
  for (const auto* rule : {"self != 'self == oldSelf'", "self == oldSelf + 1", "!(self == oldSelf)", "self =="}) {
    EXPECT_FALSE(forbids_change(schema_with_rule(rule))) << rule;
  }
  EXPECT_TRUE(forbids_change(schema_with_rule("self.size == oldSelf.size"), "size"));
  EXPECT_FALSE(forbids_change(schema_with_rule("self.size == oldSelf.sizeLimit"), "size"));
}

}  // namespace
}  // namespace belay::release
