#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "judge/options.hpp"
#include "release/project.hpp"
#include "source/source.hpp"
#include "state/state.hpp"

namespace belay::release {

// What two renders of a chart show, whatever the commits between them say.
struct RenderVerdict {
  std::vector<std::string> breaks;
  std::vector<std::string> doubts;  // what could not be rendered or judged
};

// What breaks for a chart's users between two renders: what the judge blocks, a CRD field that turns immutable, a CRD
// version that goes, an image that moves to another repository.
RenderVerdict compare_renders(const State& from, const State& to, const Options& options);

// Renders charts at commits with the real helm, each content once.
class Renderer {
public:
  Renderer(Profiles profiles, SourceOptions source_options, Options options);

  // Judges the chart as it comes, and again with every subchart switched on.
  RenderVerdict compare(const Project& project, const Component& chart, const Commit& from, const Commit& to);

private:
  struct Rendering {
    State state;
    std::vector<std::string> dormant;  // for --set: what brings in the subcharts that it leaves out, at any depth
  };

  const Rendering& render(const std::filesystem::path& chart, const Commit& commit,
                          const std::vector<std::string>& switches);

  Profiles profiles_;
  SourceOptions source_options_;
  Options options_;
  std::map<std::string, Rendering> renderings_;
};

}  // namespace belay::release
