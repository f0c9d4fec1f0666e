#include "judge/datastore/cache.hpp"

#include <algorithm>
#include <cctype>

#include "judge/datastore/renaming.hpp"

namespace belay::judge {
namespace {

// A fleet in which every datastore differs must not be held twice over.
constexpr std::size_t most_precedents = 1024;

std::string_view name_in(const Evaluators& subjects) {
  return (subjects.after ? subjects.after : subjects.before)->object().name();
}

// What conditions ask of a name: its length, and whether it is a DNS label that starts with a letter.
std::uint64_t form_of(std::string_view name) {
  const bool is_label = !name.empty() && std::islower(static_cast<unsigned char>(name[0])) != 0 && !name.contains('.');
  return is_label ? name.size() : Text(name).hash();
}

// Picks a candidate; is_like decides.
std::uint64_t key_of(const Evaluators& subjects, std::optional<Deployer> deployer) {
  const auto name = name_in(subjects);
  auto key = form_of(name);
  for (const auto* subject : {subjects.before.get(), subjects.after.get()}) {
    key = key * 31 + (subject ? hash_apart_from(subject->object()["spec"], name) : 0);
    key = key * 31 +
          (subject != nullptr && subject->run_by() != nullptr ? subject->run_by()->variable["image"].hash() : 0);
  }
  return key * 8 + (deployer ? static_cast<std::uint64_t>(*deployer) + 1 : 0);
}

bool are_objects_alike(const Object* one, std::string_view its_name, const Object* other, std::string_view other_name) {
  if (one == nullptr || other == nullptr) {
    return one == other;
  }
  const auto same_entry = [&](const Entry& a, const Entry& b) {
    return a.key.equals(b.key) && are_alike(a.value, its_name, b.value, other_name);
  };
  const auto same_metadata = [&](const Entry& a, const Entry& b) {
    return (a.key.view() == "namespace" && b.key.view() == "namespace") || same_entry(a, b);
  };
  return one->is_live() == other->is_live() && one->origin().unstable.empty() && other->origin().unstable.empty() &&
         std::ranges::equal(one->root().entries(), other->root().entries(), [&](const Entry& a, const Entry& b) {
           return a.key.view() == "metadata" && b.key.view() == "metadata"
                      ? std::ranges::equal(a.value.entries(), b.value.entries(), same_metadata)
                      : same_entry(a, b);
         });
}

// Whether all that went into assessing `known` is the same for `subject`.
bool is_like(const state::Evaluator* known, const state::Evaluator* subject) {
  if (known == nullptr || subject == nullptr) {
    return known == subject;
  }
  const auto its_name = known->object().name();
  const auto name = subject->object().name();
  const auto configuration = [](const state::Evaluator* of) {
    return of->run_by() ? of->run_by()->configuration : Node{};
  };
  const auto has_like_neighbour = [&](const auto& lookup) {
    const auto& [query, answer] = lookup;
    const auto rest = after_name(query.item(2).text(), its_name);
    const auto wanted = rest ? std::string(name).append(*rest) : std::string(query.item(2).text());
    return are_objects_alike(answer, its_name, subject->neighbour(query.item(0).text(), query.item(1).text(), wanted),
                             name);
  };
  return &known->model() == &subject->model() && known->context().crd == subject->context().crd &&
         !known->depends_on_namespace() && form_of(its_name) == form_of(name) &&
         known->borrows_operator() == subject->borrows_operator() &&
         are_objects_alike(&known->object(), its_name, &subject->object(), name) &&
         are_alike(configuration(known), its_name, configuration(subject), name) &&
         are_alike(known->context().facts, its_name, subject->context().facts, name) &&
         std::ranges::all_of(known->consulted(), has_like_neighbour);
}

// Each word that could be a name, and each beginning of it up to a dash.
void add_names_in(std::string_view text, std::unordered_set<std::string_view>& names) {
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : ' ';
    if ((c < 'a' || c > 'z') && (c < '0' || c > '9')) {
      if (at > start) {
        names.insert(text.substr(start, at - start));
      }
      start = c == '-' ? start : at + 1;
    }
  }
}

}  // namespace

bool AssessmentCache::is_mentioned(std::string_view name) {
  if (words_.empty()) {
    for (const auto& [path, file] : profiles_->files()) {
      if (!path.contains("/cases/")) {
        add_names_in(file.text, words_);
      }
    }
  }
  return words_.contains(name);
}

const Assessment& AssessmentCache::recall_or(const Evaluators& subjects, std::optional<Deployer> deployer,
                                             const std::function<Assessment()>& assess) {
  const auto key = key_of(subjects, deployer);
  const auto known = precedents_.find(key);
  if (known == precedents_.end()) {
    latest_ = assess();
    if (precedents_.size() < most_precedents) {
      precedents_.emplace(key, Precedent{subjects, latest_});
    }
    return latest_;
  }
  auto& precedent = known->second;
  if (!is_like(precedent.subjects.before.get(), subjects.before.get()) ||
      !is_like(precedent.subjects.after.get(), subjects.after.get())) {
    return latest_ = assess();
  }
  const auto its_name = name_in(precedent.subjects);
  const auto name = name_in(subjects);
  if (its_name == name) {
    return precedent.assessment;
  }
  if (precedent.holds_for_other_names == true && !is_mentioned(name) && !is_mentioned(its_name)) {
    return latest_ = renamed(precedent.assessment, its_name, name);
  }
  latest_ = assess();
  if (!precedent.holds_for_other_names) {
    precedent.holds_for_other_names = say_the_same(renamed(precedent.assessment, its_name, name), latest_);
  }
  return latest_;
}

}  // namespace belay::judge
