#include "kube/client.hpp"

#include <algorithm>

#include "kube/pages.hpp"

namespace belay::kube {
namespace {

// Adds to `target` the uid and resourceVersion that the object has.
Node with_preconditions(Node target, const Object& object) {
  for (const auto* key : {"uid", "resourceVersion"}) {
    if (const Node& value = object["metadata"][key]; !value.is_empty()) {
      target = target.with(key, value);
    }
  }
  return target;
}

}  // namespace

Object live_object(const Resource& resource, const Node& document) {
  static const auto origin = std::make_shared<const Origin>(Origin{.file = "cluster:", .from_cluster = true});
  if (document["kind"].text() == resource.kind) {
    return Object(document, origin);
  }
  std::vector<Entry> entries{{"apiVersion", resource.api_version()}, {"kind", resource.kind}};
  std::ranges::copy_if(document.entries(), std::back_inserter(entries), [](const Entry& entry) {
    return entry.key.view() != "apiVersion" && entry.key.view() != "kind";
  });
  return Object(Node::map(std::move(entries)), origin);
}

Client Client::reconnected() const {
  return Client(std::make_unique<Connection>(config(), connection_->credentials()));
}

std::string Client::server_version() {
  const Request request{.path = "/version", .action = "read the server's version"};
  return body_of(request, send(request))["gitVersion"].spelling();
}

bool Client::can(std::string_view verb, const Resource& resource, const ApiPath& place) {
  const Node attributes = Node::map({{"verb", verb},
                                     {"group", resource.group},
                                     {"resource", resource.plural},
                                     {"subresource", place.subresource},
                                     {"namespace", resource.namespaced ? place.ns : ""},
                                     {"name", place.name}});
  const Resource reviews{"authorization.k8s.io", "v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews", false};
  Request request =
      request_for("create", reviews, ApiPath{}, Node::map({{"spec", Node::map({{"resourceAttributes", attributes}})}}));
  request.tries = Request{}.tries;
  return body_of(request, send(request))["status"]["allowed"].is_true();
}

std::optional<Object> Client::get(const Resource& resource, std::string_view ns, std::string_view name) {
  const Request request = request_for("get", resource, ApiPath{ns.empty() ? this->ns() : ns, name});
  const Response response = send(request);
  if (name.empty() || is_gone(response, name)) {
    return std::nullopt;
  }
  return live_object(resource, body_of(request, response));
}

std::optional<Object> Client::get(const ObjectId& id, std::string_view version) {
  const auto found = find(id.group, id.kind, version);
  return found ? get(*found, id.ns, id.name) : std::nullopt;
}

std::vector<Object> Client::list(const Resource& resource, std::string_view ns, const Selector& selector) {
  return Pages(*this, resource, ns, selector).all();
}

Request Client::write_request(std::string_view verb, const Object& object, const Node& body,
                              const WriteOptions& options) {
  const ApiPath place{object.ns().empty() ? ns() : object.ns(), verb == "create" ? "" : object.name(),
                      options.subresource};
  if (verb != "create" && place.name.empty()) {
    throw Error("cannot {} a {} that has no name", verb, object.kind());
  }
  Request request = request_for(verb, resource(object.group(), object.kind(), object.version()), place, body);
  request.add_query("fieldManager", verb == "delete" ? "" : "belay");
  request.add_query("dryRun", options.dry_run ? "All" : "");
  return request;
}

Object Client::written(const Request& request) {
  const Node document = body_of(request, send(request));
  return live_object({.kind = document["kind"].spelling()}, document);
}

Object Client::create(const Object& object, const WriteOptions& options) {
  return written(write_request("create", object, object.root(), options));
}

Object Client::patch(const Object& object, const Node& changes, const WriteOptions& options) {
  const Node metadata = with_preconditions(changes["metadata"], object);
  const Node body = metadata.is_null() ? changes : changes.with("metadata", metadata);
  return written(write_request("patch", object, body, options));
}

bool Client::remove(const Object& object, Propagation propagation) {
  const Node options = Node::map({{"propagationPolicy", propagation == Propagation::orphan ? "Orphan" : "Background"},
                                  {"preconditions", with_preconditions(Node::map(), object)}});
  const Request request = write_request("delete", object, options, {});
  const Response response = send(request);
  if (!response.ok() && !is_gone(response, object.name())) {
    throw ApiError(request, response);
  }
  return response.ok();
}

}  // namespace belay::kube
