#pragma once

#include <curl/curl.h>

#include <memory>

#include "kube/credentials.hpp"
#include "kube/request.hpp"

namespace belay::kube {

// One try of a request, under way in a libcurl multi handle for as long as this lives. It writes into `response`.
class Transfer {
public:
  Transfer(CURLM* multi, const Config& config, std::shared_ptr<const Identity> identity, const Request& request,
           Response& response);
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer();

  bool is(const CURL* handle) const { return handle == easy_.get(); }
  const Identity& identity() const { return *identity_; }
  std::chrono::seconds retry_after() const;
  // Completes the response once libcurl has given its result.
  void finish(CURLcode result, const Config& config);

private:
  using List = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

  template <typename Value>
  void set(CURLoption option, Value value);
  void set_blob(CURLoption option, std::string_view bytes);
  void set_route(const Config& config, std::string_view path);
  void set_tls(const Config& config);
  void set_message(const Request& request);
  static void append(List& list, const std::string& item);
  static std::size_t receive(char* data, std::size_t size, std::size_t count, void* self);

  CURLM* multi_;
  std::shared_ptr<const Identity> identity_;
  Response* response_;
  std::string failure_ = std::string(CURL_ERROR_SIZE, '\0');
  List headers_{nullptr, curl_slist_free_all};
  List connect_to_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{curl_easy_init(), curl_easy_cleanup};
};

}  // namespace belay::kube
