#include <re2/re2.h>

#include <chrono>
#include <map>

#include "base/text.hpp"
#include "k8s/crd/validate.hpp"
#include "k8s/kinds.hpp"

namespace belay::inline k8s {
namespace {

const RE2* pattern_of_format(std::string_view format) {
  static const auto patterns = [] {
    std::map<std::string_view, RE2> compiled;
    for (const auto& [name, pattern] : api_server_table("formats").entries()) {
      auto text = pattern.spelling();
      for (const auto& [word, address] : api_server_table("addresses").entries()) {
        text = replace_all(text, word, address.text());
      }
      compiled.try_emplace(name, text);
    }
    return compiled;
  }();
  const auto found = patterns.find(format);
  return found == patterns.end() ? nullptr : &found->second;
}

bool starts_with_real_day(std::string_view text) {
  const auto part = [&](std::size_t at, std::size_t length) {
    return static_cast<int>(*parse_integer(text.substr(at, length)));
  };
  return (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok();
}

}  // namespace

bool fits_format(std::string_view text, std::string_view format) {
  const auto name = replace_all(format, "-", "");
  const auto* pattern = pattern_of_format(name);
  return pattern == nullptr ||
         (RE2::FullMatch(text, *pattern) && (!name.starts_with("date") || starts_with_real_day(text)));
}

}  // namespace belay::inline k8s
