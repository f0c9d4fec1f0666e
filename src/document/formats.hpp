#pragma once

#include <string_view>
#include <vector>

#include "document/read.hpp"

// The readers behind read_documents. Each takes UTF-8 without a byte order mark, and throws a ParseError.
namespace belay::inline document {

std::vector<Document> read_yaml(std::string_view text);
std::vector<Document> read_json(std::string_view text);

}  // namespace belay::inline document
