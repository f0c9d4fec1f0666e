#include <unistd.h>

#include <algorithm>
#include <belay/probe.hpp>

#include "probe/probe_run.hpp"

namespace belay::probe {
namespace {

bool is_mongodb(const std::string& uri) { return uri.starts_with("mongodb://") || uri.starts_with("mongodb+srv://"); }

void expect(bool holds, const std::string& complaint) {
  if (!holds) {
    throw std::invalid_argument(complaint);
  }
}

void expect_version(const std::string& version) {
  expect(version.empty() || (numbers_of(version) && version.find_first_not_of("0123456789.") == std::string::npos),
         "'" + version + "' is not a version such as 7.0");
}

void validate(const Target& target) {
  const auto& uri = target.uri;
  expect(is_mongodb(uri) || uri.starts_with("postgres://") || uri.starts_with("postgresql://"),
         "a database URI starts with mongodb://, mongodb+srv://, postgres:// or postgresql://");
  // A driver would take the rest of a password with a bare @ or / for a host or database, and messages name those.
  const auto start = uri.find("://") + 3;
  const auto location = uri.substr(start, uri.find('?') - start);
  const auto last_at = location.rfind('@');
  if (uri.contains('\0') || (last_at != std::string::npos && location.find_first_of("@/") != last_at)) {
    refuse_uri();
  }
  expect(target.timeout.count() > 0 && target.timeout <= std::chrono::hours(24),
         "the time-out must be from 1 ms to 24 h");
  expect(target.ca_file.empty() || access(target.ca_file.c_str(), R_OK) == 0,
         "cannot read the CA file " + target.ca_file);
}

void validate(const Contract& contract, bool for_mongodb) {
  expect_version(contract.min_version);
  expect_version(contract.min_fcv);
  for (const auto& topology : contract.topologies) {
    expect(topology == "standalone" || topology == "replica-set" || topology == "sharded",
           "a topology is standalone, replica-set or sharded, not '" + topology + "'");
  }
  expect(contract.change_streams || contract.watch.empty(), "the contract both waives change streams and names some");
  if (for_mongodb) {
    expect(contract.settings.empty() && contract.tables.empty() && contract.triggers.empty() && contract.grants.empty(),
           "the contract names settings, tables, triggers or grants, which are PostgreSQL's, but the URI is MongoDB's");
  } else {
    expect(contract.watch.empty() && contract.topologies.empty() && contract.min_fcv.empty(),
           "the contract names change streams, a topology or an FCV, which are MongoDB's, but the URI is PostgreSQL's");
  }
}

}  // namespace

bool Result::ok() const {
  return std::ranges::all_of(problems, [](const Problem& problem) { return problem.severity == Severity::advice; });
}

std::string Result::explanation() const {
  std::string text;
  for (const auto& problem : problems) {
    if (problem.severity != Severity::advice) {
      text += text.empty() ? "" : "\n";
      text += problem.rule + ": " + problem.message + ". " + problem.fix;
      text += problem.doc.empty() ? "" : " See " + problem.doc;
    }
  }
  return text;
}

Result check(const Target& target, const Contract& contract) {
  validate(target);
  validate(contract, is_mongodb(target.uri));
  ProbeRun run{target, contract, {}};
  (is_mongodb(target.uri) ? check_mongodb : check_postgresql)(run);
  return std::move(run.result);
}

Result require(const Target& target, const Contract& contract) {
  auto result = check(target, contract);
  if (!result.ok()) {
    throw Unmet(result.explanation());
  }
  return result;
}

Result raise_fcv(const Target& target, const std::string& version) {
  validate(target);
  expect(is_mongodb(target.uri), "only MongoDB has a feature compatibility version");
  expect(!version.empty(), "no feature compatibility version is named");
  expect_version(version);
  const Contract none;
  ProbeRun run{target, none, {}};
  raise_mongodb_fcv(run, version);
  return std::move(run.result);
}

}  // namespace belay::probe
