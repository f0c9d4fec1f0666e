#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace belay::system {

// A program to run. No shell is involved: each argument reaches the program as it is.
struct Command {
  std::vector<std::string> arguments;  // the first is the program, looked up on PATH
  std::string input;
  std::vector<std::pair<std::string, std::string>> environment;  // added to belay's own
  std::optional<std::chrono::milliseconds> timeout;
  bool shares_terminal = false;  // it keeps belay's standard input and error, so it can prompt
  std::string directory;         // where it runs; empty for belay's own
};

// The program is not installed.
class MissingProgram : public Error {
public:
  using Error::Error;
};

struct ProcessResult {
  int status = 0;  // 128 plus the signal, if one ended it
  std::string output;
  std::string errors;
};

// Throws an Error if the program cannot be started, outlasts its timeout or prints more than limits::source_bytes.
// Safe to call from several threads.
ProcessResult run(const Command& command);

// The standard output of a command that must succeed; otherwise an Error that holds its standard error.
std::string output_of(const Command& command);

// The file that `run` would start for this name; nothing if there is none.
std::optional<std::filesystem::path> find_program(const std::string& name);
// The same, or a MissingProgram.
std::filesystem::path require_program(const std::string& name);

// Empty if it is not set.
std::string environment_variable(const std::string& name);

}  // namespace belay::system
