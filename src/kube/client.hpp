#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "k8s/object.hpp"
#include "kube/connection.hpp"
#include "kube/resource.hpp"

namespace belay::kube {

// What happens to the objects that a deleted one owns.
enum class Propagation { background, orphan };

// One cluster's API, for one thread. A refused request throws an ApiError that names the verb and the resource.
// Where an object that needs a namespace names none, it is the client's own.
class Client {
public:
  explicit Client(const Target& target) : Client(load_config(target)) {}
  explicit Client(Config config) : Client(std::make_unique<Connection>(std::move(config))) {}
  // The same cluster and user on a new connection, as for another thread.
  Client reconnected() const;

  const Config& config() const { return connection_->config(); }
  // -n, else the context's, else `default`.
  const std::string& ns() const { return config().ns; }
  // `v1.34.3`
  std::string server_version();
  // Whether the user may do this; an empty namespace means all of them.
  bool can(std::string_view verb, const Resource& resource, const ApiPath& place = {});

  // The preferred version unless one is named. Nothing if the server does not serve the kind.
  std::optional<Resource> find(std::string_view group, std::string_view kind, std::string_view version = {});
  // The same, but an Error if it does not.
  Resource resource(std::string_view group, std::string_view kind, std::string_view version = {});
  // The kinds that can be listed outside Kubernetes' own groups, each in its group's preferred version if it has that.
  std::vector<Resource> extension_resources();
  // Each `GROUP/VERSION` and `GROUP/VERSION/KIND` that it serves, as Helm lists them in .Capabilities.APIVersions.
  std::vector<std::string> api_versions();

  // Nothing if it does not exist.
  std::optional<Object> get(const Resource& resource, std::string_view ns, std::string_view name);
  // Nothing if the kind does not exist either.
  std::optional<Object> get(const ObjectId& id, std::string_view version = {});
  // Through all pages. An empty namespace means all of them.
  std::vector<Object> list(const Resource& resource, std::string_view ns, const Selector& selector = {});

  // Each write gives the object as the server then has it. A uid and a resourceVersion in the object passed are
  // preconditions: if they no longer hold, the ApiError is a conflict.
  Object create(const Object& object, const WriteOptions& options = {});
  // A JSON merge patch.
  Object patch(const Object& object, const Node& changes, const WriteOptions& options = {});
  // False if it was already gone.
  bool remove(const Object& object, Propagation propagation = Propagation::background);

  // For anything else, and for many requests at a time (Call).
  Connection& connection() { return *connection_; }
  Response send(const Request& request) { return Call(*connection_, request).wait(); }

private:
  explicit Client(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}

  Request write_request(std::string_view verb, const Object& object, const Node& body, const WriteOptions& options);
  Object written(const Request& request);

  std::unique_ptr<Connection> connection_;
  std::map<std::string, Resource> resources_;  // by group, kind and the version asked for
};

// An object that a server sent as one of `resource`. The items of a list come without their kind, so it is filled in.
Object live_object(const Resource& resource, const Node& document);

}  // namespace belay::kube
