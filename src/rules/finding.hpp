#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "k8s/object.hpp"

namespace belay::inline rules {

// In order of weight. Advice is shown but leaves a verdict safe.
enum class Severity { advice, disruptive, unknown, blocked };
enum class Verdict { safe, disruptive, unknown, blocked };

// The first that rules/rules.yaml gives the rule; blocked for one that a profile has made up.
Severity usual_severity(std::string_view id);

// Whether a finding counts towards the verdict.
enum class FindingStatus {
  counts,
  accepted,     // by --accept or belay.yaml
  preexisting,  // FROM had the same fault
};

// A fact that must hold before a change may be applied. A ladder turns it into a gate, or into a rung that brings it
// about.
struct Need {
  std::string fact;
  std::string value;   // empty if it only has to be known
  std::string action;  // how to bring it about, if the rule knows better than the fact; commands follow the first line

  bool operator==(const Need&) const = default;
};

// One consequence of a state or a change.
struct Finding {
  std::string rule;
  Severity severity = usual_severity(rule);
  std::string kind;
  std::string object;  // `NAMESPACE/NAME`
  std::string path;
  std::string file;
  std::uint32_t line = 0;  // 0 where the file has no such line, as for a chart's template
  std::string message;     // the consequence
  std::string fix;
  std::string source;      // a link to the vendor's documentation
  std::string values_key;  // the chart value that sets the field, where that can be traced
  std::string cluster;     // in a repository
  std::string owner;       // the Owner::id of a unit that was not read

  FindingStatus status = FindingStatus::counts;
  Node values;  // what makes up the fault or change, which ties an acceptance to it; never printed
  std::optional<Need> need;
  bool holds_roll = false;                // the edit reaches the pods only once someone restarts them
  std::optional<std::string> path_in_id;  // what the change id is made of, if `path` was then pointed elsewhere

  bool counts() const { return status == FindingStatus::counts && severity != Severity::advice; }
  // Fills in the kind, object, path, file and line.
  Finding at(const Object& where, const Path& field = {}) &&;
  // What an acceptance in belay.yaml quotes: the same for the same rule, object, path and values.
  std::string change_id() const;
  // The same without its cluster, which accepts the change in every cluster.
  std::string change_id_in_any_cluster() const;
};

// One workload whose running pods restart.
struct Restart {
  std::string datastore;  // `NAMESPACE/NAME`
  std::string workload;   // `NAMESPACE/NAME`
  std::int64_t members = 0;
  std::string order;                // "primary last"
  bool outage = false;              // the datastore is unavailable meanwhile
  std::vector<std::string> inputs;  // the names of those that differ
};

// A knob that a change moves.
struct Move {
  std::string object;  // the operator or datastore
  std::string knob;
  std::string from;
  std::string to;
};

// What a change does to one datastore, in a word.
struct Impact {
  enum class Kind { unchanged, changed, added, removed };

  std::string datastore;  // `NAMESPACE/NAME`
  std::string engine;     // "MongoDB"
  std::int64_t members = 0;
  Kind kind = Kind::unchanged;
  std::optional<std::int64_t> new_members;  // if the change gives it another number of them
};

// How something that changed was dealt with.
enum class Outcome {
  unrelated,  // nothing links it to a datastore or a claim, or its kind is harmless
  judged,
  unread,  // a finding says why
};

// An added, changed or removed object, something that could not be rendered, or a list that a cluster refused.
struct AccountEntry {
  std::string kind;
  std::string object;  // `NAMESPACE/NAME`; empty for a list
  std::string file;
  std::string owner;  // an Owner::id, in a repository
  Outcome outcome = Outcome::unread;
};

// How many entries of an account have each outcome. For a repository, how many of its changed files do.
struct Coverage {
  std::size_t judged = 0;
  std::size_t unrelated = 0;
  std::size_t unread = 0;
  bool counts_files = false;

  void add(Outcome outcome);
};

struct ClusterReport;

// What `check`, `diff`, `doctor` and `probe` answer. The lists other than findings are filled by `diff` alone.
struct Report {
  std::vector<Finding> findings;
  std::vector<Impact> datastores;
  std::vector<Restart> restarts;
  std::vector<Move> moves;
  std::vector<std::string> removed;  // `KIND NAMESPACE/NAME` of each object that the release prunes
  std::vector<AccountEntry> account;
  std::optional<Coverage> coverage;

  // For a repository. The lists above then hold those of all its clusters.
  std::vector<ClusterReport> clusters;
  std::vector<std::string> set_by_change;  // the acceptances and facts that the pull request itself brings

  Verdict verdict() const;
  void add_cluster(ClusterReport cluster);
};

struct ClusterReport {
  std::string name;  // empty for what belongs to no cluster
  Report report;
  bool is_changed = true;
  std::string_view noun = "Cluster";  // what its heading calls it
};

std::string_view name_of(Severity severity);
std::string_view name_of(Verdict verdict);
std::optional<Severity> parse_severity(std::string_view name);
std::optional<Verdict> parse_verdict(std::string_view name);

// 0 below `fail_on`, else 2, 3 or 4.
int exit_status(Verdict verdict, Verdict fail_on = Verdict::disruptive);

}  // namespace belay::inline rules
