#pragma once

#include <string>

#include "dbclient/probe_client.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// What `probe` found: a report as `check` gives it, with the facts learnt.
namespace belay::report {

std::string probe_result_text(const dbclient::ProbeResult& result, const View& view);
std::string probe_result_markdown(const dbclient::ProbeResult& result, const View& view);
void write_probe_result_json(const dbclient::ProbeResult& result, const Sink& sink);

}  // namespace belay::report
