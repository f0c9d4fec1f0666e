#include "kube/transfer.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <cstdint>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "system/process.hpp"

namespace belay::kube {
namespace {

constexpr std::chrono::seconds connect_timeout{15};

// A server's URL without any user name and password, in parts.
class ServerUrl {
public:
  explicit ServerUrl(const std::string& text) {
    if (curl_url_set(url_.get(), CURLUPART_URL, text.c_str(), 0) != CURLUE_OK) {
      throw Error("the kubeconfig's server is not a URL");
    }
    curl_url_set(url_.get(), CURLUPART_USER, nullptr, 0);
    curl_url_set(url_.get(), CURLUPART_PASSWORD, nullptr, 0);
  }

  std::string part(CURLUPart which) const {
    char* text = nullptr;
    curl_url_get(url_.get(), which, &text, CURLU_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
    return text ? text : "";
  }
  std::string address() const { return part(CURLUPART_HOST) + ":" + part(CURLUPART_PORT); }

private:
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url_{curl_url(), curl_url_cleanup};
};

std::string proxy_variable(const std::string& name) {
  const auto value = system::environment_variable(name);
  return value.empty() ? system::environment_variable(lower_case(name)) : value;
}

// As kubectl chooses it: never for loopback, and ALL_PROXY does not count. libcurl applies NO_PROXY.
std::string environment_proxy(std::string_view scheme, std::string_view host) {
  if (host == "localhost" || host == "[::1]" || host.starts_with("127.")) {
    return {};
  }
  return proxy_variable(scheme == "https" ? "HTTPS_PROXY" : "HTTP_PROXY");
}

bool is_in_network(const std::string& host, std::string_view network) {
  const auto parts = split(network, '/');
  const auto bits = parts.size() == 2 ? parse_integer(parts[1]).value_or(-1) : -1;
  in_addr address{};
  in_addr first{};
  if (bits < 0 || bits > 32 || inet_pton(AF_INET, host.c_str(), &address) != 1 ||
      inet_pton(AF_INET, std::string(parts[0]).c_str(), &first) != 1) {
    return false;
  }
  return std::uint64_t{ntohl(address.s_addr ^ first.s_addr)} >> static_cast<unsigned>(32 - bits) == 0;
}

// For a server that is not the one in the URL, which is all that libcurl would match.
bool is_in_no_proxy(const std::string& host) {
  const auto entries = lower_case(proxy_variable("NO_PROXY"));
  return std::ranges::any_of(split(entries, ','), [&](std::string_view written) {
    const auto entry = trim(written);
    const auto domain = entry.substr(entry.starts_with('.') ? 1 : 0);
    return entry == "*" || ("." + lower_case(host)).ends_with(fmt::format(".{}", domain)) || is_in_network(host, entry);
  });
}

std::string_view hint_for(CURLcode result) {
  switch (result) {
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
      return "; check the kubeconfig's certificate-authority and tls-server-name";
    case CURLE_SSL_CERTPROBLEM:
      return "; check the kubeconfig's client-certificate and client-key";
    case CURLE_WRITE_ERROR:
      return "; the answer is over the limit of 512 MiB";
    default:
      return "";
  }
}

}  // namespace

template <typename Value>
void Transfer::set(CURLoption option, Value value) {
  if (const CURLcode result = curl_easy_setopt(easy_.get(), option, value); result != CURLE_OK) {
    throw Error("libcurl refuses option {}: {}", static_cast<int>(option), curl_easy_strerror(result));
  }
}

Transfer::Transfer(CURLM* multi, const Config& config, std::shared_ptr<const Identity> identity, const Request& request,
                   Response& response)
    : multi_(multi), identity_(std::move(identity)), response_(&response) {
  response = {};
  set_route(config, request.path);
  set_tls(config);
  set_message(request);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_PIPEWAIT, 1L);
  set(CURLOPT_TCP_KEEPALIVE, 1L);
  set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(std::min(connect_timeout, config.timeout).count()));
  set(CURLOPT_TIMEOUT, static_cast<long>(config.timeout.count()));
  set(CURLOPT_ACCEPT_ENCODING, config.compresses ? "gzip" : nullptr);
  set(CURLOPT_ERRORBUFFER, failure_.data());
  set(CURLOPT_WRITEFUNCTION, &Transfer::receive);
  set(CURLOPT_WRITEDATA, this);
  curl_multi_add_handle(multi_, easy_.get());
}

