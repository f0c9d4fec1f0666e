#pragma once

#include "kube/client.hpp"

namespace belay::kube {

// Reads a list a page at a time, and asks for the next while the caller works on this one.
class Pages {
public:
  // `tries` is for each page, as in a Request.
  Pages(Client& client, Resource resource, std::string_view ns, const Selector& selector = {}, int size = 500,
        int tries = Request{}.tries);

  // Nothing after the last. If the server has forgotten the list and offers no way on, it starts again, so an object
  // may come twice; one that exists throughout is never missed.
  std::optional<std::vector<Object>> next();
  // Every page, and each object once.
  std::vector<Object> all();

  // How many objects follow the last page, as far as the server says.
  std::size_t remaining() const { return remaining_; }
  // Where a watch takes over from this list.
  const std::string& resource_version() const { return resource_version_; }

private:
  void ask(std::string_view token);

  Client* client_;
  Resource resource_;
  Request first_request_;
  std::optional<Call> call_;
  std::size_t remaining_ = 0;
  std::string resource_version_;
  int restarts_ = 0;
};

}  // namespace belay::kube
