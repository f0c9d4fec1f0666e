#include "cel/compiler.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cel/builtin.hpp"
#include "cel/lexer.hpp"
#include "cel/parser.hpp"

namespace belay::cel {
namespace {

// A call that decides for itself which operands to evaluate.
struct Special {
  std::string_view name;
  std::size_t fewest;
  std::size_t most;
  Form* form;
  bool profile_only = false;
};

constexpr auto specials = std::to_array<Special>({
    {"!", 1, 1, form::negation},
    {"&&", 2, 2, form::conjunction},
    {"||", 2, 2, form::disjunction},
    {"?:", 3, 3, form::conditional},
    {"==", 2, 2, form::equal},
    {"!=", 2, 2, form::unequal},
    {"orValue", 2, 2, form::or_value},
    {"or", 2, 2, form::or_optional},
    {"has", 1, 1, form::has_value, true},
    {"coalesce", 1, 100, form::coalesce, true},
    {"old", 1, 1, form::old, true},
    {"changed", 1, 1, form::changed, true},
    {"crossed", 2, 2, form::crossed, true},
});

struct Macro {
  std::string_view name;
  std::size_t variables;
  std::size_t bodies;
  Form* form;
};

constexpr auto macros = std::to_array<Macro>({
    {"all", 1, 1, form::all},
    {"all", 2, 1, form::all},
    {"exists", 1, 1, form::exists},
    {"exists", 2, 1, form::exists},
    {"exists_one", 1, 1, form::exists_one},
    {"exists_one", 2, 1, form::exists_one},
    {"existsOne", 2, 1, form::exists_one},
    {"filter", 1, 1, form::filter},
    {"map", 1, 1, form::transform_list},
    {"map", 1, 2, form::transform_list},
    {"transformList", 2, 1, form::transform_list},
    {"transformList", 2, 2, form::transform_list},
    {"transformMap", 2, 1, form::transform_map},
    {"transformMap", 2, 2, form::transform_map},
});

// The property that a field's name stands for in a CRD's rule: `a__dash__b` is `a-b`, `__if__` is `if`.
std::string unescape_property(std::string_view name) {
  constexpr std::string_view reserved =
      " true false null in as break const continue else for function if import let loop package namespace return var "
      "void while ";
  if (name.size() > 4 && name.starts_with("__") && name.ends_with("__")) {
    if (const auto word = name.substr(2, name.size() - 4); reserved.contains(fmt::format(" {} ", word))) {
      return std::string(word);
    }
  }
  const auto text = replace_all(replace_all(replace_all(name, "__dot__", "."), "__dash__", "-"), "__slash__", "/");
  return replace_all(text, "__underscores__", "__");
}

bool is_constant(const Term& term) { return term.form == form::constant; }

class Compiler {
public:
  Compiler(std::string_view source, const Environment& environment)
      : source_(source), environment_(&environment), folding_(nullptr, environment.dialect) {}

  Compiled whole() && {
    compiled_.root = compile(parse(source_));
    return std::move(compiled_);
  }

private:
  using Operands = std::span<const Syntax>;

  bool is_profile() const { return environment_->dialect == Dialect::profile; }
  [[noreturn]] void refuse(const Syntax& at, std::string_view message) const {
    throw error_at(source_, at.offset, message);
  }

  Term compile(const Syntax& syntax) {
    switch (syntax.kind) {
      case Syntax::Kind::literal:
        return {.form = form::constant, .constant = syntax.value};
      case Syntax::Kind::name:
        return name(syntax);
      case Syntax::Kind::field:
        return field(form::field, syntax);
      case Syntax::Kind::optional_field:
        return field(is_profile() ? form::field : form::optional_field, syntax);
      case Syntax::Kind::list:
        return fold(with({.form = form::list}, syntax.operands), syntax);
      case Syntax::Kind::map:
        return fold(with({.form = form::map}, syntax.operands), syntax);
      default:
        return call(syntax);
    }
  }

  Term with(Term term, Operands operands) {
    term.operands.reserve(term.operands.size() + operands.size());
    for (const auto& operand : operands) {
      term.operands.push_back(compile(operand));
      term.weight += term.operands.back().weight;
    }
    return term;
  }

  // A term that fails is left to fail when it is run, where `&&` or `||` may absorb that.
  Term fold(Term term, const Syntax& syntax) {
    if (!std::ranges::all_of(term.operands, is_constant)) {
      return term;
    }
    try {
      Node scratch;
      if (const auto* value = term.evaluate(folding_, scratch)) {
        return {.form = form::constant, .constant = *value};
      }
    } catch (const Run::Exhausted&) {
      refuse(syntax, "this is too costly to evaluate");
    }
    if (folding_.unknown_reason.unknown_reason() == UnknownReason::context) {
      refuse(syntax, fmt::format("{} is not supported", folding_.unknown_reason.detail()));
    }
    return term;
  }

