#include "document/read.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "document/encoding.hpp"
#include "document/write.hpp"

namespace belay {
namespace {

using Readings = std::initializer_list<std::pair<std::string, std::string>>;

// The documents as JSON, or the error.
std::string reading_of(std::string_view text) {
  try {
    std::string all;
    for (const auto& document : read_documents(text, "f")) {
      all += to_json(document.root);
    }
    return all;
  } catch (const Error& error) {
    return error.what();
  }
}

void expect_readings(Readings cases) {
  for (const auto& [text, expected] : cases) {
    EXPECT_EQ(reading_of(text), expected) << text;
  }
}

void expect_faults(Readings cases) {
  for (const auto& [text, expected] : cases) {
    const auto message = reading_of(text);
    EXPECT_TRUE(message.contains(expected)) << message << "\nlacks: " << expected;
  }
}

TEST(Read, TypesScalarsAsHelmAndKubectlDo) {
  expect_readings({
      {"[yes, on, y, no, Off, N, ~, Null]", "[true,true,true,false,false,false,null,null]"},
      {"[0777, 0o17, 089, 0x1F, 0b101, -0x10]", "[511,15,89,31,5,-16]"},
      {"[1_000, 1e3, +1, .5, 1.20, 8.0, 1., 1e-999]", "[1000,1000,1,0.5,1.2,8,1,0]"},
      {"[1234e56, 12e4567, 9007199254740993]", R"([1.234e+59,"12e4567",9007199254740993])"},
      {"[yEs, 1.22.0, 8.0.26-11, 1:30, 2024-01-15, =, 0x, +inf, .]",
       R"(["yEs","1.22.0","8.0.26-11","1:30","2024-01-15","=","0x","+inf","."])"},
      {"[!!str 1.20, !foo 1, !!binary aGk=, !!int '3', 'yes']", R"(["1.20","1","hi",3,"yes"])"},
      {"{on: a, n: b, 1.20: c, 010: d, 1000000.0: e}", R"({"true":"a","false":"b","1.2":"c","8":"d","1e+06":"e"})"},
      {"{a:1}", R"({"a:1":null})"},
  });
  EXPECT_EQ(read_document("v: 1.20", "f")["v"].spelling(), "1.20");
}

TEST(Read, LetsTheLastKeyWinMergedOrNot) {
  expect_readings({
      {"a: {x: 1}\nb: 0\na: {z: 2}", R"({"a":{"z":2},"b":0})"},
      {R"({"a": 1, "a": 2})", R"({"a":2})"},
      {"- &b {a: 1}\n- {<<: *b, a: 2}\n- {a: 2, <<: *b}", R"([{"a":1},{"a":2},{"a":1}])"},
      {"- &b {a: 1}\n- &c {a: 2, d: 3}\n- <<: [*b, *c]", R"([{"a":1},{"a":2,"d":3},{"a":1,"d":3}])"},
      {"'<<': 1\n&k a: *k", R"({"<<":1,"a":"a"})"},
  });
}

TEST(Read, TakesFilesAsTheyAreSaved) {
  const std::string mark(utf8_mark);
  expect_readings({
      {"", ""},
      {"---\n# nothing\n---\n---\na: 1\n---\n---", R"({"a":1})"},
      {mark + "a: |\r\n  x\r\n---\r\n" + mark + "b: 1\r\n", R"({"a":"x\n"}{"b":1})"},
      {Encoding{Encoding::Form::utf16_little, 2}.encode("a: é😀\n"), R"({"a":"é😀"})"},
      {Encoding{Encoding::Form::utf16_big, 2}.encode("a: é😀\n"), R"({"a":"é😀"})"},
      {"a: caf\xe9\n", "{\"a\":\"caf\ufffd\"}"},
      {"Pulled: r/c:1\nDigest: sha256:ab\n---\na: 1\nPulled: r/d:1\nDigest: sha256:cd\n---# c\nb: 1",
       R"({"a":1}{"b":1})"},
      {R"({"a": "\ud83d\ude00"} {"b": [1.50, null]})", R"({"a":"😀"}{"b":[1.5,null]})"},
      {"{\"a\": 1}\n---\n{b: yes, }", R"({"a":1}{"b":true})"},
  });
}

TEST(Read, KeepsPositions) {
  for (const auto* text : {"\n a:\n   [1,\n    2]\n", "{\n \"a\":\n   [1,\n    2]}"}) {
    const auto list = read_document(text, "f")["a"];
    EXPECT_EQ(std::pair(list.position().line, list.position().column), std::pair(2U, 2U));
    EXPECT_EQ(std::pair(list.item(1).position().line, list.item(1).position().column), std::pair(4U, 5U));
  }
}

TEST(Read, NotesTemplates) {
  std::string paths;
  for (const auto& document : read_documents("---\n# Source: c/crds/a.yaml\n---\na: é\n---\nb: 1\n---\n"
                                             "# Source: c/templates/crds/b.yaml\r\nc: 1\n---\nd: 1\n",
                                             "f")) {
    paths += document.template_path + (is_in_crds_folder(document.template_path) ? "!," : ",");
  }
  EXPECT_EQ(paths, "c/crds/a.yaml!,c/crds/a.yaml!,c/templates/crds/b.yaml,,");
  EXPECT_TRUE(is_in_crds_folder("app/charts/db/crds/x/a.yaml"));
  EXPECT_FALSE(is_in_crds_folder("app/charts/crds/templates/a.yaml"));
}

TEST(Read, PointsAtFaults) {
  expect_faults({
      {"é: 1\nb: c: d\n", "f:2:5: mapping values are not allowed in this context\n  2 | b: c: d\n    |     ^"},
      {"a:\n\tb: 1\n", "f:2:1: YAML is indented with spaces"},
      {"a: 1\nb: \"open\nc: 2\n", "f:2:4: "},
      {"a: \x1b[31m\n", "a: \\x1b[31m"},
      {"a: .inf", "f:1:4: Kubernetes has no infinite"},
      {"~: 1", "a key cannot be null"},
      {"a: &x [*x]", "f:1:8: this alias"},
      {"a: &x 1\n---\nb: *x", "f:3:4: this alias"},
      {"a: {{ .Values.a }}", "Helm template"},
      {"--- !!map\na: 1", "only a comment may follow"},
      {"<<: 1", "'<<' takes a map"},
      {"a: !!int x", "its tag names"},
      {"{\"a\": 1,\n \"b\": [2}", "f:2:9: broken JSON"},
  });
  EXPECT_LT(reading_of("a: [" + std::string(9000, 'x') + "}" + std::string(9000, 'x')).size(), 400U);
  EXPECT_THROW(read_document("a: 1\n---\nb: 2", "f"), Error);
}

TEST(Read, KeepsSecretsOutOfErrors) {
  for (const auto* text : {
           "stringData:\n  a: b\n  c: d\n  e: \"hunter2\n",
           "data:\n  a: b\n  c: hunter2: x\n  d: e\nkind: Secret\n",
           "kind: Secret\nx:\n  f: |\n      a\n      b\n    hunter2: x\n",
           "env:\n- name: DB_PASSWORD\n  value: *hunter2\n",
           "url: mongodb://me:hunter2@db: x\n",
           R"({"kind": "Secret", "data": {"a": "hunter2" "b"}})",
       }) {
    const auto message = reading_of(text);
    EXPECT_TRUE(message.contains("***") && !message.contains("hunter")) << message;
  }
}

TEST(Read, HoldsTheLimits) {
  const auto nested = [](std::size_t depth, const std::string& core) {
    return std::string(depth, '[') + core + std::string(depth, ']');
  };
  std::string bomb = "a0: &a0 x\n";
  for (int i = 1; i < 10; ++i) {
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  }
  expect_readings({{nested(512, "1"), nested(512, "1")}});
  expect_faults({
      {nested(513, "1"), "limit of 512"},
      {"a: " + nested(100'000, "1"), "limit of 512"},
      {"a: &a " + nested(300, "1") + "\nb: " + nested(300, "*a"), "limit of 512"},
      {bomb, "limit of 1000000 nodes"},
  });
}

}  // namespace
}  // namespace belay
