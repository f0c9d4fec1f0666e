#include "cli/progress.hpp"

#include <unistd.h>

#include "cli/terminal.hpp"
#include "report/migration.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

constexpr std::string_view wipe_line = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar() : is_terminal_(::isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() { system::write_standard_error(is_terminal_ ? wipe_line : ""); }

void ProgressBar::show(const migrate::Progress& progress) {
  const auto now = Clock::now();
  const bool is_new = progress.crd != crd_ || progress.stage != stage_ || progress.done < done_;
  done_ = progress.done;
  if (is_new) {
    crd_ = progress.crd;
    stage_ = progress.stage;
    started_ = now;
    shown_ = now;
  }
  if (!(is_new && is_terminal_) && now - shown_ < std::chrono::milliseconds(is_terminal_ ? 100 : 5000)) {
    return;
  }
  shown_ = now;
  const double seconds = std::chrono::duration<double>(now - started_).count();
  system::write_standard_error(is_terminal_ ? std::string(wipe_line) +
                                                  report::progress_line(progress, seconds, output_style().width - 4)
                                            : report::progress_line(progress, seconds, std::string::npos) + "\n");
}

}  // namespace belay::cli
