#include "kube/resource.hpp"

#include <map>

#include "document/write.hpp"
#include "k8s/live.hpp"

namespace belay::kube {
namespace {

std::string action_of(std::string_view verb, const Resource& resource, const ApiPath& place) {
  std::string action = fmt::format("{} {}", verb, resource.full_name());
  if (!place.subresource.empty()) {
    action += fmt::format("/{}", place.subresource);
  }
  if (!place.name.empty()) {
    action += fmt::format(" \"{}\"", place.name);
  }
  if (resource.namespaced) {
    action += place.ns.empty() ? " in all namespaces" : fmt::format(" in namespace {}", place.ns);
  }
  return action;
}

}  // namespace

std::string Resource::api_version() const { return group.empty() ? version : group + "/" + version; }

std::string Resource::full_name() const { return group.empty() ? plural : plural + "." + group; }

Resource crd_resource() {
  return {"apiextensions.k8s.io", "v1", "CustomResourceDefinition", "customresourcedefinitions", false};
}

std::optional<Resource> resource_of_crd(const Object& crd) {
  const Node& spec = crd["spec"];
  std::string version;
  for (const Node& each : spec["versions"].items()) {
    if (each["served"].is_true() && (version.empty() || each["storage"].is_true())) {
      version = each["name"].text();
    }
  }
  if (version.empty() || !is_condition_true(crd.root(), "Established")) {
    return std::nullopt;
  }
  return Resource{spec["group"].spelling(), version, spec["names"]["kind"].spelling(),
                  spec["names"]["plural"].spelling(), spec["scope"].text() == "Namespaced"};
}

std::string api_root(std::string_view group, std::string_view version) {
  return (group.empty() ? "/api/" : "/apis/" + percent_encoded(group) + "/") + percent_encoded(version);
}

Request request_for(std::string_view verb, const Resource& resource, const ApiPath& place, const Node& body) {
  static const std::map<std::string_view, std::string> methods{
      {"get", "GET"}, {"list", "GET"}, {"create", "POST"}, {"patch", "PATCH"}, {"delete", "DELETE"}};
  Request request{.method = methods.at(verb),
                  .path = api_root(resource.group, resource.version),
                  .action = action_of(verb, resource, place),
                  .body = body.is_null() ? "" : to_json(body),
                  .is_secret = resource.full_name() == "secrets"};
  if (resource.namespaced && !place.ns.empty()) {
    request.path += "/namespaces/" + percent_encoded(place.ns);
  }
  for (const auto part : {std::string_view(resource.plural), place.name, place.subresource}) {
    request.path += part.empty() ? "" : "/" + percent_encoded(part);
  }
  if (verb == "patch") {
    request.content_type = "application/merge-patch+json";
  } else if (verb == "create") {
    request.tries = 1;
  }
  return request;
}

}  // namespace belay::kube
