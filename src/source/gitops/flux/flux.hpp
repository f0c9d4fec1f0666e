#pragma once

#include <optional>
#include <string>

#include "source/repository/unit.hpp"

// What Flux's controllers do around kustomize and Helm. What cannot be rendered is noted in the unit, not thrown.
namespace belay::source {

// The objects of a Kustomization, before its variables are substituted.
Unit build_flux_kustomization(const Object& definition, const Repository& repository, const FindObject& find);

// Whether every ConfigMap and Secret that it takes variables from is found.
bool has_all_variables(const Object& definition, const FindObject& find);

// Substitutes the variables of `postBuild` in the objects of a Kustomization.
void substitute_flux_variables(Unit& unit, const FindObject& find);

// A HelmRelease, with its chart yet to be rendered.
Unit read_helm_release(const Object& definition, const Repository& repository, const FindObject& find);

// For the three above:

// The object that a `sourceRef` or a `valuesFrom` of `holder` names.
std::optional<Object> find_referred(const Node& reference, const Object& holder, const FindObject& find);

// The same for a GitRepository or another source. Where it reads from goes into the unit's digest.
std::optional<Object> find_flux_source(const Node& reference, const Object& holder, const FindObject& find, Unit& unit);

// The git repository that a source stands for; `source` is nothing if it is not in the repository, as when Flux's own
// installation makes it. Throws an Error if that repository is not at hand.
Checkout checkout_flux_source(const Node& reference, const std::optional<Object>& source, std::string_view wanted,
                              const Repository& repository);

// The `patches` of a Kustomization or a post-renderer, with those in the two older forms.
Node flux_patches(const Node& options);

// The data of a ConfigMap or Secret, decoded. What SOPS has encrypted stays `ENC[...]`.
Node readable_data(const Object& object);

// The cluster that a `kubeConfig` sends it to; empty for Flux's own.
std::string flux_destination(const Object& definition);

}  // namespace belay::source
