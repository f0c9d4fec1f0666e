#include "source/repository/pull_request.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <limits>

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
  const auto diff = system::Git(request.to->repository())
                        .answer({"--literal-pathspecs", "diff", "-U0", "--no-color", "--no-ext-diff", "--no-textconv",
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

// How much a line has to do with a finding. `value` is that of its field.
int relevance_of(const ChangedLine& line, const Finding& finding, const std::string& value) {
  static const RE2 token(R"(([\w.-]*\d[\w.-]*))");
  const auto text = trim(line.text);
  if (text.empty() || (text.starts_with('#') && !line.is_removed)) {
    return -20;
  }
  int relevance = line.is_removed ? 0 : 1;
  re2::StringPiece rest(text.data(), text.size());
  int for_number = 0;
  for (std::string word; RE2::FindAndConsume(&rest, token, &word);) {
    if (word.size() > 1 && value.contains(word)) {
      for_number = 12;
    } else if (word.size() > 1 && finding.message.contains(word)) {
      for_number = std::max(for_number, 10);
    }
  }
  relevance += for_number;
  const auto key = finding.path.substr(finding.path.find_last_of(".]") + 1);
  if (!key.empty() && text.contains(key)) {
    relevance += 3;
  }
  if (!finding.object.empty() && text.contains(file_name(finding.object))) {
    relevance += 2;
  }
  return relevance;
}

// The changed files that may cause a finding, each with a weight, the likeliest first.
std::vector<std::pair<std::string, int>> suspect_files(const Finding& finding, const Object* object,
                                                       const Cluster& cluster, const PullRequest& request) {
  constexpr std::size_t most_files = 40;
  const auto owner = object && object->origin().owner ? object->origin().owner->id : finding.owner;
  const auto own = cluster.changed_inputs.find(owner);
  std::vector<std::pair<std::string, int>> files;
  for (const auto& file : cluster.changed_files) {
    const bool is_own = own != cluster.changed_inputs.end() && contains(own->second, file);
    files.emplace_back(file, (is_own ? 6 : 0) + (request.to->label(file) == finding.file ? 4 : 0));
  }
  std::ranges::stable_sort(files, std::greater{}, &std::pair<std::string, int>::second);
  // Another unit may be the cause, as when it moves the operator, but not of this one being unread.
  if (!finding.owner.empty() && !files.empty() && files.front().second > 0) {
    std::erase_if(files, [](const auto& file) { return file.second == 0; });
  }
  files.resize(std::min(files.size(), most_files));
  return files;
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
    throw Error("--base judges a directory, and there is no directory {}", printable(folder.native()));
  }
  PullRequest request{.branch = revision.starts_with("origin/") ? revision.substr(revision.find('/') + 1) : revision,
                      .to = open_working_tree(folder, drops_pins)};
  const auto& repository = request.to->repository();
  if (repository.empty()) {
    throw Error("--base needs git, and {} is not in a git repository", printable(folder.native()));
  }
  const system::Git git(repository);
  const auto commit = git.find_commit(revision);
  if (!commit) {
    throw Error("the repository has no revision {}; a shallow clone must fetch it first", printable(revision));
  }
  request.base = git.answer({"merge-base", *commit, "HEAD"}).value_or("");
  if (request.base.empty()) {
    throw Error("{} and HEAD share no commit; a shallow clone must fetch more history first", printable(revision));
  }
  for (const auto& arguments :
       {std::vector<std::string>{"diff", "-z", "--name-only", "--no-renames", "--no-relative", request.base},
        {"ls-files", "-z", "--others", "--exclude-standard"}}) {
    const auto listed = git.lines(arguments, '\0');
    request.changed_files.insert(listed.begin(), listed.end());
  }
  if (drops_pins) {  // without them, a file differs from the base's even if git sees no change
    const auto pinned = git.answer({"grep", "-lzF", "-e", std::string(plan::pin_mark)}).value_or("");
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
  system::Memo<std::vector<ChangedLine>> lines_by_file;
  for (auto& finding : findings) {
    if (finding.severity == Severity::advice || finding.status == FindingStatus::preexisting) {
      continue;
    }
    const auto* object = find_object_of(finding, to);
    if (!object) {
      object = find_object_of(finding, from);
    }
    const auto original = finding;
    const auto value = object ? get(object->root(), Path::parse(finding.path)).spelling() : "";
    int best = std::numeric_limits<int>::min();
    for (const auto& [file, weight] : suspect_files(original, object, cluster, request)) {
      const auto label = request.to->label(file);
      for (const auto& line : lines_by_file.get(file, [&] { return read_changed_lines(request, file); })) {
        const bool is_its_own_line = label == original.file && line.number == original.line && !line.is_removed;
        if (const auto relevance = relevance_of(line, original, value) + weight + (is_its_own_line ? 16 : 0);
            relevance > best) {
          best = relevance;
          finding.file = label;
          finding.line = line.number;
        }
      }
    }
  }
}

}  // namespace belay::source
