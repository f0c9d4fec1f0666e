#include "k8s/object.hpp"

#include <gtest/gtest.h>

#include "document/read.hpp"

namespace belay {
namespace {

TEST(Object, KeepsItsResolvedNamespaceThroughAnEdit) {
  const Object object(read_document("{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}}", "f"));
  EXPECT_TRUE(object.is("apps", "StatefulSet") && object.version() == "v1" && !object.is_live());
  const auto edited =
      object.in_namespace("prod").with_root(with_value(object.root(), Path::parse("metadata.uid"), "1"));
  EXPECT_EQ(edited.display_name(), "prod/db");
  EXPECT_TRUE(edited.is_live() && edited["metadata"]["namespace"].is_null());
}

}  // namespace
}  // namespace belay
