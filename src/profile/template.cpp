#include "profile/template.hpp"

#include "base/error.hpp"
#include "document/write.hpp"

namespace belay::profile {

Template Template::compile(std::string_view text, const cel::Environment& environment) {
  Template compiled;
  compiled.plain_text_ = text.contains("{{") ? "" : text;
  while (!text.empty()) {
    const auto open = text.find("{{");
    if (open != 0) {
      compiled.parts_.push_back(cel::Expression::constant(text.substr(0, open)));
    }
    if (open == std::string_view::npos) {
      break;
    }
    auto close = text.find("}}", open);
    if (close == std::string_view::npos) {
      throw Error("a '{{{{' is never closed");
    }
    while (text.substr(close + 2).starts_with('}')) {  // the expression itself ends in a brace
      ++close;
    }
    compiled.parts_.push_back(cel::Expression::compile(text.substr(open + 2, close - open - 2), environment));
    text.remove_prefix(close + 2);
  }
  return compiled;
}

Template Template::constant(Node value) {
  Template fixed;
  fixed.parts_.push_back(cel::Expression::constant(std::move(value)));
  return fixed;
}

std::string Template::render(cel::Scope& scope) const {
  std::string text;
  for (const auto& part : parts_) {
    const auto value = part.evaluate(scope);
    if (value.is_known() && value.node().is_string()) {
      text += value.node().text();
    } else {
      text += value.is_known() ? to_words(value.node()) : "?";
    }
  }
  return text;
}

cel::Value Template::evaluate(cel::Scope& scope) const {
  return parts_.size() == 1 ? parts_[0].evaluate(scope) : cel::Value(render(scope));
}

std::string to_words(const Node& value) {
  if (value.is_map()) {
    return to_json(value);
  }
  auto words = value.spelling();
  for (const auto& item : value.items()) {
    words.append(words.empty() ? "" : ", ").append(to_words(item));
  }
  return words;
}

}  // namespace belay::profile
