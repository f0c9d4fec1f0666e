#include "cli/probe_flags.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::cli {
namespace {

Config probe_section(const Config& config) {
  std::vector<std::string_view> keys{"uri"};
  for (const auto& group : {contract_flags(), connection_flags()}) {
    append(keys, mapped(group, [](const Flag& flag) { return flag.name.substr(2); }));
  }
  config.require_map(config["probe"], "probe", keys);
  return config.section("probe");
}

std::optional<std::chrono::milliseconds> probe_time(const Config& section, const Arguments& arguments,
                                                    std::string_view flag) {
  return section.parsed(arguments, flag, "a time such as 30s or 5m", [](std::string_view text) {
    const auto time = parse_time_flag(text);
    return time <= std::chrono::years(1) ? time : std::nullopt;
  });
}

std::optional<std::int64_t> parse_days(std::string_view text) {
  const auto days = parse_integer(text);
  return days >= 0 && days <= 36500 ? days : std::nullopt;
}

Node contract_term(const Config& section, const Arguments& arguments, const Flag& flag) {
  if (flag.value_name.empty()) {
    return section.is_on(arguments, flag.name);
  }
  if (flag.repeats) {
    return Node::list_of(section.several(arguments, flag.name, flag.name.substr(2)));
  }
  if (flag.value_name == "N") {
    return section.parsed(arguments, flag.name, "a number of days", parse_days).value_or(0);
  }
  return section.single(arguments, flag.name, flag.name.substr(2));
}

dbclient::Database with_connection(dbclient::Database database, const Config& section, const Arguments& arguments) {
  const auto file = section.scalar(section["ca-file"], "ca-file");
  database.ca_file = arguments.value("--ca-file").value_or(file.empty() ? "" : section.resolve(file));
  database.timeout = probe_time(section, arguments, "--timeout").value_or(database.timeout);
  return database;
}

// The file is committed, so it may only say where the URI is.
std::string written_locator(const Config& section) {
  const auto text = section.scalar(section["uri"], "uri");
  if (text.empty()) {
    throw Error("name the database: a URI, env:NAME, file:PATH, or probe.uri in belay.yaml");
  }
  if (!text.starts_with("env:") && !text.starts_with("file:")) {
    section.refuse(section["uri"], "uri takes env:NAME or file:PATH, so that no password is in this file");
  }
  return text.starts_with("env:") ? text : "file:" + section.resolve(text.substr(5));
}

}  // namespace

std::vector<Flag> contract_flags() {
  return {
      {"--min-version", "VERSION", "The oldest server version that will do"},
      {"--writable", "", "Require a writable primary"},
      {"--require-tls", "", "Require TLS that verifies the server's certificate and name"},
      {"--tls-only", "", "Require that, and that the server refuses plaintext"},
      {"--cert-name", "NAME", "A name that the server's certificate must cover", "", true},
      {"--min-cert-days", "N", "Days that the certificate and its CA must have left"},
      {"--watch", "DB[.COLLECTION]", "MongoDB: open the change stream here (default: the URI's database)", "", true},
      {"--no-change-streams", "", "MongoDB: do not require a change stream"},
      {"--topology", "KIND", "MongoDB: allow standalone, replica-set or sharded", "", true,
       "standalone replica-set sharded"},
      {"--min-fcv", "VERSION", "MongoDB: the lowest feature compatibility version that will do"},
      {"--setting", "NAME=VALUE", "PostgreSQL: a required setting; also >= and <=", "", true},
      {"--table", "TABLE", "PostgreSQL: a table that must exist", "", true},
      {"--trigger", "NAME:TABLE", "PostgreSQL: a trigger that must be enabled", "", true},
      {"--grant", "PRIVILEGE:TABLE", "PostgreSQL: a privilege on a table or sequence", "", true},
      {"--doc", "URL", "The application's page on its database, which each failure links to"}};
}

std::vector<Flag> connection_flags() {
  return {{"--ca-file", "FILE", "Connect with TLS, verified against this CA"},
          {"--timeout", "TIME", "How long each step may take (default 10s)"},
          {"--wait", "TIME", "Keep trying for this long until the contract is met, as in an init container"}};
}

ProbeRequest probe_request(const Arguments& arguments, const Config& config) {
  const auto section = probe_section(config);
  const auto locator = arguments.has("URI") ? *arguments.value("URI") : written_locator(section);
  ProbeRequest request{with_connection({.locator = locator}, section, arguments)};
  request.wait = probe_time(section, arguments, "--wait").value_or(request.wait);
  for (const auto& flag : contract_flags()) {
    request.contract = request.contract.with(flag.name.substr(2), contract_term(section, arguments, flag));
  }
  return request;
}

std::vector<dbclient::Database> probed_databases(const Arguments& arguments, const Config& config) {
  std::vector<dbclient::Database> databases;
  for (const auto& given : arguments.all("--probe")) {
    // The --timeout of another verb is not for its databases.
    databases.push_back(with_connection(dbclient::parse_database(given), probe_section(config), {}));
  }
  if (databases.size() > 1 && std::ranges::any_of(databases, &std::string::empty, &dbclient::Database::datastore)) {
    throw Error("with more than one --probe, each names its datastore, as in db/events=env:EVENTS_URI");
  }
  return databases;
}

}  // namespace belay::cli
