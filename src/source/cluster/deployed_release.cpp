#include "source/cluster/deployed_release.hpp"

#include <re2/re2.h>

#include "base/lists.hpp"
#include "system/files.hpp"

namespace belay::source {
namespace {

bool may_hold_pins(const Node& record) {
  static const RE2 description(R"(belay: rung (\d+) of (\d+))");
  int rung = 0;
  int rungs = 0;
  return RE2::FullMatch(record["info"]["description"].text(), description, &rung, &rungs) && rung < rungs;
}

}  // namespace

std::string rung_description(std::size_t rung, std::size_t rungs) {
  return fmt::format("belay: rung {} of {}", rung, rungs);
}

DeployedRelease::DeployedRelease(std::string name, std::string ns, helm::ClusterAccess cluster)
    : name_(std::move(name)),
      ns_(std::move(ns)),
      cluster_(std::move(cluster)),
      latest_(run_helm({"status"})),
      record_(latest_) {
  const auto status = latest_["info"]["status"].text();
  if (status == "deployed") {
    return;
  }
  if (status == "uninstalled") {
    throw Error("the release {} in namespace {} is uninstalled", name_, ns_);
  }
  auto revision = latest_revision();
  const Node history = run_helm({"history"});
  for (const Node& entry : history.items()) {
    if (entry["status"].text() == "deployed") {
      revision = entry["revision"].integer().value_or(revision);
    }
  }
  record_ = read_revision(revision);
}

void DeployedRelease::warn_if_unsettled() const {
  if (const auto status = latest_["info"]["status"].text(); status != "deployed") {
    system::write_warning(
        fmt::format("revision {} of {} is {}, so the cluster may differ from revision {}, which is read; cluster:{} "
                    "shows what runs",
                    latest_revision(), name_, status, record_["version"].spelling(), ns_));
  }
}

Node DeployedRelease::read_values() const {
  auto record = record_;
  while (may_hold_pins(record) || (record != record_ && record["info"]["status"].text() == "failed")) {
    record = read_revision(record["version"].integer().value_or(0) - 1);
  }
  return record["config"].is_map() ? record["config"] : Node::map();
}

Node DeployedRelease::read_revision(std::int64_t number) const {
  if (number < 1) {
    throw Error("the release {} in namespace {} has no revision from before its ladder", name_, ns_);
  }
  return run_helm({"status", fmt::format("--revision={}", number)});
}

Node DeployedRelease::run_helm(std::vector<std::string> arguments) const {
  append(arguments, {"--output=json", "--namespace=" + ns_, "--", name_});
  try {
    return read_document(system::output_of(cluster_.command(std::move(arguments))), "helm's output");
  } catch (const Error& error) {
    throw Error("cannot read the release {} in namespace {}: {}", name_, ns_, error.what());
  }
}

}  // namespace belay::source
