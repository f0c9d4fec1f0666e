#include "migrate/object_scan.hpp"

#include <deque>

#include "kube/pages.hpp"

namespace belay::migrate {
namespace {

// With this many in a row, the server or its webhook is down, and every further object would only wait out its tries.
constexpr int most_breakdowns = 20;

struct Visit {
  Visit(Object visited, kube::Connection& connection, kube::Request request)
      : object(std::move(visited)), call(connection, std::move(request)) {}

  Object object;
  kube::Call call;
};

std::size_t width_for(const MigratedCrd& migrated, const Options& options) {
  if (options.concurrency > 0) {
    return options.concurrency;
  }
  return migrated.crd.converts_as_is() ? 32 : 8;
}

}  // namespace

std::size_t run_scan(const ObjectScan& scan, kube::Client& client, const MigratedCrd& migrated,
                     const Options& options) {
  kube::Pages pages(client, scan.resource, "", {.metadata_only = scan.metadata_only}, scan.metadata_only ? 500 : 100,
                    webhook_tries);
  std::deque<Visit> visits;
  std::size_t listed = 0;
  std::size_t taken = 0;
  int breakdowns = 0;
  const auto finish_down_to = [&](std::size_t in_flight) {
    for (; visits.size() > in_flight; visits.pop_front()) {
      auto& [object, call] = visits.front();
      const kube::Response& response = call.wait();
      breakdowns = response.status == 0 || response.status >= 500 ? breakdowns + 1 : 0;
      if (breakdowns == most_breakdowns || response.status == 401) {
        throw kube::ApiError(call.request(), response);
      }
      scan.answer(object, call.request(), response);
    }
    options.on_progress({migrated.name(), scan.stage, taken - visits.size(), listed + pages.remaining()});
  };
  while (const auto page = pages.next()) {
    scan.before_page();
    listed += page->size();
    for (const Object& object : *page) {
      ++taken;
      if (auto request = scan.request(object)) {
        visits.emplace_back(object, client.connection(), std::move(*request));
      }
      finish_down_to(width_for(migrated, options) - 1);
    }
  }
  finish_down_to(0);
  return listed;
}

kube::Request touch(const kube::Resource& resource, const Object& object, const Node& metadata, bool via_status,
                    bool dry_run) {
  // Never an apply patch, which would bring a deleted object back.
  auto request =
      kube::request_for("patch", resource, kube::ApiPath{object.ns(), object.name(), via_status ? "status" : ""},
                        Node::map({{"metadata", metadata}}));
  request.add_query("dryRun", dry_run ? "All" : "");
  request.tries = webhook_tries;
  return request;
}

bool was_deleted(const Object& object, const kube::Response& response) {
  return kube::is_gone(response, object.name()) && response.json()["details"]["group"].text() == object.group();
}

bool writes_status(const MigratedCrd& migrated, std::string_view version, const Options& options) {
  return options.via_status && migrated.crd.find(version)->has_status;
}

}  // namespace belay::migrate
