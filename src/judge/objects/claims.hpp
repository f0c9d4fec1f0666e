#pragma once

#include "judge/change.hpp"
#include "rules/finding.hpp"

namespace belay::judge {

// The class that a claim with this storageClassName gets, from either state; null if neither has it.
const Object* find_storage_class(std::string_view name, const Inventory& one, const Inventory& other);

// For an object of FROM that is a PersistentVolumeClaim which TO writes too: what the API server will refuse.
void judge_claim(const Object& before, const Change& change, std::vector<Finding>& findings);

}  // namespace belay::judge
