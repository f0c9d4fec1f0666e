#pragma once

#include <chrono>
#include <list>
#include <memory>
#include <optional>

#include "kube/config.hpp"
#include "kube/request.hpp"

namespace belay::kube {

class Call;
class Credentials;
struct Exchange;

using Clock = std::chrono::steady_clock;

// Requests to one API server, many at a time over one connection where it speaks HTTP/2. They advance while any of them
// is awaited. It sends again what was throttled, met a failing server or had stale credentials. For one thread.
class Connection {
public:
  // Another thread's connection may share the credentials.
  explicit Connection(Config config, std::shared_ptr<Credentials> credentials = nullptr);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  const Config& config() const { return config_; }
  const std::shared_ptr<Credentials>& credentials() const { return credentials_; }

private:
  friend class Call;

  // Lets libcurl work on the open requests, for up to 200 ms.
  void advance();
  // Gives the time at which the next request that is held back falls due.
  Clock::time_point start_due();
  void finish_or_retry(Exchange& exchange, int result);
  std::optional<Clock::duration> pause_before_retry(Exchange& exchange, int result);

  Config config_;
  std::shared_ptr<Credentials> credentials_;
  std::unique_ptr<void, void (*)(void*)> multi_;
  std::list<Exchange*> open_;
  double concurrency_;  // how many may be in flight; it halves when the server throttles, and creeps back
};

// A request under way. It is cancelled if this goes first, and must not outlive its connection.
class Call {
public:
  Call(Connection& connection, Request request);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  const Request& request() const;
  // The last answer, whatever its status.
  const Response& wait();

private:
  Connection* connection_;
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace belay::kube
