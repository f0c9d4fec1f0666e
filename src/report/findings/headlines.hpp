#pragma once

#include <string>
#include <vector>

#include "rules/finding.hpp"

// The first lines of a report, before a view escapes them.
namespace belay::report {

struct ExpectedEffect {
  int priority = 0;  // the highest is listed first
  Verdict verdict = Verdict::safe;
  std::string words;  // "rolls, primary last; no outage"
};

// What happens to one datastore, and to the others of a fleet to which the same happens.
struct Headline {
  const Impact* impact = nullptr;
  std::string about;  // "(MongoDB, 3 members)"
  ExpectedEffect effect;
  std::size_t more = 0;

  std::string words() const;
};

// Lost data first, then outages, then rolls, then the rest.
std::vector<Headline> headlines(const Report& report, bool verbose);

// The versions that move in one object, and in the others that have the same moves.
struct MoveLine {
  std::string object;
  std::size_t more = 0;
  std::string moves;  // "crVersion 1.21.1 → 1.22.0, mongod 8.0.12-4 → 8.0.17-6"
};

std::vector<MoveLine> move_lines(const Report& report, bool verbose);

// "Removes Service db/a and Secret db/b", counted by kind when they are many; nothing if nothing is removed.
std::string removal_line(const Report& report, bool verbose);

// What the pull request itself accepts or says, and how much of the change was judged.
std::vector<std::string> closing_lines(const Report& report);

// " and 212 more", or nothing.
std::string and_more(std::size_t more);

}  // namespace belay::report
