#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "document/object.hpp"
#include "document/read.hpp"

namespace belay {

// The objects in documents, with every List flattened. A document that is no Kubernetes object is an Error.
// In what belay rendered itself, each object's file is its template.
std::vector<Object> objects_in(const std::vector<Document>& documents, const Origin& origin);

// The objects of a file or a pipe. `label` is the name that the user knows it by.
std::vector<Object> read_objects(const std::filesystem::path& path, const std::string& label);

std::vector<Object> read_objects_from_standard_input();

bool has_manifest_extension(const std::filesystem::path& file);

// A values file or another tool's configuration, as against an object that is merely damaged.
bool is_no_manifest(const Document& document);

}  // namespace belay
