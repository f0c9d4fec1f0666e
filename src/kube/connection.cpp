#include "kube/connection.hpp"

#include <algorithm>
#include <random>

#include "kube/transfer.hpp"

namespace belay::kube {

// A request through all its tries.
struct Exchange {
  Request request;
  Response response;
  std::optional<Transfer> transfer;
  Clock::time_point due;
  int failures = 0;
  int throttles = 0;
  bool renewed_identity = false;
  bool done = false;
};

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

Connection::~Connection() = default;

Clock::time_point Connection::start_due() {
  const auto now = Clock::now();
  auto next = Clock::time_point::max();
  auto in_flight = std::ranges::count_if(open_, [](auto* each) { return each->transfer.has_value(); });
  for (Exchange* exchange : open_) {
    if (exchange->transfer) {
      continue;
    }
    if (exchange->due > now) {
      next = std::min(next, exchange->due);
    } else if (in_flight < static_cast<long>(concurrency_)) {
      exchange->transfer.emplace(multi_.get(), config_, credentials_->current(), exchange->request, exchange->response);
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
        open_, [&](const Exchange* each) { return each->transfer && each->transfer->is(message->easy_handle); });
    finish_or_retry(**found, message->data.result);
  }
}

void Connection::finish_or_retry(Exchange& exchange, int result) {
  exchange.transfer->finish(static_cast<CURLcode>(result), config_);
  const auto pause = pause_before_retry(exchange, result);
  exchange.transfer.reset();
  if (pause) {
    exchange.due = Clock::now() + with_jitter(*pause);
    return;
  }
  concurrency_ = std::min(max_concurrency, concurrency_ + 1 / concurrency_);
  exchange.done = true;
  open_.remove(&exchange);
}

std::optional<Clock::duration> Connection::pause_before_retry(Exchange& exchange, int result) {
  const int status = exchange.response.status;
  const Clock::duration asked = std::min(exchange.transfer->retry_after(), 60s);
  // After a 401 or a 429 the server has done nothing, so any request may go again.
  if (status == 401 && !std::exchange(exchange.renewed_identity, true) &&
      credentials_->replace(exchange.transfer->identity())) {
    return 0s;
  }
  if (status == 429 && ++exchange.throttles <= max_throttles) {
    concurrency_ = std::max(1.0, concurrency_ / 2);
    return std::max<Clock::duration>(asked, 1s);
  }
  // A time-out counts as three failures, since the user has already waited long for it.
  exchange.failures += result == CURLE_OPERATION_TIMEDOUT ? 3 : 1;
  if (is_transient(static_cast<CURLcode>(result), exchange.request, exchange.response) &&
      exchange.failures < exchange.request.tries) {
    return std::max<Clock::duration>(asked, 25ms * (1 << std::min(exchange.failures, 6)));
  }
  return std::nullopt;
}

Call::Call(Connection& connection, Request request)
    : connection_(&connection), exchange_(std::make_unique<Exchange>()) {
  exchange_->request = std::move(request);
  connection.open_.push_back(exchange_.get());
}

Call::~Call() { connection_->open_.remove(exchange_.get()); }

const Request& Call::request() const { return exchange_->request; }

const Response& Call::wait() {
  while (!exchange_->done) {
    connection_->advance();
  }
  return exchange_->response;
}

}  // namespace belay::kube
