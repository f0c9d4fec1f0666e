#pragma once

#include <functional>
#include <list>

// Once either of these is used, SIGINT, SIGTERM, SIGHUP and SIGPIPE tidy up before they end the program.
namespace belay::system {

// Delays those signals for as long as it lives. They nest, and only one thread at a time is inside one.
class Uninterrupted {
public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

// What to undo should the program be ended while this lasts. The latest is undone first, from any thread.
class OnInterrupt {
public:
  explicit OnInterrupt(std::function<void()> undo);
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;
  ~OnInterrupt();

private:
  std::list<std::function<void()>>::iterator place_;
};

}  // namespace belay::system
