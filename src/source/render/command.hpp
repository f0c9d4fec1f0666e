#pragma once

#include <string>

#include "source/render/render_tools.hpp"
#include "source/repository/unit.hpp"
#include "source/tree/tree.hpp"

// `--render GLOB=COMMAND`, for deployers that belay does not know.
namespace belay::source {

// The first whose glob matches a file or folder, as a path from the named folder; null if none does.
const RenderCommand* find_render_command(const Tree& tree, const std::string& path, const RenderTools& tools);

// Runs the command in a private copy of the tree, with the path as $1, and adds what it prints to the unit. Throws an
// Error if it fails.
void add_command_output(const RenderCommand& command, const Tree& tree, const std::string& path, Unit& unit);

// The fix for something that only a command can render.
std::string render_advice(const Tree& tree, const std::string& path);

// The name of the tool whose input a file is, if belay cannot run that tool; else empty.
std::string_view foreign_tool_of(const Tree& tree, const std::string& file);

}  // namespace belay::source
