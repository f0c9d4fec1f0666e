#include "profile/load/compiler.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/diff.hpp"

namespace belay::profile {
namespace {

constexpr std::size_t deepest_group = 8;
// Format 1 does not reserve the names from here on, so a profile's own variable may hide one.
constexpr auto first_hideable_built_in = static_cast<std::size_t>(BuiltIn::engine_file);

// The entry with every `$.` standing for the place that its group is used at.
Node placed_at(const Node& node, const std::string& place) {
  return with_texts(node, [&](std::string_view text) { return replace_all(text, "$.", place + "."); });
}

Section in_long_form(const Section& entry) {
  return entry.node().is_map() ? entry : entry.holding(Node::map({{"path", entry.node()}}));
}

Section only_when(const Section& entry, const Section& condition) {
  const auto own = entry["when"];
  const auto both = own ? fmt::format("({}) && ({})", condition.text(), own.text()) : condition.text();
  return entry.holding(in_long_form(entry).node().with("when", both));
}

void expand_groups(const SharedDefinitions& library, const Section& list, std::size_t depth,
                   std::vector<Section>& entries) {
  for (const auto& entry : list.items()) {
    if (!entry["use"]) {
      entries.push_back(entry);
      continue;
    }
    entry.allow_only({"use", "at", "when"});
    const auto group = library.groups.find(entry["use"].text());
    if (group == library.groups.end()) {
      entry["use"].fail("no group has that name");
    }
    if (depth == deepest_group) {
      entry["use"].fail("the group uses itself");
    }
    std::vector<Section> members;
    expand_groups(library, group->second, depth + 1, members);
    if (entry["when"]) {
      members = mapped(members, [&](const Section& member) { return only_when(member, entry["when"]); });
    }
    if (!entry["at"]) {
      append(entries, members);
    }
    for (const auto& place : entry["at"].items()) {
      for (const auto& member : members) {
        entries.push_back(member.holding(placed_at(member.node(), place.text())));
      }
    }
  }
}

// What a finding calls a path: without its root, and without the way to a list item.
std::string short_name(const FieldPath& field) {
  const bool from_spec = !field.in_item && field.path.size() > 1 && field.path.steps()[0].key == "spec";
  return field.path.after(from_spec ? 1 : 0).text();
}

}  // namespace

Compiler::Compiler(const SharedDefinitions& library, ScopeLayout& block, FieldCoverage* classified)
    : library_(&library), classified_(classified) {
  environment_.functions = {
      {"fact", 1}, {"secret", 1}, {"lookup", 2}, {"releaseOf", 1}, {"engineImage", 1}};  // as in HostFunction
  for (const auto name : built_in_names) {
    declare(block, std::string(name));
  }
}

Compiler Compiler::without_coverage() const {
  auto compiler = *this;
  compiler.classified_ = nullptr;
  return compiler;
}

Compiler Compiler::for_objects(ScopeLayout& block) const {
  block.over = cel::Expression::constant(Node::list());
  return with_scope(block);
}

Compiler Compiler::inner(const Section& section, ScopeLayout& block) const {
  block.each = paths(section["each"]);
  block.over = expression(section["over"]);
  return with_scope(block);
}

Compiler Compiler::with_scope(ScopeLayout& block) const {
  auto compiler = *this;
  block.first_slot = environment_.variables.size();
  if (block.repeats()) {
    compiler.has_item_ = true;
    compiler.item_patterns_.clear();
    for (const auto& field : block.each) {
      std::ranges::copy(patterns_of(field), std::back_inserter(compiler.item_patterns_));
    }
    compiler.declare(block, "item");
    compiler.declare(block, "index");
  }
  return compiler;
}

std::size_t Compiler::declare(ScopeLayout& block, const std::string& name) {
  block.variables.push_back({name});
  environment_.variables.push_back(name);
  slot_compares_states_.push_back(false);
  return environment_.variables.size() - 1;
}

void Compiler::define(ScopeLayout& block, const std::vector<Section>& lets) {
  define_all(block, declare_all(block, lets));
}

Compiler::Definitions Compiler::declare_all(ScopeLayout& block, const std::vector<Section>& lets) {
  Definitions definitions;
  for (const auto& let : lets) {
    for (const auto& [name, definition] : let.entries()) {
      definitions.emplace_back(declare(block, name), definition);
    }
  }
  return definitions;
}

void Compiler::define_all(ScopeLayout& block, const Definitions& definitions) {
  for (const auto& [slot, definition] : definitions) {
    const auto& name = block.variables[slot - block.first_slot].name;
    const bool may_hide =
        block.first_slot == 0 && contains(std::span(built_in_names).subspan(first_hideable_built_in), name);
    if (std::ranges::count(block.variables, name, &Variable::name) > (may_hide ? 2 : 1)) {
      definition.fail("this name is taken");
    }
    const auto& node = definition.node();
    block.variables[slot - block.first_slot].definition =
        node.is_string() ? expression(definition) : cel::Expression::constant(node);
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto& [slot, definition] : definitions) {
      if (!slot_compares_states_[slot] && compares_states(block.variables[slot - block.first_slot].definition)) {
        slot_compares_states_[slot] = changed = true;
      }
    }
  }
}

