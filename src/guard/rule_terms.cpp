#include "guard/rule_terms.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/lists.hpp"
#include "guard/setting.hpp"

namespace belay::guard {
namespace {

// `.a.b`, short of a method that is called on it.
constexpr std::string_view members = R"(((?:\.\w+\b)+?))";
constexpr std::string_view members_end = R"((?:\.\w+\(|[^.\w]|$))";

// Of the block's variables; with `mentioned_in`, only of those that it names.
std::string definitions_in(const profile::ScopeLayout& block, const std::string* mentioned_in = nullptr) {
  std::string text;
  for (const auto& [name, definition] : block.variables) {
    if (definition &&
        (mentioned_in == nullptr || RE2::PartialMatch(*mentioned_in, fmt::format(R"((^|[^.\w']){}\b)", name)))) {
      text.append(" ").append(definition->source());
    }
  }
  return text;
}

profile::FieldPath field_at(const std::string& top, const std::string& rest) {
  return {top == "item", Path::parse(top == "item" ? rest.substr(1) : top + rest)};
}

void add_named_fields(const std::string& text, std::vector<profile::FieldPath>& paths) {
  static const RE2 field(fmt::format(R"(\b(spec|item){}{})", members, members_end));
  static const RE2 annotation(R"(\bmetadata\.(annotations|labels)\['([^']*)')");
  std::string top;
  std::string rest;
  for (re2::StringPiece left(text); RE2::FindAndConsume(&left, field, &top, &rest);) {
    paths.push_back(field_at(top, rest));
  }
  for (re2::StringPiece left(text); RE2::FindAndConsume(&left, annotation, &top, &rest);) {
    paths.push_back({false, Path().key("metadata").key(top).key(rest)});
  }
}

// `spec.stores.values().map(store, store.type)` reads `spec.stores.*.type`.
void add_iterated_fields(const std::string& text, std::vector<profile::FieldPath>& paths) {
  static const RE2 loop(fmt::format(R"(\b(spec|item){}(\.values\(\))?\.(?:map|exists|filter)\((\w+),)", members));
  std::string top;
  std::string collection;
  std::string of_values;
  std::string variable;
  for (re2::StringPiece left(text); RE2::FindAndConsume(&left, loop, &top, &collection, &of_values, &variable);) {
    const RE2 use(fmt::format(R"(\b{}{}{})", variable, members, members_end));
    std::string rest;
    for (auto body = left; RE2::FindAndConsume(&body, use, &rest);) {
      paths.push_back(field_at(top, fmt::format("{}{}{}", collection, of_values.empty() ? "[]" : ".*", rest)));
    }
  }
}

// A rule that computes its keys, as in `spec[item.name]`, may mean any field that reaches a pod.
void add_computed_fields(const std::string& text, const profile::DatastoreProfile& model, std::vector<Path>& fields) {
  static const RE2 computed(R"(\bspec\[)");
  for (const auto& workload :
       RE2::PartialMatch(text, computed) ? std::span(model.workloads) : std::span<const profile::Workload>{}) {
    for (const auto& input : workload.inputs) {
      for (auto& field : own_fields(input.reading.paths, own_fields(workload.block.each))) {
        add_once(fields, std::move(field));
      }
    }
  }
}

}  // namespace

RuleTerms terms_of(const profile::Rule& rule, const profile::DatastoreProfile& model, const profile::Workload* workload,
                   int depth) {
  auto text = std::string(rule.when->source()) + definitions_in(rule.block);
  for (int level = 0; level < depth; ++level) {
    text += definitions_in(model.block, &text) + (workload ? definitions_in(workload->block, &text) : "");
  }
  auto paths = rule.paths;
  add_named_fields(text, paths);
  add_iterated_fields(text, paths);
  const auto items = workload ? own_fields(workload->block.each) : std::vector<Path>{};
  RuleTerms terms{own_fields(paths, rule.block.repeats() ? own_fields(rule.block.each, items) : items)};
  add_computed_fields(text, model, terms.fields);

  static const RE2 quoted("'([^']*)'");
  static const RE2 version(R"([0-9.]*)");
  std::string literal;
  for (re2::StringPiece left(text); RE2::FindAndConsume(&left, quoted, &literal);) {
    if (!RE2::FullMatch(literal, version)) {
      terms.literals.insert(literal);
    }
  }
  return terms;
}

}  // namespace belay::guard
