#include "doctor/made_for.hpp"

#include "k8s/secret.hpp"

namespace belay::doctor {

std::optional<std::string> made_for(const profile::Profiles& profiles, const Object& object, const Node& secrets) {
  // `madeFor` has no datastore to ask, and sees no value of a Secret.
  cel::Values scope({Node(object.kind()), Node(object.name()), object["metadata"], secret_digests(object), secrets});
  // All profiles, because the leftovers of a datastore do not say which one it had.
  for (const auto* profile : profiles.all()) {
    for (const auto& model : profile->models) {
      if (!model.doctor || !model.doctor->made_for) {
        continue;
      }
      if (const auto name = model.doctor->made_for->evaluate(scope); name.is_known() && name.node().is_string()) {
        return std::string(name.node().text());
      }
    }
  }
  return std::nullopt;
}

}  // namespace belay::doctor
