#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "kube/config.hpp"
#include "kube/time.hpp"

namespace belay::kube {

// What a request shows to say who sends it.
struct Identity {
  std::vector<std::string> headers;
  std::string certificate;  // PEM
  std::string key;
  std::optional<Time> expires;
};

// The identity of a kubeconfig's user, renewed when it runs out. Threads may share one.
class Credentials {
public:
  explicit Credentials(Config config) : config_(std::move(config)) {}

  std::shared_ptr<const Identity> current();
  // After the server refused `identity`: whether there is now another to try.
  bool replace(const Identity& identity);

private:
  Config config_;
  std::mutex mutex_;
  std::shared_ptr<const Identity> identity_;
};

}  // namespace belay::kube
