#include "system/interrupt.hpp"

#include <semaphore.h>

#include <atomic>
#include <csignal>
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
  std::list<std::function<void()>> cleanups;

  void end_if_asked() {
    if (const int signal = caught_signal; signal != 0 && depth == 0) {
      depth = 1;
      for (const auto& undo : cleanups) {
        undo();
      }
      std::signal(signal, SIG_DFL);
      std::raise(signal);
      std::_Exit(128 + signal);  // the first process of a container is deaf to its own signals
    }
  }
};

// Never destroyed, since its thread outlasts main.
SignalState& signal_state() {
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
  signal_state().mutex.lock();
  signal_state().end_if_asked();
  ++signal_state().depth;
}

Uninterrupted::~Uninterrupted() {
  --signal_state().depth;
  signal_state().end_if_asked();
  signal_state().mutex.unlock();
}

OnInterrupt::OnInterrupt(std::function<void()> undo) {
  const Uninterrupted whole;
  place_ = signal_state().cleanups.insert(signal_state().cleanups.begin(), std::move(undo));
}

OnInterrupt::~OnInterrupt() {
  const Uninterrupted whole;
  signal_state().cleanups.erase(place_);
}

}  // namespace belay::system
