#include "judge/account/unprofiled.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/quantity.hpp"
#include "base/text.hpp"
#include "judge/account/kinds.hpp"
#include "judge/compare.hpp"
#include "judge/shown_values.hpp"

namespace belay::judge {
namespace {

bool asks_for_storage(const Node& node, bool under_storage = false) {
  return std::ranges::any_of(node.items(), [&](const Node& item) { return asks_for_storage(item, under_storage); }) ||
         std::ranges::any_of(node.entries(), [&](const Entry& entry) {
           const auto key = lower_case(entry.key);
           const bool is_storage = (key.contains("storage") && !key.contains("ephemeral")) ||
                                   key.contains("persisten") || key.contains("disk") || key == "pvc" || key == "volume";
           const bool is_size = entry.value.is_string() && Quantity::parse(entry.value.text()).has_value();
           const bool names_a_claim = key.starts_with("storageclass") || key.contains("claimtemplate");
           return (names_a_claim && !entry.value.is_empty()) ||
                  (is_size && (is_storage || (under_storage && (key == "size" || key == "capacity")))) ||
                  asks_for_storage(entry.value, under_storage || is_storage);
         });
}

Finding profile_missing(std::string message, Node values) {
  return {.rule = "profile-missing",
          .message = std::move(message),
          .fix = "Check the vendor's documentation and accept it, or write a profile and pass --profiles",
          .values = std::move(values)};
}

}  // namespace

bool is_data_resource(const ObjectEdit& edit) {
  const auto group = edit.object().group();
  if (!group.contains('.') || group.ends_with("storage.k8s.io")) {
    return false;
  }
  const auto asks = [](const Object* side) { return side != nullptr && asks_for_storage((*side)["spec"]); };
  return traits_of_kind(group, edit.object().kind()).holds_data || asks(edit.before) || asks(edit.after);
}

bool runs_data_operator(const Object& workload) {
  return std::ranges::any_of(workload["spec"]["template"]["spec"]["containers"].items(), [](const Node& container) {
    return is_data_operator(Image::parse(container["image"].text()));
  });
}

std::optional<Finding> judge_unprofiled_resource(const ObjectEdit& edit, const Change& change) {
  const auto& object = edit.object();
  const auto field = edit.after ? first_effective_field(edit, change) : Path();
  if (!field) {
    return std::nullopt;
  }
  const auto spec_of = [](const Object* side, const Crd* crd) {
    if (!side) {
      return Node();
    }
    return crd ? crd->with_defaults(*side)["spec"] : (*side)["spec"];
  };
  const auto* crd_after = change.crd_after(object.group(), object.kind());
  const auto* crd_before = change.crd_before(object.group(), object.kind());
  const auto was = spec_of(edit.before, crd_before ? crd_before : crd_after);
  const auto is = spec_of(edit.after, crd_after);
  const bool has_storage = asks_for_storage(was) || asks_for_storage(is);
  std::string action(edit.verb());
  if (edit.before && edit.after) {
    const auto name = field->text();
    action =
        fmt::format("its {} changes{}", name,
                    old_and_new_in_brackets(name, get(edit.before->root(), *field), get(edit.after->root(), *field)));
  }
  return profile_missing(fmt::format("This {} {} and {}, and no profile says what that does to its data", object.kind(),
                                     has_storage ? "asks for storage" : "belongs to a datastore's API", action),
                         has_storage ? Node::list({was, is}) : public_values_of(edit))
      .at(object, *field);
}

std::optional<Finding> judge_unprofiled_operator(const ObjectEdit& edit) {
  static const auto pod = Path::parse("spec.template");
  const auto pod_of = [](const Object& workload) { return get(workload.root(), pod).without("metadata"); };
  const auto field =
      edit.after ? first_difference(pod_of(*edit.before), pod_of(*edit.after), profile::Comparison::pod) : Path();
  if (!field) {
    return std::nullopt;
  }
  return profile_missing(fmt::format("This operator {}, and no profile says what that does to the data that it manages",
                                     edit.verb()),
                         public_values_of(edit))
      .at(edit.object(), edit.after ? pod / *field : Path());
}

}  // namespace belay::judge
