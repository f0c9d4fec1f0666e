#include "cel/parser.hpp"

#include <algorithm>
#include <map>

#include "cel/lexer.hpp"

namespace belay::cel {
namespace {

constexpr std::size_t max_source_bytes = 100'000;
constexpr std::size_t max_brackets = 64;
constexpr std::size_t max_height = 250;

// How tightly a binary operator binds; 0 for any other token.
int precedence_of(const Token& token) {
  static const std::map<std::string_view, int> precedences{{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 3},
                                                           {"<=", 3}, {">", 3},  {">=", 3}, {"in", 3}, {"+", 4},
                                                           {"-", 4},  {"*", 5},  {"/", 5},  {"%", 5}};
  const auto found = token.kind == Token::Kind::symbol ? precedences.find(token.text) : precedences.end();
  return found == precedences.end() ? 0 : found->second;
}

class Parser {
public:
  explicit Parser(std::string_view source) : source_(source), tokens_(tokenize(source)) {}

  Syntax whole() {
    auto syntax = conditional();
    if (peek().kind != Token::Kind::end) {
      fail("expected an operator or the end of the expression");
    }
    return syntax;
  }

private:
  using enum Syntax::Kind;

  const Token& peek() const { return tokens_[at_]; }
  [[noreturn]] void fail(std::string_view message) const { throw error_at(source_, peek().offset, message); }

  bool take(char symbol) {
    const bool found = peek().text.size() == 1 && peek().text[0] == symbol;
    at_ += found ? 1 : 0;
    return found;
  }

  void expect(char symbol) {
    if (!take(symbol)) {
      fail(fmt::format("expected `{}`", symbol));
    }
  }

  void adopt(Syntax& parent, Syntax operand) const {
    parent.height = std::max(parent.height, operand.height + 1);
    if (parent.height > max_height) {
      fail("the expression is nested too deeply");
    }
    parent.operands.push_back(std::move(operand));
  }

  Syntax over(Syntax operand, Syntax parent) const {
    adopt(parent, std::move(operand));
    return parent;
  }

  Syntax conditional() {
    if (++depth_ > max_brackets) {
      fail("the expression is nested too deeply");
    }
    auto syntax = binary(1);
    if (const auto offset = peek().offset; take('?')) {
      syntax = over(std::move(syntax), {call, "?:", offset});
      adopt(syntax, conditional());
      expect(':');
      adopt(syntax, conditional());
    }
    --depth_;
    return syntax;
  }

  Syntax binary(int loosest) {
    auto syntax = unary();
    while (precedence_of(peek()) >= loosest) {
      const auto& symbol = tokens_[at_++];
      syntax = over(std::move(syntax), {call, symbol.text, symbol.offset});
      adopt(syntax, binary(precedence_of(symbol) + 1));
    }
    return syntax;
  }

  Syntax unary() {
    const auto first = at_;
    while (peek().text == "!" || peek().text == "-") {
      ++at_;
    }
    auto prefix = at_;
    auto syntax = postfix();
    while (prefix-- > first) {
      const auto& symbol = tokens_[prefix];
      syntax = over(std::move(syntax), {call, symbol.text == "!" ? "!" : "negate", symbol.offset});
    }
    return syntax;
  }

  Syntax postfix() {
    auto syntax = primary();
    while (true) {
      const auto offset = peek().offset;
      if (take('.')) {
        syntax = member(std::move(syntax));
      } else if (take('[')) {
        syntax = over(std::move(syntax), {call, take('?') ? "[?]" : "[]", offset});
        adopt(syntax, conditional());
        expect(']');
      } else {
        return syntax;
      }
    }
  }

  Syntax member(Syntax receiver) {
    const auto kind = take('?') ? optional_field : field;
    if (peek().kind != Token::Kind::name) {
      fail("expected the name of a field or function");
    }
    const auto& word = tokens_[at_++];
    if (kind == field && take('(')) {
      return with_operands(over(std::move(receiver), {call, word.text, word.offset, {}, {}, true}), ')');
    }
    return over(std::move(receiver), {kind, word.text, word.offset});
  }

  Syntax primary() {
    const auto& token = peek();
    if (token.kind == Token::Kind::literal) {
      ++at_;
      return {literal, token.text, token.offset, {}, token.value};
    }
    if (token.kind == Token::Kind::name) {
      ++at_;
      return take('(') ? with_operands({call, token.text, token.offset}, ')') : Syntax{name, token.text, token.offset};
    }
    if (take('[')) {
      return with_operands({list, {}, token.offset}, ']');
    }
    if (take('{')) {
      return with_operands({map, {}, token.offset}, '}');
    }
    if (!take('(')) {
      fail("expected a value");
    }
    auto syntax = conditional();
    expect(')');
    return syntax;
  }

  Syntax with_operands(Syntax syntax, char closer) {
    while (!take(closer)) {
      adopt(syntax, conditional());
      if (syntax.kind == map) {
        expect(':');
        adopt(syntax, conditional());
      }
      if (!take(',')) {
        expect(closer);
        break;
      }
    }
    return syntax;
  }

  std::string_view source_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

Syntax parse(std::string_view source) {
  if (source.size() > max_source_bytes) {
    throw Error("the expression is longer than {} bytes", max_source_bytes);
  }
  return Parser(source).whole();
}

}  // namespace belay::cel
