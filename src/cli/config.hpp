#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "cli/verb.hpp"
#include "document/node.hpp"
#include "rules/options.hpp"
#include "source/repository/pull_request.hpp"

namespace belay::cli {

// A belay.yaml (docs/configuration.md), or the lack of one. What is wrong with it is an Error with its file and line.
class Config {
public:
  Config() = default;
  // The file named, or else the nearest from the working folder up to the root of its repository.
  static Config load(const std::optional<std::string>& named);

  // The same for a pull request: the base's file, with the `accept` and `facts` of the change's.
  static Config load(const std::optional<std::string>& named, const source::PullRequest& request);

  const Node& operator[](std::string_view key) const { return root_[key]; }
  // The same file, with one of its sections as the root.
  Config section(std::string_view key) const;
  // Empty if there is no file.
  const std::filesystem::path& file() const { return file_; }
  // A path written in the file, which is relative to its folder.
  std::string resolve(std::string_view path) const;

  // For those who read a section. `what` names the node in messages.
  [[noreturn]] void refuse(const Node& where, std::string_view fault) const;
  // Takes null as an empty map.
  void require_map(const Node& node, std::string_view what, const std::vector<std::string_view>& known_keys) const;
  // A scalar as it is written; empty for null.
  std::string scalar(const Node& node, std::string_view what) const;
  // A list of scalars, one scalar, or null.
  std::vector<std::string> scalars(const Node& node, std::string_view what) const;

  // What a flag says or, where it is not given, the key.
  std::string single(const Arguments& arguments, std::string_view flag, std::string_view key) const;
  std::vector<std::string> several(const Arguments& arguments, std::string_view flag, std::string_view key) const;
  // The same for a key that has the flag's name. A bad value here is refused even when the flag overrides it.
  template <typename Parse>
  auto parsed(const Arguments& arguments, std::string_view flag, std::string_view expected, Parse read) const {
    const auto key = flag.substr(2);
    const auto& written = root_[key];
    auto value = written.is_null() ? std::nullopt : read(scalar(written, key));
    if (!written.is_null() && !value) {
      refuse(written, fmt::format("{} takes {}, not '{}'", key, expected, written.spelling()));
    }
    if (const auto given = arguments.value(flag)) {
      value = read(*given);
      if (!value) {
        throw Error("{} takes {}, not '{}'", flag, expected, *given);
      }
    }
    return value;
  }
  bool is_on(const Arguments& arguments, std::string_view flag) const;

  std::vector<Acceptance> acceptances() const;
  // Those acceptances and facts that the base lacks, in words.
  const std::vector<std::string>& set_by_change() const { return set_by_change_; }

private:
  static Config parse(std::filesystem::path file, std::string_view text);

  std::vector<std::string> set_by_change_;
  std::filesystem::path file_;
  Node root_;
};

}  // namespace belay::cli
