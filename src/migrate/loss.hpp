#pragma once

#include <vector>

#include "k8s/crd/crd.hpp"

namespace belay::migrate {

// The fields that version `from` of a CRD can hold and version `to` may prune, as patterns. None if a webhook converts
// between them, since their schemas then say nothing of what survives.
std::vector<Path> fields_lacking(const Crd& crd, std::string_view from, std::string_view to);

// What counts as a loss, besides a field that is gone.
struct LossRules {
  bool skips_zeros = false;     // not false, 0 or an empty value: a webhook written in Go leaves those out
  bool counts_changes = false;  // also a value that comes back as another
};

// The fields of an object that its rewritten form has lost, metadata aside.
std::vector<Path> fields_lost(const Node& before, const Node& after, LossRules rules);

}  // namespace belay::migrate
