#include "notes/subcharts.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "plan/objects.hpp"

namespace belay::notes {
namespace {

// Gathers the callouts of several renders of one release, without saying anything twice.
class CalloutGatherer {
public:
  explicit CalloutGatherer(const Options& options) : options_(&options) {}

  void add(const ReleasePair& releases, source::Switches switches) {
    auto callout =
        callout_for(*without_reported(releases.from), *without_reported(releases.to), releases.to_source, *options_);
    callout.switches = std::move(switches);
    bool is_news = !callout.effects.empty();
    for (const auto& move : callout.moves) {
      is_news |= reported_moves_.insert(move.owner + move.knob + move.to).second;
    }
    for (const auto& datastore : releases.to.datastores()) {
      if (releases.from.inventory().find(datastore.object->id())) {
        reported_.insert(datastore.object->id());
      }
    }
    if (is_news) {
      callouts_.push_back(std::move(callout));
    }
  }

  std::vector<Callout> take() { return std::move(callouts_); }

private:
  // Without the datastores that an earlier render has covered.
  plan::SharedState without_reported(const state::State& state) const {
    return plan::without_objects(state, [&](const Object& object) { return reported_.contains(object.id()); });
  }

  const Options* options_;
  std::vector<Callout> callouts_;
  std::set<ObjectId> reported_;
  std::set<std::string> reported_moves_;
};

bool has_moved(const helm::Subchart& subchart, std::span<const source::DisabledSubchart> earlier) {
  return std::ranges::any_of(earlier, [&](const source::DisabledSubchart& same) {
    return same.subchart.path == subchart.path && same.subchart.version != subchart.version;
  });
}

}  // namespace

Notice notice_for(const OpenReleasePair& open, const Options& options) {
  CalloutGatherer gatherer(options);
  const auto plain = open({}, {});
  gatherer.add(plain, {});
  const auto earlier = source::disabled_subcharts(plain.from_source);
  const auto add = [&](const source::Switches& from, const source::Switches& to) {
    gatherer.add(open(from, to), to.empty() ? from : to);
  };
  std::vector<std::string> uncovered;
  for (auto& [subchart, reason] : source::enable_subcharts(earlier, source::disabled_subcharts(plain.to_source), add)) {
    if (has_moved(subchart, earlier)) {
      throw Error("{}", reason);
    }
    uncovered.push_back(std::move(reason));
  }
  return {gatherer.take(), std::move(uncovered)};
}

}  // namespace belay::notes
