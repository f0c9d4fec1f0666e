#pragma once

#include <map>
#include <string>
#include <vector>

#include "document/node.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// An entry of a kustomization that kustomize is not given, since it would reach the network or run a program.
struct OutsideEntry {
  enum class Type { remote_resource, helm_chart, generator, transformer };

  Type type;
  std::string kustomization;  // the path of the file that lists it
  Node entry;
  Paths files;  // those that it reads
};

// All that a kustomization needs, found by following it. A private copy of just these files builds the same objects,
// and nothing else can be read from there.
struct KustomizeFiles {
  std::map<std::string, Node> kustomizations;  // by path, without the outside entries
  Paths resources;
  Paths others;  // patches, the files of generators, and configurations
  std::vector<OutsideEntry> outside;
  std::string error;  // the first reason why it cannot be built

  Paths all() const;
};

// `kustomization` stands for the file in `folder`. With `keeps_plugins`, those are no outside entries.
KustomizeFiles follow_kustomization(const Tree& tree, const std::string& folder, const Node& kustomization,
                                    bool keeps_plugins);

// The folder of a `helmCharts` entry that holds its `helmGlobals` too, if the chart is in the repository.
std::optional<std::string> find_inflated_chart(const Tree& tree, const std::string& folder, const Node& entry);

}  // namespace belay::source
