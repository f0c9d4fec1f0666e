#pragma once

#include <string>

#include "dbclient/probe_client.hpp"
#include "report/json.hpp"
#include "report/view.hpp"

// What `probe` found: a report as `check` gives it, with the facts learnt.
namespace belay::report {

std::string examination_text(const dbclient::ProbeResult& examination, const View& view);
std::string examination_markdown(const dbclient::ProbeResult& examination, const View& view);
void write_examination_json(const dbclient::ProbeResult& examination, const Sink& sink);

}  // namespace belay::report
