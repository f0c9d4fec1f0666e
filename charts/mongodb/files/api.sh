# shellcheck shell=bash
# The Kubernetes API for the script that follows. Secret values travel through pipes, never as arguments.
set -euo pipefail
shopt -s inherit_errexit

account=${SERVICE_ACCOUNT_DIR:-/var/run/secrets/kubernetes.io/serviceaccount}
server=$KUBERNETES_SERVICE_HOST
[[ $server != *:* ]] || server="[$server]"

die() {
  echo "$*" >&2
  exit 1
}

# api METHOD PATH, with the body of a POST or PATCH on standard input. Prints the object, or null if there is none.
api() {
  local type=application/json body=() answer
  [[ $1 != PATCH ]] || type=application/merge-patch+json
  [[ $1 != P* ]] || body=(--data-binary @-)
  answer=$(curl --silent --show-error --max-time 30 --noproxy '*' --cacert "$account/ca.crt" --request "$1" \
    --header @<(echo "Authorization: Bearer $(<"$account/token")") --header "Content-Type: $type" "${body[@]}" \
    --write-out '%{http_code}' "https://$server:$KUBERNETES_SERVICE_PORT/${API_ROOT:-api/v1}/namespaces/$NAMESPACE/$2")
  case "$1 ${answer: -3}" in
    *" 2"??) echo "${answer%???}" ;;
    "GET 404" | "DELETE 404") echo null ;;
    *) die "$1 $2: $(jq -r .message <<<"${answer%???}")" ;;
  esac
}
