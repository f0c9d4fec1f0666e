#include "doctor/kubectl_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "document/write.hpp"

namespace belay::doctor {

NumberedName::NumberedName(std::string_view name)
    : stem(name.substr(0, name.rfind('-'))), ordinal(parse_integer(name.substr(name.rfind('-') + 1))) {}

std::string kubectl(std::string_view verb, const Object& object) {
  const auto kind = lower_case(object.kind()) + (object.group().contains('.') ? "." + std::string(object.group()) : "");
  return fmt::format("kubectl {}{} {} {}", object.ns().empty() ? "" : "-n " + shell_quote(object.ns()) + " ", verb,
                     shell_quote(kind), shell_quote(object.name()));
}

std::string kubectl_patch(const Object& object, const Node& patch) {
  return fmt::format("{} --type merge -p {}", kubectl("patch", object), shell_quote(trim(to_json(patch))));
}

}  // namespace belay::doctor
