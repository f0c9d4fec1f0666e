#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "profile/profile.hpp"
#include "profile/section.hpp"

namespace belay::profile {

// The datastores of one profile share most of their expressions, and compile each once.
struct CompiledExpression {
  cel::Expression expression;
  std::vector<std::string> variables;  // the names of those that it reads
};
using ExpressionCache = std::unordered_multimap<std::string, CompiledExpression>;  // by source

// What every level of one profile can refer to by name.
struct SharedDefinitions {
  std::map<std::string, std::string> sources;
  std::map<std::string, Section> groups;
  ExpressionCache* cache = nullptr;
};

// Compiles the values and rules of one level of a profile: the operator, a datastore, a workload or a repeating rule.
class Compiler {
public:
  // The outermost level. The paths that it reads are recorded in `classified`, if that is given.
  Compiler(const SharedDefinitions& library, ScopeLayout& block, FieldCoverage* classified = nullptr);
  // The same level, for a section whose paths say nothing about what an edit does.
  Compiler without_coverage() const;
  // A level inside this one, where the caller binds `item` to one object after another.
  Compiler for_objects(ScopeLayout& block) const;
  // A level inside this one, repeating as the section's `each` or `over` says.
  Compiler inner(const Section& section, ScopeLayout& block) const;

  // All of a level's names are declared before any is defined, so that they may use each other in any order.
  std::size_t declare(ScopeLayout& block, const std::string& name);
  void define(ScopeLayout& block, const std::vector<Section>& lets);
  // The same in two steps, between which more variables may be declared.
  using Definitions = std::vector<std::pair<std::size_t, Section>>;
  Definitions declare_all(ScopeLayout& block, const std::vector<Section>& lets);
  void define_all(ScopeLayout& block, const Definitions& definitions);

  OptionalExpression expression(const Section& section) const;
  Template text(const Section& section) const;
  std::string source(const Section& section) const;
  std::vector<FieldPath> paths(const Section& section) const;
  void classify(const std::vector<FieldPath>& read) const;

  // A list with each `use` replaced by the entries of its group.
  std::vector<Section> expanded(const Section& list) const;
  // `extra_keys` are the caller's to read.
  ValueSpec reading(const Section& section, std::initializer_list<std::string_view> extra_keys = {}) const;
  std::vector<ValueSpec> readings(const Section& list) const;
  std::vector<Rule> rules(const Section& list) const;
  // Live fields are only classified; the others become rules that fire when the field changes.
  std::vector<Rule> fields(const Section& section) const;

private:
  Compiler with_scope(ScopeLayout& block) const;
  Template value(const Section& section) const;
  bool compares_states(const OptionalExpression& compiled) const;
  Rule rule(const Section& section) const;
  Rule field_rule(const Section& section, std::string_view heading) const;
  std::vector<Path> patterns_of(const FieldPath& field) const;

  const SharedDefinitions* library_;
  FieldCoverage* classified_;
  cel::Environment environment_;
  std::vector<bool> slot_compares_states_;
  std::vector<Path> item_patterns_;
  bool has_item_ = false;
};

}  // namespace belay::profile
