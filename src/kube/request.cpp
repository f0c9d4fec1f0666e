#include "kube/request.hpp"

#include <curl/curl.h>

#include <memory>

#include "base/text.hpp"
#include "document/read.hpp"

namespace belay::kube {
namespace {

// `User "x" cannot list resource "pods" ...`, whichever authoriser decided. Admission rules answer 403 too.
bool is_rbac_denial(const Response& response) {
  return response.status == 403 && response.body.contains(R"(User \")") && response.body.contains(R"(\" cannot )");
}

std::string complaint(const Request& request, const Response& response) {
  if (response.status == 0) {
    return response.body;
  }
  if (response.status == 401) {
    return "the server does not accept the credentials (401); log in again";
  }
  if (request.is_secret && !request.body.empty() && response.status != 409 && !is_rbac_denial(response)) {
    return fmt::format("the server answered {}; its message is withheld, as it may quote the Secret", response.status);
  }
  const Node status = response.json();
  if (status["message"].is_string()) {
    return printable(status["message"].text());
  }
  return fmt::format("the server answered {} {}", response.status, printable(trim(response.body).substr(0, 200)));
}

}  // namespace

void Request::add_query(std::string_view name, std::string_view value) {
  if (!value.empty()) {
    path += fmt::format("{}{}={}", path.contains('?') ? '&' : '?', name, percent_encoded(value));
  }
}

Node Response::json() const {
  try {
    return body.starts_with('{') ? read_document(body, "") : Node();
  } catch (const Error&) {
    return {};  // the parser's message could quote a Secret
  }
}

ApiError::ApiError(const Request& request, const Response& response)
    : Error("{} {}: {}", is_rbac_denial(response) ? "no permission to" : "cannot", request.action,
            complaint(request, response)),
      status_(response.status),
      is_denial_(is_rbac_denial(response)) {}

Node body_of(const Request& request, const Response& response) {
  if (!response.ok()) {
    throw ApiError(request, response);
  }
  Node body = response.json();
  if (body.is_null()) {
    throw Error("cannot {}: the answer is not JSON; is the server a Kubernetes API server?", request.action);
  }
  return body;
}

bool is_gone(const Response& response, std::string_view name) {
  return response.status == 404 && response.json()["details"]["name"].text() == name;
}

std::string percent_encoded(std::string_view text) {
  const std::string terminated(text);
  const std::unique_ptr<char, decltype(&curl_free)> encoded(
      curl_easy_escape(nullptr, terminated.c_str(), static_cast<int>(text.size())), curl_free);
  return encoded.get();
}

}  // namespace belay::kube
