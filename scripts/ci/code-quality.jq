# From the list that findings.jq makes, a GitLab code quality report. Each of its entries must have a file and a line.
map(
  select(.file != "")
  | {
      check_name: .rule,
      description: (if .fix == "" then .message else "\(.message). Fix: \(.fix)" end),
      fingerprint: .id,
      severity: {blocked: "blocker", unknown: "critical", disruptive: "major", advice: "info"}[.severity],
      location: {path: .file, lines: {begin: ([.line, 1] | max)}}
    }
)
