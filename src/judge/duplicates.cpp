#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "judge/families.hpp"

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
std::vector<std::pair<std::string_view, const state::Operator*>> watchers_after(const Pairing& pairing) {
  std::vector<std::pair<std::string_view, const state::Operator*>> watchers;
  const auto add = [&](const state::Operator& each) {
    for (const auto& ns : each.watched) {
      watchers.emplace_back(ns, &each);
    }
    if (each.watched.empty()) {
      watchers.emplace_back("", &each);
    }
  };
  std::ranges::for_each(pairing.to().operators(), add);
  for (const auto& removed : pairing.change().removed_objects()) {
    if (const auto* kept = removed.is_kept() ? pairing.from()->as_operator(removed.object) : nullptr) {
      add(*kept);
    }
  }
  std::ranges::stable_sort(watchers, {}, &std::pair<std::string_view, const state::Operator*>::first);
  return watchers;
}

Finding duplicate_operator(const state::Operator& own, const state::Operator& duplicate, const Object& datastore) {
  return Finding{
      .rule = "operator-duplicated",
      .message = fmt::format("This operator and {} both watch {}, so they may undo each other's work; it was judged "
                             "under that one alone",
                             own.object->display_name(), datastore.display_name()),
      .fix = "Give each its own namespaces, or stop one; accept this if each selects other resources",
      .values = Node::list({own.object->display_name(), own.image.text(), duplicate.image.text()})}
      .at(*duplicate.object);
}

}  // namespace

// Which copy of a datastore or an operator is applied last depends on the order of files and on the deployer.
void judge_duplicate_objects(const Pairing& pairing, Report& report) {
  const auto* from = pairing.from();
  const auto& to = pairing.to();
  std::unordered_map<ObjectId, Node> earlier;
  if (from) {
    for (const auto& copy : from->inventory().replaced()) {
      earlier.emplace(copy.id(), copy.root());
    }
  }
  std::unordered_set<const Object*> reported;
  for (const auto& copy : to.inventory().replaced()) {
    const auto* last = to.inventory().find(copy.id());
    const bool matters = to.as_datastore(last) != nullptr || to.as_operator(last) != nullptr;
    if (matters && !copy.is_live() && !last->is_live() && copy["spec"] != (*last)["spec"] &&
        reported.insert(last).second) {
      const bool was_there = earlier.contains(copy.id()) && earlier.at(copy.id()) == copy.root();
      const auto* deployed = was_there ? from->inventory().find(copy.id()) : nullptr;
      report.findings.push_back(Finding{
          .rule = "object-duplicated",
          .message =
              fmt::format("It is written again, differently, in {}; only that copy was judged", last->origin().file),
          .fix = "Keep one copy",
          .status = deployed != nullptr && deployed->root() == last->root() ? FindingStatus::preexisting
                                                                            : FindingStatus::counts,
          .values = copy["spec"]}
                                    .at(copy));
    }
  }
}

void judge_duplicate_operators(const Pairing& pairing, Report& report) {
  const auto* from = pairing.from();
  const auto watchers = watchers_after(pairing);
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
          report.findings.emplace_back(duplicate_operator(*own, *duplicate, *after->object)).status =
              is_old ? FindingStatus::preexisting : FindingStatus::counts;
        }
      }
    }
  }
}

}  // namespace belay::judge
