#pragma once

#include <string>
#include <string_view>

#include "guard/guard.hpp"
#include "kube/client.hpp"

// What the hook of `guard job` does in the cluster.
namespace belay::guard {

// Reads the versions that a hook carries. Throws an Error if they are not in a form that this belay knows.
Node read_incoming(std::string_view json);

// Judges the change from the live objects to the same with the incoming versions. What is not there yet passes.
Report judge_incoming(kube::Client& client, const Node& incoming, const Judging& judging);

// A Warning for each finding that counts, on its object.
void record_events(kube::Client& client, const Report& report);

// In Prometheus' text format.
std::string metrics_of(const Report& report);
// Replaces those that the Pushgateway at `url` has for this namespace.
void push_metrics(std::string_view url, std::string_view ns, std::string metrics);

}  // namespace belay::guard
