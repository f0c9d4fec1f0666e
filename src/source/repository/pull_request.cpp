#include "source/repository/pull_request.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "plan/pinned_file.hpp"
#include "system/git.hpp"

namespace belay::source {
namespace {

struct ChangedLine {
  std::uint32_t number = 0;  // in the file as it is now; a removed line has that of its neighbour
  std::string text;
  bool is_removed = false;
};

std::vector<ChangedLine> read_changed_lines(const PullRequest& request, const std::string& file) {
  static const RE2 hunk(R"(^@@ -\S+ \+(\d+))");
  std::vector<ChangedLine> lines;
  std::uint32_t number = 1;
  if (!request.from->is_file(file) && request.to->is_file(file)) {
    for (const auto line : split(request.to->read(file), '\n')) {
      lines.push_back({number++, std::string(line)});
    }
    return lines;
  }
  const auto diff =
      system::ask_git(request.to->repository(), {"diff", "-U0", "--no-color", "--no-ext-diff", "--no-textconv",
                                                 "--no-renames", request.base, "--", file})
          .value_or("");
  bool is_in_hunk = false;
  for (const auto line : split(diff, '\n')) {
    if (RE2::PartialMatch(std::string(line), hunk, &number)) {
      is_in_hunk = true;
    } else if (is_in_hunk && line.starts_with('+')) {
      lines.push_back({number++, std::string(line.substr(1))});
    } else if (is_in_hunk && line.starts_with('-')) {
      lines.push_back({request.to->is_file(file) ? std::max(number, 1U) : 0, std::string(line.substr(1)), true});
    }
  }
  return lines;
}

const Object* find_object_of(const Finding& finding, const Manifests& manifests) {
  const auto found = std::ranges::find_if(manifests.objects, [&](const Object& object) {
    return object.kind() == finding.kind &&
           (object.display_name() == finding.object ||
            (object.ns().empty() && finding.object.ends_with(fmt::format("/{}", object.name()))));
  });
  return found == manifests.objects.end() ? nullptr : &*found;
}

// How much a line has to do with a finding. `said` is its message and the value of its field.
int relevance_of(const ChangedLine& line, const Finding& finding, const std::string& said) {
  static const RE2 token(R"(([\w.-]*\d[\w.-]*))");
  const auto text = trim(line.text);
  if (text.empty() || (text.starts_with('#') && !line.is_removed)) {
    return -20;
  }
  int relevance = line.is_removed ? 0 : 1;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string word; RE2::FindAndConsume(&rest, token, &word);) {
    if (word.size() > 1 && said.contains(word)) {
      relevance += 10;
      break;
    }
  }
  const auto key = finding.path.substr(finding.path.find_last_of(".]") + 1);
  if (!key.empty() && text.contains(key)) {
    relevance += 3;
  }
  if (!finding.object.empty() && text.contains(file_name(finding.object))) {
    relevance += 2;
  }
  return relevance;
}

}  // namespace

std::optional<std::string> PullRequest::path_of(const std::filesystem::path& on_disk) const {
  const auto whole = std::filesystem::absolute(on_disk).lexically_normal();
  if (auto path = join_path("", whole.lexically_relative(to->repository()).native())) {
    return path;
  }
  return join_path("", std::filesystem::weakly_canonical(whole).lexically_relative(to->repository()).native());
}

PullRequest open_pull_request(const std::string& revision, const std::filesystem::path& folder, bool drops_pins) {
  if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
    throw Error("--base judges a folder, and there is no folder {}", printable(folder.native()));
  }
  PullRequest request{.branch = revision.starts_with("origin/") ? revision.substr(revision.find('/') + 1) : revision,
                      .to = open_working_tree(folder, drops_pins)};
  const auto& repository = request.to->repository();
  if (repository.empty()) {
    throw Error("--base needs git, and {} is not in a git repository", printable(folder.native()));
  }
  const auto commit =
      system::ask_git(repository, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  if (!commit) {
    throw Error("the repository has no revision {}; a shallow clone must fetch it first", printable(revision));
  }
  request.base = system::ask_git(repository, {"merge-base", *commit, "HEAD"}).value_or("");
  if (request.base.empty()) {
    throw Error("{} and HEAD share no commit; a shallow clone must fetch more history first", printable(revision));
  }
  for (const auto& arguments :
       {std::vector<std::string>{"diff", "-z", "--name-only", "--no-renames", "--no-relative", request.base},
        {"ls-files", "-z", "--others", "--exclude-standard"}}) {
    const auto listed = system::read_git_output(repository, arguments);
    for (const auto file : split(listed, '\0')) {
      if (!file.empty()) {
        request.changed_files.emplace(file);
      }
    }
  }
  if (drops_pins) {  // without them, a file differs from the base's even if git sees no change
    const auto pinned = system::ask_git(repository, {"grep", "-lzF", "-e", std::string(plan::pin_mark)}).value_or("");
    for (const auto file : split(pinned, '\0')) {
      request.changed_files.emplace(file);
    }
    request.changed_files.erase("");
  }
  request.from = open_base_commit(request.to, request.base, request.changed_files);
  return request;
}

void point_at_changed_lines(std::vector<Finding>& findings, const Cluster& cluster, const Manifests& from,
                            const Manifests& to, const PullRequest& request) {
  constexpr std::size_t most_files = 40;
  std::map<std::string, std::vector<ChangedLine>> lines_by_file;
  for (auto& finding : findings) {
    if (finding.severity == Severity::advice || finding.status == FindingStatus::preexisting) {
      continue;
    }
    const auto* object = find_object_of(finding, to);
    object = object ? object : find_object_of(finding, from);
    auto owner = finding.owner;
    auto said = finding.message;
    if (object) {
      owner = owner.empty() && object->origin().owner ? object->origin().owner->id : owner;
      said += " " + get(object->root(), Path::parse(finding.path)).spelling();
    }
    const auto own = cluster.changed_inputs.find(owner);
    auto files = own == cluster.changed_inputs.end() ? std::vector<std::string>() : own->second;
    const auto own_count = files.size();
    // Another unit may be the cause, as when it moves the operator, but not of this one being unread.
    if (finding.owner.empty() || own_count == 0) {
      std::ranges::for_each(cluster.changed_files, [&](const std::string& file) { add_once(files, file); });
    }
    std::ranges::stable_partition(std::span(files).first(own_count),
                                  [&](const std::string& file) { return request.to->label(file) == finding.file; });

    const auto written_in = finding.file;
    const auto written_at = finding.line;
    int best = -100;
    for (std::size_t rank = 0; rank < std::min(files.size(), most_files); ++rank) {
      const auto label = request.to->label(files[rank]);
      if (!lines_by_file.contains(files[rank])) {
        lines_by_file[files[rank]] = read_changed_lines(request, files[rank]);
      }
      for (const auto& line : lines_by_file[files[rank]]) {
        auto relevance = relevance_of(line, finding, said) + (rank < own_count ? 6 : 0);
        if (label == written_in) {
          relevance += line.number == written_at && !line.is_removed ? 20 : 4;
        }
        if (relevance > best) {
          best = relevance;
          finding.file = label;
          finding.line = line.number;
        }
      }
    }
  }
}

}  // namespace belay::source
