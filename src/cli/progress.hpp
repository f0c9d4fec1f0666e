#pragma once

#include <chrono>
#include <string>

#include "cli/terminal.hpp"
#include "migrate/migrate.hpp"

namespace belay::cli {

// Shows progress on standard error: one line that is redrawn on a terminal, and a line every few seconds in a log.
class ProgressBar {
public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(const migrate::Progress& progress);

private:
  using Clock = std::chrono::steady_clock;

  bool is_terminal_ = redraws_status();
  std::string crd_;
  std::string stage_;
  std::size_t done_ = 0;
  Clock::time_point started_;
  Clock::time_point shown_ = Clock::now();
};

}  // namespace belay::cli
