#include "probe/postgresql_connection.hpp"

#include <poll.h>

#include <algorithm>
#include <cstdlib>

#include "probe/handshake.hpp"

namespace belay::probe::postgresql {
namespace {

constexpr const char* no_file = "/dev/null/none";

std::map<std::string, std::string> values_of(PQconninfoOption* list) {
  const Owned<PQconninfoOption, PQconninfoFree> owned(list);
  if (!list) {
    refuse_uri();
  }
  std::map<std::string, std::string> options;
  for (const auto* option = list; option->keyword; ++option) {
    if (option->val) {
      options[option->keyword] = option->val;
    }
  }
  return options;
}

// In this form an empty value overrides the environment, which it does not in libpq's arrays.
std::string connection_string(const std::map<std::string, std::string>& options) {
  std::string text;
  for (const auto& [name, value] : options) {
    text += name + "='";
    for (const char c : value) {
      text += c == '\'' || c == '\\' ? "\\" : "";
      text += c;
    }
    text += "' ";
  }
  return text;
}

// The first line, without libpq's preamble.
std::string gist(const std::string& error) {
  auto line = error.substr(0, error.find('\n'));
  for (const std::string_view preamble : {"failed: ", "FATAL:  ", "ERROR:  "}) {
    if (const auto start = line.find(preamble); start != std::string::npos) {
      line.erase(0, start + preamble.size());
    }
  }
  return line;
}

SSL* session_of(PGconn* connection) { return static_cast<SSL*>(PQsslStruct(connection, "OpenSSL")); }

}  // namespace

struct Session::Glance {
  std::optional<Certificate> certificate;
  Plaintext admission = Plaintext::unknown;  // being asked for a password counts as accepted
};

Session::Session(ProbeRun& run) : run_(&run), options_(values_of(PQconninfoParse(run.target.uri.c_str(), nullptr))) {
  if (option("port").find_first_not_of("0123456789,") != std::string::npos) {
    refuse_uri();
  }
  if (!run.target.ca_file.empty()) {
    options_["sslmode"] = "verify-full";
    options_["sslrootcert"] = run.target.ca_file;
  }
  options_["connect_timeout"] = std::to_string(std::chrono::ceil<std::chrono::seconds>(run.target.timeout).count());
  options_["fallback_application_name"] = "belay-probe";
  connection_.reset(PQconnectdb(connection_string(options_).c_str()));
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  // From here on, with what the environment and the service file added.
  options_ = values_of(PQconninfo(connection_.get()));
  const bool is_open = PQstatus(connection_.get()) == CONNECTION_OK;
  if (is_open) {
    options_["host"] = PQhost(connection_.get());
    options_["hostaddr"] = PQhostaddr(connection_.get());
    options_["port"] = PQport(connection_.get());
  }
  run.result.address = option("host") + ":" + option("port");
  if (!is_open) {
    diagnose(PQerrorMessage(connection_.get()));
    throw Lost();
  }
}

std::string Session::option(const std::string& name) const {
  const auto found = options_.find(name);
  return found == options_.end() ? "" : found->second;
}

std::string Session::ca_file() const {
  const auto named = option("sslrootcert");
  const char* home = std::getenv("HOME");
  if (named.empty() && home) {
    return std::string(home) + "/.postgresql/root.crt";
  }
  return named == "system" ? "" : named;
}

// Starts a connection that has no password to give away, so it may be unencrypted or unverified.
Session::Glance Session::glance(Options changes) const {
  changes.insert({{"password", ""}, {"passfile", no_file}, {"gssencmode", "disable"}, {"target_session_attrs", "any"}});
  if (option("sslrootcert") == "system" && changes.contains("sslmode")) {
    changes.emplace("sslrootcert", no_file);  // libpq refuses the system's authorities beside a weaker sslmode
  }
  changes.insert(options_.begin(), options_.end());
  const auto deadline = std::chrono::steady_clock::now() + run_->target.timeout;
  const Owned<PGconn, PQfinish> connection(PQconnectStart(connection_string(changes).c_str()));
  auto step = PQstatus(connection.get()) == CONNECTION_BAD ? PGRES_POLLING_FAILED : PGRES_POLLING_WRITING;
  while (step == PGRES_POLLING_READING || step == PGRES_POLLING_WRITING) {
    if (!await(PQsocket(connection.get()), step == PGRES_POLLING_READING ? POLLIN : POLLOUT, deadline)) {
      return {};
    }
    step = PQconnectPoll(connection.get());
    if (auto certificate = certificate_of(session_of(connection.get()), ca_file())) {
      return {std::move(certificate)};
    }
  }
  if (step == PGRES_POLLING_OK || PQconnectionNeedsPassword(connection.get()) != 0) {
    return {std::nullopt, Plaintext::accepted};
  }
  const std::string error = PQerrorMessage(connection.get());
  const bool is_refusal = error.contains("pg_hba.conf") || error.contains("SSL") || error.contains("insecure");
  return {std::nullopt, is_refusal ? Plaintext::refused : Plaintext::unknown};
}

// libpq gives no code for a failed connection, only words.
void Session::diagnose(const std::string& error) {
  auto& run = *run_;
  const auto& address = run.result.address;
  if (error.starts_with("invalid ")) {
    refuse_uri();
  }
  if (error.contains("certificate verify failed") || error.contains("does not match host name") ||
      error.contains("root certificate file")) {
    if (const auto seen = glance({{"sslmode", "require"}, {"sslrootcert", no_file}}); seen.certificate) {
      check_trust(run, *seen.certificate, option("host").substr(0, option("host").find(',')));
    }
    if (run.result.problems.empty()) {
      run.block("unknown-ca", address + " is not trusted: " + gist(error), "Give its CA's certificate as the CA file.");
    }
  } else if (error.contains("password authentication failed") || PQconnectionNeedsPassword(connection_.get()) != 0) {
    run.wrong_password(option("user"));
  } else if (error.contains("server does not support SSL")) {
    run.block("tls-unavailable", address + " does not speak TLS", "Set ssl = on in the server.");
  } else if (error.contains("no encryption") && option("sslmode") == "disable") {
    run.block("tls-required", "The server refuses this user without TLS: " + gist(error),
              "Use sslmode=verify-full and the CA file, or add a line to pg_hba.conf.");
  } else if (error.contains("pg_hba.conf") || error.contains("permission denied") || error.contains("not permitted")) {
    run.block("not-authorised", "The user is not authorised to connect: " + gist(error),
              "Allow it in pg_hba.conf, and grant it LOGIN and CONNECT.");
  } else if (error.contains("read-only") || error.contains("hot standby")) {
    run.block("no-primary", "No primary is in reach: " + gist(error), "Point the URI at the primary.");
  } else if (error.contains("FATAL:")) {
    run.report(error.contains("does not exist") ? Severity::blocked : Severity::unknown, "connection-refused",
               address + " refused the connection: " + gist(error),
               "Check the database and user in the URI, or wait until the server is ready.");
  } else if (error.contains("timeout expired")) {
    run.timed_out(address);
  } else {
    run.unreachable(address, gist(error));
  }
}

Answer Session::ask(const char* query, const std::vector<std::string>& parameters) {
  std::vector<const char*> values(parameters.size());
  std::ranges::transform(parameters, values.begin(), &std::string::c_str);
  auto* connection = connection_.get();
  const auto deadline = std::chrono::steady_clock::now() + run_->target.timeout;
  PQsendQueryParams(connection, query, static_cast<int>(values.size()), nullptr, values.data(), nullptr, nullptr, 0);
  for (Answer answer;;) {
    while (PQconsumeInput(connection) != 0 && PQisBusy(connection) != 0) {
      if (!await(PQsocket(connection), POLLIN, deadline)) {
        run_->timed_out(run_->result.address);
        throw Lost();
      }
    }
    if (PQstatus(connection) != CONNECTION_OK) {
      run_->unreachable(run_->result.address, gist(PQerrorMessage(connection)));
      throw Lost();
    }
    const Owned<PGresult, PQclear> result(PQgetResult(connection));
    if (!result) {
      return answer;
    }
    if (const char* state = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE)) {
      answer = {{}, state, gist(PQresultErrorMessage(result.get()))};
    }
    for (int column = 0; PQntuples(result.get()) > 0 && column < PQnfields(result.get()); ++column) {
      answer.row.emplace_back(PQgetvalue(result.get(), 0, column));
    }
  }
}

void Session::check_transport() {
  const auto certificate = certificate_of(session_of(connection_.get()), ca_file());
  const auto with_tls = option("sslmode") == "verify-full" ? Protection::verified : Protection::unverified;
  check_protection(*run_, certificate ? with_tls : Protection::none, "Use sslmode=verify-full and the CA file.");
  if (certificate) {
    check_certificate(*run_, *certificate, option("host"));
    check_plaintext(*run_, glance({{"sslmode", "disable"}, {"channel_binding", "disable"}}).admission,
                    run_->result.address, "In pg_hba.conf, use hostssl in place of host.");
  }
}

}  // namespace belay::probe::postgresql
