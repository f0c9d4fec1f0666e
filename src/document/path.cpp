#include "document/path.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace belay::inline document {
namespace {

using Step = Path::Step;

// Takes `[]`, `[3]` or `["a.b"]` off the front of `rest`.
Step take_bracket(std::string_view& rest, std::string_view whole) {
  if (rest.starts_with("[\"") || rest.starts_with("['")) {
    Step step;
    std::size_t at = 2;
    for (; at < rest.size() && rest[at] != rest[1]; ++at) {
      at += rest[at] == '\\' && at + 1 < rest.size() ? 1 : 0;
      step.key += rest[at];
    }
    if (at + 1 < rest.size() && rest[at + 1] == ']') {
      rest.remove_prefix(at + 2);
      return step;
    }
  } else if (const auto close = rest.find(']'); close != std::string_view::npos) {
    const auto index = parse_integer(rest.substr(1, close - 1));
    if (close == 1 || (index && *index >= 0)) {
      rest.remove_prefix(close + 1);
      return index ? Step{.kind = Step::Kind::index, .index = static_cast<std::size_t>(*index)}
                   : Step{.kind = Step::Kind::any_index};
    }
  }
  throw Error(R"('{}' is not a path: brackets hold nothing, an index or a quoted key, as in a[].b[0]["c.d"])", whole);
}

const Node& follow(const Node& node, const Step& step) {
  return step.kind == Step::Kind::index ? node.item(step.index) : node[step.key];
}

Node replace_child(const Node& node, const Step& step, Node child) {
  return step.kind == Step::Kind::index ? node.with_item(step.index, std::move(child))
                                        : node.with(step.key, std::move(child));
}

Node set_steps(const Node& node, std::span<const Step> steps, Node value) {
  if (steps.empty()) {
    return value;
  }
  return replace_child(node, steps[0], set_steps(follow(node, steps[0]), steps.subspan(1), std::move(value)));
}

void expand_steps(const Node& node, std::span<const Step> steps, Path& here, std::vector<Path>& found) {
  if (node.is_null()) {
    return;
  }
  if (steps.empty()) {
    found.push_back(here);
    return;
  }
  const auto descend = [&](const Node& child, Step step) {
    here.push(std::move(step));
    expand_steps(child, steps.subspan(1), here, found);
    here.pop();
  };
  if (steps[0].kind == Step::Kind::any_index) {
    for (std::size_t i = 0; i < node.items().size(); ++i) {
      descend(node.item(i), {.kind = Step::Kind::index, .index = i});
    }
  } else if (steps[0].kind == Step::Kind::any_key) {
    for (const auto& [key, child] : node.entries()) {
      descend(child, {.key = std::string(key.view())});
    }
  } else {
    descend(follow(node, steps[0]), steps[0]);
  }
}

}  // namespace

bool Path::Step::covers(const Step& other) const {
  return *this == other || (kind == Kind::any_key && other.kind == Kind::key) ||
         (kind == Kind::any_index && other.kind == Kind::index);
}

Path Path::parse(std::string_view text) {
  Path path;
  for (auto rest = text; !rest.empty();) {
    if (rest.starts_with('[')) {
      path.push(take_bracket(rest, text));
      continue;
    }
    const bool separated = path.empty() || rest.starts_with('.');
    rest.remove_prefix(separated && !path.empty() ? 1 : 0);
    const auto key = rest.substr(0, rest.find_first_of(".["));
    if (key.empty() || !separated) {
      throw Error("'{}' is not a path: separate keys with single dots", text);
    }
    path.push(key == "*" ? Step{.kind = Step::Kind::any_key} : Step{.key = std::string(key)});
    rest.remove_prefix(key.size());
  }
  return path;
}

Path Path::key(std::string_view key) const {
  auto longer = *this;
  longer.push({.key = std::string(key)});
  return longer;
}

Path Path::index(std::size_t index) const {
  auto longer = *this;
  longer.push({.kind = Step::Kind::index, .index = index});
  return longer;
}

Path Path::operator/(const Path& rest) const {
  auto longer = *this;
  longer.steps_.insert(longer.steps_.end(), rest.steps_.begin(), rest.steps_.end());
  return longer;
}

bool Path::is_pattern() const {
  return std::ranges::any_of(
      steps_, [](const Step& step) { return step.kind == Step::Kind::any_key || step.kind == Step::Kind::any_index; });
}

std::string Path::text() const {
  std::string written;
  for (const auto& step : steps_) {
    if (step.kind == Step::Kind::index) {
      written += fmt::format("[{}]", step.index);
    } else if (step.kind == Step::Kind::any_index) {
      written += "[]";
    } else if (step.kind == Step::Kind::key &&
               (step.key.empty() || step.key.find_first_of(".[]*\"' ") != std::string::npos)) {
      written += fmt::format(R"(["{}"])", replace_all(replace_all(step.key, "\\", "\\\\"), "\"", "\\\""));
    } else {
      written.append(written.empty() ? "" : ".").append(step.kind == Step::Kind::key ? step.key : "*");
    }
  }
  return written;
}

bool Path::covers(const Path& path) const {
  return size() <= path.size() && std::equal(steps_.begin(), steps_.end(), path.steps_.begin(),
                                             [](const Step& mine, const Step& its) { return mine.covers(its); });
}

const Node& get(const Node& root, const Path& path) { return get(root, path.steps()); }

const Node& get(const Node& root, std::span<const Step> steps) {
  const auto* node = &root;
  for (std::size_t i = 0; i < steps.size() && !node->is_null(); ++i) {
    node = &follow(*node, steps[i]);
  }
  return *node;
}

Node with_value(const Node& root, const Path& path, Node value) {
  return set_steps(root, path.steps(), std::move(value));
}

Node erase(const Node& root, const Path& path) {
  if (path.empty()) {
    return {};
  }
  const auto parent_path = path.first(path.size() - 1);
  const auto& parent = get(root, parent_path);
  const auto& last = path.steps().back();
  if (last.kind == Step::Kind::index && last.index < parent.items().size()) {
    std::vector<Node> items(parent.items().begin(), parent.items().end());
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(last.index));
    return with_value(root, parent_path, Node::take_list(items).at(parent.position()));
  }
  return last.kind == Step::Kind::key && parent.find(last.key) ? with_value(root, parent_path, parent.without(last.key))
                                                               : root;
}

std::vector<Path> expand(const Node& root, const Path& pattern) {
  std::vector<Path> found;
  // Most patterns match nothing, and their leading keys tell that without a path being built.
  const auto keys =
      std::ranges::find_if(pattern.steps(), [](const Step& step) { return step.kind != Step::Kind::key; });
  if (get(root, std::span(pattern.steps().begin(), keys)).is_null()) {
    return found;
  }
  Path here;
  expand_steps(root, pattern.steps(), here, found);
  return found;
}

Position locate(const Node& root, const Path& path) {
  auto position = root.position();
  const auto* node = &root;
  for (const auto& step : path.steps()) {
    node = &follow(*node, step);
    position = node->position().line == 0 ? position : node->position();
  }
  return position;
}

}  // namespace belay::inline document
