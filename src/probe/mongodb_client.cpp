#include "probe/mongodb_client.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/lists.hpp"

namespace belay::probe::mongodb {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array leniencies{MONGOC_URI_TLSINSECURE, MONGOC_URI_TLSALLOWINVALIDCERTIFICATES,
                                MONGOC_URI_TLSALLOWINVALIDHOSTNAMES};

Owned<mongoc_uri_t, mongoc_uri_destroy> parse_uri(const std::string& text, const std::string& ca_file) {
  mongoc_init();
  bson_error_t unspoken{};
  Owned<mongoc_uri_t, mongoc_uri_destroy> uri(mongoc_uri_new_with_error(text.c_str(), &unspoken));
  if (!uri) {
    refuse_uri();
  }
  if (!ca_file.empty()) {
    mongoc_uri_set_option_as_bool(uri.get(), MONGOC_URI_TLS, true);
    mongoc_uri_set_option_as_utf8(uri.get(), MONGOC_URI_TLSCAFILE, ca_file.c_str());
  }
  return uri;
}

bool find_field(const bson_t* document, const char* path, bson_iter_t& found) {
  bson_iter_t root;
  return document != nullptr && bson_iter_init(&root, document) && bson_iter_find_descendant(&root, path, &found);
}

Member member_at(const mongoc_host_list_t& host) { return {host.host, host.port, host.host_and_port}; }

}  // namespace

std::string Reply::text(const std::string& path) const {
  bson_iter_t field;
  return find_field(document.get(), path.c_str(), field) ? text_or_empty(bson_iter_utf8(&field, nullptr)) : "";
}

std::int64_t Reply::number(const char* path) const {
  bson_iter_t field;
  return find_field(document.get(), path, field) ? bson_iter_as_int64(&field) : 0;
}

Client::Client(const Target& target, std::chrono::milliseconds reply_timeout)
    : Client(parse_uri(target.uri, target.ca_file), target.timeout, std::max(target.timeout, reply_timeout)) {}

Client::Client(Uri uri, std::chrono::milliseconds timeout, std::chrono::milliseconds reply_timeout)
    : timeout_(timeout), primary_first_(mongoc_read_prefs_new(MONGOC_READ_PRIMARY_PREFERRED)) {
  mongoc_uri_set_option_as_int32(uri.get(), MONGOC_URI_CONNECTTIMEOUTMS, static_cast<int>(timeout.count()));
  mongoc_uri_set_option_as_int32(uri.get(), MONGOC_URI_SOCKETTIMEOUTMS, static_cast<int>(reply_timeout.count()));
  mongoc_uri_set_option_as_bool(uri.get(), MONGOC_URI_SERVERSELECTIONTRYONCE, true);
  mongoc_uri_set_option_as_bool(uri.get(), MONGOC_URI_RETRYREADS, false);
  bson_error_t error{};
  client_.reset(mongoc_client_new_from_uri_with_error(uri.get(), &error));
  if (!client_) {
    throw NoSeeds(error.message);
  }
  mongoc_client_set_error_api(client_.get(), MONGOC_ERROR_API_VERSION_2);
}

Client Client::anonymous(const Member& member, bool with_tls) const {
  auto bare = parse_uri("mongodb://" + member.address + "/?directConnection=true", "");
  if (with_tls) {
    mongoc_uri_set_option_as_bool(bare.get(), MONGOC_URI_TLS, true);
    mongoc_uri_set_option_as_bool(bare.get(), MONGOC_URI_TLSINSECURE, !verifies());
    for (const char* name :
         {MONGOC_URI_TLSCAFILE, MONGOC_URI_TLSCERTIFICATEKEYFILE, MONGOC_URI_TLSCERTIFICATEKEYFILEPASSWORD}) {
      if (const auto value = option(name); !value.empty()) {
        mongoc_uri_set_option_as_utf8(bare.get(), name, value.c_str());
      }
    }
  }
  return {std::move(bare), timeout_, timeout_};
}

// Told by the clock, since the driver also says "timed out" of a server that hung up.
Reply Client::timed(Reply reply, Clock::time_point start) const {
  reply.timed_out = !reply.ok() && !reply.is_server_error() && Clock::now() - start >= timeout_ * 9 / 10;
  return reply;
}

