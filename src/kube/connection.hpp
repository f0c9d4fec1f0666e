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
class Transfer;

using Clock = std::chrono::steady_clock;

// Requests to one API server, many at a time over one connection where it speaks HTTP/2. They advance while any of them
// is awaited. It sends again what was throttled, met a failing server or had stale credentials. For one thread.
class Connection {
public:
  // Another thread's connection may share the credentials.
  explicit Connection(Config config, std::shared_ptr<Credentials> credentials = nullptr);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const Config& config() const { return config_; }
  const std::shared_ptr<Credentials>& credentials() const { return credentials_; }

private:
  friend class Call;

  // Lets libcurl work on the open requests, for up to 200 ms.
  void advance();
  // Gives the time at which the next request that is held back falls due.
  Clock::time_point start_due();
  void finish_or_retry(Call& call, int result);
  std::optional<Clock::duration> pause_before_retry(Call& call, int result);

  Config config_;
  std::shared_ptr<Credentials> credentials_;
  std::unique_ptr<void, void (*)(void*)> multi_;
  std::list<Call*> open_;
  double concurrency_;  // how many may be in flight; it halves when the server throttles, and creeps back
};

// A request under way. It is cancelled if this goes first, and must not outlive its connection.
class Call {
public:
  Call(Connection& connection, Request request);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  const Request& request() const { return request_; }
  // The last answer, whatever its status.
  const Response& wait();

private:
  friend class Connection;

  Connection* connection_;
  Request request_;
  Response response_;
  std::unique_ptr<Transfer> transfer_;  // the try that is in flight
  Clock::time_point due_;               // of the next try
  int failures_ = 0;
  int throttles_ = 0;
  bool renewed_identity_ = false;
  bool done_ = false;
};

}  // namespace belay::kube
