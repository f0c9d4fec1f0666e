#pragma once

#include <span>
#include <string>

#include "document/node.hpp"
#include "migrate/migrate.hpp"
#include "report/view.hpp"

namespace belay::report {

std::string migration_text(const migrate::Migration& migration, const View& view);
Node migration_json(const migrate::Migration& migration);

std::string crd_statuses_text(std::span<const migrate::CrdStatus> statuses, const View& view);
Node crd_statuses_json(std::span<const migrate::CrdStatus> statuses);

// One line, without its line feed and at most `width` wide. `seconds` is how long the stage has run.
std::string progress_line(const migrate::Progress& progress, double seconds, std::size_t width);

}  // namespace belay::report
