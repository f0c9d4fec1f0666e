#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "document/diff.hpp"
#include "judge/compare.hpp"
#include "judge/datastore/checks.hpp"
#include "judge/shown_values.hpp"

namespace belay::judge {
namespace {

// Walks two states of a document beside what is classified, and reports where they differ outside it.
class UnclassifiedWalk {
public:
  UnclassifiedWalk(const profile::Profile& profile, UnplacedFindings& findings)
      : profile_(profile), findings_(findings) {}

  void walk_key(std::string_view key, const Node& before, const Node& after, const profile::FieldCoverage& outer) {
    if (before != after) {
      path_.push({.key = std::string(key)});
      walk(before, after, outer.under_key(key));
      path_.pop();
    }
  }

  void walk_part(const profile::Part& part, std::size_t index, const Object& before, const Object& after,
                 const profile::FieldCoverage& all) {
    const auto* list = all.under_key(part.name);
    const auto* covered = list ? list->under_items() : nullptr;
    if ((!list || !list->is_whole()) && (!covered || !covered->is_whole())) {
      path_ = Path().key(part.name).index(index);
      walk_key("spec", before["spec"], after["spec"], covered ? *covered : profile::FieldCoverage{});
      path_ = {};
    }
  }

private:
  void walk(const Node& before, const Node& after, const profile::FieldCoverage* covered) {
    if (before == after || (covered && covered->is_whole())) {
      return;
    }
    const auto both = [&](bool (Node::*is)() const) {
      return ((before.*is)() || before.is_null()) && ((after.*is)() || after.is_null());
    };
    if (covered && both(&Node::is_map)) {
      any_key_of_either(before, after, [&](std::string_view key, const Node& was, const Node& is) {
        walk_key(key, was, is, *covered);
        return false;
      });
    } else if (covered && both(&Node::is_list)) {
      walk_lists(before, after, covered->under_items());
    } else if (!is_same(before, after)) {
      findings_.push_back(
          {"field-unclassified", Severity::unknown, path_, Node::list({before, after}),
           fmt::format("{} changes{}, and the {} profile does not say what that does", path_.text(),
                       old_and_new_in_brackets(path_.text(), before, after), profile_.name),
           "Check its spelling and the vendor's documentation; then classify it in the profile, or accept it"});
    }
  }

  // Items are matched by name where they have one. What an item that goes had in it no longer matters.
  void walk_lists(const Node& before, const Node& after, const profile::FieldCoverage* covered) {
    std::unordered_map<Node, Node> by_name;
    for (const auto& item : before.items()) {
      by_name.try_emplace(item["name"], item);
    }
    for (std::size_t i = 0; i < after.items().size(); ++i) {
      const auto& name = after.item(i)["name"];
      path_.push({.kind = Path::Step::Kind::index, .index = i});
      walk(name.is_null() ? before.item(i) : by_name[name], after.item(i), covered);
      path_.pop();
    }
  }

  const profile::Profile& profile_;
  UnplacedFindings& findings_;
  Path path_;
};

}  // namespace

void find_unclassified(state::Evaluator& evaluator, UnplacedFindings& findings) {
  static const auto spec = Path::parse("spec");
  auto& earlier = *evaluator.earlier();
  const auto& model = evaluator.model();
  UnclassifiedWalk walk(evaluator.profile(), findings);
  walk.walk_key("spec", earlier.at(spec), evaluator.at(spec), model.classified);
  for (const auto& part : model.parts) {
    const auto objects = evaluator.objects_of(part);
    const auto earlier_objects = earlier.objects_of(part);
    for (std::size_t i = 0; i < objects.size(); ++i) {
      if (const auto same = std::ranges::lower_bound(earlier_objects, objects[i]->id(), {}, &Object::id);
          same != earlier_objects.end() && (*same)->id() == objects[i]->id()) {
        walk.walk_part(part, i, **same, *objects[i], model.classified);
      }
    }
  }
}

}  // namespace belay::judge
