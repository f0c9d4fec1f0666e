#include "kube/pages.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::kube {
namespace {

constexpr int most_restarts = 5;

}  // namespace

Pages::Pages(Client& client, Resource resource, std::string_view ns, const Selector& selector, int size, int tries)
    : client_(&client),
      resource_(std::move(resource)),
      first_request_(request_for("list", resource_, {ns})),
      greatest_size_(size),
      size_(size) {
  first_request_.tries = tries;
  first_request_.add_query("labelSelector", selector.labels);
  first_request_.add_query("fieldSelector", selector.fields);
  if (selector.metadata_only) {
    first_request_.accept = replace_all(accept_metadata, "Metadata;", "MetadataList;");
  }
  ask();
}

void Pages::ask() {
  Request request = first_request_;
  request.add_query("limit", std::to_string(size_));
  request.add_query("continue", token_);
  request.repeats_after_500 = size_ == 1;
  call_.emplace(client_->connection(), std::move(request));
}

bool Pages::asks_again(const Response& response) {
  if (response.status == 410) {
    token_ = response.json()["metadata"]["continue"].text();
    restarts_ += token_.empty() ? 1 : 0;
    return std::max(++expiries_, restarts_) <= most_restarts;
  }
  // A conversion webhook is called for each object, so if it fails now and then, only a small page gets through.
  if (response.status == 500 && size_ > 1) {
    size_ = std::max(1, size_ / 4);
    return true;
  }
  return false;
}

std::optional<std::vector<Object>> Pages::next() {
  if (!call_) {
    return std::nullopt;
  }
  for (expiries_ = 0; asks_again(call_->wait());) {
    ask();
  }
  const Node page = body_of(call_->request(), call_->wait());
  const Node& metadata = page["metadata"];
  remaining_ = metadata["remainingItemCount"].integer().value_or(0);
  token_ = metadata["continue"].text();
  size_ = std::min(greatest_size_, size_ * 2);
  if (token_.empty()) {
    call_.reset();
  } else {
    ask();
  }
  std::vector<Object> objects;
  for (const Node& item : page["items"].items()) {
    Object object = live_object(resource_, item);
    if (given_.insert(std::hash<std::string>{}(object.display_name())).second || restarts_ == 0) {
      objects.push_back(std::move(object));
    }
  }
  return objects;
}

std::vector<Object> Pages::all() {
  std::vector<Object> objects;
  while (auto page = next()) {
    append(objects, std::move(*page));
  }
  return objects;
}

}  // namespace belay::kube
