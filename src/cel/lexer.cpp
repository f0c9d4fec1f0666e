#include "cel/lexer.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "base/text.hpp"
#include "base/utf8.hpp"

namespace belay::cel {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\f'; }
bool is_quote(char c) { return c == '\'' || c == '"'; }

class Lexer {
public:
  explicit Lexer(std::string_view source) : source_(source) {}

  Token next() {
    skip_blanks();
    start_ = at_;
    if (at_ >= source_.size()) {
      return token(Token::Kind::end);
    }
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) {
      return token(Token::Kind::literal, number());
    }
    if (is_quote(peek()) || ((peek() == 'r' || peek() == 'R') && is_quote(peek(1)))) {
      return token(Token::Kind::literal, quoted());
    }
    return is_letter(peek()) ? word() : symbol();
  }

private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }
  std::string_view taken() const { return source_.substr(start_, at_ - start_); }
  Token token(Token::Kind kind, Node value = {}) const { return {kind, taken(), start_, std::move(value)}; }
  [[noreturn]] void fail(std::string_view message) const { throw error_at(source_, start_, message); }

  bool take(std::string_view text) {
    const bool found = peek() == text[0] && source_.substr(at_).starts_with(text);
    at_ += found ? text.size() : 0;
    return found;
  }

  void skip_all(std::string_view characters) {
    at_ = std::min(source_.find_first_not_of(characters, at_), source_.size());
  }

  void skip_blanks() {
    while (is_blank(peek()) || (peek() == '/' && peek(1) == '/')) {
      at_ = peek() == '/' ? std::min(source_.find('\n', at_), source_.size()) : at_ + 1;
    }
  }

  Token word() {
    while (is_letter(peek()) || is_digit(peek())) {
      ++at_;
    }
    if (is_quote(peek()) && (taken() == "b" || taken() == "B")) {
      fail("bytes are not supported");
    }
    if (taken() == "true" || taken() == "false") {
      return token(Token::Kind::literal, taken() == "true");
    }
    if (taken() == "null") {
      return token(Token::Kind::literal);
    }
    return token(taken() == "in" ? Token::Kind::symbol : Token::Kind::name);
  }

  Token symbol() {
    for (const std::string_view pair : {"&&", "||", "==", "!=", "<=", ">="}) {
      if (take(pair)) {
        return token(Token::Kind::symbol);
      }
    }
    if (!std::string_view("()[]{}.,:?!<>+-*/%").contains(peek())) {
      fail("unexpected character");
    }
    ++at_;
    return token(Token::Kind::symbol);
  }

  template <typename Number, typename... Base>
  Number convert(std::string_view digits, Base... base) const {
    Number value{};
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value, base...);
    if (fault != std::errc{} || end != digits.end()) {
      fail("this number is malformed or out of range");
    }
    return value;
  }

  Node number() {
    constexpr std::string_view digits = "0123456789";
    const bool is_hex = take("0x");
    skip_all(is_hex ? "0123456789abcdefABCDEF" : digits);
    const auto whole_end = at_;
    if (!is_hex && is_digit(peek(1)) && take(".")) {
      skip_all(digits);
    }
    if (take("e+") || take("e-") || take("E+") || take("E-") || take("e") || take("E")) {
      skip_all(digits);
    }
    if (peek() == 'u' || peek() == 'U') {
      fail("unsigned integers are not supported");
    }
    if (at_ != whole_end) {
      return convert<double>(taken());
    }
    return convert<std::int64_t>(taken().substr(is_hex ? 2 : 0), is_hex ? 16 : 10);
  }

  Node quoted() {
    const bool is_raw = take("r") || take("R");
    const std::string quote(peek() == peek(1) && peek() == peek(2) ? 3 : 1, peek());
    at_ += quote.size();
    std::string text;
    while (!take(quote)) {
      if (at_ >= source_.size() || (quote.size() == 1 && peek() == '\n')) {
        fail("this string is never closed");
      }
      if (!is_raw && take("\\")) {
        append_character(text, escape());
      } else {
        text += source_[at_++];
      }
    }
    return text;
  }

  std::uint32_t escape() {
    constexpr std::string_view written = "abfnrtv\\?\"'`";
    constexpr std::string_view meant = "\a\b\f\n\r\t\v\\?\"'`";
    if (const auto simple = written.find(peek()); simple != std::string_view::npos) {
      ++at_;
      return static_cast<std::uint32_t>(meant[simple]);
    }
    if (take("x") || take("X")) {
      return code_point(2, 16);
    }
    if (take("u")) {
      return code_point(4, 16);
    }
    return take("U") ? code_point(8, 16) : code_point(3, 8);
  }

  std::uint32_t code_point(std::size_t length, int base) {
    const auto digits = source_.substr(at_, length);
    std::uint32_t code = 0;
    const auto* end = std::from_chars(digits.begin(), digits.end(), code, base).ptr;
    if (std::cmp_not_equal(end - digits.begin(), length) || code > 0x10ffff) {
      fail("this string has an unknown escape; write a pattern as r'...'");
    }
    at_ += length;
    return code;
  }

  std::string_view source_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
  Lexer lexer(source);
  std::vector<Token> tokens;
  tokens.reserve(source.size() / 3 + 2);
  while (tokens.empty() || tokens.back().kind != Token::Kind::end) {
    tokens.push_back(lexer.next());
  }
  return tokens;
}

Error error_at(std::string_view source, std::size_t offset, std::string_view message) {
  constexpr std::size_t reach = 60;
  const auto line_start = source.substr(0, offset).rfind('\n') + 1;
  const auto start = offset - std::min(offset - line_start, reach);
  const auto end = std::min(source.find('\n', offset), offset + reach);
  return Error("{}\n  {}\n  {}^", message, printable(source.substr(start, end - start)),
               std::string(offset - start, ' '));
}

}  // namespace belay::cel
