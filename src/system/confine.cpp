#include "system/confine.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <re2/re2.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <future>
#include <map>

#include "base/lists.hpp"
#include "system/descriptor.hpp"

namespace belay::system {
namespace {

using FileRights = std::map<std::filesystem::path, std::uint64_t>;

constexpr std::uint64_t every_file_right = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;
constexpr std::uint64_t right_to_start = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;

[[noreturn]] void fail_to_confine() {
  throw Error("this kernel cannot confine a program, which takes Landlock and seccomp: {}", system_reason());
}

// Empty for a program that is linked statically.
std::string read_loader_path(const std::filesystem::path& program) {
  std::string head(4096, '\0');
  std::ifstream(program, std::ios::binary).read(head.data(), std::ssize(head));
  std::string loader;
  RE2::PartialMatch(head, RE2(R"(((?:/[\w.+-]+)+/ld-[\w.-]+)\x00)", RE2::Latin1), &loader);
  return loader;
}

void restrict_thread_files(const FileRights& rights) {
  const landlock_ruleset_attr handled{.handled_access_fs = every_file_right};
  const Descriptor rules(static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!rules.is_open()) {
    fail_to_confine();
  }
  for (const auto& [path, allowed] : rights) {
    // A rule that cannot be added only leaves its path closed.
    const Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC));
    const landlock_path_beneath_attr rule{.allowed_access = allowed, .parent_fd = file.number()};
    ::syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
  }
  if (::syscall(SYS_landlock_restrict_self, rules.number(), 0) != 0) {
    fail_to_confine();
  }
}

void refuse_thread_sockets() {
  auto filter = std::to_array<sock_filter>({
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_io_uring_setup, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
  });
  const sock_fprog program{.len = filter.size(), .filter = filter.data()};
  if (::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
    fail_to_confine();
  }
}

}  // namespace

ProcessResult run_confined(Command command, const std::filesystem::path& folder,
                           const std::vector<std::filesystem::path>& programs) {
  FileRights rights{{folder, every_file_right & ~LANDLOCK_ACCESS_FS_EXECUTE},
                    {"/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE}};
  for (const auto& program : programs) {
    rights[program] = right_to_start;
    if (const auto loader = read_loader_path(program); !loader.empty() && std::filesystem::exists(loader)) {
      rights[loader] = right_to_start;
      rights[std::filesystem::canonical(loader).parent_path()] = LANDLOCK_ACCESS_FS_READ_FILE;
      rights["/etc/ld.so.cache"] = LANDLOCK_ACCESS_FS_READ_FILE;
    }
  }
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    const std::string name(text.substr(0, text.find('=')));
    if (!contains(command.environment, name, &std::pair<std::string, std::string>::first)) {
      command.environment.emplace_back(name, "");
    }
  }
  // Both restrictions hold for one thread and what it starts, so the rest of belay stays free.
  const auto confine_and_run = [&] {
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) {
      fail_to_confine();
    }
    restrict_thread_files(rights);
    refuse_thread_sockets();
    return run(command);
  };
  return std::async(std::launch::async, confine_and_run).get();
}

}  // namespace belay::system
