#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace belay {

// A program to run. No shell is involved: each argument reaches the program as it is.
struct Command {
  std::vector<std::string> arguments;  // the first is the program, looked up on PATH
  std::string input;
  std::vector<std::pair<std::string, std::string>> environment;  // added to belay's own
  std::optional<std::chrono::milliseconds> timeout;
  bool shares_terminal = false;  // it keeps belay's standard input and error, so it can prompt
};

struct Outcome {
  int status = 0;  // 128 plus the signal, if one ended it
  std::string output;
  std::string errors;
};

// Throws an Error if the program cannot be started, outlasts its timeout or prints more than limits::source_bytes.
// Safe to call from several threads.
Outcome run(const Command& command);

// The standard output of a command that must succeed; otherwise an Error that holds its standard error.
std::string output_of(const Command& command);

}  // namespace belay
