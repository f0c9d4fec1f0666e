#include <fmt/core.h>

#include "base/lists.hpp"
#include "profile/load/sections.hpp"

namespace belay::profile {
namespace {

FieldTest load_field_test(const Section& section, const Section& path, const std::vector<Path>& switchable) {
  FieldTest test{.path = path.path(),
                 .counts = static_cast<FieldTest::Counts>(section["counts"].one_of({"set", "present", "several"})),
                 .only = mapped(section["is"].items(), &Section::node),
                 .except = mapped(section["except"].items(), &Section::node)};
  if (test.path.size() < 2 || (test.path.steps()[0].key != "spec" && test.path.steps()[0].key != "metadata")) {
    path.fail("must name a field under spec or metadata");
  }
  for (const auto& prefix : switchable) {
    if (prefix.size() < test.path.size() && prefix == test.path.first(prefix.size())) {
      test.switches.push_back(prefix.size());
    }
  }
  return test;
}

std::optional<FieldTest> load_other_field(const Section& section, const std::vector<Path>& switchable) {
  if (!section) {
    return std::nullopt;
  }
  section.allow_only({"path", "counts", "is", "except"});
  return load_field_test(section, section.required("path"), switchable);
}

// The condition under which a gate is shut. `resource` is null if the operator's version alone decides.
std::string shut_condition(const Gate& gate, const Knob* resource) {
  const auto comparison = fmt::format("{}('{}')", gate.is_removal ? "atLeast" : "below", gate.version.text());
  if (resource == nullptr) {
    return "hasOperator && operator.version." + comparison;
  }
  // A feature needs both the operator's code and a resource version that asks for it.
  return fmt::format("(hasOperator && has(operator.version) ? lowest(operator.version, {0}.version) : {0}.version).{1}",
                     resource->name(), comparison);
}

Gate load_gate(const Compiler& compiler, const Section& entry, FieldTest field, const Knob* resource) {
  if (!entry["since"] == !entry["until"]) {
    entry.fail("give either 'since' or 'until'");
  }
  Gate gate{.field = std::move(field),
            .version = entry[entry["until"] ? "until" : "since"].version(),
            .is_removal = static_cast<bool>(entry["until"]),
            .by_resource = entry["by"].one_of({"operator", "resource"}) == 1,
            .message = entry["message"].text(),
            .fix = entry["fix"].text(),
            .source = compiler.source(entry["source"])};
  if (!gate.by_resource) {
    resource = nullptr;
  } else if (resource == nullptr) {
    entry["by"].fail("no knob has the role 'resource'");
  }
  auto condition = shut_condition(gate, resource);
  if (entry["when"]) {
    condition += fmt::format(" && ({})", entry["when"].text());
  }
  gate.is_shut = *compiler.expression(entry.holding(condition));
  if (gate.message.empty()) {
    gate.message =
        fmt::format("{} is ignored {} {} {}", gate.field.path.after(1).text(), gate.is_removal ? "from" : "below",
                    resource ? resource->name() : "operator", gate.version.text());
  }
  if (gate.fix.empty() && gate.is_removal) {
    gate.fix = "Remove it";
  } else if (gate.fix.empty()) {
    gate.fix = fmt::format("Move {} to {} first", resource ? "operator and " + resource->name() : "the operator",
                           gate.version.text());
  }
  return gate;
}

}  // namespace

std::vector<Gate> load_gates(const Compiler& compiler, const Section& section, const DatastoreProfile& model) {
  const auto switchable = mapped(section["switchable"].items(), &Section::path);
  std::vector<Gate> gates;
  for (const auto& entry : compiler.expanded(section["gates"])) {
    entry.allow_only({"path", "since", "until", "by", "counts", "is", "except", "with", "unless", "when", "message",
                      "fix", "source"});
    for (const auto& path : entry.required("path").items()) {
      auto& gate = gates.emplace_back(
          load_gate(compiler, entry, load_field_test(entry, path, switchable), model.knob(Knob::Role::resource)));
      gate.with = load_other_field(entry["with"], switchable);
      gate.unless = load_other_field(entry["unless"], switchable);
    }
  }
  return gates;
}

}  // namespace belay::profile
