# shellcheck shell=bash
# shellcheck disable=SC2153  # the Job sets RESTORE
# Restores a backup into a new database, once, and fails if the restore does.

export API_ROOT=apis/psmdb.percona.com/v1
restore=perconaservermongodbrestores/$RELEASE-restore

# The operator fails a restore for good if it sees one before it has recorded the backup agent's version.
# Argo CD runs this job at every sync, so a database that is not new is never restored into.
await_new_database() {
  local database
  while :; do
    database=$(api GET "perconaservermongodbs/$RELEASE")
    [[ $database != null ]] || die "psmdb/$RELEASE does not exist"
    jq -e 'now - (.metadata.creationTimestamp | fromdate) < (env.NEW_SECONDS | tonumber)' <<<"$database" >/dev/null ||
      die "psmdb/$RELEASE is older than $NEW_SECONDS seconds and may hold data, so nothing is restored:" \
        "set bootstrap.enabled: false, or restore into a new release"
    if jq -e '.status.state == "ready" and (.status.backupVersion // "") != ""' <<<"$database" >/dev/null; then
      echo "$database"
      return
    fi
    sleep 2
  done
}

existing=$(api GET "$restore")
if [[ $existing == null ]]; then
  echo "waiting for psmdb/$RELEASE and its backup agents"
  owner=$(await_new_database | jq '{apiVersion, kind, name: .metadata.name, uid: .metadata.uid}')
  jq --argjson owner "$owner" '.metadata.ownerReferences = [$owner]' <<<"$RESTORE" |
    api POST perconaservermongodbrestores >/dev/null
fi

while :; do
  current=$(api GET "$restore")
  case $(jq -r 'if . == null then "deleted" else .status.state end' <<<"$current") in
    ready) break ;;
    error | rejected | deleted)
      die "psmdb-restore/$RELEASE-restore failed, so the database lacks the backup's data:" \
        "$(jq -r '.status.error // "it was deleted or rejected"' <<<"$current")"
      ;;
  esac
  sleep 2
done
echo "psmdb-restore/$RELEASE-restore is done"
