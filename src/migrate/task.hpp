#pragma once

#include "migrate/backup.hpp"
#include "migrate/migrate.hpp"
#include "migrate/migrated_crd.hpp"

namespace belay::migrate {

// The migration of one CRD, in steps that several can take together. A step that fails throws an Error.
class Task {
public:
  // The client and the options must outlive it.
  Task(kube::Client& client, std::string crd, const Options& options);

  // Reads the CRD, checks access, and waits for discovery to show the storage version.
  void prepare();
  // Waits until every server has had time to take up the CRD as it was read.
  void settle() const;
  // Refuses the migration if it would drop fields, and fills the backup if there is one.
  void inspect(Backup* backup);
  // Rewrites, checks and trims storedVersions. False if the CRD changed meanwhile, so that it must start again.
  bool execute();

  // Whether it is still running.
  bool is_open() const { return outcome_.state == MigrationResult::State::not_started; }
  // After `prepare`: whether a webhook will convert its objects, which may change them for good.
  bool rewrites_through_webhook() const { return is_open() && rewrites() && !subject_->crd.converts_as_is(); }
  void fail(std::string_view message);
  const MigrationResult& outcome() const { return outcome_; }

private:
  bool rewrites() const { return options_->force || !subject_->is_trimmed(); }
  void make_passes(const std::function<void()>& before_page);
  void trim();
  Object unchanged_definition();

  kube::Client* client_;
  const Options* options_;
  std::optional<MigratedCrd> subject_;
  kube::Clock::time_point settled_;
  MigrationResult outcome_;
};

// The name of the Lease that a CRD is migrated under. Its namespace is fixed, so that all runners find it.
std::string lease_name(std::string_view crd);
inline constexpr std::string_view lease_namespace = "default";

}  // namespace belay::migrate
