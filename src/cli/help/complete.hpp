#pragma once

#include <span>
#include <string>

namespace belay::cli {

// What may stand for the last of the words typed after `belay`, in the form that Helm and kubectl ask of a plugin and
// that packaging/completions reads: a candidate a line, with a tab before its description; then `:0` if files fit too,
// `:16` if folders do, and otherwise `:4`.
std::string completions(std::span<const std::string> words);

}  // namespace belay::cli
