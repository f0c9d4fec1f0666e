#include "cel/expression.hpp"

#include "cel/compiler.hpp"

namespace belay::cel {

struct Expression::Program {
  std::string source;
  Dialect dialect;
  Compiled compiled;
};

Expression Expression::compile(std::string_view source, const Environment& environment) {
  Expression expression;
  expression.program_ =
      std::make_shared<Program>(Program{std::string(source), environment.dialect, compile_source(source, environment)});
  return expression;
}

Expression Expression::constant(Node value) {
  Program program{value.spelling(), Dialect::profile, {{.form = form::constant}}};
  program.compiled.root.constant = std::move(value);
  Expression expression;
  expression.program_ = std::make_shared<Program>(std::move(program));
  return expression;
}

Value Expression::evaluate(Scope& scope) const {
  if (!program_) {
    return {};
  }
  Run run(&scope, program_->dialect);
  try {
    Node scratch;
    const auto* value = program_->compiled.root.evaluate(run, scratch);
    return value ? Value(*value) : std::move(run.unknown_reason);
  } catch (const Run::Exhausted&) {
    // The API server counts cost in its own way, so it may well have an answer.
    return Value::unknown(run.lenient ? UnknownReason::error : UnknownReason::context,
                          "an evaluation that costs too much");
  }
}

std::string_view Expression::source() const { return program_ ? program_->source : std::string_view{}; }

std::span<const std::size_t> Expression::variables() const {
  return program_ ? program_->compiled.variables : std::span<const std::size_t>{};
}

bool Expression::reads_previous() const { return program_ && program_->compiled.reads_previous; }

}  // namespace belay::cel
