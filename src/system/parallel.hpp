#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <string>

namespace belay::system {

// Calls `work` with every index below `count`, on as many threads as there are cores. Rethrows what a call throws.
void run_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

// Computes each key's value once, however many threads ask for it. An exception is remembered like a value.
template <typename Value>
class Memo {
public:
  // The reference lasts as long as this object.
  const Value& get(const std::string& key, const std::function<Value()>& compute) {
    std::unique_lock lock(mutex_);
    const auto [slot, is_new] = values_.try_emplace(key);
    std::packaged_task<Value()> task(compute);
    if (is_new) {
      slot->second = task.get_future().share();
    }
    const auto value = slot->second;
    lock.unlock();
    if (is_new) {
      task();
    }
    return value.get();
  }

private:
  std::mutex mutex_;
  std::map<std::string, std::shared_future<Value>> values_;
};

}  // namespace belay::system
