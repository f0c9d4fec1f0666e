#include "profile/profile.hpp"

#include <algorithm>

namespace belay::profile {

bool DatastoreProfile::may_be_volume_size(const Path& field) const {
  // A size is often given relative to an item that only evaluation finds, so the ends of the paths are compared.
  const auto ends_with = [&](const FieldPath& size) {
    return size.path.size() <= field.size() && size.path.covers(field.after(field.size() - size.path.size()));
  };
  return std::ranges::any_of(workloads, [&](const Workload& workload) {
    return std::ranges::any_of(workload.volumes, [&](const Volume& volume) {
      return volume.size.paths.empty() || std::ranges::any_of(volume.size.paths, ends_with);
    });
  });
}

}  // namespace belay::profile
