#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "probe/certificate.hpp"

namespace belay::probe {

using Deadline = std::chrono::steady_clock::time_point;

// Whether the descriptor became ready for those poll(2) events in time.
bool await(int descriptor, short events, Deadline deadline);

// How far a bare TLS handshake gets. Drivers give one error for most of these, and never show the certificate.
struct Handshake {
  enum class End { unreachable, timed_out, not_tls, certificate };

  End end = End::unreachable;
  std::string cause;  // of `unreachable`
  std::optional<Certificate> certificate;
};

// Sends no credentials and no database traffic.
Handshake shake_hands(const std::string& host, int port, const std::string& ca_file, std::chrono::milliseconds timeout);

}  // namespace belay::probe
