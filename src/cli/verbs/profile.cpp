#include <algorithm>
#include <filesystem>
#include <set>

#include "base/error.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "document/write.hpp"
#include "profile/lint.hpp"
#include "profile/vendor.hpp"
#include "profile_test/cases.hpp"
#include "profile_test/explain.hpp"
#include "report/profiles.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

struct Chosen {
  profile::Profiles profiles;
  std::vector<const profile::Profile*> named;
};

// Each operand is a profile's name, or a folder that holds some. With none: those of --profiles, or else all.
Chosen choose_profiles(const Arguments& arguments, const Settings& settings, bool prefer_own = true) {
  std::vector<profile::ProfileFile> overlay;
  std::set<std::string> names;
  const auto read = [&](const std::string& folder, bool is_chosen) {
    for (auto& file : read_profile_folder(folder)) {
      if (is_chosen && !file.path.starts_with("common/") && !file.path.starts_with("engines/")) {
        names.insert(file.path.substr(0, file.path.find('/')));
      }
      overlay.push_back(std::move(file));
    }
  };
  for (const auto& folder : settings.profile_folders()) {
    read(folder, prefer_own && !arguments.has("PROFILE"));
  }
  for (const auto& operand : arguments.all("PROFILE")) {
    if (std::filesystem::is_directory(operand)) {
      read(operand, true);
    } else {
      names.insert(operand);
    }
  }
  Chosen chosen{profile::Profiles::built_in(std::move(overlay))};
  if (names.empty()) {
    chosen.named = chosen.profiles.all();
  }
  for (const auto& name : names) {
    if (chosen.named.emplace_back(chosen.profiles.find(name)) == nullptr) {
      throw Error("'{}' is neither a profile nor a directory; 'belay profile list' names the profiles", name);
    }
  }
  return chosen;
}

int run_profile_list(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto [profiles, named] = choose_profiles(arguments, settings, false);
  settings.print(named, report::profiles_json, report::profiles_text, report::profiles_markdown);
  return 0;
}

int run_profile_lint(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto [profiles, named] = choose_profiles(arguments, settings);
  const auto source = arguments.value("--crds");
  const auto crds = source ? source::open_source(*source, settings.source_options()).manifests : Manifests{};
  bool is_clean = true;
  for (const auto* profile : named) {
    profile::vendor_of(profiles, profile->name);  // throws at a fault in vendor.yaml
    const auto gaps = profile::lint_profile(*profile, crds.objects);
    is_clean = is_clean && gaps.empty();
    if (gaps.empty()) {
      system::write_standard_output(report::line_of(profile->name + ": ok") + "\n");
    }
    for (const auto& gap : gaps) {
      system::write_standard_output(report::line_of(profile->name + ": " + gap) + "\n");
    }
  }
  return is_clean ? 0 : 1;
}

int run_profile_test(const Arguments& arguments) {
  const auto [profiles, named] = choose_profiles(arguments, Settings(arguments));
  std::size_t passed = 0;
  std::size_t failed = 0;
  for (const auto& [path, file] : profiles.files()) {
    const auto is_its_case = [&, inside = path](const profile::Profile* profile) {
      return inside.starts_with(profile->name + "/cases/");
    };
    if (std::ranges::none_of(named, is_its_case)) {
      continue;
    }
    for (const auto& result : profile_test::run_cases(file, profiles)) {
      ++(result.faults.empty() ? passed : failed);
      for (const auto& fault : result.faults) {
        system::write_standard_output(report::line_of(fmt::format("{}: {}: {}", file.origin, result.name, fault)) +
                                      "\n");
      }
    }
  }
  if (passed + failed == 0) {
    throw Error("there are no cases to run: they go in NAME/cases/*.yaml");
  }
  system::write_standard_output(fmt::format("{} passed, {} failed\n", passed, failed));
  return failed == 0 ? 0 : 1;
}

int run_profile_explain(const Arguments& arguments) {
  const Settings settings(arguments);
  const auto rule_id = arguments.value("--rule").value_or("");
  Node explained;
  if (const auto second = arguments.value("TO")) {
    const auto [from, to] = open_change(*arguments.value("SOURCE"), *second, settings);
    explained = profile_test::explain(&from.state, to.state, settings.options(), rule_id);
  } else {
    const auto input = open_input(*arguments.value("SOURCE"), settings);
    explained = profile_test::explain(nullptr, input.state, settings.options(), rule_id);
  }
  if (explained.is_empty()) {
    throw Error("no profile recognises a datastore here; check the profile's group, kind and when");
  }
  system::write_standard_output(to_yaml(explained));
  return 0;
}

const Operand any_profiles{"PROFILE", "A profile's name, or a directory of profiles", Operand::Count::any};

}  // namespace

const Verb profile_list_verb{
    "profile list",
    "List the profiles, and what each operator does by itself",
    {any_profiles},
    {output_flags(), profile_flags()},
    {"belay profile list", "belay profile list statefulset"},
    run_profile_list,
};

const Verb profile_lint_verb{
    "profile lint",
    "Find faults and gaps in profiles",
    {any_profiles},
    {{{"--crds", "SOURCE", "The vendor's CRDs, to name the top-level fields that are not classified"}},
     profile_flags()},
    {"belay profile lint my-profiles", "belay profile lint my-profiles --crds operator.yaml"},
    run_profile_lint,
};

const Verb profile_test_verb{
    "profile test",    "Run the cases that profiles bring", {any_profiles},
    {profile_flags()}, {"belay profile test my-profiles"},  run_profile_test,
};

const Verb profile_explain_verb{
    "profile explain",
    "Show why a profile's rules did or did not fire",
    {{"SOURCE", "One state, or what is deployed"}, {"TO", "What is about to be applied", Operand::Count::optional}},
    {{{"--rule", "ID", "Show everything that can report this rule, fired or not; 'restart' shows every input"}},
     judging_flags(),
     two_source_flags(),
     cluster_flags()},
    {"belay profile explain deployed.yaml release.yaml", "belay profile explain release.yaml --rule feature-gated"},
    run_profile_explain,
};

}  // namespace belay::cli
