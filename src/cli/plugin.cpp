#include "cli/plugin.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/verb.hpp"
#include "kube/config.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

bool helm_was_given_namespace() {
  const auto line = system::read_file(fmt::format("/proc/{}/cmdline", getppid()));
  return std::ranges::any_of(split(line, '\0'), [](std::string_view word) {
    const auto flag = word.substr(0, word.find('='));
    return flag == "-n" || flag == "--namespace";
  });
}

// Helm always names a namespace. Its default, the context's, must not override belay.yaml or change an offline result.
bool is_chosen_namespace(std::string_view name) {
  try {
    return helm_was_given_namespace() || name != kube::load_config({.context = kube::helm_setting("KUBECONTEXT")}).ns;
  } catch (const Error&) {
    return name != "default";
  }
}

}  // namespace

std::string_view program_name() {
  if (std::string_view(program_invocation_short_name) == "kubectl-belay") {
    return "kubectl belay";
  }
  return kube::is_helm_plugin() ? "helm belay" : "belay";
}

std::string as_typed(std::string_view example) {
  return replace_all(fmt::format(" {}", example), " belay ", fmt::format(" {} ", program_name())).substr(1);
}

void restore_helm_flags(const Verb& verb, Arguments& arguments) {
  const auto lacks = [&](std::string_view flag) { return find_flag(verb, flag) && !arguments.has(flag); };
  if (auto name = kube::helm_setting("NAMESPACE"); !name.empty() && lacks("--namespace") && is_chosen_namespace(name)) {
    arguments.add("--namespace", std::move(name));
  }
  if (auto context = kube::helm_setting("KUBECONTEXT"); !context.empty() && lacks("--context")) {
    arguments.add("--context", std::move(context));
  }
}

}  // namespace belay::cli
