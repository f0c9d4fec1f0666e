#include <fmt/core.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "doctor/certificate.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "k8s/live.hpp"

namespace belay::doctor {
namespace {

using Chain = std::vector<Certificate>;

constexpr Seconds renewal_overdue = 21 * day;
constexpr Seconds time_to_copy = hour;

// Without a doctor section: those that the datastore owns or names.
std::vector<const Object*> certificate_secrets(const NamespaceView& view, const DatastoreStatus& datastore) {
  if (datastore.section && datastore.section->certificates) {
    auto secrets = mapped(datastore.certificates, [&](const std::string& name) { return view.find("Secret", name); });
    std::erase(secrets, nullptr);
    return secrets;
  }
  StringSet named;
  collect_strings((*datastore.object)["spec"], named);
  return filtered(view.all("Secret"), [&](const Object* secret) {
    return named.contains(secret->name()) || view.owner_of(*secret) == datastore.object;
  });
}

std::string reissue_advice(const NamespaceView& view, const DatastoreStatus& datastore, const Object& secret) {
  const auto ns = shell_quote(view.ns);
  if (const auto issued = secret.annotation("cert-manager.io/certificate-name"); !issued.empty()) {
    return fmt::format("Have it reissued: cmctl renew --namespace {} {}", ns, shell_quote(issued));
  }
  if (view.owner_of(secret) != datastore.object) {
    return fmt::format(
        "Supply a new one: kubectl -n {} create secret generic {} --type {} --from-file tls.crt --from-file tls.key "
        "--from-file ca.crt --dry-run=client -o yaml | kubectl apply -f -",
        ns, shell_quote(secret.name()), shell_quote(secret["type"].is_empty() ? "Opaque" : secret["type"].text()));
  }
  if (!contains(datastore.certificates, secret.name())) {
    return "Its operator issues it; see why that has not renewed it: " + kubectl("describe", *datastore.object);
  }
  auto command = fmt::format("kubectl -n {} delete secret", ns);
  for (const auto* each : certificate_secrets(view, datastore)) {
    if (view.owner_of(*each) == datastore.object) {
      command += " " + shell_quote(each->name());
    }
  }
  return "Have the operator issue new ones, which restarts the members and may change the CA: " + command;
}

bool is_signed_by(const Chain& chain, const Certificate& authority) {
  return std::ranges::any_of(chain, [&](const Certificate& link) { return link.is_signed_by(authority); });
}

// A bundle may hold a CA that has been replaced, or the next one. What counts is the one that signed.
const Certificate* authority_in(const Chain& bundle, const Chain& chain) {
  const auto best = std::ranges::max_element(
      bundle, {}, [&](const Certificate& each) { return std::pair(is_signed_by(chain, each), each.ends()); });
  return best == bundle.end() ? nullptr : &*best;
}

void check_expiry(const NamespaceView& view, const DatastoreStatus& datastore, const Object& secret,
                  std::string_view key, const Certificate& certificate, Diagnosis& diagnosis) {
  diagnosis.expiries.push_back({secret.display_name(), std::string(key), certificate.ends()});
  const auto left = certificate.ends() - view.now;
  // Issuers renew with a third of the lifetime left, so a short-lived certificate is not always about to expire.
  if (left > std::min(renewal_overdue, (certificate.ends() - certificate.starts()) / 4)) {
    return;
  }
  // Some operators renew on the last day, so only a profile can say that this is late.
  const auto weight = datastore.certificates.empty() ? Severity::advice : Severity::disruptive;
  const auto what = fmt::format("{} in Secret {}", key, secret.name());
  const auto whom = datastore.object->name();
  diagnosis.add(left > 0 ? "certificate-expiring" : "certificate-expired", left > 0 ? weight : Severity::blocked,
                secret,
                left > 0 ? fmt::format("{} expires in {}; clients will then refuse {}", what, duration_text(left), whom)
                         : fmt::format("{} expired {} ago, so clients refuse {}", what, duration_text(-left), whom),
                reissue_advice(view, datastore, secret), Path().key("data").key(key));
}

// `db.example.org:27017` and `[::1]:27017` name a port too.
std::string host_in(std::string_view address) {
  if (address.starts_with('[')) {
    return std::string(address.substr(1, address.find(']') - 1));
  }
  return std::string(std::ranges::count(address, ':') == 1 ? address.substr(0, address.find(':')) : address);
}

void check_names(const NamespaceView& view, const DatastoreStatus& datastore, const Object& secret,
                 const Certificate& served, Diagnosis& diagnosis) {
  auto missing = mapped(datastore.certificate_names, host_in);
  std::erase_if(missing, [&](const std::string& name) { return served.covers(name); });
  if (!missing.empty()) {
    diagnosis.add("certificate-name-missing", Severity::blocked, secret,
                  fmt::format("The certificate in Secret {} lacks {}, so outside clients cannot verify {}",
                              secret.name(), join(missing, ", "), datastore.object->name()),
                  datastore.before_reissue + (datastore.before_reissue.empty() ? "" : ". ") +
                      reissue_advice(view, datastore, secret),
                  Path().key("data").key("tls.crt"));
  }
}

void check_copy(const NamespaceView& view, const Object& secret, const Chain& chain, const Object& copy,
                Diagnosis& diagnosis) {
  const auto bundle = Certificate::read(copy, "ca.crt");
  const auto verifies = [&](const Chain& authorities) {
    const auto* authority = authority_in(authorities, chain);
    return authority && is_signed_by(chain, *authority) && authority->ends() > view.now;
  };
  // If the original does not verify either, copying it again would not help.
  if (verifies(bundle) || !verifies(Certificate::read(secret, "ca.crt")) ||
      (bundle.empty() && age_of(copy, view.now) < time_to_copy)) {
    return;
  }
  diagnosis.add(
      "ca-copy-stale", Severity::disruptive, copy,
      fmt::format("{} {} holds no valid CA for the certificate in Secret {}, so clients that trust it cannot connect",
                  copy.kind(), copy.name(), secret.name()),
      fmt::format(
          R"sh(Copy it again: {} --type merge -p "{{\"data\":{{\"ca.crt\":$({} -o json | jq '.data["ca.crt"]{}')}}}}")sh",
          kubectl("patch", copy), kubectl("get", secret), copy.kind() == "Secret" ? "" : " | @base64d"),
      Path().key("data").key("ca.crt"));
}

// The first of a doctor section's certificates is the one that clients see.
void check_served(const NamespaceView& view, const DatastoreStatus& datastore, const Object& secret, const Chain& chain,
                  Diagnosis& diagnosis) {
  check_names(view, datastore, secret, chain.front(), diagnosis);
  for (const auto& name : datastore.ca_copies) {
    for (const auto* copy : {view.find("ConfigMap", name), view.find("Secret", name)}) {
      if (copy) {
        check_copy(view, secret, chain, *copy, diagnosis);
      }
    }
  }
}

}  // namespace

void check_certificates(const NamespaceView& view, Diagnosis& diagnosis) {
  std::unordered_set<const Object*> dated;  // datastores may share a Secret
  for (const auto& datastore : view.datastores) {
    if (is_being_deleted(*datastore.object)) {
      continue;
    }
    for (const auto* secret : certificate_secrets(view, datastore)) {
      const auto chain = Certificate::read(*secret, "tls.crt");
      const auto bundle = Certificate::read(*secret, "ca.crt");
      if (dated.insert(secret).second) {
        if (!chain.empty()) {
          check_expiry(view, datastore, *secret, "tls.crt", chain.front(), diagnosis);
        }
        if (const auto* authority = authority_in(bundle, chain)) {
          check_expiry(view, datastore, *secret, "ca.crt", *authority, diagnosis);
        }
      }
      if (datastore.certificates.empty() || secret->name() != datastore.certificates.front()) {
        continue;
      }
      if (chain.empty()) {
        diagnosis.add(
            "check-skipped", Severity::advice, *secret,
            fmt::format("Secret {} has no readable tls.crt, so its names and expiry were not checked", secret->name()),
            "Leave certificates in the export; only the keys need be blanked out");
      } else {
        check_served(view, datastore, *secret, chain, diagnosis);
      }
    }
  }
}

}  // namespace belay::doctor
