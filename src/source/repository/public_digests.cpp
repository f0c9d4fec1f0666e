#include <re2/re2.h>

#include <map>
#include <optional>

#include "base/redact.hpp"
#include "base/text.hpp"
#include "source/repository/clusters.hpp"
#include "system/digest.hpp"

namespace belay::source {
namespace {

// A line that may hold a secret goes with all that is indented under it. So does the data of a Secret, and the `value`
// that follows a variable's name.
std::string without_secret_lines(std::string_view text) {
  static const RE2 secret_kind(R"(kind"?:\s*"?Secret\b)");
  static const RE2 data_key(R"(\bdata"?:)");
  const bool has_secret = RE2::PartialMatch(text, secret_kind);
  std::string kept;
  std::optional<std::size_t> hidden_under;  // the indent of such a line
  for (const auto line : split(text, '\n')) {
    const auto indent = line.find_first_not_of(" \t");
    if (hidden_under && (indent > *hidden_under || (indent == *hidden_under && trim(line).starts_with("value:")))) {
      continue;
    }
    const bool is_hidden = may_hold_secret(line) || (has_secret && RE2::PartialMatch(line, data_key));
    hidden_under = is_hidden ? std::optional(indent) : std::nullopt;
    kept.append(is_hidden ? "" : line).push_back('\n');
  }
  return kept;
}

std::string public_digest(const Tree& tree, const std::vector<std::string>& files) {
  std::string all;
  for (const auto& file : files) {
    const auto name = file_name(file);
    const bool is_all_secret = is_secret_key(name) || name.ends_with(".env") || name.ends_with(".pem");
    all.append(name).push_back('\0');
    all += tree.is_file(file) && !is_all_secret ? without_secret_lines(tree.read(file)) : "";
  }
  return system::sha256(all);
}

}  // namespace

void make_digests_public(RepositoryChange& change) {
  const auto& tree = *change.to;
  std::map<std::string, std::string> by_label;
  const auto file_of = [&](const Unread& unread) {
    if (by_label.empty()) {
      for (const auto& file : tree.files_under(tree.folder())) {
        by_label.emplace(tree.label(file), file);
      }
    }
    const auto found = by_label.find(unread.file);
    return found == by_label.end() ? std::vector<std::string>() : std::vector{found->second};
  };
  for (auto& cluster : change.clusters) {
    for (auto* side : {&cluster.from, &cluster.to}) {
      for (auto& unread : side->manifests.unread) {
        const auto inputs = cluster.changed_inputs.find(unread.owner);
        const bool has_inputs = inputs != cluster.changed_inputs.end() && !inputs->second.empty();
        unread.digest = public_digest(tree, has_inputs ? inputs->second : file_of(unread));
      }
    }
  }
  for (auto& unread : change.unread_files) {
    unread.digest = public_digest(tree, file_of(unread));
  }
}

}  // namespace belay::source
