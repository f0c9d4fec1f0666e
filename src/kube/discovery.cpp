#include "base/lists.hpp"
#include "k8s/kinds.hpp"
#include "kube/client.hpp"

namespace belay::kube {
namespace {

// Null if the server has nothing there.
Node discover(Client& client, const std::string& path) {
  const Request request{.path = path, .action = "get " + path};
  const Response response = client.send(request);
  return response.status == 404 ? Node() : body_of(request, response);
}

// In the server's order of preference.
std::vector<std::string> versions_of(const Node& group) {
  return mapped(group["versions"].items(), [](const Node& each) { return each["version"].spelling(); });
}

// With `verb`, only those that allow it.
std::vector<Resource> resources_in(const Node& served, std::string_view group, const std::string& version,
                                   const Node& verb = {}) {
  std::vector<Resource> resources;
  for (const Node& each : served["resources"].items()) {
    if (!each["name"].text().contains('/') && (verb.is_null() || contains(each["verbs"].items(), verb))) {
      resources.push_back({std::string(group), version, each["kind"].spelling(), each["name"].spelling(),
                           each["namespaced"].is_true(), each["storageVersionHash"].spelling()});
    }
  }
  return resources;
}

std::vector<Resource> served_in(Client& client, std::string_view group, const std::string& version, const Node& verb) {
  try {
    return resources_in(discover(client, api_root(group, version)), group, version, verb);
  } catch (const ApiError& error) {
    if (error.status() != 503) {
      throw;
    }
    return {};  // an aggregated API that is down, which no CRD is
  }
}

}  // namespace

std::optional<Resource> Client::find(std::string_view group, std::string_view kind, std::string_view version) {
  // Only what was found is remembered, since a CRD may be installed at any moment.
  const std::string key = fmt::format("{}/{}/{}", group, kind, version);
  if (const auto known = resources_.find(key); known != resources_.end()) {
    return known->second;
  }
  const auto versions = version.empty() && !group.empty()
                            ? versions_of(discover(*this, "/apis/" + percent_encoded(group)))
                            : std::vector{std::string(version.empty() ? "v1" : version)};
  for (const auto& candidate : versions) {
    for (const Resource& resource : resources_in(discover(*this, api_root(group, candidate)), group, candidate)) {
      if (resource.kind == kind) {
        return resources_[key] = resource;
      }
    }
  }
  return std::nullopt;
}

Resource Client::resource(std::string_view group, std::string_view kind, std::string_view version) {
  auto found = find(group, kind, version);
  if (!found) {
    throw Error("the cluster does not serve {} in {}{}{}; is its CRD installed?", kind, group,
                group.empty() || version.empty() ? "" : "/", version);
  }
  return std::move(*found);
}

std::vector<std::string> Client::api_versions() {
  std::vector<std::string> served;
  const auto add = [&](std::string_view group, const std::string& version) {
    const auto name = group.empty() ? version : fmt::format("{}/{}", group, version);
    served.push_back(name);
    for (const Resource& resource : served_in(*this, group, version, {})) {
      served.push_back(fmt::format("{}/{}", name, resource.kind));
    }
  };
  add("", "v1");
  const Node groups = discover(*this, "/apis");
  for (const Node& group : groups["groups"].items()) {
    for (const auto& version : versions_of(group)) {
      add(group["name"].text(), version);
    }
  }
  return served;
}

std::vector<Resource> Client::extension_resources() {
  const Node groups = discover(*this, "/apis");
  std::vector<Resource> resources;
  for (const Node& group : groups["groups"].items()) {
    const auto name = group["name"].text();
    if (!is_custom_group(name)) {
      continue;
    }
    for (const auto& version : versions_of(group)) {
      for (const Resource& resource : served_in(*this, name, version, "list")) {
        if (!contains(resources, resource.full_name(), &Resource::full_name)) {
          resources.push_back(resource);
        }
      }
    }
  }
  return resources;
}

}  // namespace belay::kube
