#include "profile_test/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "document/read.hpp"
#include "judge/judge.hpp"
#include "profile/section.hpp"

namespace belay::profile_test {
namespace {

std::vector<Object> with_edits(std::vector<Object> objects, const profile::Section& edits) {
  for (const auto& [target, fields] : edits.entries()) {
    const auto parts = split(target, '/');
    auto found = std::ranges::find_if(objects, [&](const Object& object) {
      return object.kind() == parts[0] && (parts.size() == 1 || object.name() == parts[1]);
    });
    if (found == objects.end()) {
      if (parts.size() != 2 || !fields["apiVersion"]) {
        fields.fail("there is no such object; to add one, name it as KIND/NAME and give its apiVersion");
      }
      found = objects.emplace(found, Node::map({{"kind", parts[0]}, {"metadata", Node::map({{"name", parts[1]}})}}));
    }
    auto root = found->root();
    for (const auto& [path, value] : fields.entries()) {
      root = value ? with_value(root, Path::parse(path), value.node()) : erase(root, Path::parse(path));
    }
    *found = Object(root);
    if (!fields) {
      objects.erase(found);
    }
  }
  return objects;
}

Options options_of(const profile::Section& section) {
  Options options;
  for (const auto& [name, value] : section["facts"].entries()) {
    options.facts.push_back({{}, name, value.text()});
  }
  std::ranges::transform(section["allowRegistry"].items(), std::back_inserter(options.allowed_registries),
                         &profile::Section::text);
  options.max_lag = static_cast<int>(section["maxLag"].node().integer().value_or(options.max_lag));
  options.kube_version = section["kubeVersion"] ? std::optional(section["kubeVersion"].version()) : std::nullopt;
  section["deployer"].one_of({"helm", "argocd", "flux", "kubectl"});
  options.deployer = parse_deployer(section["deployer"].text());
  return options;
}

std::set<std::string> texts_in(const profile::Section& list) {
  std::set<std::string> texts;
  for (const auto& item : list.items()) {
    texts.insert(item.text());
  }
  return texts;
}

std::vector<std::string> faults_in_answer(const profile::Section& expected, const Report& report) {
  std::vector<std::string> faults;
  std::set<std::string> rules;
  std::set<std::string> weighing;
  for (const auto& finding : report.findings) {
    rules.insert(finding.rule);
    if (finding.counts()) {
      weighing.insert(fmt::format("{} ({})", finding.rule, finding.message));
    }
  }
  if (expected["verdict"] && expected["verdict"].text() != name_of(report.verdict())) {
    faults.push_back(fmt::format("the verdict is {}, not {}{}{}", name_of(report.verdict()), expected["verdict"].text(),
                                 weighing.empty() ? "" : ": ", join(weighing, "; ")));
  }
  for (const auto& rule : texts_in(expected["rules"])) {
    if (!rules.contains(rule)) {
      faults.push_back(rule + " is not reported");
    }
  }
  for (const auto& rule : texts_in(expected["absent"])) {
    if (rules.contains(rule)) {
      faults.push_back(rule + " is reported");
    }
  }
  const auto names = texts_in(expected["restarted"]);
  std::set<std::string> restarted;
  for (const auto& restart : report.restarts) {
    const auto& workload = restart.workload;
    restarted.insert(names.contains(workload) ? workload : workload.substr(workload.find('/') + 1));
  }
  if (expected["restarted"] && restarted != names) {
    faults.push_back(fmt::format("what restarts is [{}], not [{}]", join(restarted, ", "), join(names, ", ")));
  }
  return faults;
}

}  // namespace

std::vector<CaseResult> run_cases(const profile::ProfileFile& file, const profile::Profiles& profiles) {
  const profile::Section content(read_document(file.text, file.origin), file.origin);
  content.require_format(1);
  content.allow_only({"format", "objects", "cases"});
  const auto objects =
      mapped(content.required("objects").items(), [](const auto& each) { return Object(each.node()); });
  std::vector<CaseResult> results;
  for (const auto& section : content.required("cases").items()) {
    section.allow_only({"name", "from", "to", "verdict", "rules", "absent", "restarted"},
                       {"facts", "maxLag", "allowRegistry", "kubeVersion", "deployer"});
    if (!section["verdict"] && !section["rules"] && !section["absent"] && !section["restarted"]) {
      section.fail("this case expects nothing; give a verdict, rules, absent or restarted");
    }
    const auto before = with_edits(objects, section["from"]);
    const state::State from({.objects = before}, profiles);
    const auto options = options_of(section);
    const auto report =
        section["to"]
            ? judge::diff(from, state::State({.objects = with_edits(before, section["to"])}, profiles), options)
            : judge::check(from, options);
    results.push_back({section.required("name").text(), faults_in_answer(section, report)});
  }
  return results;
}

}  // namespace belay::profile_test
