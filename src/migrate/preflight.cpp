#include "migrate/preflight.hpp"

#include <openssl/sha.h>

#include <array>
#include <set>
#include <thread>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "kube/pages.hpp"
#include "migrate/loss.hpp"
#include "migrate/object_scan.hpp"

namespace belay::migrate {
namespace {

constexpr std::chrono::seconds discovery_patience{60};

kube::Request dry_run_request(const MigratedCrd& migrated, const Object& object, const Options& options) {
  return touch(migrated.through(object.version()), object, Node::map(),
               writes_status(migrated, object.version(), options), true);
}

std::string storage_version_hash(const Crd& crd) {
  const std::string name = fmt::format("{}/{}/{}", crd.group(), crd.storage_version(), crd.kind());
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(name.data()), name.size(), digest.data());
  return encode_base64(std::string(digest.begin(), digest.begin() + 8));
}

std::string field_list(const std::vector<Path>& fields) { return listing(mapped(fields, &Path::text), 5); }

// Reads each object in `version`, and compares it with what the server would give back there after the rewrite. One
// that would differ goes into the backup in this version, since the storage version already shows it converted.
void dry_run_through(std::string_view version, kube::Client& client, const MigratedCrd& migrated,
                     const Options& options, Backup* backup,
                     const std::function<void(const Object&, const std::vector<Path>&)>& on_loss) {
  const bool has_webhook = !migrated.crd.converts_as_is();
  const LossRules rules{.skips_zeros = has_webhook, .counts_changes = has_webhook && !options.has_backup()};
  const auto dropped = [&](const Object& object, const kube::Request& request, const kube::Response& response) {
    return was_deleted(object, response) ? std::vector<Path>{}
                                         : fields_lost(object.root(), kube::body_of(request, response), rules);
  };
  const auto judge = [&](const Object& listed, const kube::Request& request, const kube::Response& response) {
    auto fields = dropped(listed, request, response);
    Object object = listed;
    // A field that another writer has removed since the list is no loss.
    for (int tries = 0; !fields.empty() && tries < 3; ++tries) {
      const auto current = client.get(migrated.through(version), object.ns(), object.name());
      if (current && current->root() == object.root()) {
        break;
      }
      object = current.value_or(object);
      fields = dropped(object, request, client.send(request));
    }
    if (!fields.empty()) {
      on_loss(object, fields);
    }
    const bool is_changed = has_webhook && !was_deleted(listed, response) &&
                            !fields_lost(listed.root(), response.json(), {.counts_changes = true}).empty();
    if (backup && (is_changed || !fields.empty())) {
      backup->add_instead(object);
    }
  };
  run_scan({.stage = "rehearsing",
            .resource = migrated.through(version),
            .metadata_only = false,
            .request = [&](const Object& object) { return dry_run_request(migrated, object, options); },
            .answer = judge},
           client, migrated, options);
}

}  // namespace

void check_permissions(kube::Client& client, const MigratedCrd& migrated, const Options& options) {
  std::vector<std::string> missing;
  const auto need = [&](std::string_view verb, const kube::Resource& resource, const kube::ApiPath& place = {}) {
    if (!client.can(verb, resource, place)) {
      missing.push_back(fmt::format("{} {}{}{}", verb, resource.full_name(), place.subresource.empty() ? "" : "/status",
                                    resource.namespaced ? " in all namespaces" : ""));
    }
  };
  need("list", migrated.resource);
  need("get", migrated.resource);
  need("patch", migrated.resource,
       {.subresource = writes_status(migrated, migrated.resource.version, options) ? "status" : ""});
  if (!migrated.is_trimmed()) {
    need("patch", kube::crd_resource(), {.name = migrated.name(), .subresource = "status"});
  }
  if (!missing.empty()) {
    throw Error("no permission to {}\nbelay migrate --job prints a role with all that is needed.", join(missing, ", "));
  }
}

// One object that is refused fails alone, and the others go ahead. If the first few all are, none would do.
void check_patch(kube::Client& client, const MigratedCrd& migrated, const Options& options) {
  const auto sample = kube::Pages(client, migrated.resource, "", {.metadata_only = true}, 5, webhook_tries).next();
  for (const Object& object : *sample) {
    const auto request = dry_run_request(migrated, object, options);
    const auto response = client.send(request);
    if (response.ok() || was_deleted(object, response)) {
      return;
    }
    if (&object == &sample->back() || response.status == 0 || response.status >= 500) {
      throw kube::ApiError(request, response);
    }
  }
}

void await_storage_version(const kube::Client& client, const MigratedCrd& migrated) {
  const auto& resource = migrated.resource;
  for (const auto deadline = kube::Clock::now() + discovery_patience; kube::Clock::now() < deadline;
       std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
    // A new connection may reach another server behind a load balancer.
    const auto served = client.reconnected().find(resource.group, resource.kind, resource.version);
    if (served &&
        (served->storage_version_hash.empty() || served->storage_version_hash == storage_version_hash(migrated.crd))) {
      return;
    }
  }
  throw Error("after {} s the server still does not store {}; is the CRD being changed, or the control plane upgraded?",
              discovery_patience.count(), migrated.crd.storage_version());
}

FailureSample find_losses(kube::Client& client, const MigratedCrd& migrated, const Options& options, Backup* backup) {
  const Crd& crd = migrated.crd;
  const auto storage = crd.storage_version();
  FailureSample losses;
  if (const auto lacking = fields_lacking(crd, storage, migrated.resource.version); !lacking.empty()) {
    losses.add(std::string(storage), fmt::format("is not served, and writing through {} may drop {}; serve it first",
                                                 migrated.resource.version, field_list(lacking)));
  }
  std::set<std::string> losers;
  const auto on_loss = [&](const Object& object, const std::vector<Path>& fields) {
    if (losers.insert(object.display_name()).second) {
      losses.add(object.display_name(), field_list(fields));
    }
  };
  for (const auto& version : crd.versions()) {
    // A trimmed list may have been trimmed by hand, so what can be looked at is looked at.
    const bool may_be_stored =
        options.force || contains(migrated.stored, version.name) || (migrated.is_trimmed() && version.served);
    if (version.storage || !may_be_stored) {
      continue;
    }
    const auto lacking = fields_lacking(crd, version.name, storage);
    if (version.served && (!lacking.empty() || !crd.converts_as_is())) {
      dry_run_through(version.name, client, migrated, options, backup, on_loss);
    } else if (!lacking.empty()) {
      losses.add(
          std::string(version.name),
          fmt::format("is not served, so objects that hold {} cannot be found; serve it again", field_list(lacking)));
    }
  }
  return losses;
}

}  // namespace belay::migrate
