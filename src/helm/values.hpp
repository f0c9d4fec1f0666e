#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/path.hpp"

namespace belay::helm {

// Maps merge key by key; anything else in `over` replaces, a null too.
Node merge_values(const Node& base, const Node& over);

// A key as Chart.yaml and deployers write it, where every dot separates two names: `db.enabled`.
Path dotted_path(std::string_view text);

// `overrides` with one more value. A key inside a list brings along that list from `all_values`.
Node with_override(const Node& all_values, const Node& overrides, const Path& key, Node value);

// Of the keys that make up an image or a version, those that can set the version: not a repository's or registry's.
std::vector<Path> version_keys(std::vector<Path> keys);

// The keys that `deployed` sets and `given` does not. A list counts as one value.
std::vector<std::string> dropped_keys(const Node& deployed, const Node& given, const Path& under = {});

// What a user gives a chart, gathered as helm would gather it.
class Values {
public:
  const Node& tree() const { return tree_; }

  void add(const Node& values) { tree_ = merge_values(tree_, values); }
  void add_under(const Node& values) { tree_ = merge_values(values, tree_); }
  // Throws an Error unless each document of the file is a map.
  void add_file(std::string_view bytes, std::string_view label);
  // The syntax of `helm --set`, or with `as_strings` of `--set-string`: `a.b=1,c[0].d={x,y}`.
  void add_assignments(std::string_view text, bool as_strings = false);
  // One assignment whose value is taken whole, commas and all.
  void add_assignment(std::string_view key, std::string_view value, bool as_string);

  // Helm reads every number in a file as a float and prints a million as 1e+06, so integers that were assigned must
  // reach it through --set again. These are the assignments that still hold in `final`.
  std::vector<std::string> integer_assignments(const Node& final) const;

private:
  void assign(const Path& key, const Node& value);

  Node tree_ = Node::map();
  std::vector<Path> integers_;
};

}  // namespace belay::helm
