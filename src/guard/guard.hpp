#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/options.hpp"
#include "source/source.hpp"
#include "state/state.hpp"

// Guards work where nobody runs belay. Each is a fixed text from templates/, filled with what the judge answers about
// synthetic states.
namespace belay::guard {

struct Guard {
  std::string text;
  std::vector<std::string> covered;
  std::vector<std::string> unchecked;
  std::vector<std::string> notes;  // what its author should know before shipping it
};

struct Judging {
  profile::Profiles profiles;
  Options options;
  bool refuses_unknown = true;
};

// Where the guards stand in a chart.
inline constexpr std::string_view render_guard_file = "templates/belay-guard.yaml";
inline constexpr std::string_view hook_guard_file = "templates/belay-guard-job.yaml";

// A template that fails the render of the chart in this folder. Throws an Error if the chart has nothing to guard.
Guard render_guard(const std::filesystem::path& chart, const source::SourceOptions& rendering, const Judging& judging);

struct PolicyOptions {
  bool warns = false;
  std::vector<std::string> exempt;  // user names
  bool exempts_operators = true;    // false if the source only guesses at the names of their ServiceAccounts
};

// Admission policies for the profiles in `sources`, or if there are none for all that have rules for steps.
Guard policy_guard(std::span<const state::State* const> sources, const PolicyOptions& policy, const Judging& judging);

struct HookOptions {
  std::string image;
  std::vector<std::string> flags;  // passed on to belay guard live
  Node pod;                        // more fields for the Job's pod, such as its tolerations
};

// A hook that holds the versions of these manifests.
Guard hook_guard(const state::State& incoming, const HookOptions& options);
// A template for the chart in this folder: a hook that holds the versions which each render gives.
Guard hook_guard(const std::filesystem::path& chart, const source::SourceOptions& rendering, const HookOptions& options,
                 const profile::Profiles& profiles);

}  // namespace belay::guard
