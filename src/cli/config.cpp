#include "cli/config.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cli/help/suggest.hpp"
#include "document/read.hpp"
#include "system/files.hpp"

namespace belay::cli {
namespace {

constexpr std::int64_t config_format = 1;

// Outside a repository only the working folder counts: a stray file further up must not accept anything.
std::filesystem::path nearest_config() {
  std::error_code failure;
  std::filesystem::path found;
  std::filesystem::path way_up;
  for (auto folder = std::filesystem::current_path(failure);; folder = folder.parent_path(), way_up /= "..") {
    if (found.empty() && exists(folder / "belay.yaml", failure)) {
      found = way_up / "belay.yaml";
    }
    if (exists(folder / ".git", failure) || (way_up.empty() && !found.empty())) {
      return found;
    }
    if (!folder.has_relative_path()) {
      return {};
    }
  }
}

// Empty if neither the folder nor any above it has one.
std::string nearest_config_in(const source::Tree& tree) {
  for (auto folder = tree.folder();; folder = source::parent_path(folder)) {
    if (auto file = *source::join_path(folder, "belay.yaml"); tree.is_file(file)) {
      return file;
    }
    if (folder.empty()) {
      return "";
    }
  }
}

}  // namespace

Config Config::load(const std::optional<std::string>& named) {
  const auto file = named ? std::filesystem::path(*named) : nearest_config();
  return file.empty() ? Config() : parse(file, system::read_file(file));
}

Config Config::load(const std::optional<std::string>& named, const source::PullRequest& request) {
  const auto in_repository = named ? request.path_of(*named) : std::nullopt;
  if (named && (!in_repository || !request.changed_files.contains(*in_repository))) {
    return load(named);
  }
  const auto read_from = [&](const source::Tree& tree) {
    const auto path = named ? *in_repository : nearest_config_in(tree);
    return tree.is_file(path) ? parse(request.to->label(path), tree.read(path)) : Config();
  };
  auto config = read_from(*request.from);
  const auto proposed = read_from(*request.to);
  const auto accepted = config.acceptances();
  for (const auto& acceptance : proposed.acceptances()) {
    if (!contains(accepted, acceptance.change, &Acceptance::change)) {
      add_once(config.set_by_change_, fmt::format("accepts {} {}", acceptance.rule, acceptance.object));
    }
  }
  for (const auto& [name, value] : proposed["facts"].entries()) {
    if (config["facts"][name] != value) {
      config.set_by_change_.push_back(
          fmt::format("says {}={}", name.view(), join(proposed.scalars(value, "a fact"), ",")));
    }
  }
  config.root_ = config.root_.with("accept", proposed["accept"]).with("facts", proposed["facts"]);
  if (config.file_.empty()) {
    config.file_ = proposed.file_;
  }
  return config;
}

Config Config::parse(std::filesystem::path file, std::string_view text) {
  Config config;
  config.file_ = std::move(file);
  config.root_ = read_document(text, config.file_.string());
  if (const auto& format = config["format"]; !format.is_null() && parse_integer(format.spelling()) != config_format) {
    config.refuse(format, fmt::format("this belay reads format {}, not '{}'; a newer belay may read it", config_format,
                                      format.spelling()));
  }
  config.require_map(config.root_, "the file",
                     {"format",    "output",       "fail-on",  "allow-registry", "require-digest", "kube-version",
                      "max-lag",   "facts",        "deployer", "profiles",       "values",         "set",
                      "namespace", "release-name", "context",  "accept",         "components",     "release",
                      "probe",     "chart-mirror", "offline",  "engines",        "datastores"});
  return config;
}

Config Config::section(std::string_view key) const {
  auto part = *this;
  part.root_ = root_[key];
  return part;
}

std::string Config::resolve(std::string_view path) const {
  return path.contains("://") ? std::string(path) : (file_.parent_path() / path).string();
}

void Config::refuse(const Node& where, std::string_view fault) const {
  throw Error("{}:{}: {}", file_.string(), std::max(where.position().line, 1U), fault);
}

void Config::require_map(const Node& node, std::string_view what,
                         const std::vector<std::string_view>& known_keys) const {
  if (!node.is_map() && !node.is_null()) {
    refuse(node, fmt::format("{} must be a map, not {}", what, describe(node.kind())));
  }
  for (const auto& [key, value] : node.entries()) {
    if (!contains(known_keys, key.view())) {
      const auto hint = suggestion(key, known_keys);
      refuse(value, fmt::format("unknown key '{}' in {}{}", key.view(), what,
                                hint.empty() ? "; it takes " + join(known_keys, ", ") : hint));
    }
  }
}

std::string Config::scalar(const Node& node, std::string_view what) const {
  if (node.is_list() || node.is_map()) {
    refuse(node, fmt::format("{} takes a single value, not {}", what, describe(node.kind())));
  }
  return node.spelling();
}

std::vector<std::string> Config::scalars(const Node& node, std::string_view what) const {
  if (node.is_map()) {
    refuse(node, fmt::format("{} takes a list, not a map", what));
  }
  return mapped(node.one_or_many(),
                [&](const Node& item) { return scalar(item, fmt::format("each item of {}", what)); });
}

std::string Config::single(const Arguments& arguments, std::string_view flag, std::string_view key) const {
  return arguments.value(flag).value_or(scalar(root_[key], key));
}

std::vector<std::string> Config::several(const Arguments& arguments, std::string_view flag,
                                         std::string_view key) const {
  return arguments.has(flag) ? arguments.all(flag) : scalars(root_[key], key);
}

bool Config::is_on(const Arguments& arguments, std::string_view flag) const {
  const auto parse_switch = [](std::string_view text) {
    return text == "true" || text == "false" ? std::optional(text == "true") : std::nullopt;
  };
  return parsed(arguments, flag, "true or false", parse_switch).value_or(false);
}

std::vector<Acceptance> Config::acceptances() const {
  const auto& list = root_["accept"];
  if (!list.is_list() && !list.is_null()) {
    refuse(list, fmt::format("accept takes a list, not {}", describe(list.kind())));
  }
  std::vector<Acceptance> acceptances;
  for (const auto& item : list.items()) {
    require_map(item, "an acceptance", {"rule", "object", "change", "reason"});
    const auto rule = scalar(item["rule"], "rule");
    const auto changes = scalars(item["change"], "change");
    if (rule.empty() || changes.empty() || std::ranges::any_of(changes, &std::string::empty)) {
      refuse(item,
             "an acceptance needs a rule and the id of the change that it accepts; the report (with --verbose, "
             "for any finding) prints the lines to paste");
    }
    for (const auto& change : changes) {
      acceptances.push_back({rule, scalar(item["object"], "object"), change});
    }
  }
  return acceptances;
}

}  // namespace belay::cli
