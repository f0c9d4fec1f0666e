#include "judge/shown_values.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/image.hpp"
#include "base/redact.hpp"

namespace belay::judge {
namespace {

// Settings and environment variables may hold passwords, so only values that cannot be one are quoted.
bool may_be_shown(std::string_view name, const Node& value) {
  static const RE2 plain_field(R"((?i)(^|\.)(cpu|memory)$|(image|version)$)");
  static const RE2 kubernetes_field(R"((?i)(labels|nodeSelector|affinity|tolerations|Context|Probe)\b|)"
                                    R"((policy|class|className|mountPath|accountName|mode|level)$)");
  static const RE2 free_text(R"((?i)\b(env|args|command)\b)");
  static const RE2 amount_or_switch(R"(\d{1,5}(\.\d+)?([kKMGT]i?B?|m?s|m|min|h)?|on|off|true|false)");
  const auto text = value.spelling();
  if (text.empty() || text.size() >= 200) {
    return value.is_null();
  }
  if (RE2::PartialMatch(name, plain_field)) {
    return true;
  }
  return !is_secret_key(name) && !may_hold_secret(text) && !RE2::PartialMatch(name, free_text) &&
         (RE2::PartialMatch(name, kubernetes_field) || RE2::FullMatch(text, amount_or_switch));
}

}  // namespace

std::optional<std::string> old_and_new(std::string_view name, const Node& before, const Node& after) {
  if (before == after || !may_be_shown(name, before) || !may_be_shown(name, after)) {
    return std::nullopt;
  }
  const auto was = Image::parse(before.spelling());
  const auto is = Image::parse(after.spelling());
  if (was.repository == is.repository && was.tag != is.tag && !was.tag.empty() && !is.tag.empty()) {
    return fmt::format("{} → {}", was.tag, is.tag);
  }
  return fmt::format("{} → {}", before.is_null() ? "unset" : before.spelling(),
                     after.is_null() ? "unset" : after.spelling());
}

std::string old_and_new_in_brackets(std::string_view name, const Node& before, const Node& after) {
  const auto values = old_and_new(name, before, after);
  return values ? fmt::format(" ({})", *values) : "";
}

}  // namespace belay::judge
