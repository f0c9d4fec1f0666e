#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"

namespace belay::inline document {

struct Document {
  Node root;
  std::string template_path;  // from the `# Source:` comment that helm writes above each document
};

// Whether a template path, such as `app/charts/db/crds/a.yaml`, lies in a chart's crds/ and not in its templates/.
bool is_in_crds_folder(std::string_view template_path);

// Reads a stream of YAML or JSON documents as Helm and kubectl do, leaving out the empty ones.
// Broken input, or input past a limit, throws an Error that names `file` and the line, and points a caret at the fault.
std::vector<Document> read_documents(std::string_view bytes, std::string_view file);

// For a file that holds one document: null if it holds none, an Error if it holds several.
Node read_document(std::string_view bytes, std::string_view file);
// For text inside an object, which need not be a document at all.
Node read_document_or(std::string_view text, const Node& otherwise);

}  // namespace belay::inline document
