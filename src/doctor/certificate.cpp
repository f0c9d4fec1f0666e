#include "doctor/certificate.hpp"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <ctime>

#include "base/text.hpp"

namespace belay::doctor {
namespace {

std::string value_under(const Object& holder, std::string_view key) {
  if (const auto& plain = holder[holder.kind() == "Secret" ? "stringData" : "data"][key]; !plain.is_null()) {
    return plain.spelling();
  }
  return decode_base64(holder[holder.kind() == "Secret" ? "data" : "binaryData"][key].text()).value_or("");
}

Seconds seconds_of(const ASN1_TIME* time) {
  std::tm parts{};
  return ASN1_TIME_to_tm(time, &parts) == 1 ? ::timegm(&parts) : 0;
}

// Without it, a block that claims to be encrypted would have libcrypto ask on the terminal.
int no_passphrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*context*/) { return -1; }

}  // namespace

std::vector<Certificate> Certificate::read(const Object& holder, std::string_view key) {
  const auto pem = value_under(holder, key);
  const std::unique_ptr<BIO, decltype(&BIO_free)> input(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())),
                                                        BIO_free);
  std::vector<Certificate> all;
  while (auto* next = PEM_read_bio_X509(input.get(), nullptr, no_passphrase, nullptr)) {
    all.emplace_back().x509_.reset(next, X509_free);
  }
  ERR_clear_error();
  return all;
}

Seconds Certificate::starts() const { return seconds_of(X509_get0_notBefore(x509_.get())); }

Seconds Certificate::ends() const { return seconds_of(X509_get0_notAfter(x509_.get())); }

bool Certificate::is_authority() const { return X509_check_ca(x509_.get()) != 0; }

bool Certificate::covers(const std::string& name) const {
  return X509_check_ip_asc(x509_.get(), name.c_str(), 0) == 1 ||
         X509_check_host(x509_.get(), name.data(), name.size(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS, nullptr) == 1;
}

bool Certificate::is_signed_by(const Certificate& issuer) const {
  const bool verifies = X509_verify(x509_.get(), X509_get0_pubkey(issuer.x509_.get())) == 1;
  ERR_clear_error();
  return verifies;
}

bool holds_authority_key(const Object& secret) {
  const auto has = [&](std::string_view key) { return secret["data"].find(key) || secret["stringData"].find(key); };
  if (has("ca.key") || !has("tls.key")) {
    return has("ca.key");
  }
  // An export whose values are blanked out leaves only the name to go by.
  const auto chain = Certificate::read(secret, "tls.crt");
  return chain.empty() ? (std::string(secret.name()) + "-").contains("-ca-") : chain.front().is_authority();
}

}  // namespace belay::doctor
