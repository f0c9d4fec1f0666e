#include "dbclient/probe_client.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/error.hpp"
#include "base/lists.hpp"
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

std::string read_uri(const std::string& locator) {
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

ProbeResult run_probe_program(const Database& database, std::string_view task, const Node& terms) {
  const auto request = Node::map({{"schema", 1},
                                  {"uri", read_uri(database.locator)},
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
  const auto answer = read_document(outcome.output, "belay-probe's answer");
  ProbeResult result{answer["engine"].spelling(), answer["address"].spelling(), answer["facts"], {}};
  for (const auto& problem : answer["problems"].items()) {
    result.report.findings.push_back({
        .rule = problem["rule"].spelling(),
        .severity = parse_severity(problem["severity"].text()).value_or(Severity::unknown),
        .kind = result.engine,
        .object = result.address,
        .message = problem["message"].spelling() + ".",
        .fix = problem["fix"].spelling(),
        .source = problem["doc"].spelling(),
        .values = problem["message"],
    });
  }
  return result;
}

void refuse_findings(const ProbeResult& result, std::string_view purpose) {
  const auto& findings = result.report.findings;
  if (const auto first = std::ranges::find_if(findings, &Finding::counts); first != findings.end()) {
    throw Error("cannot {} {}: {} {}", purpose, result.address, first->message, first->fix);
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

ProbeResult query(const Database& database, const Node& contract) {
  return run_probe_program(database, "contract", contract);
}

ProbeResult query_until(Database database, const Node& contract, const RetryPolicy& retry) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + retry.limit;
  if (database.locator == "-") {
    database.locator = read_uri(database.locator);
  }
  for (Clock::duration pause = std::chrono::milliseconds(250);;
       pause = std::min<Clock::duration>(pause * 2, std::chrono::seconds(3))) {
    auto result = query(database, contract);
    if (retry.is_satisfied(result) || Clock::now() >= deadline) {
      return result;
    }
    std::this_thread::sleep_for(std::min(pause, deadline - Clock::now()));
  }
}

std::vector<Fact> query_facts(const Database& database, const profile::Profiles& profiles) {
  const auto result = query(database, Node::map({{"no-change-streams", true}}));
  if (result.facts.is_empty()) {
    refuse_findings(result, "probe");
  }
  std::vector<Fact> facts;
  for (const auto* profile : profiles.all()) {
    for (const auto& model : profile->models) {
      for (const auto& fact : model.facts) {
        if (const auto& value = result.facts[fact.probe_read];
            !value.is_empty() && !contains(facts, fact.name, &Fact::name)) {
          facts.push_back({database.datastore, fact.name, value.spelling()});
        }
      }
    }
  }
  return facts;
}

void raise_fact(const Database& database, std::string_view request, std::string_view value, std::string_view about) {
  refuse_findings(run_probe_program(database, request, value), fmt::format("raise {} of", about));
}

}  // namespace belay::dbclient
