#include "judge/datastore/renaming.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay::judge {
namespace {

// Nothing if `edit` leaves every string alone, so that what is unchanged stays shared.
template <typename EditText>
std::optional<Node> with_strings_edited(const Node& node, const EditText& edit) {
  if (node.is_string()) {
    return edit(node.text());
  }
  std::optional<Node> result;
  for (std::size_t i = 0; i < node.items().size(); ++i) {
    if (auto item = with_strings_edited(node.item(i), edit)) {
      result = result.value_or(node).with_item(i, std::move(*item));
    }
  }
  for (const auto& [key, value] : node.entries()) {
    if (auto edited = with_strings_edited(value, edit)) {
      result = result.value_or(node).with(key, std::move(*edited));
    }
  }
  return result;
}

Node gist(const Assessment& assessment) {
  std::vector<Node> said{assessment.impact.engine, assessment.impact.members, static_cast<int>(assessment.impact.kind)};
  for (const auto& draft : assessment.drafts) {
    said.push_back(Node::list({draft.rule, name_of(draft.severity), draft.path.text(), draft.values, draft.message,
                               draft.fix, draft.need ? draft.need->value : "", static_cast<int>(draft.standing)}));
  }
  for (const auto& restart : assessment.restarts) {
    said.push_back(Node::list({restart.workload, restart.members, restart.order, restart.outage}));
  }
  for (const auto& move : assessment.moves) {
    said.push_back(Node::list({move.knob, move.from, move.to}));
  }
  return Node::take_list(said);
}

}  // namespace

std::optional<std::string_view> after_name(std::string_view text, std::string_view name) {
  const bool ends_there = text.size() == name.size() || (text.size() > name.size() && text[name.size()] == '-');
  const bool is_named = ends_there && text.starts_with(name);
  return is_named ? std::optional(text.substr(name.size())) : std::nullopt;
}

bool are_alike(const Node& one, std::string_view its_name, const Node& other, std::string_view other_name) {
  if (one.is_string() && other.is_string()) {
    const auto rest = after_name(one.text(), its_name);
    return rest == after_name(other.text(), other_name) && (rest || one == other);
  }
  if (one.is_list() && other.is_list()) {
    return std::ranges::equal(one.items(), other.items(),
                              [&](const Node& a, const Node& b) { return are_alike(a, its_name, b, other_name); });
  }
  if (one.is_map() && other.is_map()) {  // keys in another order cost a second assessment, no more
    return std::ranges::equal(one.entries(), other.entries(), [&](const Entry& a, const Entry& b) {
      return a.key.equals(b.key) && are_alike(a.value, its_name, b.value, other_name);
    });
  }
  return one == other;
}

std::uint64_t hash_apart_from(const Node& node, std::string_view name) {
  if (!node.is_list() && !node.is_map()) {
    const auto rest = node.is_string() ? after_name(node.text(), name) : std::nullopt;
    return rest ? rest->size() : node.hash();
  }
  std::uint64_t hash = 1;
  for (const auto& item : node.items()) {
    hash = hash * 31 + hash_apart_from(item, name);
  }
  for (const auto& [key, value] : node.entries()) {
    hash = hash * 31 + (key.hash() ^ hash_apart_from(value, name));
  }
  return hash;
}

Node renamed(const Node& node, std::string_view from, std::string_view to) {
  const auto rename = [&](std::string_view text) {
    return text.contains(from) ? std::optional<Node>(replace_all(text, from, to)) : std::nullopt;
  };
  return with_strings_edited(node, rename).value_or(node);
}

Assessment renamed(Assessment assessment, std::string_view from, std::string_view to) {
  for (auto& draft : assessment.drafts) {
    draft.values = renamed(draft.values, from, to);
    draft.message = replace_all(draft.message, from, to);
    draft.fix = replace_all(draft.fix, from, to);
  }
  for (auto& restart : assessment.restarts) {
    restart.workload = replace_all(restart.workload, from, to);
  }
  return assessment;
}

bool say_the_same(const Assessment& one, const Assessment& other) { return gist(one) == gist(other); }

}  // namespace belay::judge
