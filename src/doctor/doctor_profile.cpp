#include "doctor/doctor_profile.hpp"

#include <array>

#include "base/error.hpp"
#include "base/lists.hpp"
#include "document/read.hpp"
#include "k8s/secret.hpp"
#include "profile/load/compiler.hpp"

namespace belay::doctor {
namespace {

// What `madeFor` sees of an object. It has no datastore to ask, and no value of a Secret.
class OwnerScope final : public cel::Scope {
public:
  static cel::Environment environment() { return {.variables = {"kind", "name", "metadata", "keys", "secrets"}}; }

  OwnerScope(const Object& object, const Node& secrets)
      : values_{Node(object.kind()), Node(object.name()), object["metadata"], secret_digests(object), secrets} {}

  const cel::Value& variable(std::size_t index) override { return values_.at(index); }
  cel::Value call(std::size_t /*index*/, std::span<const Node> /*arguments*/) override { return {}; }
  cel::Scope* previous() override { return nullptr; }

private:
  std::array<cel::Value, 5> values_;
};

profile::OptionalExpression compile_made_for(const profile::Section& section) {
  const auto source = section.text();
  try {
    return section ? profile::OptionalExpression(cel::Expression::compile(source, OwnerScope::environment()))
                   : std::nullopt;
  } catch (const Error& error) {
    section.fail(error.what());
  }
}

void load_backups(const profile::Compiler& compiler, const profile::Section& section, DoctorProfile& recipe) {
  section.allow_only({"group", "kind", "when", "finished", "scheduleKind", "schedules", "request"});
  recipe.backup_group = section["group"].text();
  recipe.backup_kind = section.required("kind").text();
  recipe.schedule_kind = section["scheduleKind"].text();
  const auto each = compiler.inner(section.holding(Node::map({{"over", "[]"}})), recipe.backup);
  const auto& scheduling = recipe.schedule_kind.empty() ? compiler : each;
  recipe.schedules = scheduling.expression(section.required("schedules"));
  recipe.backup_request = scheduling.expression(section.required("request"));
  recipe.backup_when = each.expression(section.required("when"));
  recipe.backup_finished = each.expression(section.required("finished"));
}

DoctorProfile load_recipe(const profile::SharedDefinitions& library, const profile::DatastoreProfile& model,
                          const profile::Section& section) {
  section.allow_only({"let", "madeFor", "needs", "leftovers", "checks", "credentials", "certificates", "backups"});
  profile::FieldCoverage unused;
  const auto outer = profile::Compiler::resumed(library, unused, model.block);
  DoctorProfile recipe;
  auto compiler = outer.inner(section, recipe.block);
  compiler.define(recipe.block, {section["let"]});
  recipe.made_for = compile_made_for(section["madeFor"]);
  recipe.needs = compiler.expression(section["needs"]);
  recipe.leftovers = compiler.expression(section["leftovers"]);
  recipe.checks = compiler.rules(section["checks"]);

  const auto credentials = section["credentials"];
  credentials.allow_only({"secrets", "keys"});
  recipe.credentials = compiler.expression(credentials["secrets"]);
  recipe.credential_keys = mapped(credentials["keys"].items(), &profile::Section::text);

  const auto certificates = section["certificates"];
  certificates.allow_only({"secrets", "names", "copies", "beforeReissue"});
  recipe.certificates = compiler.expression(certificates["secrets"]);
  recipe.certificate_names = compiler.expression(certificates["names"]);
  recipe.ca_copies = compiler.expression(certificates["copies"]);
  recipe.before_reissue = compiler.text(certificates["beforeReissue"]);

  if (section["backups"]) {
    load_backups(compiler, section["backups"], recipe);
  }
  return recipe;
}

}  // namespace

void load_recipes(const profile::Profiles& profiles, const profile::Profile& profile, DoctorProfiles& recipes) {
  const auto& text = profiles.files().at(profile.name + "/profile.yaml");
  const profile::Section file(read_document(text.text, text.origin), text.origin);
  profile::SharedDefinitions library;
  for (const auto& [name, link] : file["sources"].entries()) {
    library.sources.emplace(name, link.text());
  }
  for (const auto& [name, group] : file["groups"].entries()) {
    library.groups.emplace(name, group);
  }
  const auto sections = file["datastores"].items();
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (const auto section = sections[i]["doctor"]) {
      recipes.emplace(&profile.models[i], load_recipe(library, profile.models[i], section));
    }
  }
}

std::optional<std::string> made_for(const DoctorProfiles& recipes, const Object& object, const Node& secrets) {
  OwnerScope stray(object, secrets);
  for (const auto& [model, recipe] : recipes) {
    const auto name = recipe.made_for ? recipe.made_for->evaluate(stray) : cel::Value{};
    if (name.is_known() && name.node().is_string()) {
      return std::string(name.node().text());
    }
  }
  return std::nullopt;
}

}  // namespace belay::doctor