bool Compiler::compares_states(const OptionalExpression& compiled) const {
  return compiled && (compiled->reads_previous() || std::ranges::any_of(compiled->variables(), [&](std::size_t slot) {
                        return slot_compares_states_[slot];
                      }));
}

OptionalExpression Compiler::expression(const Section& section) const {
  if (!section) {
    return std::nullopt;
  }
  const auto source = section.text();
  const auto& names = environment_.variables;
  const auto is_last_of_its_name = [&](std::size_t slot, const std::string& name) {
    return slot < names.size() && names[slot] == name && !contains(std::span(names).subspan(slot + 1), name);
  };
  auto* cache = library_->cache;
  if (cache != nullptr) {
    for (auto [at, end] = cache->equal_range(source); at != end; ++at) {
      if (std::ranges::equal(at->second.expression.variables(), at->second.variables, is_last_of_its_name)) {
        return at->second.expression;
      }
    }
  }
  auto compiled = within(section, [&] { return cel::Expression::compile(source, environment_); });
  if (cache != nullptr) {
    cache->emplace(source, CompiledExpression{
                               compiled, mapped(compiled.variables(), [&](std::size_t slot) { return names[slot]; })});
  }
  return compiled;
}

Template Compiler::text(const Section& section) const {
  return within(section, [&, source = section.text()] { return Template::compile(trim(source), environment_); });
}

Template Compiler::value(const Section& section) const {
  if (!section) {
    return {};
  }
  return section.node().text().contains("{{") ? text(section) : Template::constant(section.node());
}

std::string Compiler::source(const Section& section) const {
  const auto name = section.text();
  const auto found = library_->sources.find(name);
  if (found == library_->sources.end() && !name.empty() && !name.contains("://") && name != "engineFile") {
    section.fail("give a link, or a name from 'sources'");
  }
  return found == library_->sources.end() ? name : found->second;
}

std::vector<FieldPath> Compiler::paths(const Section& section) const {
  std::vector<FieldPath> fields;
  for (const auto& item : section.items()) {
    const auto path = item.path();
    const auto root = path.empty() ? "" : path.steps()[0].key;
    if (root == "item" ? !has_item_ : !contains(environment_.variables, root)) {
      item.fail(fmt::format("'{}' must start at spec, metadata, status, a part or, under 'each', item", item.text()));
    }
    fields.push_back({root == "item", path.after(root == "item" ? 1 : 0)});
  }
  return fields;
}

std::vector<Path> Compiler::patterns_of(const FieldPath& field) const {
  if (!field.in_item) {
    return {field.path};
  }
  return mapped(item_patterns_, [&](const Path& item) { return item / field.path; });
}

void Compiler::classify(const std::vector<FieldPath>& read) const {
  if (classified_ == nullptr) {
    return;
  }
  for (const auto& field : read) {
    for (const auto& pattern : patterns_of(field)) {
      classified_->add(pattern);
    }
  }
}

std::vector<Section> Compiler::expanded(const Section& list) const {
  std::vector<Section> entries;
  expand_groups(*library_, list, 0, entries);
  std::ranges::transform(entries, entries.begin(), in_long_form);
  return entries;
}

ValueSpec Compiler::reading(const Section& section, std::initializer_list<std::string_view> extra_keys) const {
  const auto entry = in_long_form(section);
  entry.allow_only({"name", "path", "value", "when", "default", "fill", "except", "compare"}, extra_keys);
  ValueSpec read{.name = entry["name"].text(),
                 .paths = paths(entry["path"]),
                 .value = expression(entry["value"]),
                 .when = expression(entry["when"]),
                 .fallback = value(entry["default"]),
                 .fill = value(entry["fill"]),
                 .comparison = static_cast<Comparison>(
                     entry["compare"].one_of({"value", "exact", "presence", "quantity", "unordered", "yaml", "pod"}))};
  read.except = mapped(entry["except"].items(), &Section::path);
  if (read.paths.empty() && !read.value && !entry["differs"]) {
    entry.fail("give a 'path' or a 'value'");
  }
  if (read.name.empty() && !read.paths.empty()) {
    read.name = short_name(read.paths[0]);
  }
  classify(read.paths);
  return read;
}

std::vector<ValueSpec> Compiler::readings(const Section& list) const {
  return mapped(expanded(list), [&](const auto& entry) { return reading(entry); });
}

}  // namespace belay::profile
