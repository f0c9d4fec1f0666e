#include "system/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <vector>

namespace belay::system {

void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  // Each thread may run a program of some 100 MB, so a large machine is not filled.
  constexpr std::size_t most_threads = 8;
  cpu_set_t cores{};
  ::sched_getaffinity(0, sizeof cores, &cores);
  const auto threads = std::min({count, most_threads, static_cast<std::size_t>(CPU_COUNT(&cores))});

  std::atomic<std::size_t> next = 0;
  const auto take_work = [&] {
    for (auto index = next++; index < count; index = next++) {
      work(index);
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t started = 1; started < threads; ++started) {
    others.push_back(std::async(std::launch::async, take_work));
  }
  take_work();
  for (auto& other : others) {
    other.get();
  }
}

}  // namespace belay::system
