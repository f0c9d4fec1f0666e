#include "source/render/render_tools.hpp"

#include <filesystem>

#include "base/embedded.hpp"
#include "system/digest.hpp"
#include "system/process.hpp"

namespace belay::source {

std::span<const EmbeddedFile> embedded_tools();

namespace {

// Changes when the program is upgraded, and costs no process.
std::string identify_program(const std::string& name) {
  const auto path = std::filesystem::canonical(system::require_program(name));
  return fmt::format("{} {} {}", path.native(), file_size(path), last_write_time(path).time_since_epoch().count());
}

}  // namespace

const std::vector<Document>& RenderTools::cached(const std::string& program, const std::string& inputs,
                                                 const std::function<std::string()>& render) {
  const auto key = identify_program(program) + "\n" + inputs;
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

const Node& tools_table(std::string_view name) {
  static const auto file = read_document(embedded_tools().front().text, "tools.yaml");
  return file[name];
}

}  // namespace belay::source
