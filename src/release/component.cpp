#include "release/component.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace belay::release {

std::string Component::tag_for(const SemVer& number) const { return tag_prefix + number.text(); }

std::string Component::branch_for(const SemVer& number) const {
  return replace_all(branch_pattern, "X.Y", number.series());
}

std::optional<SemVer> Component::series_of(std::string_view branch) const {
  const auto at = branch_pattern.find("X.Y");
  if (at == std::string::npos || branch.size() < branch_pattern.size()) {
    return std::nullopt;
  }
  const auto series = SemVer::parse(fmt::format("{}.0", branch.substr(at, branch.size() - branch_pattern.size() + 3)));
  return series && branch_for(*series) == branch ? series : std::nullopt;
}

const TaggedRelease* Component::last(const std::function<bool(const SemVer&)>& is_wanted) const {
  const auto found = std::ranges::find_if(releases.rbegin(), releases.rend(), is_wanted, &TaggedRelease::number);
  return found == releases.rend() ? nullptr : &*found;
}

const TaggedRelease* Component::final_before(const SemVer& number) const {
  return last([&](const SemVer& each) { return each < number && each.is_final(); });
}

const TaggedRelease* Component::before(const SemVer& number) const {
  return number.is_final() ? final_before(number) : last([&](const SemVer& each) { return each < number; });
}

std::vector<const Commit*> Component::own(std::vector<const Commit*> commits) const {
  std::erase_if(commits, [&](const Commit* commit) { return !touched[commit->index]; });
  return commits;
}

std::string in_folder(std::string_view folder, std::string_view name) {
  return folder == "." ? std::string(name) : fmt::format("{}/{}", folder, name);
}

}  // namespace belay::release
