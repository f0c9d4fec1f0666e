#include "document/edit.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"

namespace belay {
namespace {

struct EditCase {
  std::string before;
  const char* path;
  const char* value;  // YAML; null removes
  std::string after;
  std::size_t document = 0;
};

void expect_edits(std::initializer_list<EditCase> cases) {
  for (const auto& [before, path, value, after, document] : cases) {
    const Edit edit{Path::parse(path), value ? std::optional(read_document(value, "")) : std::nullopt, document};
    try {
      EXPECT_EQ(edit_text(before, "f", {edit}), after);
    } catch (const Error& error) {
      EXPECT_EQ(after, "refused") << before << error.what();
    }
  }
}

TEST(Edit, ReplacesScalarsInTheirStyle) {
  expect_edits({
      {"# é\na:   1.2.3  # why\nb: x\n", "a", "1.2.4", "# é\na:   1.2.4  # why\nb: x\n"},
      {"a: 'x'\n", "a", "it's", "a: 'it''s'\n"},
      {"a: \"x\"", "a", "z", "a: \"z\""},
      {"a: x\n", "a", "'1.20'", "a: \"1.20\"\n"},
      {"a:  # none\nb: 1\n", "a", "x", "a: x  # none\nb: 1\n"},
      {"a: |\n  x\n\nb: 1\n", "a", "z", "a: z\n\nb: 1\n"},
      {"a: 1\na: 2\n", "a", "3", "a: 1\na: 3\n"},
      {"l:\n- n: 1\n- n: 2 # c\n", "l[1].false", "3", "l:\n- n: 1\n- n: 3 # c\n"},
      {"a: 1\n---\n---\n# two\na: 1\n", "a", "2", "a: 1\n---\n---\n# two\na: 2\n", 1},
      {"a:\n  b: 1 # c\n  d: 2\n", "a", "{b: 2, e: 3}", "a:\n  b: 2 # c\n  e: 3\n"},
  });
}

TEST(Edit, InsertsWithTheFilesIndentation) {
  expect_edits({
      {"a:\n    b: 1 # c\n\n# next\nd: 1\n", "a.e.f", "x", "a:\n    b: 1 # c\n    e:\n        f: x\n\n# next\nd: 1\n"},
      {"a: {} # c\nb:\n", "a.x", "1", "a: # c\n  x: 1\nb:\n"},
      {"b:\n", "b.x", "1", "b:\n  x: 1\n"},
      {"a: 1", "b", "2", "a: 1\nb: 2"},
      {"a: |\n  x\n", "b", "2", "a: |\n  x\nb: 2\n"},
      {"l:\n  - a: 1\n", "l[0].b", "2", "l:\n  - a: 1\n    b: 2\n"},
      {"l: # a-b\n- x\n", "l[1]", "{k: v}", "l: # a-b\n- x\n- k: v\n"},
      {"", "a.b", "1", "a:\n  b: 1\n"},
      {"# only", "a", "1", "# only\na: 1\n"},
      {"a: {b: 1}\n", "a.c", "'x,z'", "a: {b: 1, c: \"x,z\"}\n"},
      {"{\n  \"a\": 1\n}\n", "b.c", "x", "{\n  \"a\": 1,\n  \"b\": {\"c\":\"x\"}\n}\n"},
      {"{}\n", "a", "1", "{\"a\": 1}\n"},
  });
}

TEST(Edit, Removes) {
  expect_edits({
      {"a: 1\nb: # c\n  x: 1\n# stays\nd: 2\n", "b", nullptr, "a: 1\n# stays\nd: 2\n"},
      {"a:\n  b: 1\nc: 2\n", "a.b", nullptr, "a: {}\nc: 2\n"},
      {"- a: 1\n  b: 2\n", "[0].a", nullptr, "- b: 2\n"},
      {"l:\n- a\n- b\n- c\n", "l[1]", nullptr, "l:\n- a\n- c\n"},
      {"a: {b: 1, c: 2}", "a.b", nullptr, "a: {c: 2}"},
      {"a: {b: 1, c: 2}", "a.c", nullptr, "a: {b: 1}"},
      {"# top\na: 1\n", "a", nullptr, "# top\n"},
      {"a: 1\n", "b.c", nullptr, "a: 1\n"},
  });
}

TEST(Edit, KeepsLineEndsAndEncoding) {
  for (const auto& encoding : {Encoding{Encoding::Form::utf8, 3}, Encoding{Encoding::Form::utf16_little, 2}}) {
    expect_edits({{encoding.encode("# 😀\r\na:\r\n  b: 1\r\n"), "a.c.d", "é",
                   encoding.encode("# 😀\r\na:\r\n  b: 1\r\n  c:\r\n    d: é\r\n")}});
  }
  expect_edits({{"a: 1 # caf\xe9\n", "a", "2", "refused"}});
}

TEST(Edit, ChangesNothingElseThroughAnAnchor) {
  expect_edits({
      {"a: &v 1\nb: *v\n", "b", "2", "a: &v 1\nb: 2\n"},
      {"a: &v 1\n", "a", "2", "a: &v 2\n"},
      {"a: &v 1\nb: *v\n", "a", "2", "refused"},
      {"a: &m {x: 1}\nb: *m\n", "b.x", "2", "a: &m {x: 1}\nb:\n  <<: *m\n  x: 2\n"},
      {"a: &m {x: 1}\nb:\n  <<: *m\n", "b.x", "2", "a: &m {x: 1}\nb:\n  <<: *m\n  x: 2\n"},
      {"a: &m {x: 1}\nb:\n  <<: *m\n", "b.x", nullptr, "refused"},
      {"a: &m {x: 1}\nb: *m\n", "a", nullptr, "refused"},
  });
}

}  // namespace
}  // namespace belay
