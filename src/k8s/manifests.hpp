#pragma once

#include <vector>

#include "document/read.hpp"
#include "k8s/object.hpp"

namespace belay::inline k8s {

// The objects in documents, with every List flattened. A document that is no Kubernetes object is an Error.
// In what belay rendered itself, each object's file is its template.
std::vector<Object> objects_in(const std::vector<Document>& documents, const Origin& origin);

// A values file or another tool's configuration, as against an object that is merely damaged.
bool is_no_manifest(const Document& document);

}  // namespace belay::inline k8s
