#pragma once

#include <libpq-fe.h>

#include <map>
#include <string>
#include <vector>

#include "probe/probe_run.hpp"

namespace belay::probe::postgresql {

struct Answer {
  std::vector<std::string> row;  // the first, if any; NULL is empty
  std::string state;             // the SQLSTATE of an error
  std::string error;
};

// Thrown once the loss of the connection is reported, to end the inquiry.
class Lost : public std::exception {};

class Session {
public:
  // Logs in, or reports why it cannot and throws Lost.
  explicit Session(ProbeRun& run);

  Answer ask(const char* query, const std::vector<std::string>& parameters = {});
  // TLS, the certificate, and whether the server accepts plaintext.
  void check_transport();

private:
  using Options = std::map<std::string, std::string>;
  struct Glance;

  Glance glance(Options changes) const;
  void diagnose(const std::string& error);
  std::string option(const std::string& name) const;
  std::string ca_file() const;

  ProbeRun* run_;
  Options options_;
  Owned<PGconn, PQfinish> connection_;
};

}  // namespace belay::probe::postgresql
