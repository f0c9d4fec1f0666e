#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "kube/client.hpp"
#include "system/interrupt.hpp"

namespace belay::kube {

// Keeps a second runner out for as long as this lives: a Lease in the cluster, renewed in the background.
// An interrupt releases it too.
class Lease {
public:
  // Throws an Error that names the holder if that is alive. A killed holder's Lease is taken over: at once if it ran on
  // this machine, otherwise after 15 seconds without a renewal. An empty namespace is the client's.
  Lease(const Client& client, std::string_view ns, std::string_view name);
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease();

  // Throws an Error if the Lease may have passed to another. Cheap: call it before each write.
  void check();

private:
  bool try_to_acquire();
  bool is_abandoned(const Object& seen);
  std::optional<Object> read();
  void renew();
  void release(Client& client, const ObjectId& id) const;
  void release_on_interrupt(Config config, const Object& lease);
  void keep_renewing(const std::stop_token& stop);

  Client client_;
  std::string holder_;
  std::mutex mutex_;  // over the client and the object, once the thread runs
  Object lease_;
  std::atomic<Clock::time_point> renewed_;
  std::atomic<bool> lost_ = false;
  system::OnInterrupt on_interrupt_;
  std::jthread renewer_;
};

}  // namespace belay::kube
