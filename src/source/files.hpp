#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "document/read.hpp"
#include "k8s/manifests.hpp"
#include "k8s/object.hpp"

namespace belay::source {

// The objects of a file or a pipe. `label` is the name that the user knows it by.
std::vector<Object> read_objects(const std::filesystem::path& path, const std::string& label);

std::vector<Object> read_objects_from_standard_input();

bool has_manifest_extension(const std::filesystem::path& file);

}  // namespace belay::source
