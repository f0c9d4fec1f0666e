#pragma once

#include <optional>
#include <string>
#include <vector>

#include "helm/cli.hpp"
#include "source/source.hpp"

namespace belay::source {

// One part of a source: objects that are read already, or a chart that is yet to be rendered.
struct SourcePart {
  Source source;
  std::optional<helm::RenderRequest> installation;
  std::string deployer;
  bool has_given_values = false;  // from -f or --set
  bool as_installed = true;       // see open_chart
};

inline SourcePart part_of(std::vector<Object> objects, std::string ns = "") {
  return {.source = {.manifests = {.objects = std::move(objects), .default_namespace = std::move(ns)}}};
}

}  // namespace belay::source
