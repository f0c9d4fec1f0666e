#include "cli/progress.hpp"

#include "cli/terminal.hpp"
#include "report/migration.hpp"

namespace belay::cli {

ProgressBar::~ProgressBar() { clear_status(); }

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
  show_status(report::progress_line(progress, seconds, is_terminal_ ? output_style().width - 4 : std::string::npos));
}

}  // namespace belay::cli
