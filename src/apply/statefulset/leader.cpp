#include "apply/statefulset/leader.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "state/evaluator.hpp"
#include "system/process.hpp"

namespace belay::apply {
namespace {

// A member's address is its pod's name, with or without a domain, or its IP.
bool has_address(const Object& pod, std::string_view address) {
  const auto host = address.substr(0, address.rfind(':'));
  return host.substr(0, host.find('.')) == pod.name() || host == pod["status"]["podIP"].text();
}

Leaders query_database(const state::Datastore& datastore, std::span<const Object> pods, const ApplyOptions& options) {
  const auto& probed_name = datastore.model->leader.probe_read;
  const auto* database = options.database_of(*datastore.object);
  if (!database || probed_name.empty()) {
    return {};
  }
  const auto address =
      dbclient::query(*database, Node::map({{"no-change-streams", true}})).facts[probed_name].spelling();
  const auto leader = std::ranges::find_if(pods, [&](const Object& pod) { return has_address(pod, address); });
  if (address.empty() || leader == pods.end()) {
    return {.basis = address.empty()
                         ? "--probe finds no " + probed_name
                         : fmt::format("--probe finds the {} at {}, which is none of its pods", probed_name, address)};
  }
  return {{std::string(leader->name())}, "as --probe finds"};
}

// Whether the member says that it leads. Its answer is never shown, since a client may print what it logs in with.
std::optional<bool> query_member(const Object& pod, const Node& asks, const source::SourceOptions& options) {
  for (const auto& ask : asks.items()) {
    std::vector<std::string> arguments{"kubectl", "exec", fmt::format("--namespace={}", pod.ns()),
                                       "--container=" + ask["container"].spelling()};
    append(arguments, source::kubectl_flags(options));
    append(arguments, {std::string(pod.name()), "--"});
    append(arguments, mapped(ask["run"].items(), &Node::spelling));
    const auto ran = system::run({.arguments = std::move(arguments), .timeout = std::chrono::seconds(30)});
    for (const bool leads : {false, true}) {
      if (ran.status == 0 && matches_glob(trim(ran.output), ask[leads ? "leads" : "follows"].text())) {
        return leads;
      }
    }
  }
  return std::nullopt;
}

// A member that does not answer may be the leader, so all have to.
Leaders query_members(std::span<const Object> pods, const std::function<Node(const Object&)>& asks_of,
                      const source::SourceOptions& options) {
  Leaders found;
  for (const auto& pod : pods) {
    const auto asks = asks_of(pod);
    const auto leads = query_member(pod, asks, options);
    if (!leads) {
      if (asks.is_empty()) {
        return {.is_hidden = true};
      }
      return {.basis = fmt::format("kubectl exec of {} in {} gives no answer", asks.item(0)["run"].item(0).text(),
                                   pod.name()),
              .is_hidden = true};
    }
    if (*leads) {
      found.leaders.emplace(pod.name());
    }
  }
  found.basis = found.leaders.empty() ? "no member says that it leads" : "as the members say";
  return found;
}

}  // namespace

Leaders query_leader(const state::Datastore& datastore, const state::State& live, std::span<const Object> pods,
                     const ApplyOptions& options) {
  const auto& leader = datastore.model->leader;
  state::Evaluator evaluator(datastore, {&live.inventory()});
  const auto of_pod = [&](const profile::OptionalExpression& expression, const Object& pod) {
    return state::EvaluationScope(evaluator, leader.block, &evaluator.scope(), {pod.root()}).known(expression);
  };
  const std::array<std::function<Leaders()>, 3> ways{
      [&] {
        Leaders found;
        for (const auto& pod : pods) {
          if (of_pod(leader.marked, pod).is_true()) {
            found.leaders.emplace(pod.name());
          }
        }
        found.basis = found.leaders.empty() ? "no pod is marked as the leader" : "as the pods are marked";
        return found;
      },
      [&] { return query_database(datastore, pods, options); },
      [&] { return query_members(pods, std::bind_front(of_pod, std::cref(leader.asks)), options.source); }};
  std::vector<std::string> reasons;
  bool is_hidden = false;  // as the last way leaves it
  for (const auto& way : ways) {
    try {
      auto found = way();
      if (!found.leaders.empty() && (found.leaders.size() < pods.size() || pods.size() == 1)) {
        return found;
      }
      reasons.push_back(found.leaders.empty() ? found.basis : "all of them lead, " + found.basis);
      is_hidden = found.is_hidden;
    } catch (const Error& error) {
      reasons.emplace_back(error.what());
      is_hidden = true;
    }
  }
  std::erase(reasons, "");
  const auto engine = evaluator.engine_file();
  const bool has_leader = !engine["leader"].is_null() || !engine["failover"].is_null();
  return {.basis = join(reasons, "; "), .is_hidden = is_hidden && has_leader};
}

std::string handover_of(const state::Datastore& datastore, const state::State& live, const Object& pod) {
  const auto& leader = datastore.model->leader;
  state::Evaluator evaluator(datastore, {&live.inventory()});
  state::EvaluationScope scope(evaluator, leader.block, &evaluator.scope(), {pod.root()});
  return leader.handover.render(scope);
}

}  // namespace belay::apply
