#include "system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "base/text.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"

namespace belay::system {
namespace {

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  static Pipe open() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw Error("cannot open a pipe: {}", system_reason());
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }
};

std::vector<std::string> environment_of(const Command& command) {
  std::vector<std::string> variables;
  for (char** inherited = environ; *inherited; ++inherited) {
    const std::string_view variable = *inherited;
    const auto name = variable.substr(0, variable.find('='));
    if (std::ranges::none_of(command.environment, [&](const auto& added) { return added.first == name; })) {
      variables.emplace_back(variable);
    }
  }
  for (const auto& [name, value] : command.environment) {
    variables.push_back(fmt::format("{}={}", name, value));
  }
  return variables;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1, nullptr);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

// A running program. It is killed if it is still there when this goes.
class Child {
public:
  explicit Child(const Command& command) : command_(&command), unsent_(command.input) {
    if (!command.shares_terminal) {
      input_ = Pipe::open();
      errors_ = Pipe::open();
      ::fcntl(input_.writer.number(), F_SETFL, O_NONBLOCK);
    }
    const Uninterrupted whole;
    spawn();
    stopping_.emplace([this] { stop(); });
    // The input's reader stays open, so that feeding a program that has quit raises no SIGPIPE.
    output_.writer.close();
    errors_.writer.close();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    stopping_.reset();
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
  }

  ProcessResult finish() {
    ProcessResult outcome;
    outcome.output.reserve(read_block);
    while (output_.reader.is_open() || errors_.reader.is_open()) {
      exchange(outcome);
    }
    input_.writer.close();
    outcome.status = await_exit();
    return outcome;
  }

private:
  const std::string& program() const { return command_->arguments.at(0); }

  void spawn() {
    auto arguments = command_->arguments;
    auto environment = environment_of(*command_);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output_.writer.number(), STDOUT_FILENO);
    if (!command_->shares_terminal) {
      posix_spawn_file_actions_adddup2(&actions, input_.reader.number(), STDIN_FILENO);
      posix_spawn_file_actions_adddup2(&actions, errors_.writer.number(), STDERR_FILENO);
    }
    if (!command_->directory.empty()) {
      posix_spawn_file_actions_addchdir_np(&actions, command_->directory.c_str());
    }
    const int failure = ::posix_spawnp(&id_, program().c_str(), &actions, nullptr, null_terminated(arguments).data(),
                                       null_terminated(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (failure == ENOENT) {
      throw MissingProgram("cannot run {}: {}", program(),
                           program().contains('/') ? system_reason(failure) : "it is not on PATH; install it first");
    }
    if (failure != 0) {
      throw Error("cannot run {}: {}", program(), system_reason(failure));
    }
  }

  // As poll takes it: -1 for no limit. Throws once the time is up.
  int milliseconds_left() const {
    if (!command_->timeout) {
      return -1;
    }
    const auto left = *command_->timeout - (std::chrono::steady_clock::now() - started_);
    if (left.count() <= 0) {
      throw Error("{} did not finish within {:g} s", program(),
                  std::chrono::duration<double>(*command_->timeout).count());
    }
    return static_cast<int>(std::min<std::int64_t>(std::chrono::ceil<std::chrono::milliseconds>(left).count(), 60'000));
  }

  void exchange(ProcessResult& outcome) {
    if (unsent_.empty()) {
      input_.writer.close();
    }
    std::array<pollfd, 3> ends{{{input_.writer.number(), POLLOUT, 0},
                                {output_.reader.number(), POLLIN, 0},
                                {errors_.reader.number(), POLLIN, 0}}};
    if (::poll(ends.data(), ends.size(), milliseconds_left()) < 0 && errno != EINTR) {
      throw Error("cannot wait for {}: {}", program(), system_reason());
    }
    if (ends[0].revents != 0) {
      const auto sent = ::write(input_.writer.number(), unsent_.data(), unsent_.size());
      unsent_.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    }
    if (ends[1].revents != 0) {
      receive(output_.reader, outcome.output);
    }
    if (ends[2].revents != 0) {
      receive(errors_.reader, outcome.errors);
    }
  }

  void receive(Descriptor& from, std::string& text) const {
    std::array<char, read_block> block;
    const auto count = ::read(from.number(), block.data(), block.size());
    if (count > 0) {
      require_within_limit(text.size() + static_cast<std::size_t>(count), "the output of " + program());
      text.append(block.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || errno != EINTR) {
      from.close();
    }
  }

  // Only the destructor reaps it, so that until then its id is no other's. Nothing if it still runs.
  std::optional<int> exit_status(int options) const {
    siginfo_t end{};
    if (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOWAIT | options) != 0 && errno != EINTR) {
      return 127;
    }
    return end.si_pid == 0 ? std::nullopt : std::optional(end.si_status + (end.si_code == CLD_EXITED ? 0 : 128));
  }

  int await_exit() const {
    for (;; ::poll(nullptr, 0, std::clamp(milliseconds_left(), 0, 2))) {
      if (const auto status = exit_status(command_->timeout ? WNOHANG : 0)) {
        return *status;
      }
    }
  }

  // It gets two seconds to tidy up, and to stop writing into a folder that is about to go.
  void stop() const {
    ::kill(id_, SIGTERM);
    for (int tries = 0; tries < 200 && !exit_status(WNOHANG); ++tries) {
      ::poll(nullptr, 0, 10);
    }
  }

  const Command* command_;
  std::string_view unsent_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  Pipe input_;
  Pipe output_ = Pipe::open();
  Pipe errors_;
  pid_t id_ = 0;
  std::optional<OnInterrupt> stopping_;
};

}  // namespace

ProcessResult run(const Command& command) { return Child(command).finish(); }

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const auto path = name.contains('/') ? "." : environment_variable("PATH");
  for (const auto folder : split(path, ':')) {
    const auto candidate = std::filesystem::path(folder) / name;
    std::error_code ignored;
    if (!path.empty() && std::filesystem::is_regular_file(candidate, ignored) &&
        ::access(candidate.c_str(), X_OK) == 0) {
      return std::filesystem::absolute(candidate);
    }
  }
  return std::nullopt;
}

std::filesystem::path require_program(const std::string& name) {
  const auto path = find_program(name);
  if (!path) {
    throw MissingProgram("{} is not on PATH; install it", name);
  }
  return *path;
}

std::string environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value ? value : "";
}

std::string output_of(const Command& command) {
  auto outcome = run(command);
  if (outcome.status != 0) {
    const auto said = trim(outcome.errors);
    throw Error("{} failed with status {}{}{}", command.arguments.front(), outcome.status, said.empty() ? "" : ": ",
                said);
  }
  return std::move(outcome.output);
}

}  // namespace belay::system
