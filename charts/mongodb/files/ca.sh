# shellcheck shell=bash
# Publishes the CA certificates of the server's Secret, which holds both the old and the new CA during a rotation.

while :; do
  bundle=$(api GET "secrets/$RELEASE-ssl" | jq -r '.data["ca.crt"] // "" | @base64d' |
    sed -n '/^-----BEGIN CERTIFICATE-----/,/^-----END CERTIFICATE-----/p')
  [[ -z $bundle ]] || break
  ((SECONDS < WAIT_SECONDS)) || die "secret/$RELEASE-ssl has no ca.crt: is the operator running, and does it watch $NAMESPACE?"
  sleep 2
done
jq --raw-input --slurp '{data: {"ca.crt": .}}' <<<"$bundle" | api PATCH "configmaps/$RELEASE-ca" >/dev/null
echo "configmap/$RELEASE-ca is current"
