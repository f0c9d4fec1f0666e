#include "dbclient/probe_client.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/encoding.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::dbclient {
namespace {

std::string uri_in(std::string_view bytes, std::string_view place) {
  const auto text = Encoding::of(bytes).decode(bytes);
  const auto uri = trim(text);
  if (uri.empty() || uri.contains('\n')) {
    throw Error("{} must hold one database URI, and {}", place, uri.empty() ? "is empty" : "has several lines");
  }
  return std::string(uri);
}

std::string uri_of(const std::string& locator) {
  const bool is_variable = locator.starts_with("env:");
  if (!is_variable && !locator.starts_with("file:")) {
    return locator == "-" ? uri_in(system::read_standard_input(), "standard input") : locator;
  }
  const auto name = locator.substr(locator.find(':') + 1);
  if (name.contains("://")) {
    throw Error("env: and file: take the name of what holds the database URI, not the URI itself");
  }
  if (!is_variable) {
    return uri_in(system::read_file(name), name);
  }
  const char* value = std::getenv(name.c_str());
  if (!value) {
    throw Error("the environment variable {} is not set; it should hold the database URI", name);
  }
  return uri_in(value, "$" + name);
}

std::string probe_program() {
  std::error_code failure;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", failure).replace_filename("belay-probe");
  return !failure && exists(beside, failure) ? beside.string() : "belay-probe";
}

ProbeResult ask_probe(const Database& database, std::string_view task, const Node& terms) {
  const auto request = Node::map({{"schema", 1},
                                  {"uri", uri_of(database.locator)},
                                  {"ca-file", database.ca_file},
                                  {"timeout-ms", database.timeout.count()},
                                  {task, terms}});
  // Each step has its own time-out. This one is for what has none, such as a resolver.
  const auto last_resort = database.timeout * 20 + std::chrono::minutes(task == "contract" ? 1 : 15);
  const auto outcome = system::run({.arguments = {probe_program()}, .input = to_json(request), .timeout = last_resort});
  if (outcome.status == 1) {
    throw Error("{}", trim(outcome.errors));
  }
  if (outcome.status != 0) {
    throw Error("belay-probe ended with status {}: {}", outcome.status, trim(outcome.errors));
  }
  const auto result = read_document(outcome.output, "belay-probe's answer");
  ProbeResult examination{result["engine"].spelling(), result["address"].spelling(), result["facts"], {}};
  for (const auto& problem : result["problems"].items()) {
    examination.report.findings.push_back({
        .rule = problem["rule"].spelling(),
        .severity = parse_severity(problem["severity"].text()).value_or(Severity::unknown),
        .kind = examination.engine,
        .object = examination.address,
        .message = problem["message"].spelling() + ".",
        .fix = problem["fix"].spelling(),
        .source = problem["doc"].spelling(),
        .values = problem["message"],
    });
  }
  return examination;
}

void refuse_findings(const ProbeResult& examination, std::string_view purpose) {
  const auto& findings = examination.report.findings;
  if (const auto first = std::ranges::find_if(findings, &Finding::counts); first != findings.end()) {
    throw Error("cannot {} {}: {} {}", purpose, examination.address, first->message, first->fix);
  }
}

}  // namespace

Database parse_database(std::string_view text) {
  const auto equals = text.find('=');
  const bool is_named = equals < text.find(':');
  const auto locator = text.substr(is_named ? equals + 1 : 0);
  if (!locator.starts_with("env:") && !locator.starts_with("file:")) {
    throw Error("--probe takes [DATASTORE=]env:NAME or [DATASTORE=]file:PATH, which holds the database URI");
  }
  return {std::string(text.substr(0, is_named ? equals : 0)), std::string(locator)};
}

ProbeResult examine(const Database& database, const Node& contract) {
  return ask_probe(database, "contract", contract);
}

ProbeResult examine_until(Database database, const Node& contract, const RetryPolicy& patience) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + patience.limit;
  if (database.locator == "-") {
    database.locator = uri_of(database.locator);
  }
  for (Clock::duration pause = std::chrono::milliseconds(250);;
       pause = std::min<Clock::duration>(pause * 2, std::chrono::seconds(3))) {
    auto examination = examine(database, contract);
    if (patience.is_satisfied(examination) || Clock::now() >= deadline) {
      return examination;
    }
    std::this_thread::sleep_for(std::min(pause, deadline - Clock::now()));
  }
}

std::vector<Fact> query_facts(const Database& database) {
  const auto examination = examine(database, Node::map({{"no-change-streams", true}}));
  if (examination.facts.is_empty()) {
    refuse_findings(examination, "probe");
  }
  std::vector<Fact> facts;
  for (const char* name : {"version", "topology", "fcv"}) {
    if (const auto& value = examination.facts[name]; !value.is_empty()) {
      facts.push_back({database.datastore, name, value.spelling()});
    }
  }
  return facts;
}

void raise_fcv(const Database& database, std::string_view version) {
  refuse_findings(ask_probe(database, "raise-fcv", version), "raise the feature compatibility version of");
}

}  // namespace belay::dbclient
