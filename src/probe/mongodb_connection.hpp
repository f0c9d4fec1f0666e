#pragma once

#include <optional>

#include "probe/mongodb_client.hpp"
#include "probe/probe_run.hpp"

namespace belay::probe::mongodb {

// Logs in and learns the version and topology, or reports why it cannot.
std::optional<Client> log_in(ProbeRun& run, std::chrono::milliseconds reply_timeout = {});

// Whether each member can be reached, its certificate, and whether it accepts plaintext.
void check_members(ProbeRun& run, const Client& client);

void report_uninitiated(ProbeRun& run, const std::string& address);
// For a request that got no answer from a server.
void report_lost(ProbeRun& run, const Reply& reply);

}  // namespace belay::probe::mongodb
