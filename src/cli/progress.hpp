#pragma once

#include "migrate/migrate.hpp"

namespace belay::cli {

// Shows its progress on standard error: one line that is redrawn on a terminal, and a line every few seconds in a log.
migrate::Migration migrate_with_progress(kube::Client& client, std::span<const std::string> crds,
                                         migrate::Options options);

}  // namespace belay::cli
