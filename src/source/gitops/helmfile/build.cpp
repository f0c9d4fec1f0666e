#include "source/gitops/helmfile/build.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/redact.hpp"
#include "base/text.hpp"
#include "document/write.hpp"
#include "source/gitops/helmfile/text.hpp"
#include "system/confine.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace belay::source {
namespace {

constexpr int most_helmfile_retries = 50;

system::ProcessResult run_helmfile(const HelmfileBuild& build, const std::filesystem::path& scratch, bool allows_exec) {
  const auto helmfile = system::require_program("helmfile");
  const auto helm = system::require_program("helm");
  // With this chart for all releases, helmfile pulls and prepares none, and still prints the one that each names.
  system::Command command{
      .arguments = {helmfile, "build", "--embed-values", "--allow-no-matching-release", "--no-color", "--quiet",
                    "--chart=unlisted-repository/chart", "--environment=" + build.environment,
                    fmt::format("--file=./{}", file_name(build.file))},
      .timeout = std::chrono::minutes(2),
      .directory = scratch / "tree" / parent_path(build.file)};
  auto variables = build.variables;
  variables["HELMFILE_UPGRADE_NOTICE_DISABLED"] = "1";
  if (allows_exec) {
    command.environment.assign(variables.begin(), variables.end());
    return system::run(command);
  }
  variables["HOME"] = variables["TMPDIR"] = scratch;
  variables["KUBECONFIG"] = "/dev/null";
  command.environment.assign(variables.begin(), variables.end());
  command.arguments.push_back("--helm-binary=" + helm.native());
  return system::run_confined(command, scratch, {helmfile, helm});
}

// To embed values, helmfile also reads those of releases that it would not install.
// Returns whether the errors name a release's values file that does not exist, and something now stands in for it.
bool write_missing_values_file(const std::string& errors, std::string folder, const std::filesystem::path& top) {
  static const RE2 missing(R"re((?m)^(in .*: )values file matching "([^"*]+)" does not exist)re");
  static const RE2 including(R"(in (\S+[^\]]): )");
  std::string chain;
  std::string name;
  if (!RE2::PartialMatch(errors, missing, &chain, &name)) {
    return false;
  }
  re2::StringPiece rest(chain);
  for (std::string file; RE2::FindAndConsume(&rest, including, &file);) {
    folder = parent_path(join_path(folder, file).value_or(""));
  }
  const auto path = join_path(folder, name);
  if (!path || std::filesystem::exists(top / *path)) {
    return false;
  }
  system::write_scratch_file(system::file_inside(top, *path), to_yaml(Node::map({{missing_file_key, name}})));
  return true;
}

// helmfile names the file of each document in a comment.
std::string with_helmfile_sources(std::string_view output, const std::filesystem::path& folder) {
  constexpr std::string_view comment = "#  Source: ";
  std::string text;
  for (const auto line : split(output, '\n')) {
    if (line.starts_with(comment)) {
      const auto path = (folder / line.substr(comment.size())).lexically_normal().lexically_relative(folder);
      text += "source: " + to_json(path.native());
    } else {
      text += line;
    }
    text += '\n';
  }
  return text;
}

// The lines after the first quote the file.
std::string helmfile_complaint(std::string_view errors) {
  const auto start = errors.starts_with("in ") ? 0 : errors.find("\nin ");
  const auto said = trim(errors.substr(start == std::string_view::npos ? 0 : start));
  const auto lines = split(said, '\n');
  const bool goes_on = lines.size() > 1 && lines[0].ends_with(':');
  return without_passwords(goes_on ? fmt::format("{} {}", lines[0], trim(lines[1])) : std::string(lines[0]));
}

std::string build_helmfile_copy(const Tree& tree, const Paths& files, HelmfileBuild build, bool allows_exec) {
  const system::TemporaryFolder temporary;
  const auto scratch = std::filesystem::canonical(temporary.path());
  const auto top = scratch / "tree";
  tree.copy(files, top);
  bool has_old_templates = false;
  for (const auto& file : build.inputs) {
    has_old_templates = has_old_templates || (!file.ends_with(".gotmpl") && tree.read(file).contains("{{"));
    if (!allows_exec) {
      system::write_scratch_file(top / file, without_commands(tree.read(file)));
    }
  }
  auto outcome = run_helmfile(build, scratch, allows_exec);
  if (outcome.status != 0 && has_old_templates) {
    // Before version 1, helmfile took every helmfile for a template.
    build.variables["HELMFILE_RENDER_YAML"] = "true";
    auto old = run_helmfile(build, scratch, allows_exec);
    if (old.status == 0 || outcome.errors.contains("Add the .gotmpl") || outcome.errors.contains(".gotmpl extension") ||
        (outcome.errors.contains("{{") && !old.errors.contains("{{"))) {
      outcome = std::move(old);
    } else {
      build.variables.erase("HELMFILE_RENDER_YAML");
    }
  }
  // Helm reads values files as YAML 1.1, where `no` is false, and lets a key repeat. So does helmfile's older parser.
  static const RE2 old_boolean(R"re((?im)[:-] "(yes|no|on|off)"$)re");
  for (int left = most_helmfile_retries; left > 0; --left) {
    const bool needs_old_parser = outcome.errors.contains("already defined") ||
                                  (outcome.status == 0 && RE2::PartialMatch(outcome.output, old_boolean));
    if (needs_old_parser && build.variables.emplace("HELMFILE_GO_YAML_V3", "false").second) {
      auto old = run_helmfile(build, scratch, allows_exec);
      if (old.status == 0 || outcome.status != 0) {
        outcome = std::move(old);
      }
    } else if (outcome.status != 0 && write_missing_values_file(outcome.errors, parent_path(build.file), top)) {
      outcome = run_helmfile(build, scratch, allows_exec);
    } else {
      break;
    }
  }
  const auto folder = (top / build.file).parent_path();
  if (outcome.status == 0) {
    return with_helmfile_sources(outcome.output, folder);
  }
  const auto said =
      replace_all(replace_all(helmfile_complaint(outcome.errors), folder.native(), "."), scratch.native(), "");
  if (!allows_exec && (outcome.errors.contains("permission denied") || outcome.errors.contains("executable file"))) {
    throw Error("helmfile needs a command, the network or a file outside the repository, which takes --allow-exec: {}",
                said);
  }
  throw Error("helmfile failed: {}", said);
}

}  // namespace

const std::vector<Document>& run_helmfile_build(const Tree& tree, const HelmfileBuild& build, RenderTools& tools) {
  // A template can compute any path, and helmfile may pass over a file that is missing, so it gets them all.
  auto files = whole_tree(tree);
  files.insert(build.inputs.begin(), build.inputs.end());
  auto key = fmt::format("helmfile build\n{}\n{}\n{}", file_name(build.file), build.environment,
                         tree.digest(files, parent_path(build.file)));
  for (const auto& [name, value] : build.variables) {
    key += fmt::format("\n{}={}", name, value);
  }
  const bool allows_exec = tools.options().allows_exec;
  const auto render = [&] { return build_helmfile_copy(tree, files, build, allows_exec); };
  // What a command or a lookup gives can change, and can be a secret.
  return allows_exec ? tools.once(key, render) : tools.cached("helmfile", key, render);
}

}  // namespace belay::source
