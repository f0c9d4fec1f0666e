// belay-probe: the library behind a pipe, so that belay links no driver and no password is on a command line. It reads
// one JSON request and writes one JSON result; dbclient/probe_client.cpp is the other end.
#include <mongoc/mongoc.h>
#include <unistd.h>

#include <array>
#include <belay/probe.hpp>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/read.hpp"
#include "document/write.hpp"
#include "system/files.hpp"

namespace belay::probe {
namespace {

constexpr int protocol = 1;

std::vector<std::string> texts_of(const Node& list) { return mapped(list.items(), &Node::spelling); }

Contract contract_of(const Node& terms) {
  return {.min_version = terms["min-version"].spelling(),
          .writable = terms["writable"].is_true(),
          .require_tls = terms["require-tls"].is_true(),
          .tls_only = terms["tls-only"].is_true(),
          .certificate_names = texts_of(terms["cert-name"]),
          .min_certificate_days = static_cast<int>(terms["min-cert-days"].integer().value_or(0)),
          .doc = terms["doc"].spelling(),
          .change_streams = !terms["no-change-streams"].is_true(),
          .watch = texts_of(terms["watch"]),
          .topologies = texts_of(terms["topology"]),
          .min_fcv = terms["min-fcv"].spelling(),
          .settings = texts_of(terms["setting"]),
          .tables = texts_of(terms["table"]),
          .triggers = texts_of(terms["trigger"]),
          .grants = texts_of(terms["grant"])};
}

Node node_of(const Result& result) {
  constexpr std::array severities{"advice", "unknown", "blocked"};
  const auto facts = mapped(result.facts, [](const auto& fact) { return Entry{fact.first, fact.second}; });
  const auto problems = mapped(result.problems, [&](const Problem& problem) {
    return Node::map({{"rule", problem.rule},
                      {"severity", severities.at(static_cast<std::size_t>(problem.severity))},
                      {"message", problem.message},
                      {"fix", problem.fix},
                      {"doc", problem.doc}});
  });
  return Node::map({{"schema", protocol},
                    {"engine", result.engine},
                    {"address", result.address},
                    {"facts", Node::map(facts)},
                    {"problems", Node::list(problems)}});
}

Node read_request() {
  const auto bytes = system::read_standard_input();
  try {
    return read_document(bytes, "the request");
  } catch (const Error&) {
    // The reader's message quotes the line, and with it the password.
    throw Error("the request is not JSON; is the database URI valid UTF-8?");
  }
}

Result serve(const Node& request) {
  if (request["schema"].integer() != protocol) {
    throw Error("belay-probe and belay are of different releases: install both together");
  }
  const Target target{request["uri"].spelling(), request["ca-file"].spelling(),
                      std::chrono::milliseconds(request["timeout-ms"].integer().value_or(0))};
  const auto& version = request["raise-fcv"];
  if (version.is_null() && request.find("contract") == nullptr) {
    throw Error("belay-probe has no such request; a fact's 'probe.set' can be raise-fcv");
  }
  return version.is_null() ? check(target, contract_of(request["contract"])) : raise_fcv(target, version.spelling());
}

}  // namespace
}  // namespace belay::probe

int main(int count, char** /*arguments*/) {
  using namespace belay;
  // The driver's log quotes URIs.
  mongoc_log_set_handler(nullptr, nullptr);
  try {
    if (count > 1 || isatty(STDIN_FILENO) != 0) {
      throw Error("belay-probe is run by belay: see `belay probe --help`");
    }
    system::write_standard_output(to_json(probe::node_of(probe::serve(probe::read_request()))));
    return 0;
  } catch (const std::exception& failure) {
    system::write_standard_error(failure.what());
    system::write_standard_error("\n");
    return 1;
  }
}
