#pragma once

#include <map>
#include <string>
#include <vector>

#include "release/project.hpp"
#include "rules/options.hpp"
#include "source/subcharts.hpp"

namespace belay::release {

// What two renders of a chart show, whatever the commits between them say.
struct RenderVerdict {
  std::vector<std::string> breaks;
  std::vector<std::string> unknowns;  // what could not be rendered or judged
};

// Renders charts at commits with the real helm, each content once.
class BreakingChangeFinder {
public:
  BreakingChangeFinder(profile::Profiles profiles, source::SourceOptions source_options, Options options);

  // What breaks for the chart's users: what the judge blocks, a CRD field that turns immutable, a CRD version that
  // goes, an image that moves to another repository. The chart is judged as it comes, and with its subcharts switched
  // on.
  RenderVerdict compare(const Project& project, const Component& component, const Commit& from, const Commit& to);

private:
  const source::RenderedSide& render(const std::filesystem::path& chart, const Commit& commit,
                                     const source::Switches& switches);

  profile::Profiles profiles_;
  source::SourceOptions source_options_;
  Options options_;
  std::map<std::string, source::RenderedSide> renderings_;
};

// Whether a rule of a CRD's schema has `self == oldSelf` or, given a field, `self.FIELD == oldSelf.FIELD`.
bool forbids_change(const Node& schema, std::string_view field = {});

}  // namespace belay::release
