#include "report/probe.hpp"

#include <algorithm>

#include "cli/flags.hpp"
#include "cli/probe_flags.hpp"
#include "cli/settings.hpp"
#include "cli/terminal.hpp"
#include "rules/acceptance.hpp"

namespace belay::cli {
namespace {

int run_probe(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto request = probe_request(arguments, settings.config());
  std::string last_told;
  const auto is_satisfied = [&](dbclient::ProbeResult& attempt) {
    auto& findings = attempt.report.findings;
    apply_acceptances(findings, settings.options().acceptances);
    const auto cause = std::ranges::find_if(findings, &Finding::counts);
    if (cause != findings.end() && request.wait.count() > 0 && cause->message != last_told) {
      last_told = cause->message;
      tell("Waiting: " + last_told);
    }
    return cause == findings.end();
  };
  const auto result = dbclient::query_until(request.database, request.contract, {request.wait, is_satisfied});
  settings.print(result, report::write_probe_result_json, report::probe_result_text, report::probe_result_markdown);
  return exit_status(result.report.verdict(), settings.fail_on());
}

}  // namespace

const Verb probe_verb{
    .name = "probe",
    .summary = "Assert that a database meets an application's contract",
    .operands = {{"URI", "A MongoDB or PostgreSQL URI; better env:NAME, file:PATH or -, which hide its password",
                  Operand::Count::optional}},
    .flags = {contract_flags(), connection_flags(), verdict_flags(), output_flags()},
    .examples = {"belay probe env:MONGODB_URI --min-version 6.0 --ca-file ca.crt --wait 5m",
                 "belay probe file:/run/secrets/uri --writable --require-tls --grant INSERT:changelog"},
    .run = run_probe,
};

}  // namespace belay::cli
