#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "base/error.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::cli {
namespace {

std::atomic<bool> shows_status = false;

}  // namespace

report::Style output_style() {
  report::Style style;
  if (::isatty(STDOUT_FILENO) == 1) {
    style.colour = system::environment_variable("NO_COLOR").empty() && system::environment_variable("TERM") != "dumb";
    winsize size{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
      style.width = std::clamp<std::size_t>(size.ws_col, 60, 140);
    }
  }
  return style;
}

void tell(std::string_view message) {
  clear_status();
  system::write_standard_error(printable(message) + "\n");
}

void show_status(std::string_view line) {
  clear_status();
  shows_status = redraws_status();
  system::write_standard_error(shows_status ? report::shorten(line, output_style().width - 2)
                                            : std::string(line) + "\n");
}

void clear_status() {
  if (shows_status.exchange(false)) {
    system::write_standard_error("\r\x1b[K");
  }
}

bool redraws_status() { return ::isatty(STDERR_FILENO) == 1; }

bool ask_yes_or_no(std::string_view question) {
  if (::isatty(STDIN_FILENO) != 1) {
    throw Error(
        "there is no terminal to ask for leave on; pass --yes to go ahead, or --dry-run to see what would be done");
  }
  clear_status();
  system::write_standard_error(printable(question) + " [y/N] ");
  std::string typed;
  for (char c = 0; ::read(STDIN_FILENO, &c, 1) == 1 && c != '\n';) {
    typed += c;
  }
  const auto answer = lower_case(trim(typed));
  return answer == "y" || answer == "yes";
}

}  // namespace belay::cli
