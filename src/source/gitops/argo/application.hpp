#pragma once

#include <string>

#include "source/repository/unit.hpp"

// What Argo CD does around kustomize and Helm. What cannot be rendered is noted in the unit, not thrown.
namespace belay::source {

// An Application, with its charts yet to be rendered.
Unit read_argo_application(const Object& definition, const Repository& repository);

// An ApplicationSet, whose objects are its Applications.
Unit read_application_set(const Object& definition, const Repository& repository);

// Whether the repository defines a plugin of this name that does nothing but run `kustomize build`, which is the
// usual way to switch on Helm charts in kustomizations.
bool is_kustomize_plugin(const std::string& name, const Repository& repository);

}  // namespace belay::source
