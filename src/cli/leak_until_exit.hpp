#pragma once

#include <atomic>
#include <utility>

namespace belay::cli {

// Keeps a value until the program ends and never destroys it: freeing a fleet's millions of nodes one by one takes
// longer than judging them. Not for a value whose destructor cleans up outside the process.
template <typename T>
T& leak_until_exit(T value) {
  struct Kept {
    T value;
    const Kept* earlier;  // a chain, so that a leak checker finds each one reachable
  };
  static std::atomic<Kept*> latest = nullptr;
  auto* kept = new Kept{std::move(value), nullptr};
  kept->earlier = latest.exchange(kept);
  return kept->value;
}

}  // namespace belay::cli
