#include "cli/probe_flags.hpp"

#include <algorithm>

#include "base/duration.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace belay::cli {
namespace {

// The flags' values over the section's.
class ProbeSettings {
public:
  ProbeSettings(const Arguments& arguments, const Config& config) : arguments_(&arguments), config_(&config) {
    std::vector<std::string_view> keys{"uri"};
    for (const auto& group : {contract_flags(), connection_flags()}) {
      for (const auto& flag : group) {
        keys.push_back(flag.name.substr(2));
      }
    }
    config.require_map(config["probe"], "probe", keys);
  }

  // Null if it is given nowhere.
  Node value(const Flag& flag) const {
    const auto key = flag.name.substr(2);
    const auto& node = written(key);
    if (flag.value_name.empty()) {
      if (!node.is_null() && !node.boolean()) {
        config_->refuse(node, fmt::format("{} takes true or false", key));
      }
      return arguments_->has(flag.name) || node.is_true();
    }
    if (flag.repeats) {
      const auto given = arguments_->all(flag.name);
      return given.empty() ? Node::list_of(config_->scalars(node, key)) : Node::list_of(given);
    }
    const auto text = arguments_->value(flag.name).value_or(config_->scalar(node, key));
    return flag.value_name == "N" && !text.empty() ? days(flag.name, text) : Node(text);
  }

  dbclient::Database database(dbclient::Database database) const {
    const auto file = config_->scalar(written("ca-file"), "ca-file");
    database.ca_file = file.empty() ? "" : config_->resolve(file);
    database.timeout = duration("timeout", std::nullopt).value_or(database.timeout);
    return database;
  }

  // A bare number is seconds.
  std::optional<std::chrono::milliseconds> duration(std::string_view key,
                                                    const std::optional<std::string>& given) const {
    if (!given && written(key).is_null()) {
      return std::nullopt;
    }
    const auto text = given.value_or(config_->scalar(written(key), key));
    const auto nanoseconds = parse_duration_flag(text);
    if (!nanoseconds || *nanoseconds > std::chrono::nanoseconds(std::chrono::years(1)).count()) {
      refuse(key, "takes a time such as 30s or 5m");
    }
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::nanoseconds(*nanoseconds));
  }

  // The file is committed, so it may only say where the URI is.
  std::string locator() const {
    const auto text = config_->scalar(written("uri"), "uri");
    if (text.empty()) {
      throw Error("name the database: a URI, env:NAME, file:PATH, or probe.uri in belay.yaml");
    }
    if (!text.starts_with("env:") && !text.starts_with("file:")) {
      config_->refuse(written("uri"), "uri takes env:NAME or file:PATH, so that no password is in this file");
    }
    return text.starts_with("env:") ? text : "file:" + config_->resolve(text.substr(5));
  }

private:
  const Node& written(std::string_view key) const { return (*config_)["probe"][key]; }

  [[noreturn]] void refuse(std::string_view key, std::string_view fault) const {
    if (arguments_->has(fmt::format("--{}", key))) {
      throw Error("--{} {}", key, fault);
    }
    config_->refuse(written(key), fmt::format("{} {}", key, fault));
  }

  Node days(std::string_view flag, const std::string& text) const {
    const auto number = parse_integer(text);
    if (!number || *number < 0 || *number > 36500) {
      refuse(flag.substr(2), fmt::format("takes a number of days, not '{}'", text));
    }
    return *number;
  }

  const Arguments* arguments_;
  const Config* config_;
};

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
  const ProbeSettings settings(arguments, config);
  ProbeRequest request{
      settings.database({.locator = arguments.has("URI") ? *arguments.value("URI") : settings.locator()})};
  auto& database = request.database;
  database.ca_file = arguments.value("--ca-file").value_or(database.ca_file);
  database.timeout = settings.duration("timeout", arguments.value("--timeout")).value_or(database.timeout);
  request.wait = settings.duration("wait", arguments.value("--wait")).value_or(request.wait);
  for (const auto& flag : contract_flags()) {
    request.contract = request.contract.with(flag.name.substr(2), settings.value(flag));
  }
  return request;
}

std::vector<dbclient::Database> probed_databases(const Arguments& arguments, const Config& config) {
  std::vector<dbclient::Database> databases;
  for (const auto& given : arguments.all("--probe")) {
    databases.push_back(ProbeSettings(arguments, config).database(dbclient::parse_database(given)));
  }
  if (databases.size() > 1 && std::ranges::any_of(databases, &std::string::empty, &dbclient::Database::datastore)) {
    throw Error("with more than one --probe, each names its datastore, as in db/events=env:EVENTS_URI");
  }
  return databases;
}

}  // namespace belay::cli
