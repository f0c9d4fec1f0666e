#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "judge/pairing.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// Something that runs pods, on both sides of a change: a workload that no controller made, or an operator's resource.
struct PodOwner {
  const Object* before = nullptr;  // null if it is new
  const Object* after = nullptr;   // null if it is deleted
  bool is_datastore = false;
  bool has_template = false;  // an operator's resource has none
  std::string_view engine;    // of a datastore in a change
  std::int64_t members = 0;   // likewise; before the change, unless it is new
  Restart* restart = nullptr;

  const Object& object() const { return after ? *after : *before; }
  bool stays() const { return before != nullptr && after != nullptr; }
  bool is_edited() const { return stays() && before != after && (*before)["spec"] != (*after)["spec"]; }
};

// What the rules of this folder read, and where they report.
class SurroundingsContext {
public:
  // All must outlive it.
  SurroundingsContext(const Pairing& pairing, Report& report);

  const Change& change() const { return *change_; }
  std::span<const PodOwner> owners() const { return owners_; }

  // The claims that the pods mount once the change is applied, by namespace and name.
  std::set<std::pair<std::string_view, std::string>> claims_in_use() const;

  // Whether a profile has reported this rule on the object, above advice; at or under `path` if one is given.
  bool has_reported(const Object& object, std::string_view rule, std::string_view path = {}) const;
  // Where a profile has reported the same rule on the same field, its finding stands and takes the worse severity.
  void add(Finding finding);
  // Makes what a profile has reported under this rule, above advice, blocked.
  void block(const Object& object, std::string_view rule);

private:
  // What the profiles have reported on an object under one rule.
  std::vector<Finding*> reported(std::string_view kind, const std::string& object, std::string_view rule) const;

  const Change* change_;
  Report* report_;
  std::vector<PodOwner> owners_;
  std::size_t earlier_findings_;
  mutable std::unordered_multimap<std::string, std::size_t> findings_by_object_;  // made on first use
};

}  // namespace belay::judge
