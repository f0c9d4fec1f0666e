#pragma once

#include <string_view>
#include <vector>

#include "helm/chart_files.hpp"

namespace belay::helm {

// The places of all scalars, nulls included.
std::vector<Path> leaves_of(const Node& root);

// Guesses at the values keys behind one field, likeliest first.
class LikelyKeys {
public:
  LikelyKeys(const ChartFiles& chart, Node all_values, std::string_view template_path, Path field);

  // Keys whose value stands somewhere in `text`.
  std::vector<Path> found_in(std::string_view text) const;
  // Keys named like the field that hold a boolean.
  std::vector<Path> switches() const;
  // Keys named like the field that are empty or absent: those in the values, and those that the templates read.
  // A `version` counts as well, since a template may look its value up in a table.
  std::vector<Path> unset() const;

private:
  int likeness(const Path& key) const;
  std::vector<Path> ranked(std::vector<Path> keys, std::size_t most) const;

  TemplatePlace place_;
  Node values_;
  Path field_;
  std::vector<Path> leaves_;  // of the values that it can see
};

}  // namespace belay::helm
