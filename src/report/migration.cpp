#include "report/migration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "report/json.hpp"

namespace belay::report {
namespace {

using MigrationState = migrate::MigrationResult::State;

struct StateLabel {
  std::string_view name;
  Colour colour;
};

StateLabel label_of(MigrationState state) {
  constexpr std::array<StateLabel, 6> labels{{{"not started", Colour::dim},
                                              {"up to date", Colour::green},
                                              {"would migrate", Colour::cyan},
                                              {"migrated", Colour::green},
                                              {"refused", Colour::red},
                                              {"failed", Colour::red}}};
  return labels.at(static_cast<std::size_t>(state));
}

void add_failures(std::vector<std::string>& lines, const migrate::FailureSample& failures) {
  for (const auto& [object, message] : failures.examples) {
    lines.push_back(fmt::format("  {}: {}", object, line_of(message)));
  }
  if (failures.count > failures.examples.size()) {
    lines.push_back(fmt::format("  and {} more", failures.count - failures.examples.size()));
  }
}

std::vector<std::string> success_details(const migrate::MigrationResult& result) {
  const bool is_done = result.state == MigrationState::migrated;
  const auto& storage = result.storage_version;
  const auto objects = count_of(result.objects, "object");
  std::vector<std::string> lines;
  if (is_done) {
    lines.push_back(
        fmt::format("{}: {} rewritten, managedFields repaired in {}", objects, result.rewritten, result.repaired));
  } else {
    lines.push_back(
        fmt::format("{}: the server would take every write; managedFields to repair in {}", objects, result.repaired));
  }
  const auto note = [&](std::size_t count, std::string_view text) {
    if (count > 0) {
      lines.push_back(fmt::format("In {}, {}", count_of(count, "object"), text));
    }
  };
  note(result.spec_changed, "a new default or a mutating webhook changes the spec, which may wake a controller.");
  note(result.disowned, fmt::format("fields that {} names differently are left without a manager.", storage));
  note(result.unrepaired,
       "managedFields still name an old version: keep it in the CRD until a later run repairs them.");
  if (result.losses.count > 0) {
    lines.emplace_back("Fields dropped, as --allow-loss permits:");
    add_failures(lines, result.losses);
  }
  auto old = result.stored_versions;
  std::erase(old, storage);
  if (!old.empty()) {
    lines.push_back(fmt::format("storedVersions: [{}] → [{}]", join(result.stored_versions, ", "), storage));
  }
  if (!old.empty() && is_done && result.unrepaired == 0) {
    lines.push_back(fmt::format("{} can leave the CRD once no client writes through it.", listing(old)));
  }
  return lines;
}

std::vector<std::string> details_of(const migrate::MigrationResult& result) {
  if (result.state == MigrationState::migrated || result.state == MigrationState::would_migrate) {
    return success_details(result);
  }
  if (result.reason.empty()) {
    return {};
  }
  const auto reason = split(result.reason, '\n');
  std::vector<std::string> lines{std::string(reason.front())};
  add_failures(lines, result.state == MigrationState::refused ? result.losses : result.failures);
  lines.insert(lines.end(), reason.begin() + 1, reason.end());
  return lines;
}

Node failures_json(const migrate::FailureSample& failures) {
  const auto examples = json_list_of(failures.examples, [](const auto& example) {
    const auto& [object, message] = example;
    return Node::map({{"object", object}, {"message", message}});
  });
  return Node::map({{"count", failures.count}, {"examples", examples}});
}

std::string state_of(const migrate::CrdStatus& status) {
  if (status.needs_migration) {
    return "needs migration";
  }
  return status.unreadable.empty() ? "up to date" : "unknown";
}

std::vector<Row> status_rows(std::span<const migrate::CrdStatus> statuses) {
  std::vector<Row> rows{{"CRD", "OBJECTS", "SERVED", "STORAGE", "STORED", "MANAGED FIELDS", "STATE"}};
  for (const auto& status : statuses) {
    const auto having = [&](bool migrate::CrdStatus::ApiVersion::* flag) {
      std::vector<std::string> names;
      for (const auto& version : status.versions) {
        if (version.*flag) {
          names.push_back(line_of(version.name));
        }
      }
      return names.empty() ? "-" : join(names, ",");
    };
    std::vector<std::string> managed;
    for (const auto& version : status.versions) {
      if (version.managed > 0) {
        managed.push_back(
            fmt::format("{} ({}{})", line_of(version.name), version.managed, version.defined ? "" : ", removed"));
      }
    }
    using Version = migrate::CrdStatus::ApiVersion;
    rows.push_back({status.crd, status.unreadable.empty() ? std::to_string(status.objects) : "?",
                    having(&Version::served), having(&Version::storage), having(&Version::stored),
                    managed.empty() ? "-" : join(managed, ", "), state_of(status)});
  }
  return rows;
}

}  // namespace

std::string migration_text(const migrate::Migration& migration, const View& view) {
  std::string text = migration.outcomes.empty() ? "No CRD to migrate.\n" : "";
  for (const auto& result : migration.outcomes) {
    const auto [name, colour] = label_of(result.state);
    text += fmt::format("{}: {}\n", view.style.paint(Colour::bold, result.crd), view.style.paint(colour, name));
    for (const std::string& line : details_of(result)) {
      text += wrap(line.starts_with(' ') ? "    " : "  ", printable(trim(line)), view.style.width);
    }
  }
  if (!migration.backup.empty()) {
    text += fmt::format("Backup: {}\n", line_of(migration.backup));
  }
  return text;
}

Node migration_json(const migrate::Migration& migration) {
  const auto crds = json_list_of(migration.outcomes, [](const migrate::MigrationResult& result) {
    return Node::map({{"name", result.crd},
                      {"state", replace_all(label_of(result.state).name, " ", "-")},
                      {"reason", result.reason},
                      {"storageVersion", result.storage_version},
                      {"storedVersionsBefore", Node::list_of(result.stored_versions)},
                      {"objects", result.objects},
                      {"rewritten", result.rewritten},
                      {"repaired", result.repaired},
                      {"disowned", result.disowned},
                      {"unrepaired", result.unrepaired},
                      {"specChanged", result.spec_changed},
                      {"passSeconds", Node::list_of(result.pass_seconds)},
                      {"losses", failures_json(result.losses)},
                      {"failures", failures_json(result.failures)}});
  });
  return Node::map({{"schema", 1}, {"crds", crds}, {"backup", migration.backup}});
}

std::string crd_statuses_text(std::span<const migrate::CrdStatus> statuses, const View& view) {
  std::string text = statuses.empty() ? "No CRD to migrate.\n" : table(status_rows(statuses));
  for (const auto& status : statuses) {
    if (!status.unreadable.empty()) {
      text += wrap("", printable(fmt::format("\n{}: {}", status.crd, status.unreadable)), view.style.width);
    }
  }
  return text;
}

Node crd_statuses_json(std::span<const migrate::CrdStatus> statuses) {
  const auto version_json = [](const migrate::CrdStatus::ApiVersion& version) {
    return Node::map({{"name", version.name},
                      {"defined", version.defined},
                      {"served", version.served},
                      {"storage", version.storage},
                      {"stored", version.stored},
                      {"managedFields", version.managed}});
  };
  const auto crds = json_list_of(statuses, [&](const migrate::CrdStatus& status) {
    return Node::map({{"name", status.crd},
                      {"state", replace_all(state_of(status), " ", "-")},
                      {"reason", status.unreadable},
                      {"objects", status.objects},
                      {"versions", json_list_of(status.versions, version_json)}});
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
