#include "source/render/command.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "k8s/manifests.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::source {

const RenderCommand* find_render_command(const Tree& tree, const std::string& path, const RenderTools& tools) {
  for (const auto& command : tools.options().render_commands) {
    const auto glob = join_path("", command.glob).value_or(command.glob);
    if (matches_path_glob(relative_path(path, tree.folder()), glob.empty() ? "." : glob)) {
      return &command;
    }
  }
  return nullptr;
}

void add_command_output(const RenderCommand& command, const Tree& tree, const std::string& path, Unit& unit) {
  // Nothing says what it reads, so it runs after any change, and answers for the files beside it and of its kind.
  const auto all = whole_tree(tree);
  const auto folder = tree.is_folder(path) ? path : parent_path(path);
  Paths own;
  std::set<std::string_view> own_tools;
  for (const auto& file : all) {
    if (file == path || (is_inside(file, folder) && (folder == path || !has_manifest_extension(file)))) {
      own.insert(file);
      own_tools.insert(foreign_tool_of(tree, file));
    }
  }
  own_tools.erase("");
  std::ranges::copy_if(all, std::inserter(own, own.end()),
                       [&](const std::string& file) { return own_tools.contains(foreign_tool_of(tree, file)); });
  unit.add_inputs(tree, own, folder);
  unit.reads_everything = true;
  const auto digest = tree.digest(all, tree.folder());
  unit.depends_on(digest);
  const auto operand = relative_path(path, tree.folder());
  const auto& documents = unit.tools().once(fmt::format("{}\n{}\n{}", command.command, operand, digest), [&] {
    const system::TemporaryFolder scratch;
    tree.copy(all, scratch.path());
    const auto outcome = system::run(
        {.arguments = {"sh", "-c", command.command, "sh", operand}, .directory = scratch.path() / tree.folder()});
    if (outcome.status != 0) {
      const auto said = trim(outcome.errors);
      throw Error("the command of --render failed with status {}: {}", outcome.status,
                  without_passwords(std::string(said.substr(0, said.find('\n')))));
    }
    return outcome.output;
  });
  unit.add_objects(objects_in(documents, {.file = tree.label(path), .written = Node::map()}));
}

std::string render_advice(const Tree& tree, const std::string& path) {
  return fmt::format("Give belay a command that prints its manifests: --render {}",
                     shell_quote(relative_path(path, tree.folder()) + "=COMMAND"));
}

std::string_view foreign_tool_of(const Tree& tree, const std::string& file) {
  for (const auto& input : tools_table("foreignInputs").items()) {
    if (matches_glob(file_name(file), input["name"].text()) && tree.is_file(file) &&
        (input["content"].is_null() || RE2::PartialMatch(tree.read(file), input["content"].spelling()))) {
      return input["tool"].text();
    }
  }
  return "";
}

}  // namespace belay::source
