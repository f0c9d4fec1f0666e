#include "cel/expression.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "document/read.hpp"

namespace belay::cel {
namespace {

// Has `spec`, the unknown `fact`, and `twice(x)`.
class SampleScope : public Scope {
public:
  explicit SampleScope(std::string_view spec, Scope* earlier = nullptr)
      : values_{read_document(spec, "spec"), Value::unknown(UnknownReason::fact, "fcv")}, earlier_(earlier) {}

  const Value& variable(std::size_t index) override { return values_.at(index); }
  Value call(std::size_t /*index*/, std::span<const Node> arguments) override {
    return Node::list({arguments[0], arguments[0]});
  }
  Scope* previous() override { return earlier_; }

private:
  std::vector<Value> values_;
  Scope* earlier_;
};

Expression compiled(std::string_view source, Dialect dialect = Dialect::profile) {
  return Expression::compile(source, {dialect, {"spec", "fact"}, {{"twice", 1}}});
}

Value evaluated(std::string_view source, Dialect dialect = Dialect::profile) {
  SampleScope before("{v: 1.25.3, size: 3, sets: [{name: a, size: 5}]}");
  SampleScope after("{v: 1.26.0, size: 3, real: 1.20, blank: '', sets: [{name: a, size: 3}, {name: b}]}", &before);
  return compiled(source, dialect).evaluate(after);
}

void expect_true(std::initializer_list<std::string_view> sources) {
  for (const auto source : sources) {
    const auto value = evaluated(source);
    EXPECT_TRUE(value.is_true()) << source << ": " << value.detail();
  }
}

void expect_gap(UnknownReason gap, Dialect dialect, std::initializer_list<std::string_view> sources) {
  for (const auto source : sources) {
    EXPECT_EQ(evaluated(source, dialect).unknown_reason(), gap) << source;
  }
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) {
    all += text;
  }
  return all;
}

TEST(Expression, LooksUpEveryKeyOfALargeMapWithinItsBudget) {
  expect_true({"cel.bind(m, byKey(range(20000).map(i, {'name': string(i)}), 'name'), m.all(key, key in m))"});
}

TEST(Expression, TreatsAbsenceAsNullInProfiles) {
  expect_true({"spec.a.b.c == null",
               "spec.sets[7].name == null",
               "spec['no'][0] == null",
               "!spec.no",
               "spec.no || true",
               "(spec.no ? 1 : 2) == 2",
               "!(spec.no < 1) && !(spec.no >= 1)",
               "spec.no + 2 == 2",
               "[1] + spec.no == [1]",
               "spec.no * 2 == null",
               "-spec.no == null",
               "spec.no.all(x, false)",
               "!(1 in spec.no)",
               "size(spec.no) == 0",
               "!spec.no.startsWith('a')",
               "string(spec.no) == ''",
               "!has(spec.no.x) && has(spec.sets[0])",
               "spec.?no.x.orValue(4) == 4",
               "spec.blank.orValue(4) == ''",
               "spec.size.hasValue()",
               "spec.sets.map(s, s.size).sum() == 3",
               "spec.sets.filter(s, s.size > 1).size() == 1",
               "coalesce(spec.no, spec.blank, 0, fact) == 0",
               "coalesce(spec.blank) == null",
               "empty(spec.blank) && !empty(0)",
               "max(spec.no, 2, 1) == 2",
               "min(spec.no) == null",
               "spec.size + 0.5 == 3.5",
               "7 / 2 == 3",
               "spec.size // a comment\n == 3"});
}

TEST(Expression, AbsorbsUnknownOnlyWhereTheRestDecides) {
  expect_true({"!(fact && false)", "!(false && fact)", "fact || true", "[0, 1].exists(x, x == 1 || fact)",
               "![0, 1].all(x, x == 0 && fact)", "true ? true : fact", "cel.bind(x, fact, true)",
               "1 / 0 == 1 || true"});
  expect_gap(UnknownReason::fact, Dialect::profile,
             {"fact && true", "!fact", "fact == 1", "fact.a", "[fact]", "has(fact)", "fact ? 1 : 1", "twice(fact)",
              "[1].filter(x, fact)", "[1].map(x, fact)", "[1].all(x, fact)", "cel.bind(x, fact, x)",
              "coalesce(fact, 1)", "1 / 0 == 1 || fact", "changed(fact)"});
  expect_gap(UnknownReason::version, Dialect::profile,
             {"spec.no.atLeast('1')", "'latest'.below('1')", "major('x')", "crossed(spec.no, '1')"});
  expect_gap(UnknownReason::error, Dialect::profile,
             {"spec.size && true", "spec.size + 'a'", "spec.size.all(x, x)", "quantity('lots')",
              "range(spec.size * 1000000000)"});
}

TEST(Expression, LooksAtTheEarlierState) {
  expect_true({"old(spec.v) == '1.25.3'", "changed(spec.v) && !changed(spec.size)", "crossed(spec.v, '1.26')",
               "!crossed(spec.v, '1.25') && !spec.v.crossed('1.27')", "old(old(spec.v)) == null",
               "spec.sets.exists(s, s.size < old(byKey(spec.sets, 'name')[s.name].size))"});
  SampleScope alone("{v: 1.26.0}");
  EXPECT_TRUE(compiled("old(spec) == null && !changed(spec) && !crossed(spec.v, '1')").evaluate(alone).is_true());
}

TEST(Expression, HasTheFunctionsOfProfiles) {
  expect_true({"spec.v.atLeast('1.26') && spec.v.below('1.26.1') && spec.v.within('1.26')",
               "minor(spec.real) == 20",
               "[major('v8.0.26-11'), patch('8.0.26-11'), series('8.0.26-11')] == [8, 26, '8.0']",
               "lowest('1.10', '1.9') == '1.9'",
               "version('v1.2-multi') == '1.2' && version('main') == null",
               "values(image('r.example/a/b:1')) == ['r.example/a/b', 'r.example', 'b', '1', '', true]",
               "quantity('1Gi') == quantity('1024Mi') && quantity('500m') < quantity(1) && quantity(null) == null",
               "duration('1m30s') == 90",
               "yaml('a: [1]') == {'a': [1]} && yaml('a: [') == null",
               R"(properties('# c\n a = 1 \r\nb\n[s]\na=2=3') == {'a': '1', 'b': '', 's.a': '2=3'})",
               "dotted({'a': {'b': 1}, 'c': 2}) == dotted({'c': 2, 'a.b': 1})",
               "merge({'a': {'b': 1, 'c': 2}, 'd': 1}, {'a': {'b': 3}, 'd': null}) == {'a': {'b': 3, 'c': 2}, 'd': 1}",
               "keys(byKey(spec.sets + spec.sets, 'name')) == ['a', 'b']",
               "size(byKey(range(40).map(i, {'k': i % 20}), 'k')) == 20",
               "values({'a': 1}) == [1]",
               "pick({'ab': 1, 'c': 2}, ['a*']) == {'ab': 1} && omit({'ab': 1, 'c': 2}, 'a*') == {'c': 2}",
               "sort(['a', [0], 2, null, 1.5, true]) == [null, true, 1.5, 2, 'a', [0]]",
               "sort([{'a': 1}, {'b': 1}]) == sort([{'b': 1}, {'a': 1}])",
               "first(range(3)) == 0 && last(range(3)) == 2 && last([]) == null",
               "glob('abc', ['x', 'a?c']) && !glob('abc', 'b*')",
               "toInt('12') == 12 && toInt('1x') == null && toInt(1.5) == null",
               "spec.size.twice() == twice(3)",
               "exists(spec.sets, s, s.name == 'b')",
               "[1].contains(1)",
               "[3, 1, 3].distinct() == [3, 1] && [3, 1, 2].slice(1, 3) == [1, 2]",
               "[[1, [2]], null, 3].flatten() == [1, [2], 3]",
               "[1, 2].map(x, [3].map(x, x + 1) + [x]) == [[4, 1], [4, 2]]"});
}

TEST(Expression, KeepsToTheServerInTheKubernetesDialect) {
  expect_gap(UnknownReason::error, Dialect::kubernetes,
             {"spec.no", "spec.sets[7]", "spec.size + 0.5", "null || false"});
  expect_gap(UnknownReason::context, Dialect::kubernetes, {"{spec.size: 1}", "spec.v.replace('', 'a')"});
  EXPECT_THROW(compiled("old(spec)", Dialect::kubernetes), Error);
}

TEST(Expression, BoundsItsCost) {
  const auto loops = repeated("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].all(x, ", 20) + "true" + repeated(")", 20);
  const auto doubling = "[spec.v]" + repeated(".map(x, x + x)", 60);
  const auto tree = "[spec.v]" + repeated(".map(x, [x, x])", 60);
  expect_gap(UnknownReason::context, Dialect::kubernetes,
             {loops, doubling, tree + " == " + tree, tree + ".flatten(99)"});
}

TEST(Expression, RefusesWhatIsOutsideTheSubset) {
  for (const std::string& source : std::initializer_list<std::string>{"",
                                                                      "1 +",
                                                                      "(1",
                                                                      "1 2",
                                                                      "'a",
                                                                      "a",
                                                                      "spec.",
                                                                      "spec = 1",
                                                                      "b'a'",
                                                                      "1u",
                                                                      "99999999999999999999",
                                                                      R"('\d')",
                                                                      "timestamp('x')",
                                                                      "size(1, 2)",
                                                                      "[1].all(1, true)",
                                                                      "spec.v.atLeast('x')",
                                                                      "spec.v.matches('(')",
                                                                      repeated("(", 5000),
                                                                      repeated("!", 5000) + "true",
                                                                      "1" + repeated("+1", 5000)}) {
    EXPECT_THROW(compiled(source), Error) << source.substr(0, 40);
  }
  EXPECT_THAT([] { compiled("spec.a &&\n  sepc.b"); },
              testing::ThrowsMessage<Error>(testing::StrEq("unknown name `sepc`\n    sepc.b\n    ^")));
}

TEST(Expression, TellsWhatItReads) {
  EXPECT_THAT(compiled("[1].all(spec, spec == fact + fact)").variables(), testing::ElementsAre(1));
  EXPECT_TRUE(compiled("[changed(spec)]").reads_previous());
  EXPECT_FALSE(compiled("spec").reads_previous());
}

}  // namespace
}  // namespace belay::cel
