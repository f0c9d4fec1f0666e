#include <re2/re2.h>

#include <array>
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
  const int year = part(0, 4);
  const int month = part(5, 2);
  const int day = part(8, 2);
  const bool is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const std::array days{31, is_leap_year ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month >= 1 && month <= 12 && day >= 1 && day <= days.at(static_cast<std::size_t>(month - 1));
}

}  // namespace

bool fits_format(std::string_view text, std::string_view format) {
  const auto name = replace_all(format, "-", "");
  const auto* pattern = pattern_of_format(name);
  return pattern == nullptr ||
         (RE2::FullMatch(text, *pattern) && (!name.starts_with("date") || starts_with_real_day(text)));
}

}  // namespace belay::inline k8s
