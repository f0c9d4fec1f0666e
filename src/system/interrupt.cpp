#include "system/interrupt.hpp"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace belay::system {
namespace {

std::atomic<int> caught_signal = 0;
sem_t signal_came;

// A handler may do little, so it wakes a thread that can do the rest.
void note_signal(int signal) {
  caught_signal = signal;
  ::sem_post(&signal_came);
}

struct SignalState {
  std::recursive_mutex mutex;
  int depth = 0;
  std::list<std::function<void()>> undoings;

  void end_if_asked() {
    if (const int signal = caught_signal; signal != 0 && depth == 0) {
      depth = 1;
      for (const auto& undo : undoings) {
        undo();
      }
      std::signal(signal, SIG_DFL);
      std::raise(signal);
      std::_Exit(128 + signal);  // the first process of a container is deaf to its own signals
    }
  }
};

// Never destroyed, since its thread outlasts main.
SignalState& ending() {
  static auto* const instance = [] {
    auto* made = new SignalState;
    ::sem_init(&signal_came, 0, 0);
    std::thread([made] {
      while (::sem_wait(&signal_came) != 0) {
      }
      const std::scoped_lock lock(made->mutex);
      made->end_if_asked();
    }).detach();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      if (std::signal(signal, note_signal) == SIG_IGN) {
        std::signal(signal, SIG_IGN);  // as under nohup
      }
    }
    return made;
  }();
  return *instance;
}

}  // namespace

Uninterrupted::Uninterrupted() {
  ending().mutex.lock();
  ending().end_if_asked();
  ++ending().depth;
}

Uninterrupted::~Uninterrupted() {
  --ending().depth;
  ending().end_if_asked();
  ending().mutex.unlock();
}

OnInterrupt::OnInterrupt(std::function<void()> undo) {
  const Uninterrupted whole;
  place_ = ending().undoings.insert(ending().undoings.begin(), std::move(undo));
}

OnInterrupt::~OnInterrupt() {
  const Uninterrupted whole;
  ending().undoings.erase(place_);
}

}  // namespace belay::system