  template <typename Names>
  static std::optional<std::size_t> last_index(const Names& names, std::string_view wanted) {
    const auto found = std::find(names.rbegin(), names.rend(), wanted);
    return found == names.rend() ? std::nullopt : std::optional<std::size_t>(names.rend() - found - 1);
  }

  Term name(const Syntax& syntax) {
    if (const auto index = last_index(locals_, syntax.name)) {
      return {.form = form::local, .index = *index};
    }
    const auto index = last_index(environment_->variables, syntax.name);
    if (!index) {
      refuse(syntax, fmt::format("unknown name `{}`", syntax.name));
    }
    if (std::ranges::count(compiled_.variables, *index) == 0) {
      compiled_.variables.push_back(*index);
    }
    return {.form = form::variable, .index = *index};
  }

  Term field(Form* how, const Syntax& syntax) {
    const auto key = is_profile() ? Node(syntax.name) : Node(unescape_property(syntax.name));
    return fold(with({.form = how, .constant = key}, syntax.operands), syntax);
  }

  Term call(const Syntax& syntax) {
    const Operands operands = syntax.operands;
    if (syntax.is_method && operands[0].kind == Syntax::Kind::name) {
      const auto qualified = fmt::format("{}.{}", operands[0].name, syntax.name);
      if (qualified == "cel.bind" && operands.size() == 4) {
        return binding(form::bind, operands[2], operands.subspan(1, 1), operands.last(1));
      }
      if (const auto* builtin = find_builtin(qualified, environment_->dialect)) {
        return builtin_call(*builtin, syntax, operands.subspan(1));
      }
    }
    for (auto index = environment_->functions.size(); index-- > 0;) {
      const auto& function = environment_->functions[index];
      if (function.name == syntax.name && function.arguments == operands.size()) {
        return with({.form = form::external, .index = index}, operands);
      }
    }
    for (const auto& macro : macros) {
      if (macro.name == syntax.name && operands.size() == 1 + macro.variables + macro.bodies) {
        return binding(macro.form, operands[0], operands.subspan(1, macro.variables), operands.last(macro.bodies));
      }
    }
    const auto* special = std::ranges::find(specials, syntax.name, &Special::name);
    if (special != specials.end() && (is_profile() || !special->profile_only)) {
      return special_call(*special, syntax);
    }
    if (syntax.name == "has" && operands.size() == 1 && operands[0].kind == Syntax::Kind::field) {
      return field(form::has_field, operands[0]);
    }
    if (const auto* builtin = find_builtin(syntax.name, environment_->dialect)) {
      return builtin_call(*builtin, syntax, operands);
    }
    refuse(syntax, fmt::format("there is no function `{}` of {}", syntax.name, count_of(operands.size(), "argument")));
  }

  Term binding(Form* how, const Syntax& subject, Operands variables, Operands bodies) {
    auto term = with({.form = how, .index = locals_.size(), .binds_two = variables.size() == 2}, {&subject, 1});
    for (const auto& variable : variables) {
      if (variable.kind != Syntax::Kind::name) {
        refuse(variable, "expected the name of a variable");
      }
      if (locals_.size() == Run::max_locals) {
        refuse(variable, "too many variables are nested");
      }
      locals_.push_back(variable.name);
    }
    term = with(std::move(term), bodies);
    locals_.resize(term.index);
    return term;
  }

  void check_count(const Syntax& syntax, std::size_t given, std::size_t fewest, std::size_t most) const {
    if (given < fewest || given > most) {
      refuse(syntax, fmt::format("`{}` does not take {}", syntax.name, count_of(given, "argument")));
    }
  }

  Term special_call(const Special& special, const Syntax& syntax) {
    check_count(syntax, syntax.operands.size(), special.fewest, special.most);
    compiled_.reads_previous |=
        special.form == form::old || special.form == form::changed || special.form == form::crossed;
    return with({.form = special.form}, syntax.operands);
  }

  Term builtin_call(const Builtin& builtin, const Syntax& syntax, Operands operands) {
    check_count(syntax, operands.size(), builtin.fewest, builtin.most);
    auto term = with({.form = form::builtin, .builtin = &builtin}, operands);
    if (builtin.second != Builtin::Second::plain && is_constant(term.operands[1])) {
      const auto text = term.operands[1].constant.spelling();
      if (builtin.second == Builtin::Second::version) {
        term.version = Version::parse(text);
      } else {
        term.pattern = compile_pattern(text);
      }
      if (!term.version && !term.pattern) {
        refuse(operands[1], builtin.second == Builtin::Second::version ? "this is not a version"
                                                                       : "this is not a regular expression");
      }
    }
    return fold(std::move(term), syntax);
  }

  std::string_view source_;
  const Environment* environment_;
  Run folding_;
  std::vector<std::string_view> locals_;
  Compiled compiled_;
};

}  // namespace

Compiled compile_source(std::string_view source, const Environment& environment) {
  return Compiler(source, environment).whole();
}

}  // namespace belay::cel
