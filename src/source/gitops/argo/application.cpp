#include "source/gitops/argo/application.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/lists.hpp"

namespace belay::source {
namespace {

// Empty for the cluster that Argo CD runs in.
std::string argo_destination(const Node& destination) {
  const auto server = destination["server"].text();
  if (server.empty()) {
    return destination["name"].text() == "in-cluster" ? "" : destination["name"].spelling();
  }
  auto host = server.substr(server.find("://") == std::string_view::npos ? 0 : server.find("://") + 3);
  host = host.substr(0, host.find('/'));
  return host.starts_with("kubernetes.default") ? "" : std::string(host.substr(host.rfind('@') + 1));
}

bool has_resources_finalizer(const Object& definition) {
  return std::ranges::any_of(definition["metadata"]["finalizers"].items(), [](const Node& finalizer) {
    return finalizer.text().starts_with("resources-finalizer.argocd.argoproj.io");
  });
}

}  // namespace

Unit read_argo_application(const Object& definition, const Repository& repository) {
  const auto& spec = definition["spec"];
  const auto& policy = spec["syncPolicy"];
  const auto has_option = [&](const char* option) { return contains(policy["syncOptions"].items(), Node(option)); };
  auto unit = unit_defined_by(definition, Owner::Type::application, repository);
  // Whoever syncs by hand is asked whether to prune, and will in the end say yes.
  const bool is_automated = policy["automated"].is_map() && policy["automated"]["enabled"] != false;
  unit.owner.prunes = (!is_automated || policy["automated"]["prune"].is_true()) && !has_option("Prune=false");
  unit.owner.cascades = has_resources_finalizer(definition) && !has_option("Delete=false");
  unit.owner.forces = has_option("Force=true");
  unit.owner.replaces = has_option("Replace=true");
  unit.owner.applies_only_changes = has_option("ApplyOutOfSyncOnly=true");
  unit.destination = argo_destination(spec["destination"]);
  unit.ns = spec["destination"]["namespace"].spelling();

  auto fields = expand(definition.root(), Path::parse("spec.sources[]"));
  if (fields.empty()) {
    fields.push_back(Path::parse(spec["sourceHydrator"].is_map() ? "spec.sourceHydrator.drySource" : "spec.source"));
  }
  unit.depends_on(unit.ns);
  for (const auto& field : fields) {
    unit.depends_on(std::to_string(get(definition.root(), field).hash()));
    try {
      add_argo_source(field, unit);
    } catch (const Error& error) {
      unit.fail(error);
    }
  }
  return unit;
}

}  // namespace belay::source
