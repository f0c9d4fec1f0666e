#include <algorithm>
#include <set>

#include "k8s/live.hpp"
#include "kube/pages.hpp"
#include "migrate/migrate.hpp"
#include "migrate/ownership.hpp"

namespace belay::migrate {
namespace {

CrdStatus::ApiVersion& entry_for(CrdStatus& crd_status, std::string_view name) {
  const auto found = std::ranges::find(crd_status.versions, name, &CrdStatus::ApiVersion::name);
  return found != crd_status.versions.end() ? *found : crd_status.versions.emplace_back(std::string(name));
}

void count_objects(kube::Client& client, const MigratedCrd& migrated, CrdStatus& crd_status) {
  kube::Pages pages(client, migrated.resource, "", {.metadata_only = true});
  while (const auto page = pages.next()) {
    crd_status.objects += page->size();
    for (const Object& object : *page) {
      std::set<std::string_view> named;
      std::ranges::transform(object["metadata"]["managedFields"].items(), std::inserter(named, named.end()),
                             version_of_entry);
      for (const auto version : named) {
        ++entry_for(crd_status, version).managed;
        crd_status.needs_migration = crd_status.needs_migration || migrated.is_retiring(version);
      }
    }
  }
}

}  // namespace

std::vector<std::string> every_crd(kube::Client& client) {
  std::vector<std::string> names;
  kube::Pages pages(client, kube::crd_resource(), "", {}, 20);  // one may take megabytes
  while (const auto page = pages.next()) {
    for (const Object& crd : *page) {
      if (kube::resource_of_crd(crd) && !is_being_deleted(crd)) {
        names.emplace_back(crd.name());
      }
    }
  }
  return names;
}

CrdStatus read_status(kube::Client& client, const std::string& name) {
  const auto definition = read_definition(client, name);
  CrdStatus crd_status{.crd = name};
  const Crd crd(definition);
  for (const auto& version : crd.versions()) {
    crd_status.versions.push_back({std::string(version.name), true, version.served, version.storage});
  }
  for (const Node& version : definition["status"]["storedVersions"].items()) {
    entry_for(crd_status, version.text()).stored = true;
    crd_status.needs_migration = crd_status.needs_migration || version.text() != crd.storage_version();
  }
  try {
    count_objects(client, MigratedCrd(definition), crd_status);
  } catch (const Error& error) {
    crd_status.unreadable = fmt::format("{}{}", error.what(), advice_on(error.what()));
  }
  return crd_status;
}

}  // namespace belay::migrate