Transfer::~Transfer() { curl_multi_remove_handle(multi_, easy_.get()); }

void Transfer::set_route(const Config& config, std::string_view path) {
  const ServerUrl server(config.server);
  const std::string scheme = server.part(CURLUPART_SCHEME);
  std::string address = server.address();
  if (!config.server_name.empty()) {
    // libcurl verifies the name in the URL, so that takes the wanted name, and the connection is redirected.
    append(connect_to_, "::" + address);
    append(headers_, "Host: " + address);
    set(CURLOPT_CONNECT_TO, connect_to_.get());
    address = config.server_name;
  }
  const std::string prefix = server.part(CURLUPART_PATH);
  set(CURLOPT_URL, fmt::format("{}://{}{}{}", scheme, address, prefix == "/" ? "" : prefix, path).c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_PATH_AS_IS, 1L);

  const std::string proxy =
      config.proxy.empty() ? environment_proxy(scheme, server.part(CURLUPART_HOST)) : config.proxy;
  set(CURLOPT_PROXY, replace_all(proxy, "socks5://", "socks5h://").c_str());
  if (config.proxy.empty() && !config.server_name.empty()) {
    set(CURLOPT_NOPROXY, is_in_no_proxy(server.part(CURLUPART_HOST)) ? "*" : "");
  } else {
    set(CURLOPT_NOPROXY, config.proxy.empty() ? nullptr : "");
  }
}

void Transfer::set_tls(const Config& config) {
  set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
  set(CURLOPT_SSL_VERIFYPEER, config.insecure ? 0L : 1L);
  set(CURLOPT_SSL_VERIFYHOST, config.insecure ? 0L : 2L);
  if (!config.authority.empty()) {
    // The system's authorities must not vouch for a cluster that names its own.
    set(CURLOPT_CAINFO, static_cast<const char*>(nullptr));
    set(CURLOPT_CAPATH, static_cast<const char*>(nullptr));
    set_blob(CURLOPT_CAINFO_BLOB, config.authority);
  }
  if (!identity_->certificate.empty()) {
    set_blob(CURLOPT_SSLCERT_BLOB, identity_->certificate);
    set_blob(CURLOPT_SSLKEY_BLOB, identity_->key);
  }
}

void Transfer::set_message(const Request& request) {
  for (const std::string& line : identity_->headers) {
    append(headers_, line);
  }
  append(headers_, "Accept: " + request.accept);
  if (!request.body.empty()) {
    append(headers_, "Content-Type: " + request.content_type);
    append(headers_, "Expect:");
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    set(CURLOPT_POSTFIELDS, request.body.data());
  }
  set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
  set(CURLOPT_USERAGENT, "belay");
  set(CURLOPT_HTTPHEADER, headers_.get());
}

void Transfer::set_blob(CURLoption option, std::string_view bytes) {
  std::string copy(bytes);
  curl_blob blob{copy.data(), copy.size(), CURL_BLOB_COPY};
  set(option, &blob);
}

void Transfer::append(List& list, const std::string& item) {
  list.reset(curl_slist_append(list.release(), item.c_str()));
}

std::size_t Transfer::receive(char* data, std::size_t size, std::size_t count, void* self) {
  const auto& transfer = *static_cast<Transfer*>(self);
  transfer.response_->body.append(data, size * count);
  return transfer.response_->body.size() > limits::source_bytes ? 0 : size * count;
}

std::chrono::seconds Transfer::retry_after() const {
  curl_off_t seconds = 0;
  curl_easy_getinfo(easy_.get(), CURLINFO_RETRY_AFTER, &seconds);
  return std::chrono::seconds(seconds);
}

void Transfer::finish(CURLcode result, const Config& config) {
  if (result == CURLE_OK) {
    long status = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &status);
    response_->status = static_cast<int>(status);
    return;
  }
  const char* reason = failure_.front() == '\0' ? curl_easy_strerror(result) : failure_.c_str();
  *response_ = {0,
                fmt::format("no answer from {}: {}{}", ServerUrl(config.server).address(), reason, hint_for(result))};
}

}  // namespace belay::kube
