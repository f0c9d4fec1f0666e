#include "probe/certificate.hpp"

#include <arpa/inet.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>
#include <ctime>

#include "base/text.hpp"

namespace belay::probe {
namespace {

// Renewal usually comes 30 days ahead, so with fewer than this left it has been missed.
constexpr int days_worth_a_warning = 21;

std::vector<std::string> alternative_names(X509* leaf) {
  const Owned<GENERAL_NAMES, GENERAL_NAMES_free> all(
      static_cast<GENERAL_NAMES*>(X509_get_ext_d2i(leaf, NID_subject_alt_name, nullptr, nullptr)));
  std::vector<std::string> names;
  for (int i = 0; i < sk_GENERAL_NAME_num(all.get()); ++i) {
    const GENERAL_NAME* name = sk_GENERAL_NAME_value(all.get(), i);
    std::array<char, INET6_ADDRSTRLEN> address{};
    if (name->type == GEN_DNS) {
      names.emplace_back(name->d.dNSName->data, name->d.dNSName->data + name->d.dNSName->length);
    } else if (name->type == GEN_IPADD && (name->d.ip->length == 4 || name->d.ip->length == 16)) {
      inet_ntop(name->d.ip->length == 4 ? AF_INET : AF_INET6, name->d.ip->data, address.data(), address.size());
      names.emplace_back(address.data());
    }
  }
  return names;
}

void note_expiry(Certificate& certificate, const STACK_OF(X509) * chain) {
  const ASN1_TIME* first = X509_get0_notAfter(certificate.leaf.get());
  for (int i = 1; i < sk_X509_num(chain); ++i) {
    if (const auto* end = X509_get0_notAfter(sk_X509_value(chain, i)); ASN1_TIME_compare(end, first) < 0) {
      first = end;
      certificate.ca_expires_first = true;
    }
  }
  int seconds = 0;
  ASN1_TIME_diff(&certificate.days_left, &seconds, nullptr, first);
  std::tm time{};
  ASN1_TIME_to_tm(first, &time);
  std::array<char, 32> text{};
  certificate.expires.assign(text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &time));
}

std::string first_to_expire(const Certificate& certificate, const std::string& host) {
  return (certificate.ca_expires_first ? "The CA certificate for " : "The certificate of ") + host;
}

std::string renewal(const Certificate& certificate) {
  return certificate.ca_expires_first ? "Renew the CA, and give clients a CA file that follows it, not a copy."
                                      : "Renew the server's certificate.";
}

void check_name(ProbeRun& run, const Certificate& certificate, const std::string& name) {
  if (!certificate.covers(name)) {
    run.block("certificate-name-missing",
              "The server's certificate does not name " + name +
                  (certificate.names.empty() ? "" : "; it names " + join(certificate.names, ", ")),
              "Reissue the certificate with that name, or connect by one that it has.");
  }
}

}  // namespace

