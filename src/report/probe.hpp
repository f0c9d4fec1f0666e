#pragma once

#include <string>

#include "report/json.hpp"
#include "report/view.hpp"
#include "dbclient/probe_client.hpp"

// What `probe` found: a report as `check` gives it, with the facts learnt.
namespace belay {

std::string examination_text(const Examination& examination, const View& view);
std::string examination_markdown(const Examination& examination, const View& view);
void write_examination_json(const Examination& examination, const Sink& sink);

}  // namespace belay
