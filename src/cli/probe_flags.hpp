#pragma once

#include <chrono>
#include <vector>

#include "cli/config.hpp"
#include "cli/verb.hpp"
#include "dbclient/probe_client.hpp"

// What `probe` is asked. Each flag is also a key of belay.yaml's `probe` section, which it overrides.
namespace belay::cli {

std::vector<Flag> contract_flags();
std::vector<Flag> connection_flags();

struct ProbeRequest {
  dbclient::Database database;
  Node contract;
  std::chrono::milliseconds wait{};
};

ProbeRequest probe_request(const Arguments& arguments, const Config& config);

// Those that --probe names, with the CA file and time-out of the `probe` section.
std::vector<dbclient::Database> probed_databases(const Arguments& arguments, const Config& config);

}  // namespace belay::cli
