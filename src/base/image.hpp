#pragma once

#include <string>
#include <string_view>

namespace belay::inline base {

// A container image reference, cut into its parts as a container runtime would.
struct Image {
  std::string repository;  // as written, with its registry if it names one
  std::string tag;
  std::string digest;         // with its algorithm: `sha256:...`
  bool is_cut_short = false;  // a `:` or `@` has nothing after it, as when a chart's tag is empty

  // Cuts any text; is_valid says whether a runtime would take it.
  static Image parse(std::string_view reference);
  bool is_valid() const;

  // `docker.io` unless the repository starts with a host.
  std::string_view registry() const;
  // The repository with its registry spelled out: `docker.io/library/postgres` for `postgres`.
  std::string full_repository() const;
  // The last part of the repository, which survives most mirroring.
  std::string_view name() const;
  // Whether it is pulled from `place`: a registry, or a registry and a leading part of the path.
  bool comes_from(std::string_view place) const;

  std::string text() const;

  bool operator==(const Image&) const = default;
};

}  // namespace belay::inline base
