#pragma once

#include <openssl/ossl_typ.h>
#include <openssl/x509.h>

#include <optional>
#include <string>
#include <vector>

#include "probe/probe_run.hpp"

namespace belay::probe {

// What a server presented, and what verifying it came to.
struct Certificate {
  Owned<X509, X509_free> leaf;
  std::vector<std::string> names;
  std::string issuer;
  int verify_error = X509_V_OK;  // of the chain; names are judged apart
  // The first in the chain to expire, which may be the CA.
  std::string expires;
  int days_left = 0;
  bool ca_expires_first = false;

  bool covers(const std::string& name) const;
};

bool is_ip_address(const std::string& host);

// Nothing unless the handshake got as far as a certificate. An empty `ca_file` means the system's CAs.
std::optional<Certificate> certificate_of(SSL* session, const std::string& ca_file);

// Reports why a client that verifies would refuse this certificate from `host`, if it would.
void check_trust(ProbeRun& run, const Certificate& certificate, const std::string& host);
// The contract's names and days.
void check_certificate(ProbeRun& run, const Certificate& certificate, const std::string& host);

enum class Protection { none, unverified, verified };
enum class Plaintext { accepted, refused, unknown };

// `remedy` says how a URI asks for verified TLS, or how a server is made to refuse plaintext.
void check_protection(ProbeRun& run, Protection protection, const std::string& fix);
void check_plaintext(ProbeRun& run, Plaintext plaintext, const std::string& address, const std::string& fix);

}  // namespace belay::probe
