#include "guard/live.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "guard/synthetic_states.hpp"
#include "judge/judge.hpp"
#include "kube/time.hpp"
#include "rules/rule_table.hpp"

namespace belay::guard {
namespace {

const profile::Profile& profile_of(const Node& item, const profile::Profiles& profiles) {
  const auto* profile = profiles.find(item["profile"].text());
  if (!profile) {
    throw Error("this belay has no profile \"{}\": run the hook from an image that has it",
                printable(item["profile"].text()));
  }
  return *profile;
}

Manifests read_live(kube::Client& client, const Node& incoming, const profile::Profiles& profiles) {
  std::set<std::array<std::string_view, 3>> lists;
  for (const auto& item : incoming["objects"].items()) {
    const auto ns = item["namespace"].text();
    lists.insert({{"apps", "Deployment", ns}, {"apps", "StatefulSet", ns}});
    for (const auto& model : profile_of(item, profiles).models) {
      lists.insert({model.group, model.kind, ns});
    }
  }
  Manifests live{.name = "cluster:"};
  for (const auto& [group, kind, ns] : lists) {
    if (const auto resource = client.find(group, kind)) {
      append(live.objects, client.list(*resource, ns));
    }
  }
  return live;
}

// By its name or, since a release may rename it, as the one of its profile in that namespace.
const state::Operator* live_operator(const state::State& live, const Node& item) {
  const state::Operator* found = nullptr;
  for (const auto& running : live.operators()) {
    if (running.profile->name == item["profile"].text() && running.object->ns() == item["namespace"].text() &&
        (!found || running.object->name() == item["name"].text())) {
      found = &running;
    }
  }
  return found;
}

// A default that the operator wrote once stays when the release leaves the field out.
Node with_fields(const state::Datastore& datastore, const Node& fields) {
  auto root = datastore.object->root();
  for (const auto& knob : datastore.model->knobs) {
    for (const auto& path : plain_paths(knob)) {
      if (const auto& value = fields[path.text()]; !value.is_empty()) {
        root = with_value(root, path, value);
      } else if (!knob.written_once) {
        root = erase(root, path);
      }
    }
  }
  return root;
}

// A container that the release adds comes with only its image.
Node with_images(const Object& workload, const Node& images) {
  auto root = workload.root();
  for (const auto& [list, by_name] : images.entries()) {
    const auto path = Path::parse("spec.template.spec").key(list.view());
    const auto deployed = get(workload.root(), path).items();
    std::vector<Node> containers;
    for (const auto& container : deployed) {
      if (const auto& image = by_name[container["name"].text()]; !image.is_null()) {
        containers.push_back(container.with("image", image));
      }
    }
    for (const auto& [name, image] : by_name.entries()) {
      if (!contains(deployed, name.view(), [](const Node& container) { return container["name"].text(); })) {
        containers.push_back(Node::map({{"name", name.view()}, {"image", image}}));
      }
    }
    root = with_value(root, path, Node::list(std::move(containers)));
  }
  return root;
}

Manifests with_incoming(const state::State& live, const Node& incoming) {
  auto manifests = live.inventory().manifests();
  const auto replace = [&](const Object* object, Node root) {
    manifests.objects.at(static_cast<std::size_t>(object - live.inventory().objects().data())) =
        object->with_root(std::move(root));
  };
  for (const auto& item : incoming["objects"].items()) {
    if (const auto* running = item.find("image") ? live_operator(live, item) : nullptr) {
      replace(running->object, with_value(running->object->root(), running->image_path(), item["image"]));
    }
    for (const auto& datastore : live.datastores()) {
      const auto& object = *datastore.object;
      const bool is_named = object.kind() == item["kind"].text() && object.ns() == item["namespace"].text() &&
                            object.name() == item["name"].text();
      if (is_named && item.find("fields")) {
        replace(&object, with_fields(datastore, item["fields"]));
      } else if (is_named && item.find("images")) {
        replace(&object, with_images(object, item["images"]));
      }
    }
  }
  return manifests;
}

}  // namespace

Node read_incoming(std::string_view json) {
  auto incoming = read_document(json, "--incoming");
  const auto is_placed = [](const Node& item) { return !item["namespace"].text().empty(); };
  if (incoming["schema"].integer() != 1 || !incoming["objects"].is_list() ||
      !std::ranges::all_of(incoming["objects"].items(), is_placed)) {
    throw Error("--incoming is not in the form that this belay writes: write the hook again with belay guard job");
  }
  return incoming;
}

Report judge_incoming(kube::Client& client, const Node& incoming, const Judging& judging) {
  const state::State live(read_live(client, incoming, judging.profiles), judging.profiles);
  auto report = judge::diff(live, state::State(with_incoming(live, incoming), judging.profiles), judging.options);
  std::erase_if(report.findings, [](const Finding& finding) {
    // Of a pod template, the hook knows only the images that the release brings.
    const bool is_about_unseen_field = finding.path.starts_with("spec.template.") && !finding.path.ends_with("image");
    return is_about_unseen_field || !has_trait(finding.rule, RuleTrait::about_versions);
  });
  return {.findings = std::move(report.findings), .moves = std::move(report.moves)};
}

void record_events(kube::Client& client, const Report& report) {
  const auto now = kube::format_time(std::chrono::system_clock::now());
  const kube::Resource events{"", "v1", "Event", "events"};
  for (const auto& finding : report.findings) {
    const auto place = split(finding.object, '/');
    if (!finding.counts() || place.size() != 2) {
      continue;
    }
    const auto event = Node::map({
        {"metadata", Node::map({{"generateName", "belay-guard-"}})},
        {"involvedObject", Node::map({{"kind", finding.kind}, {"namespace", place[0]}, {"name", place[1]}})},
        {"type", "Warning"},
        {"reason", "UnsafeUpgrade"},
        {"message", fmt::format("{}: {}. {}", finding.rule, finding.message, finding.fix)},
        {"source", Node::map({{"component", "belay-guard"}})},
        {"firstTimestamp", now},
        {"lastTimestamp", now},
        {"count", 1},
    });
    const auto request = kube::request_for("create", events, kube::ApiPath{.ns = place[0]}, event);
    kube::body_of(request, client.send(request));
  }
}

std::string metrics_of(const Report& report) {
  return fmt::format(
      "# HELP belay_guard_findings Findings against the last upgrade that the hook saw.\n"
      "# TYPE belay_guard_findings gauge\n"
      "belay_guard_findings {}\n",
      std::ranges::count_if(report.findings, &Finding::counts));
}

void push_metrics(std::string_view url, std::string_view ns, std::string metrics) {
  url.remove_suffix(url.ends_with('/') ? 1 : 0);
  kube::Connection connection(kube::Config{.server = std::string(url), .timeout = std::chrono::seconds(10)});
  const kube::Request request{.method = "PUT",
                              .path = "/metrics/job/belay-guard/namespace/" + kube::percent_encoded(ns),
                              .action = "push the metrics",
                              .body = std::move(metrics),
                              .content_type = "text/plain; version=0.0.4",
                              .tries = 2};
  if (const auto response = kube::Call(connection, request).wait(); !response.ok()) {
    throw Error("cannot push the metrics: {}",
                response.status == 0 ? response.body : fmt::format("HTTP status {}", response.status));
  }
}

}  // namespace belay::guard
