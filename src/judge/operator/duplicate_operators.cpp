#include "judge/operator/duplicate_operators.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"

namespace belay::judge {
namespace {

bool is_running(const state::Operator& candidate) { return candidate.variable["running"].is_true(); }

bool is_watching(const state::Operator* candidate, std::string_view ns) {
  return candidate != nullptr && is_running(*candidate) &&
         (candidate->watched.empty() || contains(candidate->watched, ns));
}

// Whether the same version of it watched the namespace in FROM.
bool was_watching(const state::State* from, const state::Operator& running, std::string_view ns) {
  const auto* earlier = from ? from->as_operator(from->inventory().find(running.object->id())) : nullptr;
  return is_watching(earlier, ns) && earlier->version == running.version;
}

// The operators that are there once the change is applied, sorted by the namespace that they watch; "" is every one.
std::vector<std::pair<std::string_view, const state::Operator*>> watchers_after(const state::State* from,
                                                                                const state::State& to,
                                                                                const Change& change) {
  std::vector<std::pair<std::string_view, const state::Operator*>> watchers;
  const auto add = [&](const state::Operator& each) {
    for (const auto& ns : each.watched) {
      watchers.emplace_back(ns, &each);
    }
    if (each.watched.empty()) {
      watchers.emplace_back("", &each);
    }
  };
  std::ranges::for_each(to.operators(), add);
  for (const auto& removed : change.removed_objects()) {
    if (const auto* kept = removed.is_kept() ? from->as_operator(removed.object) : nullptr) {
      add(*kept);
    }
  }
  std::ranges::stable_sort(watchers, {}, &std::pair<std::string_view, const state::Operator*>::first);
  return watchers;
}

Finding duplicate_operator(const state::Operator& own, const state::Operator& duplicate, const Object& datastore) {
  return Finding{
      .rule = "operator-duplicated",
      .severity = Severity::unknown,
      .message = fmt::format("This operator and {} both watch {}, so they may undo each other's work; it was judged "
                             "under that one alone",
                             own.object->display_name(), datastore.display_name()),
      .fix = "Give each its own namespaces, or stop one; accept this if each selects other resources",
      .values = Node::list({own.object->display_name(), own.image.text(), duplicate.image.text()})}
      .at(*duplicate.object);
}

}  // namespace

void judge_duplicate_operators(const state::State* from, const state::State& to, const Pairing& pairing,
                               const Change& change, std::vector<Finding>& findings) {
  const auto watchers = watchers_after(from, to, change);
  const auto ns_of = &std::pair<std::string_view, const state::Operator*>::first;
  const bool may_overlap = watchers.size() > 1 && (watchers.front().first.empty() ||
                                                   std::ranges::adjacent_find(watchers, {}, ns_of) != watchers.end());
  if (!may_overlap) {
    return;
  }
  std::set<std::tuple<const state::Operator*, const state::Operator*, bool>> reported;
  for (const auto& [before, after, assumed] : pairing.datastores()) {
    const auto* own = after ? after->run_by : nullptr;
    if (own == nullptr || assumed || !is_running(*own)) {
      continue;
    }
    const auto ns = after->object->ns();
    for (const auto key : {ns, std::string_view{}}) {
      for (const auto& [watched, duplicate] : std::ranges::equal_range(watchers, key, {}, ns_of)) {
        if (duplicate == own || duplicate->profile != own->profile || !is_running(*duplicate)) {
          continue;
        }
        const bool is_old = before && was_watching(from, *own, ns) && was_watching(from, *duplicate, ns);
        if (reported.emplace(own, duplicate, is_old).second) {
          findings.emplace_back(duplicate_operator(*own, *duplicate, *after->object)).status =
              is_old ? FindingStatus::preexisting : FindingStatus::counts;
        }
      }
    }
  }
}

}  // namespace belay::judge
