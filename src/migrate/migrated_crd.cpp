#include "migrate/migrated_crd.hpp"

#include <re2/re2.h>

#include <tuple>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "k8s/live.hpp"
#include "migrate/loss.hpp"

namespace belay::migrate {
namespace {

// v1alpha1, v1beta1, v1, v2alpha1 in order; a name of another form comes before them all.
std::tuple<int, std::string, int> age_order(std::string_view version) {
  static const RE2 form(R"(v(\d+)(?:(alpha|beta)(\d+))?)");
  int major = 0;
  std::string stage;
  std::string number;
  if (!RE2::FullMatch({version.data(), version.size()}, form, &major, &stage, &number)) {
    return {};
  }
  return {major, stage.empty() ? "stable" : stage, static_cast<int>(parse_integer(number).value_or(0))};
}

}  // namespace

MigratedCrd::MigratedCrd(const Object& definition) : crd(definition) {
  if (is_being_deleted(definition)) {
    throw Error("the CRD is being deleted");
  }
  const auto served = kube::resource_of_crd(definition);
  if (!served) {
    throw Error("the CRD is not established or serves no version, so its objects cannot be reached");
  }
  resource = *served;
  stored = mapped(definition["status"]["storedVersions"].items(), &Node::spelling);
  // A write prunes by the version that it goes through, so a stand-in for the storage version should have its fields.
  for (const auto& version : crd.versions()) {
    if (version.served && !fields_lacking(crd, crd.storage_version(), resource.version).empty()) {
      resource.version = version.name;
    }
  }
}

kube::Resource MigratedCrd::through(std::string_view version) const {
  kube::Resource other = resource;
  other.version = version;
  return other;
}

bool MigratedCrd::is_trimmed() const { return stored.size() == 1 && stored.front() == crd.storage_version(); }

bool MigratedCrd::is_retiring(std::string_view version) const {
  return version != crd.storage_version() &&
         (!crd.serves(version) || contains(stored, version) || age_order(version) <= age_order(crd.storage_version()));
}

bool MigratedCrd::is_still(const Object& definition) const {
  const Node& before = crd.definition()["metadata"];
  const Node& now = definition["metadata"];
  return now["uid"] == before["uid"] && now["generation"] == before["generation"] && !is_being_deleted(definition);
}

Object read_definition(kube::Client& client, std::string_view name) {
  auto definition = client.get(kube::crd_resource(), "", name);
  if (!definition) {
    throw Error("the cluster has no CRD \"{}\"", name);
  }
  return std::move(*definition);
}

std::string_view advice_on(std::string_view message) {
  if (message.contains(kube::version_removed)) {
    return "\nObjects are still stored in a version that was removed from the CRD. Put it back in spec.versions (it "
           "need "
           "not be served), then run belay migrate --force.";
  }
  if (message.contains("conversion webhook")) {
    return "\nThe CRD's conversion webhook must be up for as long as the migration runs.";
  }
  if (message.contains("denied") && !message.starts_with("no permission")) {
    return "\nIf the admission rule does not cover /status, --via-status gets past it.";
  }
  return {};
}

}  // namespace belay::migrate
