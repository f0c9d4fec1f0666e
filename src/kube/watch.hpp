#pragma once

#include <map>

#include "kube/client.hpp"

namespace belay::kube {

// The objects of a list, kept current. It resumes where the stream broke off, and lists again if that is too long ago.
class Watch {
public:
  // Lists them at once. An empty namespace means all of them.
  Watch(Client& client, Resource resource, std::string_view ns, Selector selector = {});

  // Takes in what has changed, waiting up to `patience` for the first change. Whether there was any.
  bool wait(Clock::duration patience);
  // By namespace and name.
  std::vector<Object> objects() const;

private:
  bool list_again();
  void resume();
  bool take_event(const Node& event);
  bool end_stream();

  Client* client_;
  Resource resource_;
  std::string ns_;
  Selector selector_;
  std::map<std::string, Object> objects_;
  std::string resource_version_;
  std::optional<Call> stream_;
  Clock::time_point opened_;
};

}  // namespace belay::kube
