#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/version.hpp"
#include "cel/expression.hpp"
#include "document/path.hpp"

namespace belay::profile {

// A test of one field, simple enough for a Helm template to repeat (templates/render-guard.tpl).
struct FieldTest {
  // `set` is anything but false or empty, and `several` is a list or map of two or more.
  enum class Counts { set, present, several };

  Path path;                          // a pattern, from the top of the resource
  std::vector<std::size_t> switches;  // the lengths of its prefixes that count only while their `enabled` is true
  Counts counts = Counts::set;
  std::vector<Node> only;  // if there are any, these values count and no others
  std::vector<Node> except;

  // The places in a resource that pass.
  std::vector<Path> matches(const Node& resource) const;
};

// A field that works only in some versions. The judge and `guard helm` both read it.
struct Gate {
  FieldTest field;
  std::optional<FieldTest> with;
  std::optional<FieldTest> unless;
  Version version;
  bool is_removal = false;  // the field stops working at `version`, instead of starting to
  bool by_resource = false;
  cel::Expression is_shut;  // for one datastore, from its versions and the gate's `when`
  std::string message;
  std::string fix;
  std::string source;

  // The places where a resource uses the field.
  std::vector<Path> uses(const Node& resource) const;
  bool is_shut_at(const Version& release) const { return (release < version) != is_removal; }
};

}  // namespace belay::profile
