#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "k8s/object.hpp"
#include "source/render/chart_release.hpp"
#include "source/source.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// What a deployer renders as a whole: a Flux Kustomization or HelmRelease, an Argo CD Application, a release of a
// helmfile, or a kustomization, chart or file that someone applies.
struct Unit {
  Owner owner;
  std::optional<Object> definition;  // the object that asks for it
  std::string file;                  // else the label of the file that does
  std::string destination;           // the cluster that it deploys to, unless that is the one it is defined in
  std::string home;                  // the cluster that it is defined in
  std::string ns;                    // for objects that name none
  std::vector<std::string> folders;  // those that it deploys from
  Paths inputs;                      // every file that it reads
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

  void add_input(const Tree& tree, const std::string& path);
  // Takes a value into the digest.
  void depends_on(std::string_view text);
  // Marks the objects as this unit's own, and puts them in its namespace.
  void add_objects(const std::vector<Object>& more);

  // Notes a part that could not be read. `part_digest` changes when that part does.
  Unread& add_unread(std::string reason, std::string fix, std::string part_digest);
  // Notes that nothing could be rendered. Call it once the digest holds all that is known of the unit.
  void fail(const std::exception& error);
};

// A unit with no objects yet, whose owner is the object that defines it.
Unit unit_defined_by(const Object& definition, Owner::Type type);

}  // namespace belay::source
