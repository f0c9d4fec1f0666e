#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "source/source.hpp"

namespace belay::source {
namespace {

std::string trace_values_keys(const Source& source, const Object& object, const std::string& field) {
  for (const auto& chart : source.charts) {
    if (chart->release() != object.origin().release) {
      continue;
    }
    if (const auto keys = chart->trace(object.id(), Path::parse(field)); !keys.empty()) {
      return join(mapped(keys, &Path::text), ", ");
    }
  }
  return "";
}

}  // namespace

const Object* find_object_of(const Finding& finding, const Manifests& manifests) {
  const auto found = std::ranges::find_if(manifests.objects, [&](const Object& object) {
    return object.kind() == finding.kind &&
           (object.display_name() == finding.object ||
            (object.ns().empty() && finding.object.ends_with(fmt::format("/{}", object.name()))));
  });
  return found == manifests.objects.end() ? nullptr : &*found;
}

void name_values_keys(const Source& source, std::vector<Finding>& findings) {
  // Each trace costs a few renders, so the findings that count go first and the rest may go without.
  constexpr std::size_t most_traces = 12;
  std::map<std::pair<const Object*, std::string>, std::string> traced;
  for (const bool counting : {true, false}) {
    for (auto& finding : findings) {
      const bool is_due = !source.charts.empty() && !finding.path.empty() && finding.counts() == counting;
      const auto* object = is_due ? find_object_of(finding, source.manifests) : nullptr;
      if (!object || !object->origin().rendered) {
        continue;
      }
      const auto [slot, is_new] = traced.try_emplace({object, finding.path});
      if (is_new && traced.size() <= most_traces) {
        slot->second = trace_values_keys(source, *object, finding.path);
      }
      finding.values_key = slot->second;
    }
  }
}

}  // namespace belay::source
