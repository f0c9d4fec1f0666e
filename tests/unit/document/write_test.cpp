#include "document/write.hpp"

#include <gtest/gtest.h>

#include "document/edit.hpp"
#include "document/read.hpp"
#include "support/property.hpp"

namespace belay {
namespace {

std::string awkward_text() {
  static const std::vector<std::string> pieces{
      "a",   "yes", "1.20", "0x1F", "~",  " ",  "\n",   "\t",   "\r",     ":",      ": ",     " #", "-",
      "---", "...", "<<",   "'",    "\"", "\\", "\x1b", "\x7f", "\u0085", "\u2028", "\ufeff", "é",  "😀",
      "{",   "]",   ",",    "&",    "*",  "!",  "|",    "%",    "1e3",    ".inf",   "? ",     "0"};
  std::string text;
  for (auto count = *rc::gen::inRange(0, 5); count > 0; --count) {
    text += *rc::gen::elementOf(pieces);
  }
  return text;
}

Node any_map(int depth);

Node any_node(int depth) {
  switch (*rc::gen::resize(100, rc::gen::inRange(0, depth > 0 ? 9 : 6))) {
    case 0:
      return {};
    case 1:
      return *rc::gen::arbitrary<bool>();
    case 2:
      return *rc::gen::arbitrary<std::int64_t>();
    case 3:
      return *rc::gen::inRange(-9000, 9000) / 64.0;
    case 6:
      return *rc::gen::arbitrary<bool>() ? Node::list() : Node::list({any_node(depth - 1), any_node(depth - 1)});
    case 7:
    case 8:
      return any_map(depth - 1);
    default:
      return awkward_text();
  }
}

Node any_map(int depth) {
  auto map = Node::map();
  for (auto count = *rc::gen::inRange(0, 5); count > 0; --count) {
    map = map.with(awkward_text(), any_node(depth));
  }
  return map;
}

TEST(Write, LaysOutYamlAndJson) {
  const auto node = read_document(R"({a: {b: [1, {c: "x\ny\n", d: []}], e: "on"}, f: "2024-01-15", g: 1.20})", "f");
  EXPECT_EQ(to_yaml(node),
            "a:\n  b:\n  - 1\n  - c: |\n      x\n      y\n    d: []\n  e: \"on\"\nf: \"2024-01-15\"\ng: 1.20\n");
  EXPECT_EQ(to_pretty_json(node["a"].without("e").with("b", Node::list({1, Node::map()}))),
            "{\n  \"b\": [\n    1,\n    {}\n  ]\n}\n");
  EXPECT_EQ(to_json("\x1b\xff"), R"("\u001b\ufffd")");
  const auto long_key = Node::map({{std::string(2000, 'k'), node}});
  EXPECT_EQ(read_document(to_yaml(long_key), "f"), long_key);
}

TEST(Write, ReadsBackAsTheSameValue) {
  expect_always([] {
    const auto node = any_map(3);
    for (const auto& text : {to_yaml(node), to_json(node), to_pretty_json(node)}) {
      RC_LOG() << text;
      RC_ASSERT(read_document(text, "f").hash() == node.hash());
    }
  });
}

TEST(Edit, TurnsAnyDocumentIntoAnyOther) {
  expect_always([] {
    const auto before = any_map(3).with("k", 1);
    const auto after = any_map(3).with("k", 2);
    for (const auto& text : {to_yaml(before), to_pretty_json(before)}) {
      RC_LOG() << text << to_yaml(after);
      RC_ASSERT(read_document(edit_text(text, "f", {{{}, after}}), "f").hash() == after.hash());
    }
  });
}

}  // namespace
}  // namespace belay
