# shellcheck shell=bash
# Under deletionPolicy: Delete, removes the Secrets that neither Helm nor the operator's finalizer does.

for name in $SECRETS; do
  api DELETE "secrets/$name" >/dev/null
done
