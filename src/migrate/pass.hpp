#pragma once

#include "migrate/migrate.hpp"
#include "migrate/migrated_crd.hpp"

namespace belay::migrate {

// What one write to every object showed.
struct Pass {
  std::size_t objects = 0;
  std::size_t written = 0;  // they got a new resourceVersion
  std::size_t stale = 0;    // of those, nothing but their encoding can have changed
  std::size_t repaired = 0;
  std::size_t disowned = 0;
  std::size_t unrepaired = 0;
  std::size_t spec_changed = 0;
  FailureSample failures;
};

enum class Reach { every_object, stale_owners };

// Sends each object a patch that repairs its managedFields and changes nothing else. The server stores it again if its
// bytes would differ. `before_page` may throw to end the pass.
Pass make_pass(kube::Client& client, const MigratedCrd& migrated, const Options& options, Reach reach,
               std::string_view stage, const std::function<void()>& before_page);

}  // namespace belay::migrate
