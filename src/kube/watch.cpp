#include "kube/watch.hpp"

#include <algorithm>
#include <thread>

#include "kube/pages.hpp"

namespace belay::kube {
namespace {

// The server ends a stream after this long. One that lasts much longer has died unnoticed.
constexpr std::chrono::seconds stream_life{60};
constexpr std::chrono::milliseconds least_between_streams{250};

}  // namespace

Watch::Watch(Client& client, Resource resource, std::string_view ns, Selector selector)
    : client_(&client), resource_(std::move(resource)), ns_(ns), selector_(std::move(selector)) {
  list_again();
}

std::vector<Object> Watch::objects() const {
  std::vector<Object> objects;
  objects.reserve(objects_.size());
  for (const auto& entry : objects_) {
    objects.push_back(entry.second);
  }
  return objects;
}

bool Watch::wait(Clock::duration patience) {
  auto deadline = Clock::now() + patience;
  bool changed = false;
  do {
    if (!stream_) {
      resume();
    }
    while (stream_) {
      auto line = stream_->next_line(std::min(deadline, opened_ + 2 * stream_life));
      if (!line) {
        break;
      }
      if (take_event(Response{200, std::move(*line)}.json())) {
        changed = true;
        deadline = Clock::now();
      }
    }
    if (stream_ && (stream_->is_done() || Clock::now() >= opened_ + 2 * stream_life)) {
      changed = end_stream() || changed;
    }
  } while (!changed && Clock::now() < deadline);
  return changed;
}

bool Watch::list_again() {
  stream_.reset();
  Pages pages(*client_, resource_, ns_, selector_);
  std::map<std::string, Object> listed;
  for (const Object& object : pages.all()) {
    listed.emplace(object.display_name(), object);
  }
  resource_version_ = pages.resource_version();
  std::swap(objects_, listed);
  return !std::ranges::equal(
      objects_, listed, [](const auto& now, const auto& before) { return now.second.root() == before.second.root(); });
}

void Watch::resume() {
  std::this_thread::sleep_until(opened_ + least_between_streams);
  Request request = request_for("watch", resource_, ns_, selector_);
  request.streams = true;
  request.add_query("watch", "true");
  request.add_query("allowWatchBookmarks", "true");
  request.add_query("resourceVersion", resource_version_);
  request.add_query("timeoutSeconds", std::to_string(stream_life.count()));
  stream_.emplace(client_->connection(), std::move(request));
  opened_ = Clock::now();
}

bool Watch::take_event(const Node& event) {
  const auto type = event["type"].text();
  if (type.empty() || type == "ERROR") {
    return list_again();
  }
  resource_version_ = event["object"]["metadata"]["resourceVersion"].text();
  if (type == "BOOKMARK") {
    return false;
  }
  const Object object = live_object(resource_, event["object"]);
  if (type == "DELETED") {
    objects_.erase(object.display_name());
  } else {
    objects_.insert_or_assign(object.display_name(), object);
  }
  return true;
}

bool Watch::end_stream() {
  const Response last = stream_->is_done() ? stream_->wait() : Response{};
  if (last.status == 401 || last.status == 403) {
    throw ApiError(stream_->request(), last);
  }
  stream_.reset();
  // After a failure a list either brings the objects up to date or throws, so stale ones never pass for current.
  return !last.ok() && list_again();
}

}  // namespace belay::kube
