#pragma once

#include "kube/client.hpp"

namespace belay::kube {

// Calls `write`. False if the server refused it because the object had changed since it was read.
bool try_write(const auto& write) {
  try {
    write();
    return true;
  } catch (const ApiError& error) {
    if (!error.is_conflict()) {
      throw;
    }
    return false;
  }
}

// Repeats a read-modify-write that meets a conflict, as when a controller updates the status in between.
void retry_on_conflict(const auto& read_and_write) {
  constexpr int most_tries = 8;
  for (int tries = 1; tries < most_tries; ++tries) {
    if (try_write(read_and_write)) {
      return;
    }
  }
  read_and_write();
}

}  // namespace belay::kube
