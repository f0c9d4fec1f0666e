#pragma once

#include <chrono>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

// Asserts that a MongoDB or PostgreSQL database meets an application's contract. It needs C++17, opens connections of
// its own, and may be called from any thread. No result or exception holds a password.
namespace belay::probe {

struct Target {
  std::string uri;      // mongodb://, mongodb+srv://, postgres:// or postgresql://
  std::string ca_file;  // if given, the connection uses TLS and is verified against it
  std::chrono::milliseconds timeout = std::chrono::seconds(10);  // for each step
};

// As it is made, it asks that the login works and, of MongoDB, that a change stream opens.
struct Contract {
  std::string min_version;  // "6.0"
  bool writable = false;
  bool require_tls = false;  // the connection is encrypted, and the server's certificate and name are verified
  bool tls_only = false;     // that, and the server refuses plaintext
  std::vector<std::string> certificate_names;
  int min_certificate_days = 0;
  std::string doc;  // the application's own page on what it needs; every problem links to it

  // MongoDB
  bool change_streams = true;
  std::vector<std::string> watch;       // "DATABASE" or "DATABASE.COLLECTION"; none: the URI's database
  std::vector<std::string> topologies;  // any of "standalone", "replica-set" and "sharded"
  std::string min_fcv;

  // PostgreSQL
  std::vector<std::string> settings;  // "wal_level=logical", "max_connections>=100", "work_mem<=1GB"
  std::vector<std::string> tables;    // "[SCHEMA.]TABLE", as SQL would name it
  std::vector<std::string> triggers;  // "TRIGGER:TABLE"
  std::vector<std::string> grants;    // "PRIVILEGE:TABLE" or "PRIVILEGE:SEQUENCE"
};

enum class Severity {
  advice,   // the contract is met regardless
  unknown,  // it could not be told
  blocked,
};

struct Problem {
  std::string rule;  // "not-replica-set": docs/probe.md lists them
  Severity severity = Severity::blocked;
  std::string message;
  std::string fix;
  std::string doc;
};

struct Result {
  std::string engine;                        // "MongoDB" or "PostgreSQL"
  std::string address;                       // hosts and ports
  std::map<std::string, std::string> facts;  // "version", "topology", "fcv", "tls" and more
  std::vector<Problem> problems;

  // Whether there is nothing but advice.
  bool ok() const;
  // A line for each problem other than advice, with its cause, fix and link.
  std::string explanation() const;
};

class Unmet : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

// Changes nothing. Throws std::invalid_argument if the URI or contract is malformed, or made for the other engine.
Result check(const Target& target, const Contract& contract = {});

// The same, but throws Unmet with the explanation unless the contract is met.
Result require(const Target& target, const Contract& contract = {});

// Raises MongoDB's feature compatibility version to `version` ("8.0"), which cannot be undone. It does nothing if that
// is already reached, so it may be repeated, and it never lowers one.
Result raise_fcv(const Target& target, const std::string& version);

}  // namespace belay::probe
