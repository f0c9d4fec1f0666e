#include "rules/finding.hpp"

#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "base/redact.hpp"

namespace belay::inline rules {
namespace {

constexpr std::array<std::string_view, 4> severity_names{"advice", "disruptive", "unknown", "blocked"};
constexpr std::array<std::string_view, 4> verdict_names{"safe", "disruptive", "unknown", "blocked"};

}  // namespace

Finding Finding::at(const Object& where, const Path& field) && {
  kind = where.kind();
  object = where.display_name();
  path = field.text();
  file = where.origin().file;
  line = where.line_of(field);
  // A message may quote any field, and a URL in one may have a password or a token.
  for (auto* text : {&message, &fix}) {
    if (text->contains("://")) {
      *text = without_passwords(std::move(*text));
    }
  }
  return std::move(*this);
}

void Coverage::add(Outcome outcome) {
  judged += outcome == Outcome::judged ? 1 : 0;
  unrelated += outcome == Outcome::unrelated ? 1 : 0;
  unread += outcome == Outcome::unread ? 1 : 0;
}

Verdict Report::verdict() const {
  auto worst = Verdict::safe;
  for (const auto& finding : findings) {
    if (finding.counts()) {
      worst = std::max(worst, static_cast<Verdict>(finding.severity));
    }
  }
  return worst;
}

void Report::add_cluster(ClusterReport cluster) {
  append(findings, cluster.report.findings);
  append(datastores, cluster.report.datastores);
  append(restarts, cluster.report.restarts);
  append(moves, cluster.report.moves);
  append(removed, cluster.report.removed);
  append(account, cluster.report.account);
  clusters.push_back(std::move(cluster));
}

std::string_view name_of(Severity severity) { return severity_names.at(static_cast<std::size_t>(severity)); }

std::string_view name_of(Verdict verdict) { return verdict_names.at(static_cast<std::size_t>(verdict)); }

std::optional<Severity> parse_severity(std::string_view name) { return enum_named<Severity>(severity_names, name); }

std::optional<Verdict> parse_verdict(std::string_view name) { return enum_named<Verdict>(verdict_names, name); }

int exit_status(Verdict verdict, Verdict fail_on) {
  return verdict == Verdict::safe || verdict < fail_on ? 0 : static_cast<int>(verdict) + 1;
}

}  // namespace belay::inline rules
