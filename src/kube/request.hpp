#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "document/node.hpp"

namespace belay::kube {

struct Request {
  std::string method = "GET";
  std::string path;    // with its query
  std::string action;  // for messages, in the words of RBAC: "list pods in namespace db"
  std::string body;
  std::string content_type = "application/json";
  std::string accept = "application/json";
  // How often it may be sent while the server or the network fails. More than once only if that does no harm.
  int tries = 6;
  bool repeats_after_500 = true;
  bool is_secret = false;  // the server's complaints about the body may quote a secret

  // Adds a query parameter, unless the value is empty.
  void add_query(std::string_view name, std::string_view value);
};

struct Response {
  int status = 0;    // 0 if the server did not answer
  std::string body;  // or why it did not

  bool ok() const { return status >= 200 && status < 300; }
  // Null unless the body is a JSON object.
  Node json() const;
};

// What a server says of an object that is stored in a version which its CRD no longer has.
inline constexpr std::string_view version_removed = "convert CR from an invalid group/version";

// A request that the server refused, or never answered.
class ApiError : public Error {
public:
  ApiError(const Request& request, const Response& response);

  int status() const { return status_; }
  // For want of permission, as opposed to an admission policy's refusal.
  bool is_denial() const { return is_denial_; }
  bool is_conflict() const { return status_ == 409; }

private:
  int status_;
  bool is_denial_;
};

// Calls `write`. False if the server refused it because the object had changed since it was read.
bool try_write(const auto& write) {
  try {
    write();
    return true;
  } catch (const ApiError& error) {
    if (!error.is_conflict()) {
      throw;
    }
    return false;
  }
}

// Repeats a read-modify-write that meets a conflict, as when a controller updates the status in between.
void retry_on_conflict(const auto& read_and_write) {
  constexpr int most_tries = 8;
  for (int tries = 1; tries < most_tries; ++tries) {
    if (try_write(read_and_write)) {
      return;
    }
  }
  read_and_write();
}

// The body of an answer that must be a success; otherwise an ApiError.
Node body_of(const Request& request, const Response& response);

// Whether the answer says that this object does not exist. A version that is not served gives a 404 too.
bool is_gone(const Response& response, std::string_view name);

std::string percent_encoded(std::string_view text);

}  // namespace belay::kube
