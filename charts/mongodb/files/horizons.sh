# shellcheck shell=bash
# Fails unless the external name of every member resolves to that member's load balancer.

addresses() {
  { getent ahosts "$1" || true; } | cut -d ' ' -f 1 | sort -u
}

status=0
for member in $MEMBERS; do
  name=$member.$ZONE
  targets=$(api GET "services/$member" | jq -r '.status.loadBalancer.ingress // [] | .[] | .ip // .hostname')
  expected=$(for target in $targets; do addresses "$target"; done)
  actual=$(addresses "$name")
  if [[ -z $expected ]]; then
    echo "service/$member has no load balancer address" >&2
    status=1
  elif [[ -z $actual ]] || grep -qvxF "$expected" <<<"$actual"; then
    echo "$name resolves to ${actual:-nothing}: point it at ${targets//$'\n'/ }" >&2
    status=1
  else
    echo "$name reaches service/$member"
  fi
done
exit "$status"
