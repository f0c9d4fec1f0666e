#include "base/version.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

Version version(std::string_view text) { return Version::parse(text).value(); }

TEST(Version, DropsThePrefixAndTheFlavour) {
  EXPECT_EQ(version("v1.23.0").text(), "1.23.0");
  EXPECT_EQ(version("8.0.4-1-multi").text(), "8.0.4-1");
  EXPECT_EQ(version("16.4.0-debian-12-r4").text(), "16.4.0");
  EXPECT_EQ(version("24.8.14.39").text(), "24.8.14.39");
  EXPECT_EQ(version("17-alpine").text(), "17");
  EXPECT_EQ(version("1.0.0-rc.1-ubi").text(), "1.0.0-rc.1");
}

TEST(Version, RefusesWhatIsNotOne) {
  for (const auto* text : {"", "latest", "main", "1a2b3c", "v", "1.x", "1.", "-1", "99999999999999999999"}) {
    EXPECT_FALSE(Version::parse(text)) << text;
  }
}

TEST(Version, OrdersByNumber) {
  EXPECT_LT(version("1.9.0"), version("1.10.0"));
  EXPECT_LT(version("8.0.26-9"), version("8.0.26-11"));
  EXPECT_LT(version("1.0.0-rc.9"), version("1.0.0-rc.10"));
  EXPECT_LT(version("1.0.0-beta.1"), version("1.0.0-rc.1"));
  EXPECT_LT(version("1.0.0-rc.10"), version("1.0.0"));
  EXPECT_EQ(version("1.22"), version("1.22.0"));
}

TEST(Version, IsInEachOfItsPrefixes) {
  for (const auto* prefix : {"8", "8.0", "8.0.26", "8.0.26-11"}) {
    EXPECT_TRUE(version("8.0.26-11").is_in(version(prefix))) << prefix;
  }
  EXPECT_FALSE(version("8.0.26-11").is_in(version("8.0.26-10")));
  EXPECT_FALSE(version("8.0.26-11").is_in(version("8.0.2")));
  EXPECT_EQ(version("8.0.26-11").series().text(), "8.0");
}

}  // namespace
}  // namespace belay
