#include "kube/pages.hpp"

namespace belay::kube {
namespace {

constexpr int most_restarts = 5;

}  // namespace

Pages::Pages(Client& client, Resource resource, std::string_view ns, const Selector& selector, int size, int tries)
    : client_(&client), resource_(std::move(resource)), first_request_(request_for("list", resource_, ns, selector)) {
  first_request_.add_query("limit", std::to_string(size));
  first_request_.tries = tries;
  ask("");
}

void Pages::ask(std::string_view token) {
  Request request = first_request_;
  request.add_query("continue", token);
  call_.emplace(client_->connection(), std::move(request));
}

std::optional<std::vector<Object>> Pages::next() {
  if (!call_) {
    return std::nullopt;
  }
  for (int expiries = 0; call_->wait().status == 410 && expiries < most_restarts; ++expiries) {
    const std::string token = call_->wait().json()["metadata"]["continue"].spelling();
    if (token.empty() && ++restarts_ > most_restarts) {
      break;
    }
    ask(token);
  }
  const Node page = body_of(call_->request(), call_->wait());
  const Node& metadata = page["metadata"];
  remaining_ = metadata["remainingItemCount"].integer().value_or(0);
  if (resource_version_.empty()) {
    resource_version_ = metadata["resourceVersion"].text();
  }
  if (metadata["continue"].is_empty()) {
    call_.reset();
  } else {
    ask(metadata["continue"].text());
  }
  std::vector<Object> objects;
  for (const Node& item : page["items"].items()) {
    objects.push_back(live_object(resource_, item));
  }
  return objects;
}

std::vector<Object> Pages::all() {
  std::vector<Object> objects;
  int restarts = restarts_;
  while (const auto page = next()) {
    if (std::exchange(restarts, restarts_) != restarts_) {
      objects.clear();
    }
    objects.insert(objects.end(), page->begin(), page->end());
  }
  return objects;
}

}  // namespace belay::kube
