#include "document/diff.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "document/read.hpp"

namespace belay {
namespace {

TEST(Diff, NamesTheDeepestPlacesThatDiffer) {
  const auto left = read_document("{a: {b: 1, c: 1}, items: [1, 2], longer: [1], gone: 1}", "left");
  const auto right = read_document("{a: {b: 1, c: 2}, items: [1, 3], longer: [1, 2], new: 1, unset: null}", "right");
  EXPECT_EQ(mapped(differences(left, right), &Path::text),
            (std::vector<std::string>{"a.c", "items[1]", "longer", "gone", "new"}));
}

TEST(Diff, RewritesStringsAndLeavesKeys) {
  const auto doubled = [](std::string_view text) { return std::string(text).append(text); };
  EXPECT_EQ(with_texts(read_document("{a: [b, 1]}", "f"), doubled), read_document("{a: [bb, 1]}", "f"));
}

}  // namespace
}  // namespace belay
