#include "base/duration.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Duration, OnlyAFlagTakesBareSeconds) {
  EXPECT_EQ(parse_duration("1m30s"), 90'000'000'000);
  EXPECT_EQ(parse_duration("90"), std::nullopt);
  EXPECT_EQ(parse_duration_flag("90"), 90'000'000'000);
  EXPECT_EQ(parse_duration_flag("-1s"), std::nullopt);
  EXPECT_EQ(parse_duration_flag("soon"), std::nullopt);
}

}  // namespace
}  // namespace belay
