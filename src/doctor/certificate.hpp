#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "doctor/doctor.hpp"

struct x509_st;

namespace belay::doctor {

class Certificate {
public:
  // Those under one key of a Secret or ConfigMap, in their order. None if it holds no PEM certificate.
  static std::vector<Certificate> read(const Object& holder, std::string_view key);

  Seconds starts() const;
  Seconds ends() const;
  bool is_authority() const;
  // A host name or an address, as a client would match it.
  bool covers(const std::string& name) const;
  bool is_signed_by(const Certificate& issuer) const;

private:
  std::shared_ptr<x509_st> x509_;
};

// Whether the Secret holds the private key of a certificate authority.
bool holds_authority_key(const Object& secret);

}  // namespace belay::doctor
