#pragma once

#include <filesystem>
#include <vector>

#include "system/process.hpp"

namespace belay::system {

// Like `run`, but the kernel lets the command open only what is in `folder`, start only `programs`, and make no socket.
// Each of belay's own environment variables is empty for it. Throws an Error on a kernel without Landlock.
ProcessResult run_confined(Command command, const std::filesystem::path& folder,
                           const std::vector<std::filesystem::path>& programs);

}  // namespace belay::system
