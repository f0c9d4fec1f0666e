#pragma once

#include <mongoc/mongoc.h>

#include <chrono>
#include <string>
#include <vector>

#include "probe/probe_run.hpp"

// libmongoc, as values.
namespace belay::probe::mongodb {

// The name bson_t carries an alignment that a template argument cannot.
using Bson = Owned<_bson_t, bson_destroy>;

struct Reply {
  Bson document;
  bson_error_t error{};
  bool timed_out = false;

  bool ok() const { return error.code == 0 && error.domain == 0; }
  bool is_server_error() const { return error.domain == MONGOC_ERROR_SERVER; }
  bool is_unauthorised() const { return is_server_error() && error.code == 13; }
  std::string message() const { return error.message; }
  // By a dotted path. Empty, or zero, if it is not there.
  std::string text(const std::string& path) const;
  std::int64_t number(const char* path) const;
};

struct Member {
  std::string host;
  int port = 0;
  std::string address;
  std::int64_t wire_version = 0;  // 0 unless it has answered
};

// The DNS records behind a mongodb+srv URI are missing or wrong.
class NoSeeds : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

class Client {
public:
  // Connects at the first request. Throws std::invalid_argument for a malformed URI, or NoSeeds.
  explicit Client(const Target& target, std::chrono::milliseconds reply_timeout = {});

  // A connection to one member that has no credentials to send, with this one's TLS settings or with none.
  Client anonymous(const Member& member, bool with_tls) const;

  // These go to the primary if there is one. `hello` comes before the login.
  Reply hello();
  Reply run(const char* json_command);
  // Of a database, of DATABASE.COLLECTION, or if empty of the whole deployment.
  Reply open_change_stream(const std::string& name);

  std::vector<Member> seeds() const;
  // Those that have answered, and the others that the driver would use.
  std::vector<Member> members() const;
  // Those that a greeting names, unless the URI ties the driver to one server.
  std::vector<Member> named_in(const Reply& hello) const;
  const mongoc_uri_t* uri() const { return mongoc_client_get_uri(client_.get()); }
  std::string option(const char* name) const { return mongoc_uri_get_option_as_utf8(uri(), name, ""); }
  bool uses_tls() const { return mongoc_uri_get_tls(uri()); }
  bool verifies() const;

private:
  using Uri = Owned<mongoc_uri_t, mongoc_uri_destroy>;
  Client(Uri uri, std::chrono::milliseconds timeout, std::chrono::milliseconds reply_timeout);

  Reply timed(Reply reply, std::chrono::steady_clock::time_point start) const;

  std::chrono::milliseconds timeout_;
  Owned<mongoc_client_t, mongoc_client_destroy> client_;
  Owned<mongoc_read_prefs_t, mongoc_read_prefs_destroy> primary_first_;
};

inline std::string text_or_empty(const char* text) { return text ? text : ""; }

}  // namespace belay::probe::mongodb
