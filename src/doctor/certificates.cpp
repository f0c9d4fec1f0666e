#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "doctor/certificate.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"

namespace belay::doctor {
namespace {

using Chain = std::vector<Certificate>;

constexpr Seconds renewal_overdue = 21 * day;
constexpr Seconds time_to_copy = hour;

// Without a recipe: those that the datastore owns or names.
std::vector<const Object*> certificate_secrets(const NamespaceView& ward, const DatastoreStatus& patient) {
  std::vector<const Object*> secrets;
  if (patient.recipe && patient.recipe->certificates) {
    for (const auto& name : patient.certificates) {
      secrets.push_back(ward.find("Secret", name));
    }
    std::erase(secrets, nullptr);
    return secrets;
  }
  Mentions named;
  gather_mentions((*patient.object)["spec"], named);
  std::ranges::copy_if(ward.all("Secret"), std::back_inserter(secrets), [&](const Object* secret) {
    return named.contains(secret->name()) || ward.owner_of(*secret) == patient.object;
  });
  return secrets;
}

std::string reissue_words(const NamespaceView& ward, const DatastoreStatus& patient, const Object& secret) {
  const auto ns = shell_quote(ward.ns);
  if (const auto issued = secret.annotation("cert-manager.io/certificate-name"); !issued.empty()) {
    return fmt::format("Have it reissued: cmctl renew --namespace {} {}", ns, shell_quote(issued));
  }
  if (ward.owner_of(secret) != patient.object) {
    return fmt::format(
        "Supply a new one: kubectl -n {} create secret generic {} --type {} --from-file tls.crt --from-file tls.key "
        "--from-file ca.crt --dry-run=client -o yaml | kubectl apply -f -",
        ns, shell_quote(secret.name()), shell_quote(secret["type"].is_empty() ? "Opaque" : secret["type"].text()));
  }
  if (!contains(patient.certificates, secret.name())) {
    return "Its operator issues it; see why that has not renewed it: " + kubectl("describe", *patient.object);
  }
  auto command = fmt::format("kubectl -n {} delete secret", ns);
  for (const auto* each : certificate_secrets(ward, patient)) {
    command += ward.owner_of(*each) == patient.object ? " " + shell_quote(each->name()) : "";
  }
  return "Have the operator issue new ones, which restarts the members and may change the CA: " + command;
}

bool is_vouched_for(const Chain& chain, const Certificate& authority) {
  return std::ranges::any_of(chain, [&](const Certificate& link) { return link.is_signed_by(authority); });
}

// A bundle may hold a CA that has been replaced, or the next one. What counts is the one that signed.
const Certificate* authority_in(const Chain& bundle, const Chain& chain) {
  const auto best = std::ranges::max_element(
      bundle, {}, [&](const Certificate& each) { return std::pair(is_vouched_for(chain, each), each.ends()); });
  return best == bundle.end() ? nullptr : &*best;
}

void check_expiry(const NamespaceView& ward, const DatastoreStatus& patient, const Object& secret, std::string_view key,
                  const Certificate& certificate, Diagnosis& diagnosis) {
  diagnosis.expiries.push_back({secret.display_name(), std::string(key), certificate.ends()});
  const auto left = certificate.ends() - ward.now;
  // Issuers renew with a third of the lifetime left, so a short-lived certificate is not always about to expire.
  if (left > std::min(renewal_overdue, (certificate.ends() - certificate.starts()) / 4)) {
    return;
  }
  // Some operators renew on the last day, so only a profile can say that this is late.
  const auto weight = patient.certificates.empty() ? Severity::advice : Severity::disruptive;
  const auto what = fmt::format("{} in Secret {}", key, secret.name());
  const auto whom = patient.object->name();
  diagnosis.report.findings.push_back(
      found(left > 0 ? "certificate-expiring" : "certificate-expired", left > 0 ? weight : Severity::blocked, secret,
            left > 0 ? fmt::format("{} expires in {}; clients will then refuse {}", what, span_words(left), whom)
                     : fmt::format("{} expired {} ago, so clients refuse {}", what, span_words(-left), whom),
            reissue_words(ward, patient, secret), Path().key("data").key(key)));
}

// `db.example.org:27017` and `[::1]:27017` name a port too.
std::string host_in(std::string_view address) {
  if (address.starts_with('[')) {
    return std::string(address.substr(1, address.find(']') - 1));
  }
  return std::string(std::ranges::count(address, ':') == 1 ? address.substr(0, address.find(':')) : address);
}

void check_names(const NamespaceView& ward, const DatastoreStatus& patient, const Object& secret,
                 const Certificate& served, Diagnosis& diagnosis) {
  auto missing = mapped(patient.certificate_names, host_in);
  std::erase_if(missing, [&](const std::string& name) { return served.covers(name); });
  if (!missing.empty()) {
    diagnosis.report.findings.push_back(found(
        "certificate-name-missing", Severity::blocked, secret,
        fmt::format("The certificate in Secret {} lacks {}, so outside clients cannot verify {}", secret.name(),
                    join(missing, ", "), patient.object->name()),
        patient.before_reissue + (patient.before_reissue.empty() ? "" : ". ") + reissue_words(ward, patient, secret),
        Path().key("data").key("tls.crt")));
  }
}

void check_copy(const NamespaceView& ward, const Object& secret, const Chain& chain, const Object& copy,
                Diagnosis& diagnosis) {
  const auto bundle = Certificate::read(copy, "ca.crt");
  const auto verifies = [&](const Chain& authorities) {
    const auto* authority = authority_in(authorities, chain);
    return authority && is_vouched_for(chain, *authority) && authority->ends() > ward.now;
  };
  // If the original does not verify either, copying it again mends nothing.
  if (verifies(bundle) || !verifies(Certificate::read(secret, "ca.crt")) ||
      (bundle.empty() && age_of(copy, ward.now) < time_to_copy)) {
    return;
  }
  diagnosis.report.findings.push_back(found(
      "ca-copy-stale", Severity::disruptive, copy,
      fmt::format("{} {} holds no valid CA for the certificate in Secret {}, so clients that trust it cannot connect",
                  copy.kind(), copy.name(), secret.name()),
      fmt::format(
          R"sh(Copy it again: {} --type merge -p "{{\"data\":{{\"ca.crt\":$({} -o json | jq '.data["ca.crt"]{}')}}}}")sh",
          kubectl("patch", copy), kubectl("get", secret), copy.kind() == "Secret" ? "" : " | @base64d"),
      Path().key("data").key("ca.crt")));
}

// The first of a recipe's certificates is the one that clients see.
void check_served(const NamespaceView& ward, const DatastoreStatus& patient, const Object& secret, const Chain& chain,
                  Diagnosis& diagnosis) {
  check_names(ward, patient, secret, chain.front(), diagnosis);
  for (const auto& name : patient.ca_copies) {
    for (const auto* copy : {ward.find("ConfigMap", name), ward.find("Secret", name)}) {
      if (copy) {
        check_copy(ward, secret, chain, *copy, diagnosis);
      }
    }
  }
}

}  // namespace

void examine_certificates(const NamespaceView& ward, Diagnosis& diagnosis) {
  std::unordered_set<const Object*> dated;  // datastores may share a Secret
  for (const auto& patient : ward.patients) {
    for (const auto* secret :
         is_deleted(*patient.object) ? std::vector<const Object*>{} : certificate_secrets(ward, patient)) {
      const auto chain = Certificate::read(*secret, "tls.crt");
      const auto bundle = Certificate::read(*secret, "ca.crt");
      if (dated.insert(secret).second) {
        if (!chain.empty()) {
          check_expiry(ward, patient, *secret, "tls.crt", chain.front(), diagnosis);
        }
        if (const auto* authority = authority_in(bundle, chain)) {
          check_expiry(ward, patient, *secret, "ca.crt", *authority, diagnosis);
        }
      }
      if (patient.certificates.empty() || secret->name() != patient.certificates.front()) {
        continue;
      }
      if (chain.empty()) {
        diagnosis.report.findings.push_back(found(
            "check-skipped", Severity::advice, *secret,
            fmt::format("Secret {} has no readable tls.crt, so its names and expiry were not checked", secret->name()),
            "Leave certificates in the export; only the keys need be blanked out"));
      } else {
        check_served(ward, patient, *secret, chain, diagnosis);
      }
    }
  }
}

}  // namespace belay::doctor
