#include "report/migration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "report/json.hpp"

namespace belay::report {
namespace {

using MigrationState = migrate::MigrationResult::State;

struct MigrationLook {
  std::string_view name;
  Colour ink;
};

MigrationLook look_of(MigrationState state) {
  constexpr std::array<MigrationLook, 6> looks{{{"not started", Colour::dim},
                                                {"up to date", Colour::green},
                                                {"would migrate", Colour::cyan},
                                                {"migrated", Colour::green},
                                                {"refused", Colour::red},
                                                {"failed", Colour::red}}};
  return looks.at(static_cast<std::size_t>(state));
}

void add_troubles(std::vector<std::string>& lines, const migrate::FailureSample& troubles) {
  for (const auto& [object, message] : troubles.examples) {
    lines.push_back(fmt::format("  {}: {}", object, line_of(message)));
  }
  if (troubles.count > troubles.examples.size()) {
    lines.push_back(fmt::format("  and {} more", troubles.count - troubles.examples.size()));
  }
}

std::vector<std::string> success_details(const migrate::MigrationResult& outcome) {
  const bool is_done = outcome.state == MigrationState::migrated;
  const auto& storage = outcome.storage_version;
  std::vector<std::string> lines{
      is_done ? fmt::format("{}: {} rewritten, managedFields repaired in {}", count_of(outcome.objects, "object"),
                            outcome.rewritten, outcome.repaired)
              : fmt::format("{}: the server would take every write; managedFields to repair in {}",
                            count_of(outcome.objects, "object"), outcome.repaired)};
  const auto note = [&](std::size_t count, std::string_view text) {
    if (count > 0) {
      lines.push_back(fmt::format("In {}, {}", count_of(count, "object"), text));
    }
  };
  note(outcome.spec_changed, "a new default or a mutating webhook changes the spec, which may wake a controller.");
  note(outcome.disowned, fmt::format("fields that {} names differently are left without a manager.", storage));
  note(outcome.unrepaired,
       "managedFields still name an old version: keep it in the CRD until a later run repairs them.");
  if (outcome.losses.count > 0) {
    lines.emplace_back("Fields dropped, as --allow-loss permits:");
    add_troubles(lines, outcome.losses);
  }
  auto old = outcome.stored_versions;
  std::erase(old, storage);
  if (!old.empty()) {
    lines.push_back(fmt::format("storedVersions: [{}] → [{}]", join(outcome.stored_versions, ", "), storage));
  }
  if (!old.empty() && is_done && outcome.unrepaired == 0) {
    lines.push_back(fmt::format("{} can leave the CRD once no client writes through it.", listing(old)));
  }
  return lines;
}

std::vector<std::string> details_of(const migrate::MigrationResult& outcome) {
  if (outcome.state == MigrationState::migrated || outcome.state == MigrationState::would_migrate) {
    return success_details(outcome);
  }
  if (outcome.reason.empty()) {
    return {};
  }
  const auto reason = split(outcome.reason, '\n');
  std::vector<std::string> lines{std::string(reason.front())};
  add_troubles(lines, outcome.state == MigrationState::refused ? outcome.losses : outcome.failures);
  lines.insert(lines.end(), reason.begin() + 1, reason.end());
  return lines;
}

Node troubles_json(const migrate::FailureSample& troubles) {
  const auto examples = json_list_of(troubles.examples, [](const auto& example) {
    const auto& [object, message] = example;
    return Node::map({{"object", object}, {"message", message}});
  });
  return Node::map({{"count", troubles.count}, {"examples", examples}});
}

std::string verdict_on(const migrate::CrdStatus& standing) {
  if (standing.needs_migration) {
    return "needs migration";
  }
  return standing.unreadable.empty() ? "up to date" : "unknown";
}

std::vector<Row> standing_rows(std::span<const migrate::CrdStatus> standings) {
  std::vector<Row> rows{{"CRD", "OBJECTS", "SERVED", "STORAGE", "STORED", "MANAGED FIELDS", "STATE"}};
  for (const auto& standing : standings) {
    const auto having = [&](bool migrate::CrdStatus::ApiVersion::* flag) {
      std::vector<std::string> names;
      for (const auto& version : standing.versions) {
        if (version.*flag) {
          names.push_back(line_of(version.name));
        }
      }
      return names.empty() ? "-" : join(names, ",");
    };
    std::vector<std::string> managed;
    for (const auto& version : standing.versions) {
      if (version.managed > 0) {
        managed.push_back(
            fmt::format("{} ({}{})", line_of(version.name), version.managed, version.defined ? "" : ", removed"));
      }
    }
    using Version = migrate::CrdStatus::ApiVersion;
    rows.push_back({standing.crd, standing.unreadable.empty() ? std::to_string(standing.objects) : "?",
                    having(&Version::served), having(&Version::storage), having(&Version::stored),
                    managed.empty() ? "-" : join(managed, ", "), verdict_on(standing)});
  }
  return rows;
}

}  // namespace

std::string migration_text(const migrate::Migration& migration, const Style& style) {
  std::string text = migration.outcomes.empty() ? "No CRD to migrate.\n" : "";
  for (const auto& outcome : migration.outcomes) {
    const auto [name, ink] = look_of(outcome.state);
    text += fmt::format("{}: {}\n", style.paint(Colour::bold, outcome.crd), style.paint(ink, name));
    for (const std::string& line : details_of(outcome)) {
      text += wrap(line.starts_with(' ') ? "    " : "  ", printable(trim(line)), style.width);
    }
  }
  return migration.backup.empty() ? text : text + fmt::format("Backup: {}\n", line_of(migration.backup));
}

Node migration_json(const migrate::Migration& migration) {
  const auto crds = json_list_of(migration.outcomes, [](const migrate::MigrationResult& outcome) {
    return Node::map({{"name", outcome.crd},
                      {"state", replace_all(look_of(outcome.state).name, " ", "-")},
                      {"reason", outcome.reason},
                      {"storageVersion", outcome.storage_version},
                      {"storedVersionsBefore", Node::list_of(outcome.stored_versions)},
                      {"objects", outcome.objects},
                      {"rewritten", outcome.rewritten},
                      {"repaired", outcome.repaired},
                      {"disowned", outcome.disowned},
                      {"unrepaired", outcome.unrepaired},
                      {"specChanged", outcome.spec_changed},
                      {"passSeconds", Node::list_of(outcome.pass_seconds)},
                      {"losses", troubles_json(outcome.losses)},
                      {"failures", troubles_json(outcome.failures)}});
  });
  return Node::map({{"schema", 1}, {"crds", crds}, {"backup", migration.backup}});
}

std::string standings_text(std::span<const migrate::CrdStatus> standings, const Style& style) {
  std::string text = standings.empty() ? "No CRD to migrate.\n" : table(standing_rows(standings));
  for (const auto& standing : standings) {
    if (!standing.unreadable.empty()) {
      text += wrap("", printable(fmt::format("\n{}: {}", standing.crd, standing.unreadable)), style.width);
    }
  }
  return text;
}

Node standings_json(std::span<const migrate::CrdStatus> standings) {
  const auto version_json = [](const migrate::CrdStatus::ApiVersion& version) {
    return Node::map({{"name", version.name},
                      {"defined", version.defined},
                      {"served", version.served},
                      {"storage", version.storage},
                      {"stored", version.stored},
                      {"managedFields", version.managed}});
  };
  const auto crds = json_list_of(standings, [&](const migrate::CrdStatus& standing) {
    return Node::map({{"name", standing.crd},
                      {"state", replace_all(verdict_on(standing), " ", "-")},
                      {"reason", standing.unreadable},
                      {"objects", standing.objects},
                      {"versions", json_list_of(standing.versions, version_json)}});
  });
  return Node::map({{"schema", 1}, {"crds", crds}});
}

std::string progress_line(const migrate::Progress& progress, double seconds, std::size_t width) {
  std::string line(progress.stage);
  if (progress.total > 0) {
    constexpr std::size_t cells = 20;
    const std::size_t filled = std::min(cells, cells * progress.done / progress.total);
    line += fmt::format(" [{}{}] {}/{}", std::string(filled, '#'), std::string(cells - filled, '.'), progress.done,
                        progress.total);
  }
  if (seconds >= 1 && progress.done > 0 && progress.done < progress.total) {
    const double rate = static_cast<double>(progress.done) / seconds;
    line += fmt::format(", {:.0f}/s, {:.0f} s left", rate, static_cast<double>(progress.total - progress.done) / rate);
  }
  return shorten(fmt::format("{}  {}", line, progress.crd), width);
}

}  // namespace belay::report
