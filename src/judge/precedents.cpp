#include "judge/precedents.hpp"

#include <algorithm>
#include <cctype>

#include "judge/renaming.hpp"

namespace belay {
namespace {

// A fleet in which every datastore differs must not be held twice over.
constexpr std::size_t most_precedents = 1024;

Node address_of(const void* pointer) { return reinterpret_cast<std::intptr_t>(pointer); }

Node anonymous(const Object* object, std::string_view name) {
  if (!object) {
    return {};
  }
  const auto& root = object->root();
  return Node::list({without_name(root["metadata"].without("namespace"), name),
                     without_name(root.without("metadata"), name), object->is_live()});
}

void add_circumstances(const Subject* subject, std::string_view name, std::vector<Node>& key) {
  if (!subject) {
    key.emplace_back();
    return;
  }
  key.push_back(address_of(&subject->model()));
  key.push_back(address_of(subject->surroundings().crd));
  key.push_back(anonymous(&subject->object(), name));
  key.push_back(subject->run_by() ? without_name(subject->run_by()->configuration, name) : Node{});
  key.emplace_back(subject->borrows_operator());
  key.push_back(without_name(subject->surroundings().facts, name));
}

Node circumstances_of(const Subjects& subjects, std::string_view name, std::optional<Deployer> deployer) {
  // What conditions ask of a name: its length, and whether it is a DNS label that starts with a letter.
  const bool is_label = !name.empty() && std::islower(static_cast<unsigned char>(name[0])) != 0 && !name.contains('.');
  std::vector<Node> key{deployer ? static_cast<int>(*deployer) : -1, is_label ? Node(name.size()) : Node(name)};
  add_circumstances(subjects.before.get(), name, key);
  add_circumstances(subjects.after.get(), name, key);
  return Node::take_list(key);
}

}  // namespace

bool Precedents::is_mentioned(std::string_view name) {
  if (words_.empty()) {
    constexpr std::string_view in_a_name = "abcdefghijklmnopqrstuvwxyz0123456789-";
    for (const auto& [path, file] : profiles_->files()) {
      const auto text = path.contains("/cases/") ? std::string_view{} : file.text;
      for (auto start = text.find_first_of(in_a_name); start != std::string_view::npos;) {
        const auto end = text.find_first_not_of(in_a_name, start);
        words_.insert(text.substr(start, end - start));
        start = text.find_first_of(in_a_name, end);
      }
    }
  }
  const auto next = words_.lower_bound(name);
  return next != words_.end() && next->starts_with(name) && (*next == name || (*next)[name.size()] == '-');
}

bool Precedents::has_same_neighbours(const Precedent& precedent, Subjects& subjects, std::string_view name) {
  return std::ranges::all_of(precedent.lookups, [&](const Lookup& lookup) {
    const auto& query = lookup.query;
    auto wanted = query.item(2).text();
    std::string own;
    if (wanted.starts_with('\0')) {
      wanted = own.append(name).append(wanted.substr(1));
    }
    auto& subject = lookup.before ? *subjects.before : *subjects.after;
    const auto* found = subject.find(query.item(0).text(), query.item(1).text(), wanted);
    return anonymous(found, name) == lookup.answer && (!found || found->origin().unstable.empty());
  });
}

void Precedents::remember(Node key, const Subjects& subjects, std::string_view name) {
  std::vector<Lookup> lookups;
  for (const auto* subject : {subjects.before.get(), subjects.after.get()}) {
    if (!subject) {
      continue;
    }
    const auto is_random = [](const auto& looked) {
      return looked.second && !looked.second->origin().unstable.empty();
    };
    if (subject->depends_on_namespace() || std::ranges::any_of(subject->consulted(), is_random)) {
      return;
    }
    for (const auto& [query, found] : subject->consulted()) {
      lookups.push_back({subject == subjects.before.get(), query.with_item(2, without_name(query.item(2), name)),
                         anonymous(found, name)});
    }
  }
  precedents_.emplace(std::move(key), Precedent{std::string(name), std::move(lookups), latest_});
}

const Assessment& Precedents::recall_or(Subjects& subjects, std::optional<Deployer> deployer,
                                        const std::function<Assessment()>& assess) {
  const auto name = (subjects.after ? subjects.after : subjects.before)->object().name();
  auto key = circumstances_of(subjects, name, deployer);
  const auto known = precedents_.find(key);
  if (known == precedents_.end()) {
    latest_ = assess();
    if (precedents_.size() < most_precedents) {
      remember(std::move(key), subjects, name);
    }
    return latest_;
  }
  auto& precedent = known->second;
  if (!has_same_neighbours(precedent, subjects, name)) {
    return latest_ = assess();
  }
  if (precedent.name == name) {
    return precedent.assessment;
  }
  if (precedent.holds_for_other_names == true && !is_mentioned(name) && !is_mentioned(precedent.name)) {
    return latest_ = renamed(precedent.assessment, precedent.name, name);
  }
  latest_ = assess();
  if (!precedent.holds_for_other_names) {
    precedent.holds_for_other_names = say_the_same(renamed(precedent.assessment, precedent.name, name), latest_);
  }
  return latest_;
}

}  // namespace belay
