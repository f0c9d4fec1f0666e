#include "base/image.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Image, CutsAReferenceAsARuntimeDoes) {
  const auto digest = "sha256:" + std::string(64, 'a');
  const auto image = Image::parse("mirror:5000/team/db:8.0-1@" + digest);
  EXPECT_EQ(image, (Image{"mirror:5000/team/db", "8.0-1", digest}));
  EXPECT_TRUE(image.is_valid() && image.name() == "db" && Image::parse(image.text()) == image);
  for (const auto& [reference, full] : {std::pair("db:1", "docker.io/library/db"),
                                        {"team/db", "docker.io/team/db"},
                                        {"index.docker.io/db", "docker.io/library/db"},
                                        {"localhost/db", "localhost/db"},
                                        {"host:5000/db", "host:5000/db"}}) {
    EXPECT_EQ(Image::parse(reference).full_repository(), full);
  }
}

TEST(Image, RefusesWhatARuntimeRefuses) {
  for (const auto* text : {"", "team/DB", "db:1 2", "db:-1", "a//b", "db@sha256:12", "https://host/db", "db:", "db@"}) {
    EXPECT_FALSE(Image::parse(text).is_valid()) << text;
  }
}

TEST(Image, ComesFromWholePartsOfAPath) {
  const auto image = Image::parse("mirror.example/team/db:1");
  EXPECT_TRUE(image.comes_from("mirror.example") && image.comes_from("Mirror.example/team/"));
  EXPECT_FALSE(image.comes_from("mirror.ex") || image.comes_from("mirror.example/te") || image.comes_from("docker.io"));
}

}  // namespace
}  // namespace belay
