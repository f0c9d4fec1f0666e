#include "source/gitops/helmfile/text.hpp"

#include <re2/re2.h>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "helm/values.hpp"

namespace belay::source {
namespace {

using HelmfileLines = std::vector<std::string>;

bool has_helmfile_keys(const std::string& text) {
  static const RE2 keys(R"((?m)^(releases|helmfiles|bases|environments|templates|hooks):)");
  return RE2::PartialMatch(text, keys);
}

bool is_manifest_text(const std::string& text) {
  static const RE2 kind(R"((?m)^kind: )");
  return RE2::PartialMatch(text, kind);
}

bool is_helmfile_template(std::string_view file) { return file.ends_with(".gotmpl") || file.ends_with(".tpl"); }

// Each template action becomes `mark`.
std::string with_actions_as(std::string text, const char* mark) {
  static const RE2 quoted(R"(\{\{-?\s*`([^`]*)`\s*-?\}\})");
  static const RE2 action(R"((?s)\{\{.*?\}\})");
  RE2::GlobalReplace(&text, quoted, R"(\1)");
  RE2::GlobalReplace(&text, action, mark);
  return text;
}

HelmfileLines helmfile_lines(std::string_view text) {
  return mapped(split(text, '\n'), [](std::string_view line) { return std::string(line); });
}

bool is_structure_line(std::string_view line) {
  const auto text = trim(line);
  return !text.empty() && !text.starts_with('#') && !text.starts_with("{{");
}

// The line after the last that belongs to the key on line `start`.
std::size_t end_of_key(const HelmfileLines& lines, std::size_t start) {
  const auto depth = lines[start].find_first_not_of(' ');
  auto end = start + 1;
  for (auto i = end; i < lines.size(); ++i) {
    if (is_structure_line(lines[i])) {
      const auto own = lines[i].find_first_not_of(' ');
      if (own < depth || (own == depth && !trim(lines[i]).starts_with("- "))) {
        break;
      }
      end = i + 1;
    }
  }
  return end;
}

// The lines of the keys or items directly under the key on line `start`.
std::vector<std::size_t> lines_under_key(const HelmfileLines& lines, std::size_t start) {
  std::vector<std::size_t> found;
  const auto end = end_of_key(lines, start);
  for (auto i = start + 1; i < end; ++i) {
    const auto depth = lines[i].find_first_not_of(' ');
    if (is_structure_line(lines[i]) && (found.empty() || depth == lines[found[0]].find_first_not_of(' '))) {
      found.push_back(i);
    }
  }
  return found;
}

// The keys under the one on line `start`, each with its own text.
Node keys_under_key(const HelmfileLines& lines, std::size_t start) {
  const auto text_from = [&](std::size_t line) {
    return join(std::span(lines).subspan(line, end_of_key(lines, line) - line), "\n");
  };
  try {
    const auto block = read_document(text_from(start), "environments");
    return block["environments"].is_map() ? block["environments"] : Node::map();
  } catch (const Error&) {
    auto keys = Node::map();
    for (const auto line : lines_under_key(lines, start)) {
      std::string name;
      RE2::PartialMatch(lines[line], R"(^\s*["']?([^"':]+))", &name);
      const bool has_values = RE2::PartialMatch(text_from(line), R"(\b(values|secrets):)");
      keys = keys.with(name, has_values ? Node::map({{"values", true}}) : Node::map());
    }
    return keys;
  }
}

// An encrypted file keeps its keys, so as one more values file it still serves the templates that use them.
void read_secrets_as_values(HelmfileLines& lines, std::size_t environment) {
  const auto keys = lines_under_key(lines, environment);
  const auto line_of = [&](std::string_view key) {
    return find_by(keys, key, [&](std::size_t line) { return trim(lines[line]); });
  };
  const auto* secrets = line_of("secrets:");
  const auto* values = line_of("values:");
  if (secrets == nullptr) {
    return;
  }
  const auto list = values != nullptr ? *values : *secrets;
  const auto items = lines_under_key(lines, list);
  if (items.empty()) {
    return;
  }
  const auto margin = "\n" + std::string(lines[items[0]].find_first_not_of(' '), ' ');
  const auto last = end_of_key(lines, list) - 1;
  if (values == nullptr) {
    lines[*secrets] = replace_all(lines[*secrets], "secrets", "values");
  } else {
    for (const auto item : lines_under_key(lines, *secrets)) {
      lines[last] += margin + std::string(trim(lines[item]));
      lines[item].clear();
    }
    lines[*secrets].clear();
  }
  lines[last] += fmt::format("{}- {}: true", margin, encrypted_secrets_key);
}

std::vector<std::string> files_matching_pattern(const Tree& tree, const std::string& pattern) {
  auto found = tree.find_matching("", pattern);
  // A pattern is a guess, and must not pass off a manifest as a file of this helmfile.
  std::erase_if(found, [&](const std::string& path) {
    return !tree.is_file(path) || (pattern.contains('*') && is_manifest_text(tree.read(path)));
  });
  return found;
}

