#include "profile/load/sections.hpp"

#include "base/lists.hpp"

namespace belay::profile {
namespace {

OptionalExpression compile_made_for(const Section& section) {
  if (!section) {
    return std::nullopt;
  }
  const auto& names = DoctorProfile::made_for_variables;
  const cel::Environment environment{.variables = {std::begin(names), std::end(names)}};
  return within(section, [&, source = section.text()] { return cel::Expression::compile(source, environment); });
}

void load_backups(const Compiler& compiler, const Section& section, DoctorProfile& doctor) {
  section.allow_only({"group", "kind", "when", "finished", "scheduleKind", "schedules", "request"});
  doctor.backup_group = section["group"].text();
  doctor.backup_kind = section.required("kind").text();
  doctor.schedule_kind = section["scheduleKind"].text();
  const auto each = compiler.for_objects(doctor.backup);
  const auto& scheduling = doctor.schedule_kind.empty() ? compiler : each;
  doctor.schedules = scheduling.expression(section.required("schedules"));
  doctor.backup_request = scheduling.expression(section.required("request"));
  doctor.backup_when = each.expression(section.required("when"));
  doctor.backup_finished = each.expression(section.required("finished"));
}

FieldPath single_field(const Section& section) {
  const auto path = section.path();
  if (path.size() < 2 || path.is_pattern()) {
    section.fail("must name one field under spec or item");
  }
  const bool in_item = path.steps().front().key == "item";
  return {in_item, in_item ? path.after(1) : path};
}

}  // namespace

DoctorProfile load_doctor(const Compiler& outer, const Section& section) {
  section.allow_only({"let", "madeFor", "needs", "leftovers", "checks", "credentials", "certificates", "backups"});
  DoctorProfile doctor;
  auto compiler = outer.without_coverage().inner(section, doctor.block);
  compiler.define(doctor.block, {section["let"]});
  doctor.made_for = compile_made_for(section["madeFor"]);
  doctor.needs = compiler.expression(section["needs"]);
  doctor.leftovers = compiler.expression(section["leftovers"]);
  doctor.checks = compiler.rules(section["checks"]);

  const auto credentials = section["credentials"];
  credentials.allow_only({"secrets", "keys"});
  doctor.credentials = compiler.expression(credentials["secrets"]);
  doctor.credential_keys = mapped(credentials["keys"].items(), &Section::text);

  const auto certificates = section["certificates"];
  certificates.allow_only({"secrets", "names", "copies", "beforeReissue"});
  doctor.certificates = compiler.expression(certificates["secrets"]);
  doctor.certificate_names = compiler.expression(certificates["names"]);
  doctor.ca_copies = compiler.expression(certificates["copies"]);
  doctor.before_reissue = compiler.text(certificates["beforeReissue"]);

  if (section["backups"]) {
    load_backups(compiler, section["backups"], doctor);
  }
  return doctor;
}

LeaderProfile load_leader(const Compiler& outer, const Section& section) {
  section.allow_only({"marked", "asks", "probe", "handover"});
  LeaderProfile leader{.probe_read = section["probe"].text()};
  const auto compiler = outer.for_objects(leader.block);
  leader.marked = compiler.expression(section["marked"]);
  leader.asks = compiler.expression(section["asks"]);
  leader.handover = compiler.text(section["handover"]);
  return leader;
}

SetProfile load_set(const Section& section) {
  section.allow_only({"config", "container", "growthSwitches"});
  SetProfile set{.growth_switches = mapped(section["growthSwitches"].items(), &Section::path)};
  if (const auto container = section["container"]) {
    container.allow_only({"path", "name"});
    set.container = {single_field(container.required("path")), container.required("name").text()};
  }
  if (const auto config = section["config"]) {
    config.allow_only({"path", "format", "section"});
    auto fields = mapped(config.required("path").items(), single_field);
    if (fields.empty()) {
      config["path"].fail("expected at least one path");
    }
    set.config = {std::move(fields),
                  static_cast<ConfigField::Format>(config["format"].one_of({"map", "strings", "yaml", "properties"})),
                  config["section"].text()};
  }
  return set;
}

}  // namespace belay::profile
