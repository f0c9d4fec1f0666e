#include "cli/progress.hpp"

#include "cli/terminal.hpp"
#include "report/migration.hpp"

namespace belay::cli {

migrate::Migration migrate_with_progress(kube::Client& client, std::span<const std::string> crds,
                                         migrate::Options options) {
  using Clock = std::chrono::steady_clock;
  const bool is_terminal = redraws_status();
  migrate::Progress last;
  std::string last_crd;  // the view in `last` does not outlive its call
  Clock::time_point started;
  Clock::time_point shown;
  options.on_progress = [&](const migrate::Progress& progress) {
    const auto now = Clock::now();
    const bool is_new = progress.crd != last_crd || progress.stage != last.stage || progress.done < last.done;
    last = progress;
    if (is_new) {
      last_crd = progress.crd;
      started = shown = now;
    }
    if ((is_new && is_terminal) || now - shown >= std::chrono::milliseconds(is_terminal ? 100 : 5000)) {
      shown = now;
      const double seconds = std::chrono::duration<double>(now - started).count();
      show_status(report::progress_line(progress, seconds, is_terminal ? output_style().width - 4 : std::string::npos));
    }
  };
  auto migration = migrate::run(client, crds, options);
  clear_status();
  return migration;
}

}  // namespace belay::cli
