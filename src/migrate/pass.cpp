#include "migrate/pass.hpp"

#include "migrate/object_scan.hpp"
#include "migrate/ownership.hpp"

namespace belay::migrate {
namespace {

constexpr int most_conflicts = 20;

// What is sent for one object.
struct Write {
  std::optional<Repair> repair;
  bool is_pinned = true;  // to the resourceVersion that was read, without which a new one says nothing
};

class Rewriter {
public:
  Rewriter(kube::Client& client, const MigratedCrd& migrated, const Options& options)
      : client_(&client), subject_(&migrated), options_(&options) {}

  Write write_for(const Object& object) const {
    return {repair_ownership(*subject_, object["metadata"]["managedFields"])};
  }

  kube::Request request_for(const Object& object, const Write& write) const {
    const auto* precondition = write.is_pinned ? "resourceVersion" : "uid";
    Node metadata = Node::map({{precondition, object["metadata"][precondition]}});
    if (write.repair) {
      metadata = metadata.with("managedFields", write.repair->managed_fields);
    }
    // A subresource ignores the managedFields that it is sent.
    auto request = touch(subject_->resource, object, metadata, via_status() && !write.repair, options_->dry_run);
    request.accept = kube::accept_metadata;
    return request;
  }

  // A conflict is never skipped: the other writer may have gone through a server that still stores the old version.
  void conclude(Object object, kube::Request request, kube::Response response) {
    Write write = write_for(object);
    for (int conflicts = 0; response.status == 409 && conflicts < most_conflicts; ++conflicts) {
      request = kube::request_for("get", subject_->resource, kube::ApiPath{object.ns(), object.name()});
      request.accept = kube::accept_metadata;
      request.tries = webhook_tries;
      response = client_->send(request);
      if (response.ok()) {
        object = kube::live_object(subject_->resource, kube::body_of(request, response));
        write = write_for(object);
        request = request_for(object, write);
        response = client_->send(request);
      }
    }
    // An object too busy to pin, or one that only /status lets through, is still rewritten if its owners can wait.
    const bool is_refused = response.status == 400 || response.status == 403 || response.status == 422;
    if ((response.status == 409 || (is_refused && write.repair && via_status())) &&
        !(write.repair && write.repair->is_urgent)) {
      pass_.unrepaired += write.repair ? 1 : 0;
      write = {.is_pinned = response.status != 409};
      request = request_for(object, write);
      response = client_->send(request);
    }
    if (response.ok()) {
      count(object["metadata"], kube::body_of(request, response)["metadata"], write);
    } else if (!was_deleted(object, response)) {
      pass_.failures.add(object.display_name(), kube::ApiError(request, response).what());
    }
  }

  Pass& pass() { return pass_; }

private:
  bool via_status() const { return writes_status(*subject_, subject_->resource.version, *options_); }

  void count(const Node& before, const Node& after, const Write& write) {
    if (write.repair) {
      ++pass_.repaired;
      pass_.disowned += write.repair->disowns ? 1 : 0;
    }
    if (write.is_pinned && after["generation"] != before["generation"]) {
      ++pass_.spec_changed;
    }
    if (after["resourceVersion"] != before["resourceVersion"]) {
      ++pass_.written;
      pass_.stale += write.is_pinned && after.without("resourceVersion") == before.without("resourceVersion") ? 1 : 0;
    }
  }

  kube::Client* client_;
  const MigratedCrd* subject_;
  const Options* options_;
  Pass pass_;
};

}  // namespace

Pass make_pass(kube::Client& client, const MigratedCrd& migrated, const Options& options, Reach reach,
               std::string_view stage, const std::function<void()>& before_page) {
  Rewriter rewriter(client, migrated, options);
  const ObjectScan scan{.stage = stage,
                        .resource = migrated.resource,
                        .request =
                            [&](const Object& object) {
                              const Write write = rewriter.write_for(object);
                              return write.repair || reach == Reach::every_object
                                         ? std::optional(rewriter.request_for(object, write))
                                         : std::nullopt;
                            },
                        .answer = std::bind_front(&Rewriter::conclude, &rewriter),
                        .before_page = before_page};
  const std::size_t objects = run_scan(scan, client, migrated, options);
  rewriter.pass().objects = objects;
  return std::move(rewriter.pass());
}

}  // namespace belay::migrate
