#include "cel/expression.hpp"
#include "document/read.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {
namespace {

// Has `self` and `spec`, which are the same sample, the unknown `fact`, and `twice(x)`.
class SampleScope : public cel::Scope {
public:
  SampleScope(std::string_view sample, cel::Scope* earlier)
      : sample_(read_document(sample, "sample")), earlier_(earlier) {}

  const cel::Value& variable(std::size_t index) override { return index < 2 ? sample_ : fact_; }
  cel::Value call(std::size_t /*index*/, std::span<const Node> arguments) override {
    return Node::list({arguments[0], arguments[0]});
  }
  cel::Scope* previous() override { return earlier_; }

private:
  cel::Value sample_;
  cel::Value fact_ = cel::Value::unknown(cel::UnknownReason::fact, "fact");
  cel::Scope* earlier_;
};

}  // namespace

void cel(std::string_view input) {
  static SampleScope before("{'n': 5, version: 1.25.3, members: [{name: a, votes: 5}]}", nullptr);
  static SampleScope after(R"({'n': 3, zero: 0, big: 9223372036854775807, x: 2.5, 'yes': true, text: 'Hello, World',
      accents: "\u00e9\u65e5x", memory: 1Gi, timeout: 90m, ints: [3, 1, 2, 1], empty: [], set: [b, a], nothing: null,
      version: 1.26.0, labels: {app: db, tier: x}, members: [{name: a, votes: 1}, {name: b}], config: 'a: [b]'})",
                           &before);
  for (const auto dialect : {cel::Dialect::kubernetes, cel::Dialect::profile}) {
    const cel::Environment environment{dialect, {"self", "spec", "fact"}, {{"twice", 1}}};
    if (const auto expression = unless_refused([&] { return cel::Expression::compile(input, environment); })) {
      const auto value = expression->evaluate(after);
      require(value.is_known() || value.unknown_reason() != cel::UnknownReason::error || !value.detail().empty(),
              "an error has a cause");
      require(expression->evaluate(after).node().hash() == value.node().hash(), "evaluation is repeatable");
    }
  }
}

}  // namespace belay::fuzz
