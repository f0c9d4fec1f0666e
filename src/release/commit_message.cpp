#include "release/commit_message.hpp"

#include <re2/re2.h>

#include "base/text.hpp"

namespace belay::release {
namespace {

Message::Kind kind_of(std::string_view type, std::string_view scope, std::string_view description) {
  static const RE2 chore(
      R"((?i)(prepare (for )?)?release( (\S+[/ ])?v?\d.*)?|(update|regenerate) (the )?changelogs?\b.*)");
  using enum Message::Kind;
  if (type == "feat" || type == "feature") {
    return feature;
  }
  if (type == "fix" || type == "bug" || type == "bugfix") {
    return fix;
  }
  if (scope.empty() && (type == "docs" || type == "doc" || type == "test" || type == "tests" || type == "lint")) {
    return upkeep;
  }
  return type == "chore" && (scope == "release" || RE2::FullMatch(description, chore)) ? release_chore : other;
}

}  // namespace

Message Message::parse(std::string_view text) {
  static const RE2 request_numbers(R"((\s*\(#\d+\))+$)");
  static const RE2 conventional(R"((\w+)(?:\(([^)]*)\))?(!?):\s*(.*))", RE2::Latin1);
  static const RE2 footer(R"((?m)^BREAKING[ -]CHANGES?(:|\s*$))");
  static const RE2 pick(R"((?m)^\(cherry picked from commit ([0-9a-f]+)\))");
  text = trim(text);
  Message message{std::string(trim(text.substr(0, text.find('\n'))))};
  RE2::Replace(&message.subject, request_numbers, "");
  std::string type;
  std::string scope;
  std::string mark;
  std::string description;
  if (RE2::FullMatch(message.subject, conventional, &type, &scope, &mark, &description)) {
    message.kind = kind_of(lower_case(type), scope, description);
  }
  message.breaks = !mark.empty() || RE2::PartialMatch(text, footer);
  RE2::PartialMatch(text, pick, &message.picked_from);
  return message;
}

}  // namespace belay::release
