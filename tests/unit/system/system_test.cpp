#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>

#include "base/error.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::system {
namespace {

namespace fs = std::filesystem;

TEST(Files, AReplacedFileKeepsItsModeAndItsLink) {
  const TemporaryFolder folder;
  const auto file = folder.path() / "new/folder/values.yaml";
  write_file(file, "old", Access::owner_only);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms{0600});
  fs::permissions(file, fs::perms{0640});
  fs::create_symlink("new/folder/values.yaml", folder.path() / "link");
  write_file(folder.path() / "link", "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms{0640});
}

TEST(Files, AWriteThatFailsLeavesWhatWasThere) {
  const TemporaryFolder folder;
  const auto file = folder.path() / "plan.json";
  write_file(file, "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{10, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(write_file(file, std::string(100, 'x')), Error);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(read_file(file), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AFilePastTheLimitIsRefusedUnread) {
  const TemporaryFolder folder;
  write_file(folder.path() / "huge", "");
  fs::resize_file(folder.path() / "huge", std::uintmax_t{1} << 30U);
  EXPECT_THROW(read_file(folder.path() / "huge"), Error);
  EXPECT_THROW(read_file(folder.path()), Error);
}

TEST(Process, StreamsMoreThanAPipeHolds) {
  const std::string input(1'000'000, 'x');
  EXPECT_TRUE(output_of({{"cat"}, input}) == input);
  EXPECT_EQ(run({{"true"}, input}).status, 0);
}

TEST(Process, PassesWordsAsTheyAreAndReportsTheEnd) {
  const auto outcome =
      run({{"sh", "-c", R"(printf %s "$1$HOME"; echo e >&2; exit 7)", "sh", "$(x) "}, "", {{"HOME", "h"}}});
  EXPECT_EQ(fmt::format("{}|{}|{}", outcome.status, outcome.output, outcome.errors), "7|$(x) h|e\n");
  EXPECT_THROW(output_of({{"false"}}), Error);
  EXPECT_THROW(run({{"belay-no-such-program"}}), Error);
  EXPECT_THROW(run({.arguments = {"sleep", "600"}, .timeout = std::chrono::milliseconds(20)}), Error);
}

}  // namespace
}  // namespace belay::system
