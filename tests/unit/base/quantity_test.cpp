#include "base/quantity.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Quantity, ComparesByValue) {
  for (const auto& [left, right] : {std::pair("1Gi", "1024Mi"),
                                    {"1.5Gi", "1536Mi"},
                                    {"500m", ".5"},
                                    {"1e3", "1k"},
                                    {"1E", "1E+18"},
                                    {"1e-3", "1000u"},
                                    {"0.1n", "1n"},
                                    {"1.000000000000000000Ei", "1Ei"},
                                    {"1000000000000000000000000000000000000000e-39", "1"},
                                    {"-0", "+0."}}) {
    EXPECT_TRUE(Quantity::parse(left) && Quantity::parse(left) == Quantity::parse(right)) << left;
  }
  for (const auto& [less, more] : {std::pair("1G", "1Gi"), {"999m", "1"}, {"-1Ki", "-1k"}, {"8Ei", "1e99"}}) {
    EXPECT_TRUE(Quantity::parse(less).value() < Quantity::parse(more).value()) << less;
  }
  EXPECT_EQ(Quantity::parse("1.5Ki")->value(), 1536);
}

TEST(Quantity, RefusesWhatKubernetesRefuses) {
  for (const auto* text : {"", "1K", "1ki", "1GB", "1 Gi", "1.2.3", "1e", "1e1.5", "1e+-3", "--1"}) {
    EXPECT_FALSE(Quantity::parse(text)) << text;
  }
}

}  // namespace
}  // namespace belay
