#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "source/render/render_tools.hpp"
#include "source/repository/repository.hpp"
#include "source/tree/tree.hpp"

namespace belay::source {

// Throws an Error if that repository or revision is not at hand. `wanted` is a path that it should hold.
using FindCheckout = std::function<Checkout(std::string_view url, std::string_view revision, std::string_view wanted)>;

struct GeneratedApplications {
  std::vector<Node> applications;   // whole Application objects, as the controller would create them
  Paths inputs;                     // the files that git generators read, and those behind `unread_digest`
  std::vector<std::string> unread;  // for each generator that belay cannot run, why: "the clusters generator needs ..."
  std::string unread_digest;        // changes with the files that those generators and their Applications may read
};

// Runs the generators of an Argo CD ApplicationSet, and fills in its template. Throws an Error if the set is malformed.
GeneratedApplications generate_applications(const Node& application_set, const FindCheckout& find_checkout,
                                            RenderTools& tools);

}  // namespace belay::source
