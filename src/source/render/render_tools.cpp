#include "source/render/render_tools.hpp"

#include <filesystem>

#include "system/digest.hpp"
#include "system/process.hpp"

namespace belay::source {
namespace {

// Changes when the program is upgraded, and costs no process.
std::string identify_program(const std::string& name) {
  const auto path = system::find_program(name);
  if (!path) {
    throw system::MissingProgram("{} is not on PATH; install it", name);
  }
  return fmt::format("{} {} {}", std::filesystem::canonical(*path).native(), std::filesystem::file_size(*path),
                     std::filesystem::last_write_time(*path).time_since_epoch().count());
}

}  // namespace

const std::vector<Document>& RenderTools::cached(const std::string& program, const std::string& inputs,
                                                 const std::function<std::string()>& render) {
  const auto key = programs_.get(program, [&] { return identify_program(program); }) + "\n" + inputs;
  return once(key, [&] {
    if (auto stored = disk_.read(key)) {
      return std::move(*stored);
    }
    auto text = render();
    disk_.write(key, text);
    return text;
  });
}

const std::vector<Document>& RenderTools::once(const std::string& inputs, const std::function<std::string()>& render) {
  return renders_.get(system::sha256(inputs), [&] { return read_documents(render(), "the render"); });
}

std::shared_ptr<RenderTools> make_render_tools(const SourceOptions& options) {
  return std::make_shared<RenderTools>(
      RenderOptions{.fetch = options.fetch,
                    .allows_exec = options.allows_exec,
                    .commands = options.render_commands,
                    .kube_version = options.kube_version,
                    .base_branch = options.base_branch,
                    .profiles = options.profiles ? options.profiles
                                                 : std::make_shared<profile::Profiles>(profile::Profiles::built_in())});
}

}  // namespace belay::source
