# From the list that findings.jq makes, one GitHub workflow command a finding.
def escape_message: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
def escape_property: escape_message | gsub(":"; "%3A") | gsub(","; "%2C");

.[]
| ({blocked: "error", advice: "notice"}[.severity] // "warning") as $level
| [
    "title=" + ("belay: \(.rule) (\(.severity))" | escape_property),
    if .file != "" then "file=" + (.file | escape_property) else empty end,
    if .file != "" and .line > 0 then "line=\(.line)" else empty end
  ] as $properties
| (if .fix == "" then .message else "\(.message)\nFix: \(.fix)" end) as $message
| "::\($level) \($properties | join(","))::\($message | escape_message)"
