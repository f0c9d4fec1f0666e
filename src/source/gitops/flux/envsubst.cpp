#include "source/gitops/flux/envsubst.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace belay::source {
namespace {

// `POSITION` or `POSITION:LENGTH`
std::string substring_of(const std::string& value, std::string_view range) {
  const auto parts = split(range, ':');
  const auto size = std::ssize(value);
  auto start = parse_integer(trim(parts[0])).value_or(0);
  start = std::clamp<std::int64_t>(start < 0 ? size + start : start, 0, size);
  const auto length = parts.size() > 1 ? parse_integer(trim(parts[1])).value_or(size) : size;
  return value.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(std::max<std::int64_t>(length, 0)));
}

// `#` and `##` take a pattern off the start, `%` and `%%` off the end; the doubled ones take as much as they can.
std::string without_affix(const std::string& value, std::string_view operation) {
  const bool is_prefix = operation[0] == '#';
  const bool is_greedy = operation.size() > 1 && operation[1] == operation[0];
  const auto pattern = operation.substr(is_greedy ? 2 : 1);
  for (std::size_t step = 0; step <= value.size(); ++step) {
    const auto size = is_greedy ? value.size() - step : step;
    if (matches_glob(is_prefix ? value.substr(0, size) : value.substr(value.size() - size), pattern)) {
      return is_prefix ? value.substr(size) : value.substr(0, value.size() - size);
    }
  }
  return value;
}

// `/OLD/NEW`, with `//` for every one, `/#` for the start and `/%` for the end.
std::string with_replacement(std::string value, std::string_view operation) {
  operation.remove_prefix(1);
  const char mode = !operation.empty() && std::string_view("/#%").contains(operation[0]) ? operation[0] : ' ';
  operation.remove_prefix(mode == ' ' ? 0 : 1);
  const auto old = operation.substr(0, operation.find('/'));
  const auto replacement = operation.substr(std::min(old.size() + 1, operation.size()));
  if (mode == '/') {
    return replace_all(value, old, replacement);
  }
  const auto at = mode == '%' ? value.rfind(old) : value.find(old);
  if (at == std::string::npos || (mode == '#' && at != 0) || (mode == '%' && !value.ends_with(old))) {
    return value;
  }
  return value.replace(at, old.size(), replacement);
}

std::string with_case(std::string value, std::string_view operation) {
  const auto count = operation.size() > 1 ? value.size() : std::min<std::size_t>(value.size(), 1);
  for (std::size_t i = 0; i < count; ++i) {
    const auto c = static_cast<unsigned char>(value[i]);
    value[i] = static_cast<char>(operation[0] == '^' ? std::toupper(c) : std::tolower(c));
  }
  return value;
}

// What stands between the braces. Nothing if it names no variable.
std::optional<std::string> expand_one(std::string_view inside, const VariableLookup& lookup) {
  const bool wants_length = inside.starts_with('#');
  inside.remove_prefix(wants_length ? 1 : 0);
  const auto* name_end = std::ranges::find_if(inside, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
  const std::string name(inside.begin(), name_end);
  if (name.empty()) {
    return std::nullopt;
  }
  const auto operation = expand_variables(inside.substr(name.size()), lookup);
  for (const std::string_view mark : {":=", ":-", ":?", ":+", "=", "-"}) {
    if (operation.starts_with(mark)) {
      const auto value = lookup(name, true);
      return value.empty() ? operation.substr(mark.size()) : value;
    }
  }
  auto value = lookup(name, false);
  if (wants_length) {
    return std::to_string(value.size());
  }
  switch (operation.empty() ? ' ' : operation[0]) {
    case ':':
      return substring_of(value, std::string_view(operation).substr(1));
    case '#':
    case '%':
      return without_affix(value, operation);
    case '/':
      return with_replacement(value, operation);
    case '^':
    case ',':
      return with_case(value, operation);
    default:
      return value;
  }
}

// Of a text that starts with `${`.
std::size_t closing_brace(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size() && depth < limits::nesting; ++at) {
    if (text.substr(at).starts_with("${")) {
      ++depth;
    } else if (text[at] == '}' && --depth == 0) {
      return at;
    }
  }
  return std::string_view::npos;
}

}  // namespace

std::string expand_variables(std::string_view text, const VariableLookup& lookup) {
  std::string result;
  for (auto at = text.find('$'); at != std::string_view::npos; at = text.find('$')) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    const auto end = text.starts_with("${") ? closing_brace(text) : std::string_view::npos;
    const auto value = end == std::string_view::npos ? std::nullopt : expand_one(text.substr(2, end - 2), lookup);
    if (value) {
      result += *value;
      text.remove_prefix(end + 1);
    } else {
      result += '$';
      text.remove_prefix(text.starts_with("$$") ? 2 : 1);
    }
  }
  return result.append(text);
}

}  // namespace belay::source
