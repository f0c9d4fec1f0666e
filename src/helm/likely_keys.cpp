#include "helm/likely_keys.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace belay::helm {
namespace {

void collect_leaves(const Node& node, const Path& here, std::vector<Path>& leaves) {
  for (const auto& [key, value] : node.entries()) {
    collect_leaves(value, here.key(key), leaves);
  }
  for (std::size_t i = 0; i < node.items().size(); ++i) {
    collect_leaves(node.item(i), here.index(i), leaves);
  }
  if (!node.is_map() && !node.is_list()) {
    leaves.push_back(here);
  }
}

std::string last_name(const Path& path) {
  std::string_view name;
  for (const auto& step : path.steps()) {
    name = step.key.empty() ? name : step.key;
  }
  return lower_case(name);
}

bool are_named_alike(const Path& key, const Path& field) {
  const auto own = last_name(key);
  const auto wanted = last_name(field);
  const bool is_version = own.ends_with("tag") || own.ends_with("version");
  if (wanted.contains("image") || wanted.contains("version")) {
    return is_version || own.contains(wanted) ||
           (wanted.contains("image") && (own == "repository" || own == "registry"));
  }
  return !own.empty() && !wanted.empty() && (own.contains(wanted) || wanted.contains(own));
}

}  // namespace

std::vector<Path> leaves_of(const Node& root) {
  std::vector<Path> leaves;
  collect_leaves(root, {}, leaves);
  return leaves;
}

LikelyKeys::LikelyKeys(const ChartFiles& chart, Node all_values, std::string_view template_path, Path field)
    : place_(chart.find_template(template_path)), values_(std::move(all_values)), field_(std::move(field)) {
  const auto global = Path().key("global");
  leaves_ = leaves_of(values_);
  std::erase_if(leaves_, [&](const Path& key) { return !place_.prefix.covers(key) && !global.covers(key); });
}

// Shared names count for a key, and each step that it does not share counts a little against it.
int LikelyKeys::likeness(const Path& key) const {
  int score = are_named_alike(key, field_) ? 8 : 0;
  for (const auto& step : key.steps()) {
    score += std::ranges::count(field_.steps(), step) != 0 ? 4 : -1;
  }
  return score;
}

std::vector<Path> LikelyKeys::ranked(std::vector<Path> keys, std::size_t most) const {
  std::ranges::stable_sort(keys, std::greater(), [&](const Path& key) { return likeness(key); });
  std::vector<Path> best;
  for (std::size_t i = 0; i < keys.size() && best.size() < most; ++i) {
    add_once(best, keys[i]);
  }
  return best;
}

std::vector<Path> LikelyKeys::found_in(std::string_view text) const {
  auto keys = leaves_;
  std::erase_if(keys, [&](const Path& key) {
    const auto& value = get(values_, key);
    const auto spelling = value.spelling();
    const auto part = trim(spelling);
    return part.empty() || value.boolean() || !(part.size() < 2 ? text == part : text.contains(part));
  });
  return ranked(std::move(keys), 32);
}

std::vector<Path> LikelyKeys::switches() const {
  auto keys = leaves_;
  std::erase_if(keys, [&](const Path& key) { return !get(values_, key).boolean() || !are_named_alike(key, field_); });
  return ranked(std::move(keys), 3);
}

std::vector<Path> LikelyKeys::unset() const {
  static const RE2 reference(R"(\.Values\.(\w+(?:\.\w+)*))");
  auto keys = leaves_;
  for (const auto& [path, content] : place_.chart->files) {
    re2::StringPiece rest(content);
    for (std::string read; path.starts_with("templates/") && RE2::FindAndConsume(&rest, reference, &read);) {
      keys.push_back(place_.prefix / Path::parse(read));
    }
  }
  // Inside `with`, `range` or `toYaml` a template reads keys that it never spells out from the top.
  for (const auto& leaf : leaves_) {
    const auto parent = leaf.first(leaf.size() - 1);
    if (last_name(leaf) == "repository") {
      keys.push_back(parent.key("tag"));
    }
    if (field_.size() > 1 && last_name(parent) == last_name(field_.first(field_.size() - 1))) {
      keys.push_back(parent / field_.after(field_.size() - 1));
    }
  }
  keys.push_back(place_.prefix / field_.after(1));
  std::erase_if(keys, [&](const Path& key) {
    const auto& value = get(values_, key);
    const bool may_be_alias = last_name(key) == "version" && value.is_string();  // such as v8, for a build
    return (!value.is_empty() && !may_be_alias) || value.is_map() || value.is_list() || !are_named_alike(key, field_);
  });
  return ranked(std::move(keys), 6);
}

}  // namespace belay::helm
