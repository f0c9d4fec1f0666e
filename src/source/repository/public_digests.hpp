#pragma once

#include "source/repository/clusters.hpp"

namespace belay::source {

// Replaces the digest of everything unread, which goes into a public change id, with one that no secret is part of:
// that of its changed files, without Secrets and without the lines that may hold a password.
void make_digests_public(RepositoryChange& change);

}  // namespace belay::source
