#include "document/read.hpp"
#include "kube/config.hpp"
#include "plan/saved_plan.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {

// Parsing alone: no file that it names is read, no plugin run and no server called.
void kubeconfig(std::string_view input) {
  const auto read = [](const std::filesystem::path& file) {
    require(file.is_absolute(), "a named file does not depend on the working folder");
    return std::string("stand-in");
  };
  if (const auto config = unless_refused([&] { return kube::parse_config(input, "/home/config", read); })) {
    require(config->server.contains("://"), "the server is a URL");
    require(config->user.is_null() || config->server.starts_with("https://"), "credentials travel only over TLS");
    require(!config->insecure || config->authority.empty(), "an authority is not ignored");
    unless_refused([&] { return kube::inline_or_file(config->user, "client-key", read); });
  }
}

void plans(std::string_view input) {
  if (const auto plan = unless_refused([&] { return plan::read_saved_plan(read_document(input, "fuzz"), "fuzz"); })) {
    const auto written = plan::to_node(*plan);
    require(plan::to_node(plan::read_saved_plan(written, "written")) == written, "a plan reads back");
  }
}

}  // namespace belay::fuzz
