#include "doctor/made_for.hpp"

#include <array>

#include "k8s/secret.hpp"

namespace belay::doctor {
namespace {

// What `madeFor` sees of an object. It has no datastore to ask, and no value of a Secret.
class OwnerScope final : public cel::Scope {
public:
  OwnerScope(const Object& object, const Node& secrets)
      : values_{Node(object.kind()), Node(object.name()), object["metadata"], secret_digests(object), secrets} {}

  const cel::Value& variable(std::size_t index) override { return values_.at(index); }
  cel::Value call(std::size_t /*index*/, std::span<const Node> /*arguments*/) override { return {}; }
  cel::Scope* previous() override { return nullptr; }

private:
  std::array<cel::Value, std::size(profile::DoctorProfile::made_for_variables)> values_;
};

}  // namespace

std::optional<std::string> made_for(const profile::Profiles& profiles, const Object& object, const Node& secrets) {
  OwnerScope scope(object, secrets);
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
