#pragma once

#include "apply/preconditions.hpp"
#include "apply/helm_release.hpp"

namespace belay::climb {

// The climbing of one rung that edits objects.
struct Ascent {
  kube::Client& client;
  const Route& route;
  const Request& request;
  std::size_t number;
  std::span<const Release> releases;
  std::function<void()> before_write;
  std::function<void(const std::string&)> note;  // says it now, and again in the outcome
};

// The edits of a rung that the cluster does not have yet, removals among them.
std::vector<Edit> edits_left(const Route& route, std::size_t number, const Inventory& live);

// Those that belay writes itself, since no release holds them.
std::vector<Edit> outside_releases(std::vector<Edit> edits, std::span<const Release> releases);

// Checks the rung once more, writes what is left of it in batches, and returns when all has settled.
void climb_rung(const Ascent& ascent, Consent& consent);

}  // namespace belay::climb
