#pragma once

#include <optional>

#include "probe/inquiry.hpp"
#include "probe/mongodb_client.hpp"

namespace belay::probe::mongodb {

// Logs in and learns the version and topology, or reports why it cannot.
std::optional<Client> log_in(Inquiry& inquiry, std::chrono::milliseconds reply_timeout = {});

// Whether each member can be reached, its certificate, and whether it accepts plaintext.
void check_members(Inquiry& inquiry, const Client& client);

void report_uninitiated(Inquiry& inquiry, const std::string& address);
// For a request that got no answer from a server.
void report_lost(Inquiry& inquiry, const Reply& reply);

}  // namespace belay::probe::mongodb
