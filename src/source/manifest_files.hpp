#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/object.hpp"
#include "document/read.hpp"

namespace belay {

// The objects in documents, with every List flattened. A document that is no Kubernetes object is an Error.
// In what belay rendered itself, each object's file is its template.
std::vector<Object> objects_in(const std::vector<Document>& documents, const Origin& origin);

// Whether to read a file or folder, by its path inside the folder that was named.
using FileFilter = std::function<bool(const std::string& path, bool is_folder)>;

// The objects of a file, a pipe or a whole folder. `label` is the name that the user knows it by.
std::vector<Object> read_objects(const std::filesystem::path& path, const std::string& label,
                                 const FileFilter& wanted = {});
std::vector<Object> read_objects_from_standard_input();

// The objects of the files under a folder that mention `word`, passing over whatever does not read as objects.
std::vector<Object> search_objects(const std::filesystem::path& folder, const std::string& label,
                                   std::string_view word);

}  // namespace belay
