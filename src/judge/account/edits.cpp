#include "judge/account/edits.hpp"

#include "base/redact.hpp"
#include "document/diff.hpp"
#include "judge/account/kinds.hpp"
#include "judge/compare.hpp"
#include "k8s/live.hpp"

namespace belay::judge {
namespace {

Node body_of(const Node& root) {
  return root.without("apiVersion").without("kind").without("metadata").without("status");
}

// A live object has the server's defaults besides what was applied. A custom resource's are in its CRD.
bool is_applied_already(const Object& before, const Object& after) {
  return before.is_live() && !after.is_live() && (!is_custom_group(after.group()) || defines_unit(after)) &&
         satisfies(body_of(before.root()), body_of(after.root()));
}

Node without_secret_values(const Node& node) {
  if (may_hold_secret(node.text())) {
    return true;
  }
  return with_children(node, [&](std::string_view key, const Node& child) {
    const bool is_secret = is_secret_key(key) || (key == "value" && is_secret_key(node["name"].text()));
    return is_secret ? Node(true) : without_secret_values(child);
  });
}

}  // namespace

std::string_view ObjectEdit::verb() const {
  if (!before) {
    return "is added";
  }
  return after ? "changes" : "is deleted";
}

std::vector<ObjectEdit> edits_of(const Change& change) {
  std::vector<ObjectEdit> edits;
  for (const auto& after : change.to().objects()) {
    if (const auto* before = change.from()->find(after.id()); !before || before->root() != after.root()) {
      edits.push_back({before, &after});
    }
  }
  for (const auto& removed : change.removed_objects()) {
    if (removed.kept_for != Change::RemovedObject::Reason::foreign && !change.to().find(removed.object->id())) {
      edits.push_back({removed.object, nullptr, removed.is_kept()});
    }
  }
  return edits;
}

std::optional<Path> first_effective_field(const ObjectEdit& edit, const Change& change) {
  const auto& object = edit.object();
  const auto* crd_after = change.crd_after(object.group(), object.kind());
  const auto* crd_before = change.crd_before(object.group(), object.kind());
  const auto effective = [&](const Object& side, const Crd* crd) {
    auto body = body_of(crd ? crd->with_defaults(side) : side.root());
    for (const auto& field : traits_of_kind(object.group(), object.kind()).harmless_fields) {
      body = erase(body, field);
    }
    return body;
  };
  const auto was = effective(*edit.before, crd_before ? crd_before : crd_after);
  const auto is = effective(*edit.after, crd_after);
  if (was == is || (!crd_after && is_applied_already(*edit.before, *edit.after))) {
    return std::nullopt;
  }
  return first_difference(was, is);
}

Node public_values_of(const ObjectEdit& edit) {
  const auto of = [](const Object* side) { return side ? without_secret_values(body_of(side->root())) : Node(); };
  return Node::list({of(edit.before), of(edit.after)});
}

}  // namespace belay::judge
