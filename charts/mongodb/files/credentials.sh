# shellcheck shell=bash
# Creates the passwords that are missing and changes none that exist.

# The keys of a Secret that hold something, decoded. A name that is empty or absent gives {}.
filled() {
  if [[ -n $1 ]]; then api GET "secrets/$1"; else echo null; fi |
    jq '.data // {} | with_entries(select(.value != "" and .value != null) | .value |= @base64d)'
}

new_password() {
  head -c 512 /dev/urandom | base64 | tr -dc 'A-Za-z0-9' | cut -c 1-24
}

# save NAME, with the keys on standard input. The annotations keep Helm and Argo CD from pruning the Secret.
save() {
  local secret
  secret=$(jq --arg name "$1" '{data: map_values(@base64), metadata: {name: $name,
    labels: {"app.kubernetes.io/instance": env.RELEASE, "app.kubernetes.io/name": "mongodb",
             "app.kubernetes.io/managed-by": "Helm", "app.kubernetes.io/component": "generated-credentials"},
    annotations: {"meta.helm.sh/release-name": env.RELEASE, "meta.helm.sh/release-namespace": env.NAMESPACE,
                  "helm.sh/resource-policy": "keep", "argocd.argoproj.io/sync-options": "Prune=false,Delete=false",
                  "argocd.argoproj.io/compare-options": "IgnoreExtraneous"}}}')
  local live
  live=$(api GET "secrets/$1")
  if [[ $live == null ]]; then api POST secrets; else api PATCH "secrets/$1"; fi <<<"$secret" >/dev/null
  echo "secret/$1 is complete"
}

# The operator's users. Its own copy holds the passwords that the database knows, so that outranks the seed.
system_users() {
  local seed token generated key
  seed=$(filled "$SEED_SECRET")
  [[ -z $SEED_SECRET || $seed != '{}' ]] || die "systemUsers.existingSecret: secret/$SEED_SECRET is missing or empty"
  token=$(filled "$MONITORING_SECRET" | jq 'with_entries(select(.key == "PMM_SERVER_TOKEN"))')
  [[ -z $MONITORING_SECRET || $token != '{}' ]] ||
    die "monitoring.existingSecret: secret/$MONITORING_SECRET has no PMM_SERVER_TOKEN"
  generated=$(for key in DATABASE_ADMIN:databaseAdmin USER_ADMIN:userAdmin BACKUP:backup CLUSTER_ADMIN:clusterAdmin \
    CLUSTER_MONITOR:clusterMonitor; do
    echo "{\"MONGODB_${key%:*}_USER\": \"${key#*:}\", \"MONGODB_${key%:*}_PASSWORD\": \"$(new_password)\"}"
  done)
  {
    echo "$generated" "$seed"
    filled "internal-$RELEASE-users" | jq 'with_entries(select(.key | endswith("_ESCAPED") | not))'
    filled "$USERS_SECRET"
    echo "$token"
  } | jq --slurp add
}

system=$(system_users)
save "$USERS_SECRET" <<<"$system"

# jq 1.6 leaves five characters unescaped that some drivers refuse in a URI.
jq 'def escaped: @uri | gsub("!"; "%21") | gsub("\\*"; "%2A") | gsub("\u0027"; "%27") | gsub("\\("; "%28") | gsub("\\)"; "%29");
  {username: .MONGODB_DATABASE_ADMIN_USER, password: .MONGODB_DATABASE_ADMIN_PASSWORD, host: env.HOST, port: "27017"}
  | .uri = "mongodb://\(.username | escaped):\(.password | escaped)@\(.host):\(.port)/admin\(env.QUERY)"' <<<"$system" |
  save "$RELEASE-credentials"

for pair in $GENERATED_USERS; do
  user=$(filled "${pair#*=}")
  jq --slurp add <<<"{\"password\": \"$(new_password)\"} $user {\"username\": \"${pair%=*}\"}" | save "${pair#*=}"
done

# A password that the values now give replaces a generated one. Helm writes it next, and must own the Secret to do so.
for name in $GIVEN_SECRETS; do
  component=$(api GET "secrets/$name" | jq -r '.metadata.labels["app.kubernetes.io/component"]')
  [[ $component != generated-credentials ]] || api DELETE "secrets/$name" >/dev/null
done
