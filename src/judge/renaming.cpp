#include "judge/renaming.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace belay {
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

Node without_name(const Node& node, std::string_view name) {
  const auto mark = [&](std::string_view text) -> std::optional<Node> {
    if (!text.starts_with(name) || (text.size() > name.size() && text[name.size()] != '-')) {
      return std::nullopt;
    }
    return std::string(1, '\0').append(text.substr(name.size()));
  };
  return with_strings_edited(node, mark).value_or(node);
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

}  // namespace belay
