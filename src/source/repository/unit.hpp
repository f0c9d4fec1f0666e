#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "source/render/chart_release.hpp"
#include "source/repository/repository.hpp"

namespace belay::source {

// What a deployer renders as a whole: a Flux Kustomization or HelmRelease, an Argo CD Application, a release of a
// helmfile, or a kustomization, chart or file that someone applies.
struct Unit {
  const Repository* repository;  // the side of the change that it is on
  Owner owner;
  std::optional<Object> definition;  // the object that asks for it
  std::string file;                  // else the label of the file that does
  std::string destination;           // the cluster that it deploys to, unless that is the one it is defined in
  std::string home;                  // the cluster that it is defined in
  std::string ns;                    // for objects that name none
  std::vector<std::string> folders;  // those that it deploys from
  Paths inputs;                      // every file of that side that it reads
  bool reads_everything = false;     // or may, as a command does
  std::string digest;                // changes when its objects may
  std::vector<Object> objects;
  std::size_t objects_followed = 0;  // how many of them were searched for more units
  std::vector<Unread> unread;
  bool is_orphan = false;   // its definition has left the repository, but stays in the cluster
  bool has_failed = false;  // some or all of its objects are not known

  // Charts are rendered only when their cluster has to be judged. They then move to `charts`.
  std::vector<ChartRelease> releases;
  std::vector<std::shared_ptr<const helm::Chart>> charts;

  RenderTools& tools() const { return repository->tools(); }

  // Takes a value into the digest.
  void depends_on(std::string_view text);
  // Takes files into the digest, by their paths from `folder`. Unless `tree` is another revision, they are inputs too.
  void add_inputs(const Tree& tree, const Paths& files, std::string_view folder);
  // The same for one file, whose content it gives.
  const std::string& read_input(const Tree& tree, const std::string& path);
  // Marks the objects as this unit's own. Those that name no namespace get `own_ns`, or else the unit's.
  void add_objects(const std::vector<Object>& more, std::string_view own_ns = {});
  void add_manifest(const Tree& tree, const std::string& path);

  // Notes a part that could not be read. `part_digest` changes when that part does.
  Unread& add_unread(std::string reason, std::string fix, std::string part_digest);
  // Notes that nothing could be rendered. Call it once the digest holds all that is known of the unit.
  void fail(const std::exception& error);
};

// The ids are views into the objects.
std::unordered_set<ObjectId> ids_of(const std::vector<Object>& objects);

// A unit with no objects yet, whose owner is the object that defines it.
Unit unit_defined_by(const Object& definition, Owner::Type type, const Repository& repository);

}  // namespace belay::source