// The words that may be paths, with a `*` for each part that a template fills in.
Paths path_patterns_in(std::string text) {
  static const RE2 comment(R"((?m)^\s*#.*$)");
  static const RE2 word(R"(([\w./*@+-]*\.[a-zA-Z]\w*))");
  RE2::GlobalReplace(&text, comment, "");
  text = with_actions_as(text, "*") + "\n" + replace_all(replace_all(text, "%s", "*"), "}}", "}}/");
  Paths patterns;
  re2::StringPiece rest(text);
  for (std::string pattern; RE2::FindAndConsume(&rest, word, &pattern);) {
    patterns.insert(pattern);
  }
  return patterns;
}

void add_helmfile_inputs(const Tree& tree, const std::string& file, const std::string& top_folder, Paths& inputs) {
  if (!inputs.insert(file).second) {
    return;
  }
  const auto& text = tree.read(file);
  if (!is_helmfile_template(file) && (!has_helmfile_keys(text) || is_manifest_text(text))) {
    return;
  }
  // Paths in a base run from the helmfile that includes it.
  for (const auto& pattern : path_patterns_in(text)) {
    for (const auto& folder : Paths{parent_path(file), top_folder}) {
      if (const auto path = join_path(folder, pattern)) {
        for (const auto& found : files_matching_pattern(tree, *path)) {
          add_helmfile_inputs(tree, found, top_folder, inputs);
        }
      }
    }
  }
}

}  // namespace

bool is_default_helmfile(std::string_view path) {
  const auto folder = parent_path(path);
  return matches_path_glob(file_name(path), file_name(folder) == "helmfile.d" ? "*.{yaml,yml,yaml.gotmpl,yml.gotmpl}"
                                                                              : "helmfile.{yaml,yaml.gotmpl}");
}

bool is_helmfile(const Tree& tree, const std::string& path) {
  static const RE2 releases(R"((?m)^releases:)");
  static const RE2 chart(R"((?m)^(bases|templates):|[\s{](chart|inherit):)");
  static const RE2 includes(R"((?m)^helmfiles:)");
  if (!tree.is_file(path)) {
    return false;
  }
  const auto& text = tree.read(path);
  const bool has_releases = RE2::PartialMatch(text, releases) && RE2::PartialMatch(text, chart);
  const bool is_chart_values = tree.is_chart(parent_path(path)) && path.contains("values");
  return (has_releases || RE2::PartialMatch(text, includes)) && !is_manifest_text(text) && !is_chart_values;
}

Paths helmfile_inputs(const Tree& tree, const std::string& file) {
  Paths inputs;
  add_helmfile_inputs(tree, file, parent_path(file), inputs);
  for (auto lock : Paths(inputs)) {
    if (RE2::Replace(&lock, R"(\.ya?ml(\.gotmpl)?$)", ".lock") && tree.is_file(lock)) {
      inputs.insert(lock);
    }
  }
  return inputs;
}

Node written_environments(const Tree& tree, const std::string& file) {
  auto environments = Node::map();
  for (const auto& input : helmfile_inputs(tree, file)) {
    if (!tree.read(input).contains("environments:") || file_name(input).contains("values")) {
      continue;
    }
    auto lines = helmfile_lines(with_actions_as(tree.read(input), "*"));
    std::erase_if(lines, [](const std::string& line) { return trim(line) == "*"; });
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (lines[i].starts_with("environments:")) {
        environments = helm::merge_values(environments, keys_under_key(lines, i));
      }
    }
  }
  return environments;
}

std::map<std::string, bool> template_variables(const Tree& tree, const Paths& files) {
  static const RE2 action(R"((?s)\{\{(.*?)\}\})");
  static const RE2 call(R"re(\b(env|requiredEnv)\s+\\?["`](\w+))re");
  std::map<std::string, bool> variables;
  for (const auto& file : files) {
    re2::StringPiece rest(tree.read(file));
    for (re2::StringPiece code; RE2::FindAndConsume(&rest, action, &code);) {
      for (std::string function, name; RE2::FindAndConsume(&code, call, &function, &name);) {
        variables[name] = variables[name] || function == "requiredEnv";
      }
    }
  }
  return variables;
}

std::string without_commands(std::string_view text) {
  static const RE2 lookup(R"(ref\+(\w+://))");
  static const RE2 event(R"(\b(prepare|cleanup)\b)");
  static const RE2 events(R"((^|[\s{])events:)");
  const bool has_hooks = text.contains("hooks:") && text.contains("command:");
  std::string changed(text);
  RE2::GlobalReplace(&changed, lookup, std::string(skipped_lookup) + R"(\1)");
  auto lines = helmfile_lines(changed);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (has_hooks && RE2::PartialMatch(lines[i], events)) {
      for (auto& line : std::span(lines).subspan(i, end_of_key(lines, i) - i)) {
        RE2::GlobalReplace(&line, event, R"(skipped-\1)");
      }
    } else if (lines[i].starts_with("environments:")) {
      for (const auto environment : lines_under_key(lines, i)) {
        read_secrets_as_values(lines, environment);
      }
    }
  }
  return join(lines, "\n");
}

}  // namespace belay::source
