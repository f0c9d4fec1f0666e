#pragma once

#include <vector>

#include "k8s/crd/crd.hpp"

namespace belay::migrate {

// The fields that version `from` of a CRD can hold and version `to` may prune, as patterns. None if a webhook converts
// between them, since their schemas then say nothing of what survives.
std::vector<Path> fields_lacking(const Crd& crd, std::string_view from, std::string_view to);

// The fields of an object that are gone from its rewritten form, metadata aside. With `skips_zeros`, false, 0 and empty
// values do not count: a webhook written in Go leaves those out, and means the same.
std::vector<Path> fields_dropped(const Node& before, const Node& after, bool skips_zeros);

}  // namespace belay::migrate
