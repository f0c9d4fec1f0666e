#include <gtest/gtest.h>

#include "document/read.hpp"
#include "plan/pinned_file.hpp"
#include "plan/rungs/image_at_version.hpp"
#include "profile/section.hpp"

namespace belay::plan {
namespace {

TEST(ImageAtVersion, KeepsTheUsersStyleAndNeverAStaleDigest) {
  const profile::Catalogue catalogue(profile::Section(read_document(R"(
format: 1
builds:
  server:
    - {version: 1.0.0, digests: ["sha256:a1", "sha256:a2"]}
    - {version: 2.0.0, digests: ["sha256:b1", "sha256:b2"]}
    - {version: 3.0.0, tag: 3.0.0-debian-12-r9}
    - 4.0.0
)",
                                                                    "catalogue"),
                                                      "catalogue"));
  const std::vector<std::array<std::string_view, 3>> cases{
      {"mirror:5000/team/db:1.0.0", "2.0.0", "mirror:5000/team/db:2.0.0"},
      {"db:v1.0.0-fips", "2.0.0", "db:v2.0.0-fips"},
      {"db:1.0.0@sha256:a2", "2.0.0", "db:2.0.0@sha256:b2"},
      {"db@sha256:a1", "2.0.0", "db@sha256:b1"},
      {"db:1.0.0@sha256:a1", "4.0.0", "db:4.0.0"},
      {"db@sha256:a1", "4.0.0", "db:4.0.0"},
      {"db:1.0.0-fips@sha256:ff", "2.0.0", "db:2.0.0-fips"},
      {"db:1.0.0-debian-11-r2", "3.0.0", "db:3.0.0-debian-12-r9"},
      {"db:1.0.0@sha256:ff", "1.0.0", "db:1.0.0@sha256:ff"},
  };
  for (const auto& [style, version, expected] : cases) {
    EXPECT_EQ(
        image_at_version(Image::parse(style), Version::parse("1.0.0"), *Version::parse(version), catalogue, "server")
            .text(),
        expected);
  }
}

TEST(PinnedFile, IsLeftAsItWas) {
  const std::vector<Edit> pins{
      {Path::parse("db.tag"), "1.20"}, {Path::parse("new.image.tag"), "2"}, {Path::parse("new.image.name"), "x"}};
  for (const std::string_view file : {"", "# only a comment\n", "db:\n  tag: \"3.0\"  # ours\nother: 1\n",
                                      "\xef\xbb\xbf"
                                      "db:\r\n  size: 3\r\n"}) {
    const auto pinned = with_pins(file, "values.yaml", pins);
    EXPECT_EQ(read_document(pinned, "pinned")["db"]["tag"], Node("1.20"));
    EXPECT_EQ(without_pins(pinned, "values.yaml"), file);
  }
}

TEST(PinnedFile, KeepsWhatWasChangedByHand) {
  const auto pinned = with_pins("a: 1\n", "values.yaml", {{Path::parse("a"), 2}, {Path::parse("b.c"), 3}});
  const auto edited = edit_text(pinned, "values.yaml", {{Path::parse("a"), 5}, {Path::parse("b.d"), 4}});
  EXPECT_EQ(without_pins(edited, "values.yaml"), "a: 5\nb:\n  d: 4\n");
}

}  // namespace
}  // namespace belay::plan
