#pragma once

#include <unordered_set>

#include "kube/client.hpp"

namespace belay::kube {

// Reads a list a page at a time, and asks for the next while the caller works on this one.
class Pages {
public:
  // `tries` is for each page, as in a Request.
  Pages(Client& client, Resource resource, std::string_view ns, const Selector& selector = {}, int size = 500,
        int tries = Request{}.tries);

  // Nothing after the last. An object that exists throughout comes exactly once, even if the server forgets the list.
  std::optional<std::vector<Object>> next();
  std::vector<Object> all();

  // How many objects follow the last page, as far as the server says.
  std::size_t remaining() const { return remaining_; }

private:
  void ask();
  bool asks_again(const Response& response);

  Client* client_;
  Resource resource_;
  Request first_request_;
  int greatest_size_;
  int size_;
  std::string token_;
  std::optional<Call> call_;
  std::size_t remaining_ = 0;
  int expiries_ = 0;  // in a row
  int restarts_ = 0;
  std::unordered_set<std::size_t> given_;  // hashes of names, for when the list must start again
};

}  // namespace belay::kube
