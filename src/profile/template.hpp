#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cel/expression.hpp"

namespace belay::profile {

// Text with `{{ expression }}` in it.
class Template {
public:
  Template() = default;
  // Throws an Error if an expression does not compile.
  static Template compile(std::string_view text, const cel::Environment& environment);
  static Template constant(Node value);

  // Its text, if it has no `{{ }}`; otherwise empty.
  const std::string& plain_text() const { return plain_text_; }
  bool empty() const { return parts_.empty(); }
  // A list is written with commas, and what is unknown as `?`.
  std::string render(cel::Scope& scope) const;
  // The rendered text, or the expression's own value if the template is one expression and nothing else.
  cel::Value evaluate(cel::Scope& scope) const;

private:
  std::vector<cel::Expression> parts_;
  std::string plain_text_;
};

// A value as a message shows it.
std::string to_words(const Node& value);

}  // namespace belay::profile
