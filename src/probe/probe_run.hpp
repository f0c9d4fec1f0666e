#pragma once

#include <array>
#include <belay/probe.hpp>
#include <memory>
#include <optional>
#include <string>

namespace belay::probe {

// An object of a C library, with the function that frees it.
template <auto Free>
struct Freeing {
  void operator()(auto* object) const { Free(object); }
};
template <typename Object, auto Free>
using Owned = std::unique_ptr<Object, Freeing<Free>>;

// The first three numbers of "8.0.26-11" or "15.4 (Debian)". The installed library depends on no other part of belay.
using Numbers = std::array<int, 3>;
std::optional<Numbers> numbers_of(const std::string& version);

// One probe of one database: what was asked, and what has been found so far.
struct ProbeRun {
  const Target& target;
  const Contract& contract;
  Result result;

  void set_fact(const std::string& fact, std::string value) { result.facts[fact] = std::move(value); }
  void report(Severity severity, std::string rule, std::string message, std::string fix);
  void block(std::string rule, std::string message, std::string fix) {
    report(Severity::blocked, std::move(rule), std::move(message), std::move(fix));
  }
  // Blocked if the contract asks for it, and advice if not.
  void block_or_advise(bool is_asked, std::string rule, std::string message, std::string fix) {
    report(is_asked ? Severity::blocked : Severity::advice, std::move(rule), std::move(message), std::move(fix));
  }

  void unreachable(const std::string& address, const std::string& cause, Severity severity = Severity::unknown);
  void timed_out(const std::string& address, Severity severity = Severity::unknown);
  void wrong_password(const std::string& user);
  void check_version(const std::string& version);
};

// In mongodb.cpp and postgresql.cpp.
void check_mongodb(ProbeRun& run);
void raise_mongodb_fcv(ProbeRun& run, const std::string& version);
void check_postgresql(ProbeRun& run);

// Throws std::invalid_argument for a URI that a driver refuses, without the driver's words, which quote it.
[[noreturn]] void refuse_uri();

}  // namespace belay::probe
