#pragma once

#include <string>
#include <string_view>

namespace belay::release {

// What a commit says of itself, by the Conventional Commits rules.
struct Message {
  enum class Kind {
    feature,
    fix,
    other,          // also a subject that is not conventional
    upkeep,         // docs, test or lint without a scope: a change, but no news
    release_chore,  // made by releasing, so no reason to release again
  };

  std::string subject;  // without a trailing `(#123)`
  Kind kind = Kind::other;
  bool breaks = false;      // `!`, or a BREAKING CHANGE footer
  std::string picked_from;  // the commit that `git cherry-pick -x` named

  static Message parse(std::string_view text);
};

}  // namespace belay::release
