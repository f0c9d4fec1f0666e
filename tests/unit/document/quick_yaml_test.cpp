#include "document/quick_yaml.hpp"

#include <gtest/gtest.h>

#include <random>

#include "document/formats.hpp"
#include "document/parse_error.hpp"
#include "document/write.hpp"

namespace belay {
namespace {

constexpr std::string_view common_yaml = R"(---
# Source: c/templates/a.yaml
plain: a b:c#d # comment
long: one
  - two

  three
"quoted": 'it''s
  so  "long"

  '
escaped: "a\n\u00e9\
  \ b\\ "
none:
list:
- - 1.20
  -
  - yes
- k: |
    one
      two

    # three
  f: >-
    one
    two

     three
    four
-
  below
flow: [a b, {k: 'v', "l": []}, -1, a:b ]
map:
   deep:
     - ~
---
last: |-
 x
)";

void add_positions(const Node& node, std::string& out) {
  out += fmt::format(" {}:{}", node.position().line, node.position().column);
  for (const auto& entry : node.entries()) {
    add_positions(entry.value, out);
  }
  for (const auto& item : node.items()) {
    add_positions(item, out);
  }
}

std::string all_of_reading(std::vector<Document> (*read)(std::string_view), std::string_view text) {
  try {
    std::string out;
    for (const auto& [root, template_path] : read(text)) {
      add_positions(root, out += template_path + to_json(root));
    }
    return out;
  } catch (const ParseError& fault) {
    return fault.cause;
  }
}

TEST(QuickYaml, TakesWhatToolsWrite) {
  TreeBuilder tree(0);
  EXPECT_TRUE(read_quickly(common_yaml.substr(0, common_yaml.rfind("---")), 1, tree));
  EXPECT_FALSE(read_quickly("a: &b c\n", 1, tree));
}

TEST(QuickYaml, AgreesWithLibyamlHoweverADocumentIsDamaged) {
  const std::vector<std::string_view> pieces{"",   "",  "",   " ", " ",  "  ", "\n", "\n", "\t", ":",  ": ",  "-",
                                             "- ", "#", " #", "'", "\"", "\\", "|",  ">",  "[",  "]",  "{",   "}",
                                             ",",  "?", "&",  "*", "!",  "%",  "+",  "1",  "k",  "<<", "...", "---"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text(common_yaml.substr(0, random() % (common_yaml.size() * 2)));
    for (auto edits = random() % 3 + 1; edits > 0; --edits) {
      const auto at = random() % (text.size() + 1);
      const auto removed = random() % 3;
      text.replace(at, removed, pieces[random() % pieces.size()]);
    }
    ASSERT_EQ(all_of_reading(read_yaml, text), all_of_reading(read_yaml_slowly, text)) << text;
  }
}

}  // namespace
}  // namespace belay
