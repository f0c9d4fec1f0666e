#include "base/text.hpp"

#include <gtest/gtest.h>

namespace belay {
namespace {

TEST(Text, CutsAndJoins) {
  EXPECT_EQ(trim(" \ta b\r\n"), "a b");
  EXPECT_EQ(join(split(",a,,b", ','), "|"), "|a||b");
  EXPECT_EQ(replace_all("aaa", "a", "aa") + replace_all("b", "", "x"), "aaaaaab");
  EXPECT_EQ(count_of(1, "rung") + count_of(0, "rung"), "1 rung0 rungs");
}

TEST(Text, ParsesOnlyWholeIntegers) {
  EXPECT_EQ(parse_integer("-12"), -12);
  for (const auto* text : {"", " 1", "1 ", "1.0", "0x1", "9223372036854775808"}) {
    EXPECT_FALSE(parse_integer(text)) << text;
  }
}

TEST(Text, MatchesGlobs) {
  for (const auto* pattern : {"*", "db/*", "*/ev?nts", "d*e*s", "db/events**"}) {
    EXPECT_TRUE(matches_glob("db/events", pattern)) << pattern;
  }
  for (const auto* pattern : {"", "db", "*x*", "db/events?"}) {
    EXPECT_FALSE(matches_glob("db/events", pattern)) << pattern;
  }
}

TEST(Text, KeepsInputFromDrivingATerminalOrAShell) {
  EXPECT_EQ(printable("é\x1b[0m\r\u009b\n"), "é\\x1b[0m\\x0d\\u009b\n");
  EXPECT_EQ(shell_quote("a/b=1") + shell_quote("") + shell_quote("$(it's)"), R"(a/b=1'''$(it'\''s)')");
}

TEST(Text, CodesBase64) {
  for (const auto& [bytes, text] : {std::pair("", ""), {"a", "YQ=="}, {"ab", "YWI="}, {"\xff\xfe\xfd", "//79"}}) {
    EXPECT_EQ(encode_base64(bytes), text);
    EXPECT_EQ(decode_base64(text), bytes);
  }
  EXPECT_EQ(decode_base64("YW\r\nI="), "ab");
  EXPECT_FALSE(decode_base64("Y") || decode_base64("YQ==YQ==") || decode_base64("Y Q"));
}

}  // namespace
}  // namespace belay
