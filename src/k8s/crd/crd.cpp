#include "k8s/crd/crd.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "base/lists.hpp"
#include "k8s/crd/schema.hpp"

namespace belay::inline k8s {
namespace {

// A search for a ladder meets the same schema in hundreds of states, so what is compiled is remembered. The key is the
// address of the schema's entries, which the remembered value keeps from being reused.
std::shared_ptr<const LazySchema> remembered_schema(const Node& source) {
  constexpr std::size_t capacity = 1024;
  static std::mutex mutex;
  static std::unordered_map<const Entry*, std::shared_ptr<const LazySchema>> known;
  if (source.entries().empty()) {
    return nullptr;
  }
  const std::scoped_lock lock(mutex);
  if (known.size() >= capacity) {
    known.clear();
  }
  auto& schema = known[source.entries().data()];
  return schema ? schema : schema = std::make_shared<const LazySchema>(source);
}

}  // namespace

// apiextensions.k8s.io/v1beta1 may give the version, schema and subresources once, at the top of the spec.
Crd::Crd(Object definition) : definition_(std::move(definition)) {
  const auto& spec = definition_["spec"];
  const auto add = [&](const Node& name, bool served, bool storage, const Node& own) {
    const auto& schema = (own["schema"].is_null() ? spec["validation"] : own["schema"])["openAPIV3Schema"];
    const bool has_status = own["subresources"]["status"].is_map() || spec["subresources"]["status"].is_map();
    versions_.push_back({name.text(), served, storage, has_status, schema, remembered_schema(schema)});
  };
  for (const auto& version : spec["versions"].items()) {
    add(version["name"], version["served"].is_true(), version["storage"].is_true(), version);
  }
  if (versions_.empty() && spec["version"].is_string()) {
    add(spec["version"], true, true, {});
  }
}

std::string_view Crd::group() const { return definition_["spec"]["group"].text(); }

std::string_view Crd::kind() const { return definition_["spec"]["names"]["kind"].text(); }

const Crd::ApiVersion* Crd::find(std::string_view version) const {
  return find_by(versions_, version, &ApiVersion::name);
}

bool Crd::serves(std::string_view version) const { return find(version) != nullptr && find(version)->served; }

std::string_view Crd::storage_version() const {
  const auto found = std::ranges::find_if(versions_, &ApiVersion::storage);
  return found == versions_.end() ? std::string_view{} : found->name;
}

bool Crd::prunes() const {
  return !definition_["spec"]["preserveUnknownFields"].boolean().value_or(definition_.version() == "v1beta1");
}

bool Crd::converts_as_is() const { return definition_["spec"]["conversion"]["strategy"].text() != "Webhook"; }

const Node& Crd::schema(std::string_view version) const {
  static const Node none;
  const auto* found = find(version);
  return found ? found->schema : none;
}

const Schema* Crd::compiled_schema(std::string_view version) const {
  const auto* found = find(version);
  return found && found->compiled ? found->compiled->get() : nullptr;
}

Node Crd::with_defaults(const Object& resource) const {
  return fill_defaults(resource.root(), compiled_schema(resource.version()));
}

}  // namespace belay::inline k8s
