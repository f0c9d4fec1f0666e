#include "kube/connection.hpp"

#include <algorithm>
#include <random>

#include "kube/transfer.hpp"

namespace belay::kube {

namespace {

using namespace std::chrono_literals;

constexpr double max_concurrency = 64;
constexpr int max_throttles = 20;

CURLM* new_multi_handle() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURLM* multi = started == CURLE_OK ? curl_multi_init() : nullptr;
  if (!multi) {
    throw Error("libcurl cannot start");
  }
  return multi;
}

// Up to a quarter longer, so that requests which failed together do not return together.
Clock::duration with_jitter(Clock::duration pause) {
  thread_local std::minstd_rand random(std::random_device{}());
  return pause + pause * (random() % 256) / 1024;
}

bool is_transient(CURLcode result, const Request& request, const Response& response) {
  const int status = response.status;
  if (status == 500) {
    return request.repeats_after_500 && !response.body.contains(version_removed);
  }
  switch (result) {
    case CURLE_OK:
      return status == 502 || status == 503 || status == 504;
    case CURLE_COULDNT_CONNECT:
    case CURLE_GOT_NOTHING:
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_PARTIAL_FILE:
    case CURLE_RECV_ERROR:
    case CURLE_SEND_ERROR:
    case CURLE_SSL_CONNECT_ERROR:
      return true;
    default:
      return false;
  }
}

}  // namespace

Connection::Connection(Config config, std::shared_ptr<Credentials> credentials)
    : config_(std::move(config)),
      credentials_(credentials ? std::move(credentials) : std::make_shared<Credentials>(config_)),
      multi_(new_multi_handle(), [](void* multi) { curl_multi_cleanup(multi); }),
      concurrency_(max_concurrency) {}

Clock::time_point Connection::start_due() {
  const auto now = Clock::now();
  auto next = Clock::time_point::max();
  auto in_flight = std::ranges::count_if(open_, [](auto* each) { return each->transfer_ != nullptr; });
  for (Call* call : open_) {
    if (call->transfer_) {
      continue;
    }
    if (call->due_ > now) {
      next = std::min(next, call->due_);
    } else if (in_flight < static_cast<long>(concurrency_)) {
      call->transfer_ =
          std::make_unique<Transfer>(multi_.get(), config_, credentials_->current(), call->request_, call->response_);
      ++in_flight;
    }
  }
  return next;
}

void Connection::advance() {
  const auto until = start_due();
  const auto wait = std::clamp<Clock::duration>(until - Clock::now(), 0ms, 200ms);
  int count = 0;
  curl_multi_poll(multi_.get(), nullptr, 0,
                  static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(wait).count()), nullptr);
  if (const CURLMcode result = curl_multi_perform(multi_.get(), &count); result != CURLM_OK) {
    throw Error("libcurl failed: {}", curl_multi_strerror(result));
  }
  while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &count)) {
    const auto found = std::ranges::find_if(
        open_, [&](const Call* each) { return each->transfer_ && each->transfer_->is(message->easy_handle); });
    finish_or_retry(**found, message->data.result);
  }
}

void Connection::finish_or_retry(Call& call, int result) {
  call.transfer_->finish(static_cast<CURLcode>(result), config_);
  const auto pause = pause_before_retry(call, result);
  call.transfer_.reset();
  if (pause) {
    call.due_ = Clock::now() + with_jitter(*pause);
    return;
  }
  concurrency_ = std::min(max_concurrency, concurrency_ + 1 / concurrency_);
  call.done_ = true;
  open_.remove(&call);
}

std::optional<Clock::duration> Connection::pause_before_retry(Call& call, int result) {
  const int status = call.response_.status;
  const Clock::duration asked = std::min(call.transfer_->retry_after(), 60s);
  // After a 401 or a 429 the server has done nothing, so any request may go again.
  if (status == 401 && !std::exchange(call.renewed_identity_, true) &&
      credentials_->replace(call.transfer_->identity())) {
    return 0s;
  }
  if (status == 429 && ++call.throttles_ <= max_throttles) {
    concurrency_ = std::max(1.0, concurrency_ / 2);
    return std::max<Clock::duration>(asked, 1s);
  }
  // A time-out counts as three failures, since the user has already waited long for it.
  call.failures_ += result == CURLE_OPERATION_TIMEDOUT ? 3 : 1;
  if (is_transient(static_cast<CURLcode>(result), call.request_, call.response_) &&
      call.failures_ < call.request_.tries) {
    return std::max<Clock::duration>(asked, 25ms * (1 << std::min(call.failures_, 6)));
  }
  return std::nullopt;
}

Call::Call(Connection& connection, Request request) : connection_(&connection), request_(std::move(request)) {
  connection.open_.push_back(this);
}

Call::~Call() { connection_->open_.remove(this); }

const Response& Call::wait() {
  while (!done_) {
    connection_->advance();
  }
  return response_;
}

}  // namespace belay::kube
