#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "source/repository/unit.hpp"

namespace belay::source {

// The path of a folder's kustomization file, if it has one.
std::optional<std::string> find_kustomization(const Tree& tree, const std::string& folder);

// What that file says; an empty map if there is none.
Node read_kustomization(const Tree& tree, const std::string& folder);

// The kustomization with more items in one of its lists.
Node with_items(const Node& kustomization, std::string_view key, std::span<const Node> more);

// With the `namespace`, `namePrefix`, `nameSuffix`, `patches`, `components` and `images` that a deployer gives. An
// image takes the place of one of its name.
Node with_deployer_options(Node kustomization, const Node& options);

// The files that the kustomization in a folder reads, as far as they can be told. Never throws.
Paths kustomization_inputs(const Tree& tree, const std::string& folder);

// Adds the objects that the real kustomize builds of a folder, once `edit` has changed what its kustomization says. The
// files that it reads and the parts that had to be left out are noted in the unit, also when it throws an Error.
void add_kustomization(const SharedTree& tree, const std::string& folder, Unit& unit,
                       const std::function<Node(Node)>& edit = std::identity());

// Adds the objects of a folder's kustomization or, if it has none, of its manifests.
void add_folder(const std::string& folder, Unit& unit);

// Has the real kustomize apply `patches` and `images` to objects, which keep their origins.
std::vector<Object> kustomize_objects(const std::vector<Object>& objects, const Node& kustomization,
                                      RenderTools& tools);

}  // namespace belay::source
