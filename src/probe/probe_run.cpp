#include "probe/probe_run.hpp"

#include <algorithm>
#include <charconv>

namespace belay::probe {

std::optional<Numbers> numbers_of(const std::string& version) {
  Numbers numbers{};
  const char* next = version.c_str();
  for (auto& number : numbers) {
    const auto [end, failure] = std::from_chars(next, version.c_str() + version.size(), number);
    if (failure != std::errc{}) {
      return std::nullopt;
    }
    if (*end != '.') {
      break;
    }
    next = end + 1;
  }
  return numbers;
}

void ProbeRun::report(Severity severity, std::string rule, std::string message, std::string fix) {
  if (std::ranges::find(result.problems, message, &Problem::message) == result.problems.end()) {
    result.problems.push_back({std::move(rule), severity, std::move(message), std::move(fix), contract.doc});
  }
}

void ProbeRun::unreachable(const std::string& address, const std::string& cause, Severity severity) {
  report(severity, "unreachable", address + " is unreachable: " + cause,
         "Check the host name and port, that the server is running, and the DNS records and network policies between.");
}

void ProbeRun::timed_out(const std::string& address, Severity severity) {
  const auto limit = target.timeout.count();
  report(severity, "timed-out",
         address + " timed out: no answer in " +
             (limit % 1000 == 0 ? std::to_string(limit / 1000) + " s" : std::to_string(limit) + " ms"),
         "Check that the port is the database's and that no firewall drops the traffic, or allow more time.");
}

void ProbeRun::wrong_password(const std::string& user) {
  block("wrong-password", "Authentication failed for user '" + user + "': wrong password, or no such user",
        result.engine == "MongoDB" ? "Correct the user, the password (percent-encoded) and authSource in the URI."
                                   : "Correct the user and the password (percent-encoded) in the URI.");
}

void ProbeRun::check_version(const std::string& version) {
  set_fact("version", version);
  if (contract.min_version.empty()) {
    return;
  }
  if (const auto numbers = numbers_of(version); !numbers) {
    report(Severity::unknown, "server-too-old", "The server's version, '" + version + "', cannot be compared",
           "Ask the provider which release it matches.");
  } else if (numbers < numbers_of(contract.min_version)) {
    block("server-too-old", result.engine + " " + version + " is older than the required " + contract.min_version,
          "Upgrade the server to " + contract.min_version + " or later.");
  }
}

void refuse_uri() {
  throw std::invalid_argument(
      "the database URI is malformed: check its port and options, and percent-encode any of @ : / ? # % in the user "
      "and password");
}

}  // namespace belay::probe
