#include <algorithm>
#include <sstream>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "probe/mongodb_connection.hpp"

namespace belay::probe {
namespace {

using mongodb::Client;
using mongodb::Reply;

bool is_system_database(const std::string& name) { return name == "admin" || name == "local" || name == "config"; }

// The first database of the application's on which the user has a role.
std::string database_of_roles(Client& client) {
  const auto status = client.run(R"({"connectionStatus": 1})");
  for (int i = 0;; ++i) {
    auto name = status.text("authInfo.authenticatedUserRoles." + std::to_string(i) + ".db");
    if (!is_system_database(name)) {
      return name;
    }
  }
}

void report_no_primary(ProbeRun& run) {
  run.block("no-primary", "No primary is in reach",
            "Bring a majority of the members back, and name the set in the URI with replicaSet.");
}

void judge_stream(ProbeRun& run, const std::string& name, const Reply& reply) {
  constexpr std::uint32_t needs_replica_set = 40573;
  constexpr std::uint32_t invalid_namespace = 73;
  const auto subject = name.empty() ? "the whole deployment" : "'" + name + "'";
  auto& facts = run.result.facts;
  if (reply.ok()) {
    auto& opened = facts["change-stream"];
    opened += (opened.empty() ? "" : ",") + (name.empty() ? "*" : name);
  } else if (facts["topology"] == "standalone" && (reply.error.code == needs_replica_set || reply.is_unauthorised())) {
    run.block("not-replica-set", "The server is a standalone, not a replica set, so it has no change streams",
              "Start it with --replSet and run rs.initiate(); one member is enough.");
  } else if (facts["topology"] == "replica-set" && !facts.contains("replica-set")) {
    mongodb::report_uninitiated(run, run.result.address);  // it has no users yet either
  } else if (reply.is_unauthorised()) {
    run.block("not-authorised", "The user is not authorised to open a change stream on " + subject,
              name.empty() ? "Log in as a user with the read role, and name the database to watch."
                           : "Log in as a user with the read role there, or the find and changeStream actions.");
  } else if (facts["writable"] == "false" && !reply.timed_out) {
    report_no_primary(run);
  } else if (!reply.is_server_error()) {
    mongodb::report_lost(run, reply);
  } else if (reply.error.code == invalid_namespace) {
    throw std::invalid_argument(subject + " cannot be watched: " + reply.message());
  } else {
    run.block("change-streams-unsupported",
              "The provider does not offer change streams on " + subject + ": " + reply.message() + " (code " +
                  std::to_string(reply.error.code) + ")",
              reply.message().contains("modifyChangeStreams")
                  ? "Turn them on with the modifyChangeStreams command."
                  : "Turn them on if the provider can, name a collection if it watches only those, or use another.");
  }
}

void check_change_streams(ProbeRun& run, Client& client) {
  for (const auto& name : run.contract.watch) {
    judge_stream(run, name, client.open_change_stream(name));
  }
  if (!run.contract.watch.empty()) {
    return;
  }
  auto name = mongodb::text_or_empty(mongoc_uri_get_database(client.uri()));
  if (is_system_database(name)) {
    name.clear();
  }
  auto reply = client.open_change_stream(name);
  // Nothing said that the application watches everything, so its own database will do.
  if (name.empty() && reply.is_unauthorised()) {
    name = database_of_roles(client);
    reply = client.open_change_stream(name);
  }
  judge_stream(run, name, reply);
}

struct Fcv {
  std::string version;  // empty if it cannot be read
  std::string target;   // while it is changing
  std::string obstacle;
};

// A router has no such parameter, but can read the document behind it.
Fcv read_fcv(ProbeRun& run, Client& client) {
  const bool is_router = run.result.facts["topology"] == "sharded";
  const auto reply =
      client.run(is_router ? R"({"find": "system.version", "filter": {"_id": "featureCompatibilityVersion"}})"
                           : R"({"getParameter": 1, "featureCompatibilityVersion": 1})");
  const std::string place = is_router ? "cursor.firstBatch.0." : "featureCompatibilityVersion.";
  Fcv fcv{reply.text(place + "version"), reply.text(place + "targetVersion")};
  if (fcv.version.empty()) {
    fcv.obstacle = reply.is_unauthorised() ? "the user is not authorised" : "the server does not give it";
  } else if (!fcv.target.empty()) {
    fcv.obstacle = "a change to " + fcv.target + " is unfinished";
  } else {
    run.set_fact("fcv", fcv.version);
  }
  return fcv;
}

void report_unknown_fcv(ProbeRun& run, const Fcv& fcv) {
  run.report(Severity::unknown, "fcv-unknown", "The feature compatibility version is unknown: " + fcv.obstacle,
             fcv.target.empty() ? "Log in as a user with the clusterMonitor role."
                                : "Run setFeatureCompatibilityVersion again to finish it.");
}

void check_fcv(ProbeRun& run, Client& client) {
  const auto fcv = read_fcv(run, client);
  const auto& least = run.contract.min_fcv;
  if (!least.empty() && !fcv.obstacle.empty()) {
    report_unknown_fcv(run, fcv);
  } else if (!least.empty() && numbers_of(fcv.version) < numbers_of(least)) {
    run.block("fcv-too-low", "The feature compatibility version is " + fcv.version + ", below the required " + least,
              "Once every member runs " + least + ", raise it with setFeatureCompatibilityVersion.");
  }
}

// The members that a greeting does not name: hidden ones, the others on a direct connection, and those of shards.
std::vector<std::string> read_other_members(Client& client, bool is_router) {
  std::vector<std::string> addresses;
  const auto reply = client.run(is_router ? R"({"listShards": 1})" : R"({"replSetGetConfig": 1})");
  for (int index = 0;; ++index) {
    // A shard is written as SET/HOST,HOST.
    const auto hosts = reply.text((is_router ? "shards." : "config.members.") + std::to_string(index) + ".host");
    if (hosts.empty()) {
      break;
    }
    std::istringstream list(hosts.substr(hosts.find('/') + 1));
    for (std::string address; std::getline(list, address, ',');) {
      addresses.push_back(address);
    }
  }
  std::erase(addresses, client.hello().text("me"));
  return addresses;
}

// A member on an older release stops for good when the version rises.
bool query_members_alike(Client& client, bool is_router) {
  const auto members = client.members();
  const auto wanted = members.empty() ? 0 : members.front().wire_version;
  const auto has_same_release = [&](const std::string& address) {
    const auto colon = address.rfind(':');
    const auto port = static_cast<int>(std::strtol(address.substr(colon + 1).c_str(), nullptr, 10));
    const mongodb::Member member{address.substr(0, colon), port, address};
    return contains(members, address, &mongodb::Member::address) ||
           client.anonymous(member, client.uses_tls()).hello().number("maxWireVersion") == wanted;
  };
  return std::ranges::all_of(members, [&](const mongodb::Member& member) { return member.wire_version == wanted; }) &&
         std::ranges::all_of(read_other_members(client, is_router), has_same_release);
}

}  // namespace

void check_mongodb(ProbeRun& run) {
  auto client = mongodb::log_in(run);
  if (!client) {
    return;
  }
  const auto& contract = run.contract;
  const auto topology = run.result.facts["topology"];
  if (!contract.topologies.empty() && !contains(contract.topologies, topology)) {
    run.block("wrong-topology", "The topology is " + topology + ", not " + join(contract.topologies, " or "),
              "Point the URI at such a deployment.");
  }
  if (contract.writable && run.result.facts["writable"] == "false") {
    report_no_primary(run);
  }
  check_fcv(run, *client);
  if (contract.change_streams) {
    check_change_streams(run, *client);
  }
  mongodb::check_members(run, *client);
}

void raise_mongodb_fcv(ProbeRun& run, const std::string& version) {
  auto client = mongodb::log_in(run, std::chrono::minutes(10));
  if (!client) {
    return;
  }
  const auto fcv = read_fcv(run, *client);
  const auto wanted = *numbers_of(version);
  if (fcv.version.empty() || (!fcv.target.empty() && numbers_of(fcv.target) != wanted)) {
    report_unknown_fcv(run, fcv);
    return;
  }
  if (fcv.target.empty() && numbers_of(fcv.version) >= wanted) {
    return;
  }
  if (!query_members_alike(*client, run.result.facts["topology"] == "sharded")) {
    run.block("fcv-refused", "Some members are down, out of reach or run another release",
              "Finish the roll first, and run this where every member can be reached.");
    return;
  }
  // From 7.0 the server insists on `confirm`; before, it refuses it.
  const bool confirms = numbers_of(run.result.facts["version"]) >= Numbers{7};
  const auto series = std::to_string(wanted[0]) + "." + std::to_string(wanted[1]);
  const auto command =
      R"({"setFeatureCompatibilityVersion": ")" + series + (confirms ? R"(", "confirm": true})" : R"("})");
  if (const auto reply = client->run(command.c_str()); reply.ok()) {
    run.set_fact("fcv", series);
  } else if (reply.is_unauthorised()) {
    run.block("not-authorised", "The user is not authorised to set the feature compatibility version",
              "Log in as a user with the clusterAdmin role.");
  } else if (reply.is_server_error()) {
    run.block("fcv-refused", "The server refused version " + series + ": " + reply.message(),
              "Every member must run " + series + ", and the URI must reach the primary or a router.");
  } else {
    mongodb::report_lost(run, reply);
  }
}

}  // namespace belay::probe
