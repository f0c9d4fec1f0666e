#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/settings.hpp"
#include "profile/registry.hpp"
#include "state/state.hpp"

// From the names that the user typed to states, for every verb that takes a source.
namespace belay::cli {

struct Input {
  const State& state;  // lasts until the program ends
  Source source;       // without its objects, unless it has a chart
};

// The YAML files of a folder of profiles, or of one profile's own folder.
std::vector<ProfileFile> read_profile_folder(const std::string& folder);
// The built-in profiles, with those of --profiles on top.
Profiles load_profiles(const Settings& settings);

SourceOptions knowing(const Profiles& profiles, SourceOptions options);
Input recognise(Source source, const Profiles& profiles);

// `moves_operators` is for a change that reaches every datastore of an operator, in whichever namespace.
Input open_input(std::string_view source, const Settings& settings, bool moves_operators = false);
// FROM and TO, read at the same time, with one set of profiles and one default namespace.
std::pair<Input, Input> open_change(std::string_view from, std::string_view to, const Settings& settings,
                                    const std::function<decltype(open_sources)>& open = open_sources);

}  // namespace belay::cli
