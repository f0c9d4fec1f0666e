#include "source/name.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace belay::source {
namespace {

TEST(SourceName, EachPartHasItsOwnForm) {
  const auto parts = parse_source_name("-,cluster:,cluster:db,release:shop,git:main:app:apps,repo/chart@1.2,git:v1:a");
  ASSERT_EQ(parts.size(), 7U);
  EXPECT_TRUE(std::holds_alternative<StandardInput>(parts[0]));
  EXPECT_EQ(std::get<ClusterName>(parts[1]).ns, "");
  EXPECT_EQ(std::get<ClusterName>(parts[2]).ns, "db");
  EXPECT_EQ(std::get<ReleaseName>(parts[3]).name, "shop");
  EXPECT_EQ(std::get<AppName>(parts[4]).path, "git:main:apps");
  EXPECT_EQ(std::get<helm::RemoteChart>(parts[5]).version, "1.2");
  EXPECT_EQ(std::get<PathName>(parts[6]).path, "git:v1:a");
}

TEST(SourceName, AnEmptyPartIsRefused) { EXPECT_THROW(parse_source_name("a.yaml,"), Error); }

}  // namespace
}  // namespace belay::source
