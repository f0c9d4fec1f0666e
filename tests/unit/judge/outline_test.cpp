#include <gmock/gmock.h>

#include <set>

#include "document/read.hpp"
#include "profile/index.hpp"
#include "profile/registry.hpp"

namespace belay::judge {
namespace {

TEST(Outline, SkimmingMissesNothingInABuiltInProfile) {
  const auto profiles = profile::Profiles::built_in();
  for (const auto* profile : profiles.all()) {
    const auto& file = profiles.files().at(profile->name + "/profile.yaml");
    const auto read = profile::ProfileIndex::of(read_document(file.text, file.origin));
    const auto skimmed = profile::ProfileIndex::skim(file.text);
    EXPECT_THAT(skimmed.kinds, testing::IsSupersetOf(std::set(read.kinds.begin(), read.kinds.end()))) << file.origin;
    EXPECT_EQ(skimmed.images, read.images) << file.origin;
  }
}

}  // namespace
}  // namespace belay::judge
