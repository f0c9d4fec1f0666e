#pragma once

#include <string>
#include <utility>
#include <vector>

#include "document/edit.hpp"
#include "planfile/plan_inputs.hpp"
#include "system/files.hpp"

namespace belay::planfile {

// The values file or manifest file that `plan --next --write` moves along, one rung at a time. It may say what is
// deployed, and is then simply edited; or it may be a part of TO, and then gets pins, which TO is read without.
class WorkingFile {
public:
  // It need not exist.
  explicit WorkingFile(std::string path);

  // As open_sources does, with TO as it is without the file's pins.
  std::pair<source::Source, source::Source> open(std::string_view from, const source::SourceOptions& from_options,
                                                 std::string_view to, source::SourceOptions to_options);

  // Finds out what the file is to sources that are open already, and were read without pins.
  void find_role(const source::Source& from, source::Source& to, bool is_only_froms = false);

  // The charts that the rungs may use. A values file cannot switch from one chart to another.
  std::vector<ChartPair> charts() const { return charts_; }

  // Writes the ladder's first rung or, if it has none, takes the pins out. Whether that changed the file.
  bool advance(const plan::Ladder& ladder) const;

  // The other files whose HelmRelease or Application the first rung needs pins in.
  std::vector<std::string> other_files_for(const plan::Ladder& ladder) const;

private:
  enum class Role { wanted_values, deployed_values, wanted_manifests, deployed_manifests };

  bool is_same_file(const std::string& other) const;
  Role role_among_manifests(const source::Source& from, source::Source& to);
  void require_goal_without_pins(const helm::Chart& chart) const;
  std::vector<Edit> pins_in_definitions(const plan::Rung& rung) const;
  std::string at(const plan::Rung& rung) const;

  std::string path_;
  std::string bytes_;
  std::string unpinned_;
  Role role_ = Role::wanted_values;
  bool is_all_of_from_ = false;
  std::vector<ChartPair> charts_;
  system::TemporaryFolder folder_;
};

}  // namespace belay::planfile
