# From belay's JSON report, the findings to show beside the changed lines. Accepted and preexisting ones are left out.
def join_present(separator): map(select(. != null and . != "")) | join(separator);

[
  .findings[]
  | select(.standing == "counts")
  # A line of the base is not a line of the change.
  | if .file | test("^git:[0-9a-f]+:") then .line = 0 | .file |= sub("^git:[0-9a-f]+:"; "") else . end
  | {
      rule,
      severity,
      file: (.file | ltrimstr("./")),
      line,
      message: ([.cluster, .object, .message] | join_present(": ")),
      fix,
      id: ([.cluster, .rule, .object, .path, .change] | join_present(" "))
    }
]
