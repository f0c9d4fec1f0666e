#include <re2/re2.h>

#include <array>
#include <map>

#include "base/text.hpp"
#include "k8s/crd/validate.hpp"

namespace belay::inline k8s {
namespace {

// Where the server's parser takes more than a pattern can say (addresses, URIs, host names), the pattern is looser.
const RE2* pattern_of_format(std::string_view format) {
  static const auto patterns = [] {
    const std::string date = R"(\d{4}-\d\d-\d\d)";
    const std::string octet = R"(0*(25[0-5]|2[0-4]\d|1?\d?\d))";
    const std::string ipv4 = octet + R"((\.)" + octet + "){3}";
    const std::string ipv6 = R"((?i:([0-9a-f]{0,4}:){2,8}([0-9a-f]{0,4}|)" + ipv4 + "))";
    const auto uuid = [](const std::string& version, const std::string& variant) {
      return "(?i)[0-9a-f]{8}-?[0-9a-f]{4}-?" + version + "[0-9a-f]{3}-?" + variant + "[0-9a-f]{3}-?[0-9a-f]{12}";
    };
    const std::map<std::string, std::string> sources{
        {"bsonobjectid", "(?i)[0-9a-f]{24}"},
        {"byte", "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{4})"},
        {"cidr", ipv4 + R"(/0*(3[0-2]|[12]?\d)|)" + ipv6 + R"(/0*(12[0-8]|1[01]\d|\d?\d))"},
        {"date", date},
        {"datetime", "(?i)" + date + R"(t([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d))"},
        {"duration", R"([+-]?0|.*\d\.?\s*(?i:[nuµμmshdw]).*)"},
        {"email", ".+@.+"},
        {"hexcolor", "(?i)#?([0-9a-f]{3}|[0-9a-f]{6})"},
        {"hostname", R"([\pL\pS\d][\pL\pS\d.-]*)"},
        {"ipv4", "([0-9a-fA-F:]*:)?" + ipv4},
        {"ipv6", ipv6},
        {"mac", R"((?i)[0-9a-f]{2}([:-][0-9a-f]{2}){5,19}|[0-9a-f]{4}(\.[0-9a-f]{4}){2,9}|[0-9a-f]{12,40})"},
        {"ssn", R"(\d{3}[- ]?\d{2}[- ]?\d{4})"},
        {"uri", R"(\*|([a-zA-Z][a-zA-Z0-9+.-]*:|/)[^\x00-\x1f]*)"},
        {"uuid", uuid("[0-9a-f]", "[0-9a-f]")},
        {"uuid3", uuid("3", "[0-9a-f]")},
        {"uuid4", uuid("4", "[89ab]")},
        {"uuid5", uuid("5", "[89ab]")},
    };
    return std::map<std::string, RE2, std::less<>>(sources.begin(), sources.end());
  }();
  const auto found = patterns.find(format);
  return found == patterns.end() ? nullptr : &found->second;
}

bool starts_with_real_day(std::string_view text) {
  const auto part = [&](std::size_t at, std::size_t length) { return *parse_integer(text.substr(at, length)); };
  const auto year = part(0, 4);
  const auto month = static_cast<std::size_t>(part(5, 2));
  const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const std::array days{31, is_leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month >= 1 && month <= days.size() && part(8, 2) >= 1 && part(8, 2) <= days.at(month - 1);
}

}  // namespace

bool fits_format(std::string_view text, std::string_view format) {
  const auto name = replace_all(format, "-", "");
  const auto* pattern = pattern_of_format(name);
  return pattern == nullptr ||
         (RE2::FullMatch(text, *pattern) && (!name.starts_with("date") || starts_with_real_day(text)));
}

}  // namespace belay::inline k8s
