#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "profile/registry.hpp"
#include "rules/finding.hpp"
#include "rules/options.hpp"

// A running database, reached through belay-probe. Each function throws an Error if that cannot be run, or if the URI
// or contract is malformed.
namespace belay::dbclient {

struct Database {
  std::string datastore;  // whose facts it gives, as in Fact; empty for all
  std::string locator;    // `env:NAME`, `file:PATH`, `-` or the URI itself, so never print it
  std::string ca_file;
  std::chrono::milliseconds timeout = std::chrono::seconds(10);
};

// What --probe takes: `[DATASTORE=]env:NAME` or `[DATASTORE=]file:PATH`.
Database parse_database(std::string_view text);

struct ProbeResult {
  std::string engine;
  std::string address;
  Node facts;  // a map of texts
  Report report;
};

// `contract` has the keys of belay.yaml's `probe` section.
ProbeResult query(const Database& database, const Node& contract);

struct RetryPolicy {
  std::chrono::milliseconds limit{};
  std::function<bool(ProbeResult&)> is_satisfied;
};

// Queries it until `is_satisfied` or the time is up. A file is read again each time, as a mounted Secret may change.
ProbeResult query_until(Database database, const Node& contract, const RetryPolicy& retry);

// The facts that the profiles declare and the database tells. An Error if it cannot log in.
std::vector<Fact> query_facts(const Database& database, const profile::Profiles& profiles);

// Sends the `request` that a profile names to raise a fact, described by `about`. One-way. Does nothing if the fact is
// already at `value` or higher; an Error if it is refused.
void raise_fact(const Database& database, std::string_view request, std::string_view value, std::string_view about);

}  // namespace belay::dbclient
