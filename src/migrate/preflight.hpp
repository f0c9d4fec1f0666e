#pragma once

#include "migrate/backup.hpp"
#include "migrate/migrate.hpp"
#include "migrate/migrated_crd.hpp"

// What is checked before the first write. None of it changes the cluster.
namespace belay::migrate {

// These throw an Error unless the user may do all that the migration needs, and the server would take its patch.
void check_permissions(kube::Client& client, const MigratedCrd& migrated, const Options& options);
void check_patch(kube::Client& client, const MigratedCrd& migrated, const Options& options);

// Waits until discovery shows the storage version. That is necessary, not sufficient: writes may lag behind it.
void await_storage_version(const kube::Client& client, const MigratedCrd& migrated);

// The objects that the rewrite would take fields from, by the server's own dry run. They go into the backup, if there
// is one, in the version that still shows those fields.
FailureSample find_losses(kube::Client& client, const MigratedCrd& migrated, const Options& options, Backup* backup);

}  // namespace belay::migrate
