#include <strings.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "probe/postgresql_connection.hpp"

namespace belay::probe {
namespace {

using postgresql::Answer;
using postgresql::Session;

struct Clause {
  std::string left;
  std::string sign;
  std::string right;
};

std::string without_edge_spaces(const std::string& text) {
  const auto first = text.find_first_not_of(' ');
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

// Splits each text at the first of the signs that it has.
std::vector<Clause> clauses_of(const std::vector<std::string>& texts, const std::vector<std::string>& signs,
                               const char* form) {
  std::vector<Clause> clauses;
  for (const auto& text : texts) {
    const auto sign = std::ranges::find_if(signs, [&](const std::string& each) { return text.contains(each); });
    if (sign == signs.end() || text.starts_with(*sign)) {
      throw std::invalid_argument("'" + text + "' is not of the form " + form);
    }
    const auto at = text.find(*sign);
    clauses.push_back(
        {without_edge_spaces(text.substr(0, at)), *sign, without_edge_spaces(text.substr(at + sign->size()))});
  }
  return clauses;
}

// "64MB" or "5 min" in bytes or milliseconds. A bare number is in `default_unit`, which may be "8kB".
std::optional<double> amount_of(const std::string& text, const std::string& default_unit) {
  static const std::map<std::string, double> units{
      {"", 1},      {"B", 1},  {"kB", 0x1p10}, {"MB", 0x1p20}, {"GB", 0x1p30}, {"TB", 0x1p40}, {"8kB", 0x1p13},
      {"us", 1e-3}, {"ms", 1}, {"s", 1e3},     {"min", 6e4},   {"h", 36e5},    {"d", 864e5}};
  double number = 0;
  const auto [rest, failure] = std::from_chars(text.c_str(), text.c_str() + text.size(), number);
  const auto unit = units.find(*rest == '\0' ? default_unit : without_edge_spaces(rest));
  return failure == std::errc{} && unit != units.end() ? std::optional(number * unit->second) : std::nullopt;
}

std::string as_switch(const std::string& word) {
  const auto is = [&](const char* other) { return strcasecmp(word.c_str(), other) == 0; };
  if (std::ranges::any_of(std::array{"true", "yes", "1"}, is)) {
    return "on";
  }
  return std::ranges::any_of(std::array{"false", "no", "0"}, is) ? "off" : word;
}

bool satisfies(const Clause& wanted, const std::string& value, const std::string& type, const std::string& unit) {
  const bool is_number = type == "integer" || type == "real";
  if (!is_number && wanted.sign == "=") {
    return type == "string" ? value == wanted.right : strcasecmp(value.c_str(), as_switch(wanted.right).c_str()) == 0;
  }
  const auto actual = amount_of(value, unit);
  const auto bound = amount_of(wanted.right, unit);
  if (!is_number || !bound) {
    throw std::invalid_argument(wanted.left + " cannot be compared by " + wanted.sign + " with '" + wanted.right + "'");
  }
  return actual == bound || (wanted.sign == ">=" && actual > bound) || (wanted.sign == "<=" && actual < bound);
}

// Whether the server answered the question about `subject`; if not, reports why.
bool is_answered(ProbeRun& run, const Answer& answer, const std::string& subject) {
  if (answer.state == "42501") {
    run.block("not-authorised", "The user is not authorised to see " + subject + ": " + answer.error,
              "Grant it USAGE on the schema or, for a setting, the role pg_read_all_settings.");
  } else if (answer.state == "22023" || answer.state == "42602" || answer.state == "42601") {
    throw std::invalid_argument("the contract's '" + subject + "' is malformed: " + answer.error);
  } else if (!answer.state.empty()) {
    run.report(Severity::unknown, "query-failed", "Asking about " + subject + " failed: " + answer.error,
               "Check the server's log.");
  }
  return answer.state.empty();
}

void check_setting(ProbeRun& run, Session& session, const Clause& wanted) {
  // An extension's or application's own setting may have no row in pg_settings.
  const auto answer = session.ask(
      "SELECT shown, coalesce(setting, shown), coalesce(vartype, 'string'), unit, shown IS NULL"
      " FROM current_setting($1, true) AS shown LEFT JOIN pg_settings ON lower(name) = lower($1)",
      {wanted.left});
  if (!is_answered(run, answer, wanted.left)) {
    return;
  }
  const auto& row = answer.row;
  if (const bool is_unset = row.at(4) == "t"; is_unset || !satisfies(wanted, row[1], row[2], row[3])) {
    run.block("setting-mismatch",
              wanted.left + " is " + (is_unset ? "not set" : "'" + row[0] + "'") + ", and must be " +
                  (wanted.sign == "=" ? "" : wanted.sign + " ") + "'" + wanted.right + "'",
              "Set it in the server's configuration, then reload or restart the server.");
  }
}

// The kind of the relation, as pg_class has it; empty once its absence is reported.
std::string find_relation(ProbeRun& run, Session& session, const std::string& name) {
  const auto answer = session.ask(
      "SELECT relkind FROM pg_class WHERE oid = to_regclass($1) AND relkind NOT IN ('i', 'I', 'c')", {name});
  if (is_answered(run, answer, name) && answer.row.empty()) {
    run.block("table-missing", name + " does not exist in this database, or is not on the user's search path",
              "Run the application's migrations, or name the schema too.");
  }
  return answer.row.empty() ? "" : answer.row[0];
}

void check_trigger(ProbeRun& run, Session& session, const Clause& wanted) {
  if (find_relation(run, session, wanted.right).empty()) {
    return;
  }
  const auto answer = session.ask(
      "SELECT 1 FROM pg_trigger WHERE tgname = $1 AND tgrelid = to_regclass($2) AND tgenabled IN ('O', 'A')",
      {wanted.left, wanted.right});
  if (is_answered(run, answer, wanted.left) && answer.row.empty()) {
    run.block("trigger-missing", "The trigger " + wanted.left + " on " + wanted.right + " is missing or disabled",
              "Run the application's migrations, or enable the trigger.");
  }
}

void check_grant(ProbeRun& run, Session& session, const Clause& wanted) {
  const auto kind = find_relation(run, session, wanted.right);
  if (kind.empty()) {
    return;
  }
  // The server takes a list to mean any of them, where the contract means all.
  const auto answer = session.ask(
      "SELECT string_agg(upper(trim(privilege)), ', '), quote_ident(current_user), $2::regclass"
      " FROM unnest(string_to_array($1, ',')) AS privilege WHERE NOT CASE WHEN $3"
      " THEN has_sequence_privilege($2::regclass, privilege) ELSE has_table_privilege($2::regclass, privilege) END",
      {wanted.left, wanted.right, kind == "S" ? "true" : "false"});
  if (is_answered(run, answer, wanted.left + ":" + wanted.right) && !answer.row.at(0).empty()) {
    const auto& row = answer.row;
    run.block("grant-missing", "The user " + row[1] + " lacks " + row[0] + " on " + row[2],
              "GRANT " + row[0] + " ON " + (kind == "S" ? "SEQUENCE " : "") + row[2] + " TO " + row[1] + ";");
  }
}

void check_server(ProbeRun& run, Session& session) {
  const auto answer = session.ask(
      "SELECT split_part(current_setting('server_version'), ' ', 1), pg_is_in_recovery(),"
      " current_setting('transaction_read_only')");
  if (!is_answered(run, answer, "the server's version")) {
    return;
  }
  const bool is_standby = answer.row.at(1) == "t";
  const bool is_writable = answer.row.at(2) == "off";
  run.check_version(answer.row[0]);
  run.set_fact("topology", is_standby ? "standby" : "primary");
  run.set_fact("writable", is_writable ? "true" : "false");
  if (run.contract.writable && is_standby) {
    run.block("no-primary", "The server is a standby, not a writable primary", "Point the URI at the primary.");
  } else if (run.contract.writable && !is_writable) {
    run.block("read-only", "The server is a primary, but this user's transactions are read-only",
              "Turn default_transaction_read_only off for the user and the database.");
  }
}

}  // namespace

void check_postgresql(ProbeRun& run) {
  const auto& contract = run.contract;
  const auto settings = clauses_of(contract.settings, {">=", "<=", "="}, "NAME=VALUE, NAME>=VALUE or NAME<=VALUE");
  const auto triggers = clauses_of(contract.triggers, {":"}, "TRIGGER:TABLE");
  const auto grants = clauses_of(contract.grants, {":"}, "PRIVILEGE:TABLE");
  run.result.engine = "PostgreSQL";
  try {
    Session session(run);
    check_server(run, session);
    for (const auto& setting : settings) {
      check_setting(run, session, setting);
    }
    for (const auto& table : contract.tables) {
      find_relation(run, session, table);
    }
    for (const auto& trigger : triggers) {
      check_trigger(run, session, trigger);
    }
    for (const auto& grant : grants) {
      check_grant(run, session, grant);
    }
    session.check_transport();
  } catch (const postgresql::Lost&) {
    return;
  }
}

}  // namespace belay::probe
