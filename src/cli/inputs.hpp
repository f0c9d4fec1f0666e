#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/settings.hpp"
#include "profile/registry.hpp"
#include "source/subcharts.hpp"
#include "state/state.hpp"

// From the names that the user typed to states, for every verb that takes a source.
namespace belay::cli {

struct Input {
  const state::State& state;  // lasts until the program ends
  source::Source source;      // without its objects, unless it has a chart
};

// The YAML files of a folder of profiles, of one profile's own folder, or of a .tar.gz of profiles.
std::vector<profile::ProfileFile> read_profile_folder(const std::string& folder);
// The built-in profiles, with those of --profiles on top.
profile::Profiles load_profiles(const Settings& settings);

source::SourceOptions with_profiles(const profile::Profiles& profiles, source::SourceOptions options);
Input recognise(source::Source source, const profile::Profiles& profiles);

// What a verb needs of a `cluster:`, beyond its datastores and what they use.
struct ClusterNeeds {
  bool fleets = false;      // for a change that reaches every datastore of an operator, in whichever namespace
  bool all_config = false;  // the Secrets and ConfigMaps that nothing uses too
};

Input open_input(std::string_view source, const Settings& settings, ClusterNeeds needs = {});
// FROM and TO, read at the same time, with one set of profiles and one default namespace.
std::pair<Input, Input> open_change(std::string_view from, std::string_view to, const Settings& settings,
                                    const std::function<decltype(source::open_sources)>& open = source::open_sources);

// A change or, with an empty `from`, one state; and the same again with each optional datastore of its charts on.
struct InputWithStores {
  Input from;
  Input to;
  source::OptionalStores optional;
};

// Values usually describe one site, which has chosen its datastores. Notes and guards are for every site.
enum class SwitchOn { without_values, always };

InputWithStores open_with_stores(const std::optional<std::string>& from, const std::string& to,
                                 const Settings& settings, SwitchOn when);

}  // namespace belay::cli