Reply Client::hello() {
  const auto start = Clock::now();
  Reply reply;
  const Owned<mongoc_server_description_t, mongoc_server_description_destroy> server(
      mongoc_client_select_server(client_.get(), false, primary_first_.get(), &reply.error));
  if (server) {
    return {Bson(bson_copy(mongoc_server_description_hello_response(server.get())))};
  }
  return timed(std::move(reply), start);
}

Reply Client::run(const char* json_command) {
  const auto start = Clock::now();
  const Bson command(bson_new_from_json(reinterpret_cast<const std::uint8_t*>(json_command), -1, nullptr));
  bson_error_t error{};
  bson_t answer;
  const bool ok =
      mongoc_client_command_simple(client_.get(), "admin", command.get(), primary_first_.get(), &answer, &error);
  Reply reply{Bson(bson_copy(&answer)), ok ? bson_error_t{} : error};
  bson_destroy(&answer);
  return timed(std::move(reply), start);
}

Reply Client::open_change_stream(const std::string& name) {
  const auto start = Clock::now();
  const Bson no_stages(bson_new());
  const auto dot = name.find('.');
  Owned<mongoc_change_stream_t, mongoc_change_stream_destroy> stream;
  if (name.empty()) {
    stream.reset(mongoc_client_watch(client_.get(), no_stages.get(), nullptr));
  } else if (dot == std::string::npos) {
    const Owned<mongoc_database_t, mongoc_database_destroy> database(
        mongoc_client_get_database(client_.get(), name.c_str()));
    stream.reset(mongoc_database_watch(database.get(), no_stages.get(), nullptr));
  } else {
    const Owned<mongoc_collection_t, mongoc_collection_destroy> collection(
        mongoc_client_get_collection(client_.get(), name.substr(0, dot).c_str(), name.substr(dot + 1).c_str()));
    stream.reset(mongoc_collection_watch(collection.get(), no_stages.get(), nullptr));
  }
  Reply reply;
  mongoc_change_stream_error_document(stream.get(), &reply.error, nullptr);
  return timed(std::move(reply), start);
}

std::vector<Member> Client::seeds() const {
  std::vector<Member> seeds;
  for (const auto* host = mongoc_uri_get_hosts(uri()); host; host = host->next) {
    seeds.push_back(member_at(*host));
  }
  return seeds;
}

std::vector<Member> Client::members() const {
  std::size_t count = 0;
  auto** servers = mongoc_client_get_server_descriptions(client_.get(), &count);
  std::vector<Member> members;
  std::vector<Member> named;
  for (const auto* server : std::span(servers, count)) {
    const Reply hello{Bson(bson_copy(mongoc_server_description_hello_response(server)))};
    members.push_back(member_at(*mongoc_server_description_host(server)));
    members.back().wire_version = hello.number("maxWireVersion");
    append(named, hello.text("setName").empty() ? seeds() : named_in(hello));
  }
  mongoc_server_descriptions_destroy_all(servers, count);
  for (const auto& member : count == 0 ? seeds() : named) {
    if (!contains(members, member.address, &Member::address)) {
      members.push_back(member);
    }
  }
  return members;
}

std::vector<Member> Client::named_in(const Reply& hello) const {
  std::vector<Member> named;
  const bool is_lone_seed = mongoc_uri_get_replica_set(uri()) == nullptr && seeds().size() == 1;
  if (mongoc_uri_get_option_as_bool(uri(), MONGOC_URI_DIRECTCONNECTION, is_lone_seed)) {
    return named;
  }
  for (const std::string list : {"hosts.", "passives."}) {
    for (int i = 0; !hello.text(list + std::to_string(i)).empty(); ++i) {
      if (const Uri parsed(mongoc_uri_new(("mongodb://" + hello.text(list + std::to_string(i))).c_str())); parsed) {
        named.push_back(member_at(*mongoc_uri_get_hosts(parsed.get())));
      }
    }
  }
  return named;
}

bool Client::verifies() const {
  return std::ranges::none_of(leniencies,
                              [&](const char* name) { return mongoc_uri_get_option_as_bool(uri(), name, false); });
}

}  // namespace belay::probe::mongodb
