#include <algorithm>

#include "document/read.hpp"
#include "document/write.hpp"
#include "judge/judge.hpp"
#include "plan/ladder.hpp"
#include "profile/lint.hpp"
#include "profile_test/cases.hpp"
#include "show/overview.hpp"
#include "targets/targets.hpp"

namespace belay::fuzz {

// One document with the keys `profile`, `catalogue`, `common` and `cases`, each holding that file.
void profiles(std::string_view input) {
  unless_refused([&] {
    const auto parts = read_document(input, "fuzz");
    const auto file = [&](const char* path, std::string_view key) {
      return profile::ProfileFile{path, path, to_json(parts[key])};
    };
    const profile::Profiles loaded({file("a/profile.yaml", "profile"), file("a/catalogue.yaml", "catalogue"),
                                    file("common/shared.yaml", "common")});
    profile::lint_profile(*loaded.find("a"), {});
    loaded.digest("a");
    return profile_test::run_cases(file("a/cases/a.yaml", "cases"), loaded);
  });
}

// Objects for the built-in profiles. Of two with one name, the first is in FROM and the second in TO.
void manifests(std::string_view input) {
  static const auto built_in = profile::Profiles::built_in();
  unless_refused([&] {
    Manifests before;
    Manifests after;
    for (const auto& document : read_documents(input, "fuzz")) {
      const Object object(document.root);
      if (const auto found = std::ranges::find(after.objects, object.id(), &Object::id); found != after.objects.end()) {
        *found = object;
      } else if (!object.kind().empty() && !object.name().empty()) {
        before.objects.push_back(after.objects.emplace_back(object));
      }
    }
    const state::State from(before, built_in);
    const state::State to(after, built_in);
    judge::check(to, {});
    show::overview_of(to, Facts({}));
    require(judge::diff(to, to, {}).restarts.empty(), "no change restarts nothing");
    for (const auto& rung : plan::find_ladder(from, to, {}).rungs) {
      require(!rung.title.empty(), "a rung has a title");
    }
    return true;
  });
}

}  // namespace belay::fuzz
