#include "helm/cluster_reads.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace belay::helm {
namespace {

// An open `if`, `with`, `range` or `define`.
struct TemplateBlock {
  bool is_affected = false;                // its condition reads the cause
  std::vector<bool> has_object = {false};  // for each branch

  bool some_branch_has_object() const { return std::ranges::count(has_object, true) > 0; }
  bool decides_an_object() const {
    return is_affected && some_branch_has_object() &&
           (has_object.size() == 1 || std::ranges::count(has_object, false) > 0);
  }
};

bool reads_any_variable(re2::StringPiece action, const std::set<std::string>& variables) {
  static const RE2 variable(R"((\$\w+))");
  for (std::string name; RE2::FindAndConsume(&action, variable, &name);) {
    if (variables.contains(name)) {
      return true;
    }
  }
  return false;
}

struct CauseEffects {
  bool decides_an_object = false;  // an object stands under a condition that reads it
  bool is_compared = false;
};

// What a template does with the actions that match `cause`, directly or through variables.
CauseEffects effects_of(re2::StringPiece text, const RE2& cause) {
  static const RE2 comparison(
      R"((?:^|[\s(|])(eq|ne|lt|le|gt|ge|contains|hasPrefix|hasSuffix|regexMatch|semverCompare)\s)");
  static const RE2 next_action(R"((?s)(.*?)\{\{-?\s*(\w*)(.*?)\}\})");
  static const RE2 object_start(R"((?m)^kind:)");
  static const RE2 assignment(R"((\$\w+)\s*:?=)");
  CauseEffects effects;
  std::set<std::string> affected;
  std::vector<TemplateBlock> open(1);
  for (std::string before, word, rest; RE2::Consume(&text, next_action, &before, &word, &rest);) {
    if (RE2::PartialMatch(before, object_start)) {
      open.back().has_object.back() = true;
    }
    const bool reads_cause = RE2::PartialMatch(word + rest, cause) || reads_any_variable(rest, affected);
    effects.is_compared |= reads_cause && RE2::PartialMatch(word + rest, comparison);
    if (std::string name; (reads_cause || open.back().is_affected) && RE2::PartialMatch(rest, assignment, &name)) {
      affected.insert(name);
    }
    if (word == "if" || word == "with" || word == "range" || word == "define" || word == "block") {
      open.push_back({.is_affected = reads_cause});
    } else if (word == "else") {
      open.back().is_affected |= reads_cause;
      open.back().has_object.push_back(false);
    } else if (word == "end" && open.size() > 1) {
      const auto closed = std::move(open.back());
      open.pop_back();
      effects.decides_an_object |= closed.decides_an_object();
      if (closed.some_branch_has_object()) {
        open.back().has_object.back() = true;
      }
    }
  }
  return effects;
}

const RE2& lookup_word() {
  static const RE2 lookup(R"(\blookup\s)");
  return lookup;
}

bool looks_up_more_than_secrets(re2::StringPiece text) {
  static const RE2 looked_up_kind(R"(\{\{-?\s*(?:[^/}\s-][^}]*?)??\blookup\s+["$.(]\S*\s+(\S+))");
  for (std::string kind; RE2::FindAndConsume(&text, looked_up_kind, &kind);) {
    if (kind != "\"Secret\"") {
      return true;
    }
  }
  return false;
}

}  // namespace

bool reads_cluster(const ChartFiles& chart) { return chart.mentions("lookup") || chart.mentions(".Capabilities"); }

bool depends_on_lookup(const ChartFiles& chart, std::string_view path) {
  return std::ranges::any_of(chart.template_with_helpers(path), [](std::string_view text) {
    return text.contains("lookup") &&
           (looks_up_more_than_secrets(text) || effects_of(text, lookup_word()).decides_an_object);
  });
}

bool looks_up_other_kinds(const ChartFiles& chart, std::string_view path) {
  return std::ranges::any_of(chart.template_with_helpers(path), looks_up_more_than_secrets);
}

bool compares_lookup(const ChartFiles& chart, std::string_view path) {
  return std::ranges::any_of(chart.template_with_helpers(path), [](std::string_view text) {
    return text.contains("lookup") && effects_of(text, lookup_word()).is_compared;
  });
}

bool depends_on_install(const ChartFiles& chart, std::string_view path) {
  static const RE2 install(R"(\.Is(Install|Upgrade)\b)");
  return std::ranges::any_of(chart.template_with_helpers(path),
                             [](std::string_view text) { return effects_of(text, install).decides_an_object; });
}

}  // namespace belay::helm
