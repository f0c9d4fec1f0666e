#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "release/commit_message.hpp"
#include "release/release_notes.hpp"
#include "release/semver.hpp"

namespace belay::release {
namespace {

TEST(ReleaseNumber, SortsCandidatesByNumberAndBeforeTheirFinal) {
  std::vector<SemVer> numbers;
  for (const char* text : {"0.9.0", "v0.10.0-rc.2", "0.10.0-rc.10", "0.10.0", "0.10.1-rc.0", "1.0.0"}) {
    numbers.push_back(SemVer::parse(text).value());
  }
  EXPECT_TRUE(std::ranges::is_sorted(numbers));
  for (const char* text :
       {"1.2", "1.2.3.4", "01.2.3", "1.2.3-rc1", "1.2.3-rc.", "1.2.3-beta.1", "V1.2.3", "1.2.99999999999999999999"}) {
    EXPECT_FALSE(SemVer::parse(text)) << text;
  }
}

TEST(CommitMessage, IsReadByTheConvention) {
  using enum Message::Kind;
  const std::vector<std::tuple<const char*, Message::Kind, bool>> cases{
      {"Feat(a/b): x", feature, false},
      {"bug: x\r\n\r\nBREAKING-CHANGE: y\r\n", fix, true},
      {"refactor!: x", other, true},
      {"features are nice", other, false},
      {"Revert \"feat!: x\"", other, false},
      {"docs: x", upkeep, false},
      {"docs(api): x", other, false},
      {"chore: release chart/v1.2.0", release_chore, false},
      {"chore: release the lock sooner", other, false}};
  for (const auto& [text, kind, breaks] : cases) {
    const auto message = Message::parse(text);
    EXPECT_TRUE(message.kind == kind && message.breaks == breaks) << text;
  }
  EXPECT_EQ(Message::parse("fix: #1 again (#2) (#3)\nmore").subject, "fix: #1 again");
}

TEST(ReleaseNotes, AreFoundByExactlyTheirHeading) {
  const std::string file =
      "\xef\xbb\xbf## [Unreleased]\n```\n## a/v1.0.0\n```\n## a/v1.0.0-rc.1\nearly\n## a/v1.0.0 - 2026-01-01\nlate";
  EXPECT_EQ(unreleased_notes(file).text, "```\n## a/v1.0.0\n```");
  EXPECT_EQ(notes_under(file, "a/v1.0.0").text, "late");
  EXPECT_EQ(promote_notes(file, "a/v1.0.0", "today"), file);
  const auto promoted = promote_notes(file, "a/v1.1.0", "today");
  EXPECT_EQ(notes_under(promoted, "a/v1.1.0").text, unreleased_notes(file).text);
  EXPECT_EQ(promote_notes(promoted, "a/v1.2.0", "today"), promoted);
}

}  // namespace
}  // namespace belay::release