bool is_ip_address(const std::string& host) {
  in6_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 || inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

bool Certificate::covers(const std::string& name) const {
  return (is_ip_address(name) && X509_check_ip_asc(leaf.get(), name.c_str(), 0) == 1) ||
         X509_check_host(leaf.get(), name.c_str(), name.size(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS, nullptr) == 1;
}

std::optional<Certificate> certificate_of(SSL* session, const std::string& ca_file) {
  STACK_OF(X509)* presented = session ? SSL_get_peer_cert_chain(session) : nullptr;
  if (sk_X509_num(presented) < 1) {
    ERR_clear_error();
    return std::nullopt;
  }
  Certificate certificate;
  certificate.leaf.reset(X509_dup(sk_X509_value(presented, 0)));
  certificate.names = alternative_names(certificate.leaf.get());
  std::array<char, 256> issuer{};
  X509_NAME_oneline(X509_get_issuer_name(certificate.leaf.get()), issuer.data(), issuer.size());
  certificate.issuer = issuer.data();

  const Owned<X509_STORE, X509_STORE_free> trusted(X509_STORE_new());
  if (ca_file.empty()) {
    X509_STORE_set_default_paths(trusted.get());
  } else {
    X509_STORE_load_locations(trusted.get(), ca_file.c_str(), nullptr);
  }
  const Owned<X509_STORE_CTX, X509_STORE_CTX_free> verification(X509_STORE_CTX_new());
  X509_STORE_CTX_init(verification.get(), trusted.get(), certificate.leaf.get(), presented);
  X509_verify_cert(verification.get());
  certificate.verify_error = X509_STORE_CTX_get_error(verification.get());
  note_expiry(certificate, X509_STORE_CTX_get0_chain(verification.get()));
  ERR_clear_error();
  return certificate;
}

void check_trust(ProbeRun& run, const Certificate& certificate, const std::string& host) {
  if (certificate.verify_error == X509_V_ERR_CERT_HAS_EXPIRED) {
    run.block("certificate-expired", first_to_expire(certificate, host) + " expired at " + certificate.expires,
              renewal(certificate));
  } else if (certificate.verify_error == X509_V_ERR_CERT_NOT_YET_VALID) {
    run.block("certificate-expired", "The certificate of " + host + " is not valid yet", "Check both clocks.");
  } else if (certificate.verify_error != X509_V_OK) {
    run.block("unknown-ca",
              "The certificate of " + host + " is from an unknown CA, " + certificate.issuer + " (" +
                  X509_verify_cert_error_string(certificate.verify_error) + ")",
              "Give that CA's current certificate as the CA file; an old copy stops verifying once it is renewed.");
  }
  check_name(run, certificate, host);
}

void check_certificate(ProbeRun& run, const Certificate& certificate, const std::string& host) {
  const auto known = run.result.facts.find("certificate-expires");
  if (known == run.result.facts.end() || certificate.expires < known->second) {
    run.set_fact("certificate-expires", certificate.expires);
    run.set_fact("certificate-names", join(certificate.names, ","));
  }
  for (const auto& name : run.contract.certificate_names) {
    check_name(run, certificate, name);
  }
  const int asked = run.contract.min_certificate_days;
  if (certificate.days_left < (asked > 0 ? asked : days_worth_a_warning)) {
    run.block_or_advise(asked > 0, "certificate-expiring",
                        first_to_expire(certificate, host) + " is valid only until " + certificate.expires,
                        renewal(certificate));
  }
}

void check_protection(ProbeRun& run, Protection protection, const std::string& fix) {
  const auto& contract = run.contract;
  const bool is_asked = contract.require_tls || contract.tls_only;
  if (protection == Protection::none) {
    run.set_fact("tls", "off");
    run.block_or_advise(is_asked || !contract.certificate_names.empty() || contract.min_certificate_days > 0, "tls-off",
                        "The connection is not encrypted", fix);
  } else if (protection == Protection::unverified) {
    run.set_fact("tls", "unverified");
    run.block_or_advise(is_asked, "tls-unverified", "The connection is encrypted, but does not verify who answers",
                        fix);
  } else {
    run.set_fact("tls", "verified");
  }
}

void check_plaintext(ProbeRun& run, Plaintext plaintext, const std::string& address, const std::string& fix) {
  // One member that accepts it speaks for all, and one that cannot be asked outweighs those that refuse.
  auto& fact = run.result.facts.try_emplace("plaintext", "refused").first->second;
  if (plaintext == Plaintext::accepted) {
    fact = "accepted";
    run.block_or_advise(run.contract.tls_only, "plaintext-accepted", address + " accepts connections without TLS too",
                        fix);
  } else if (plaintext == Plaintext::unknown) {
    fact = fact == "accepted" ? fact : "unknown";
    if (run.contract.tls_only) {
      run.report(Severity::unknown, "plaintext-accepted",
                 address + " neither accepted nor refused a connection without TLS", "Try again, with more time.");
    }
  }
}

}  // namespace belay::probe
