#include "probe/mongodb_connection.hpp"

#include <unistd.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "probe/handshake.hpp"

namespace belay::probe::mongodb {
namespace {

bool is_local_socket(const Member& member) { return member.host.ends_with(".sock"); }

// The member's certificate if it showed one. Reports a member that does not answer at all.
Handshake approach(ProbeRun& run, const Client& client, const Member& member, Severity severity) {
  auto handshake = shake_hands(member.host, member.port, client.option(MONGOC_URI_TLSCAFILE), run.target.timeout);
  if (handshake.end == Handshake::End::unreachable) {
    run.unreachable(member.address, handshake.cause, severity);
  } else if (handshake.end == Handshake::End::timed_out) {
    run.timed_out(member.address, severity);
  } else if (client.uses_tls() && !handshake.certificate) {
    run.block("tls-unavailable", member.address + " does not speak TLS",
              "Turn TLS on in the server (net.tls.mode), or check the port.");
  } else if (client.uses_tls() && client.verifies()) {
    check_trust(run, *handshake.certificate, member.host);
  }
  return handshake;
}

void diagnose_role(ProbeRun& run, const Client& client, const Member& member, const Reply& hello) {
  const auto wanted = text_or_empty(mongoc_uri_get_replica_set(client.uri()));
  const auto actual = hello.text("setName");
  if (hello.number("isreplicaset") != 0) {
    report_uninitiated(run, member.address);
  } else if (!wanted.empty() && actual.empty()) {
    run.block("not-replica-set",
              "The URI names replica set '" + wanted + "', but " + member.address + " is not a replica set",
              hello.text("msg") == "isdbgrid" ? "It is a router: take replicaSet out of the URI."
                                              : "Start the server with --replSet and run rs.initiate().");
  } else if (!wanted.empty() && actual != wanted) {
    run.block("wrong-replica-set", member.address + " belongs to replica set '" + actual + "', not '" + wanted + "'",
              "Set replicaSet=" + actual + " in the URI, if this is the right server.");
  } else {
    // The driver leaves a seed for the names that it gives, which may mean nothing from here.
    for (const auto& named : client.named_in(hello)) {
      approach(run, client, named, Severity::unknown);
    }
  }
}

void diagnose_member(ProbeRun& run, const Client& client, const Member& member) {
  const auto before = run.result.problems.size();
  const auto handshake = approach(run, client, member, Severity::unknown);
  if (run.result.problems.size() > before) {
    return;
  }
  if (const auto hello = client.anonymous(member, client.uses_tls()).hello(); hello.ok()) {
    diagnose_role(run, client, member, hello);
  } else if (handshake.certificate && !client.uses_tls()) {
    run.block("tls-required", member.address + " accepts only TLS, and the URI does not ask for it",
              "Add tls=true to the URI, and the CA file if the CA is private.");
  } else if (handshake.certificate && !hello.timed_out && run.result.problems.empty()) {
    run.report(Severity::unknown, "connection-refused",
               member.address + " hung up after the TLS handshake, as it does when it wants a client certificate",
               "Give one that it trusts in tlsCertificateKeyFile, or set "
               "net.tls.allowConnectionsWithoutCertificates in the server.");
  }
}

// The driver has one code for an unknown CA, a closed port and a wrong set name, so each member is tried in stages.
void diagnose(ProbeRun& run, const Client& client, const Reply& failure) {
  if (failure.error.domain == MONGOC_ERROR_PROTOCOL && failure.error.code == MONGOC_ERROR_PROTOCOL_BAD_WIRE_VERSION) {
    run.block("server-too-old", failure.message(), "Upgrade the server.");
    return;
  }
  const auto found = client.members();
  if (failure.timed_out && found.size() == 1 && failure.message().contains(found.front().address)) {
    run.timed_out(found.front().address);
    return;
  }
  for (const auto& member : found) {
    if (!is_local_socket(member)) {
      diagnose_member(run, client, member);
    }
  }
  if (run.result.problems.empty()) {
    report_lost(run, failure);
  }
}

std::string address_of(const Client& client) {
  const auto addresses = mapped(client.seeds(), &Member::address);
  return addresses.empty() ? text_or_empty(mongoc_uri_get_srv_hostname(client.uri())) : join(addresses, ",");
}

void expect_readable_files(const Client& client) {
  for (const char* name : {MONGOC_URI_TLSCAFILE, MONGOC_URI_TLSCERTIFICATEKEYFILE}) {
    if (const auto file = client.option(name); !file.empty() && access(file.c_str(), R_OK) != 0) {
      throw std::invalid_argument("cannot read " + file + ", which the URI names");
    }
  }
}

void learn_role(ProbeRun& run, const Reply& hello) {
  if (const auto name = hello.text("setName"); !name.empty() || hello.number("isreplicaset") != 0) {
    run.set_fact("topology", "replica-set");
    if (!name.empty()) {
      run.set_fact("replica-set", name);
    }
  } else {
    run.set_fact("topology", hello.text("msg") == "isdbgrid" ? "sharded" : "standalone");
  }
  if (const auto primary = hello.text("primary"); !primary.empty()) {
    run.set_fact("primary", primary);
  }
  run.set_fact("writable", hello.number("isWritablePrimary") + hello.number("ismaster") > 0 ? "true" : "false");
}

}  // namespace

void report_uninitiated(ProbeRun& run, const std::string& address) {
  run.block("no-primary", address + " belongs to a replica set that has not been initiated",
            "Wait for the operator, or run rs.initiate().");
}

void report_lost(ProbeRun& run, const Reply& reply) {
  if (reply.timed_out) {
    run.timed_out(run.result.address);
  } else {
    run.unreachable(run.result.address, reply.message());
  }
}

std::optional<Client> log_in(ProbeRun& run, std::chrono::milliseconds reply_timeout) {
  run.result.engine = "MongoDB";
  std::optional<Client> client;
  try {
    client.emplace(run.target, reply_timeout);
  } catch (const NoSeeds& failure) {
    run.unreachable("The mongodb+srv name", failure.what());
    return std::nullopt;
  }
  run.result.address = address_of(*client);
  expect_readable_files(*client);
  if (const auto selected = client->hello(); !selected.ok()) {
    diagnose(run, *client, selected);
    return std::nullopt;
  }
  const auto build = client->run(R"({"buildInfo": 1})");
  if (build.error.domain == MONGOC_ERROR_CLIENT && build.error.code == MONGOC_ERROR_CLIENT_AUTHENTICATE &&
      !build.timed_out && !build.message().contains("socket error")) {
    run.wrong_password(text_or_empty(mongoc_uri_get_username(client->uri())));
    return std::nullopt;
  }
  if (!build.ok() && !build.is_server_error()) {
    report_lost(run, build);
    return std::nullopt;
  }
  // Behind a load balancer the driver has no greeting of its own to show.
  const bool is_balanced = mongoc_uri_get_option_as_bool(client->uri(), MONGOC_URI_LOADBALANCED, false);
  learn_role(run, is_balanced ? client->run(R"({"hello": 1})") : client->hello());
  run.check_version(build.text("version"));
  return client;
}

void check_members(ProbeRun& run, const Client& client) {
  const auto& contract = run.contract;
  const auto with_tls = client.verifies() ? Protection::verified : Protection::unverified;
  check_protection(run, client.uses_tls() ? with_tls : Protection::none,
                   "Use tls=true and the CA file, without tlsInsecure or any tlsAllowInvalid option.");
  // A set with one member down still serves, unless the contract has something to ask of each.
  const bool asks_of_each =
      contract.tls_only || !contract.certificate_names.empty() || contract.min_certificate_days > 0;
  for (const auto& member : client.members()) {
    if (is_local_socket(member) || (!client.uses_tls() && member.wire_version > 0)) {
      continue;
    }
    const auto handshake = approach(run, client, member, asks_of_each ? Severity::unknown : Severity::advice);
    if (client.uses_tls() && handshake.certificate) {
      check_certificate(run, *handshake.certificate, member.host);
      const auto plain = client.anonymous(member, false).hello();
      const auto refusal = plain.timed_out ? Plaintext::unknown : Plaintext::refused;
      check_plaintext(run, plain.ok() ? Plaintext::accepted : refusal, member.address,
                      "Set the server's TLS mode to requireTLS.");
    }
  }
}

}  // namespace belay::probe::mongodb
