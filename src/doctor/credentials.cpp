#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "doctor/kubectl_commands.hpp"
#include "doctor/namespace_view.hpp"
#include "k8s/live.hpp"
#include "k8s/secret.hpp"

namespace belay::doctor {
namespace {

void find_empty_keys(const DatastoreStatus& datastore, const Object& secret, const Names& globs, Diagnosis& diagnosis) {
  Names empty;
  Node filled;
  const auto digests = secret_digests(secret);
  for (const auto& entry : digests.entries()) {
    const auto matches = [&](const std::string& glob) { return matches_glob(entry.key, glob); };
    if (entry.value.is_empty() && std::ranges::any_of(globs, matches)) {
      empty.emplace_back(entry.key.view());
      filled = filled.with(entry.key, "VALUE");
    }
  }
  if (empty.empty()) {
    return;
  }
  const auto* field = secret["stringData"].find(empty.front()) ? "stringData" : "data";
  // A chart may fill it in from what it finds in the cluster, which a render cannot show.
  diagnosis.add("credentials-empty", secret.is_live() ? Severity::disruptive : Severity::advice, secret,
                fmt::format("Secret {} has an empty {}, so whoever reads it cannot log in to {}", secret.name(),
                            join(empty, " and "), datastore.object->name()),
                secret.is_live() ? "Fill it in, then restart its readers: " +
                                       kubectl_patch(secret, Node::map({{"stringData", filled}}))
                                 : "Give it a value before the first install",
                Path().key(field).key(empty.front()));
}

// A mounted Secret follows its changes; the environment is read once.
bool reads_at_start(const Node& container, std::string_view secret) {
  return std::ranges::any_of(
             container["env"].items(),
             [&](const Node& set) { return set["valueFrom"]["secretKeyRef"]["name"].text() == secret; }) ||
         std::ranges::any_of(container["envFrom"].items(),
                             [&](const Node& from) { return from["secretRef"]["name"].text() == secret; });
}

bool holds_older_value(const Object& pod, std::string_view secret, Seconds written) {
  for (const auto& status : pod["status"]["containerStatuses"].items()) {
    const auto is_reader = [&](const Node& container) {
      return container["name"] == status["name"] && reads_at_start(container, secret);
    };
    if (time_in(status["state"]["running"]["startedAt"]).value_or(written) < written &&
        std::ranges::any_of(pod["spec"]["containers"].items(), is_reader)) {
      return true;
    }
  }
  return false;
}

void find_stale_readers(const NamespaceView& view, const Object& secret, Diagnosis& diagnosis) {
  const auto written = std::max(last_write_to(secret, "data"), last_write_to(secret, "stringData"));
  for (const auto* pod : view.all("Pod")) {
    // An operator restarts its own pods.
    if (written && !is_being_deleted(*pod) && holds_older_value(*pod, secret.name(), *written) &&
        !view.datastore_of(*pod)) {
      diagnosis.add("credentials-stale", Severity::advice, *pod,
                    fmt::format("Pod {} read Secret {} before that was last written, and may hold old values",
                                pod->name(), secret.name()),
                    "Restart it: " + kubectl("delete", *pod));
    }
  }
}

}  // namespace

void find_empty_credentials(const DatastoreStatus& datastore, const Inventory& inventory, Diagnosis& diagnosis) {
  for (const auto& name : datastore.credentials) {
    if (const auto* secret = inventory.find({"", "Secret", datastore.object->ns(), name})) {
      find_empty_keys(datastore, *secret, datastore.section->credential_keys, diagnosis);
    }
  }
}

void check_credentials(const NamespaceView& view, Diagnosis& diagnosis) {
  for (const auto& datastore : view.datastores) {
    const bool is_declared = datastore.section != nullptr && datastore.section->credentials;
    StringSet named(datastore.credentials.begin(), datastore.credentials.end());
    if (!is_declared) {
      collect_strings((*datastore.object)["spec"], named);
    }
    for (const auto* secret : view.all("Secret")) {
      if (named.contains(secret->name())) {
        find_empty_keys(datastore, *secret, is_declared ? datastore.section->credential_keys : Names{"password"},
                        diagnosis);
        if (is_declared) {
          find_stale_readers(view, *secret, diagnosis);
        }
      }
    }
  }
}

}  // namespace belay::doctor
