# Every rule id that belay reports. docs/rules.md is generated from this file:
#
#     build/belay __rules > docs/rules.md
#
# To add a rule, add one line to its section. `git grep ID src profiles templates` finds the code that reports it.
#
# severity  advice, disruptive, unknown or blocked. Of a list, the first is the default, in a profile and in C++
# summary   One sentence of Markdown
# traits    one_way         the rung cannot be undone
#           about_versions  it is about which versions run, so guards enforce it
#           loses_data      the report's headline says that data is deleted
#           stops_serving   the datastore is unavailable
#           part_of_roll    an expected cost of restarting pods, which a ladder counts instead of listing
#           shown_in_ladder a ladder mentions it even as advice

- section: Versions
  rules:
    version-skip: {severity: blocked, traits: [about_versions], summary: "The operator, or the version that a resource declares, jumps a minor that the vendor says must be run"}
    version-downgrade: {severity: blocked, traits: [about_versions], summary: "The operator goes back to a release that cannot manage the running datastore"}
    version-skew: {severity: blocked, traits: [about_versions], summary: "The operator, a resource's declared version and its init image are further apart than `--max-lag` allows"}
    release-unreviewed: {severity: unknown, traits: [about_versions], summary: "An imported operator release changes files that nobody has read yet"}
    version-unknown: {severity: unknown, traits: [about_versions], summary: "A release or engine build is in no catalogue"}
    version-undeclared: {severity: blocked, traits: [about_versions], summary: "A chart's [guard](guards.md) found a version that differs from `datastoreVersion`"}
    engine-uncertified: {severity: blocked, traits: [about_versions], summary: "The engine version is not one that this operator release lists"}
    engine-skip: {severity: blocked, traits: [about_versions], summary: "The engine jumps a version that its data has to pass through"}
    engine-downgrade: {severity: blocked, traits: [about_versions], summary: "The engine goes back to a version that cannot open the data"}
    engine-needs-migration: {severity: blocked, traits: [about_versions], summary: "Only the image changes across a major, while the data needs a conversion that nothing runs"}
    option-removed: {severity: blocked, summary: "A setting is given that this release of the engine no longer has, so it does not start"}
    known-bad-release: {severity: blocked, traits: [about_versions], summary: "This release has a defect, confirmed by its vendor, that affects this configuration"}
    feature-gated: {severity: blocked, summary: "A setting has no effect at these versions, or until a switch is on"}
    kubernetes-unsupported: {severity: blocked, traits: [about_versions], summary: "The cluster's version is outside the range that the operator's vendor tests"}
    automatic-upgrade: {severity: [advice, unknown], summary: "The operator picks new images by itself; unknown when a change sets that off"}
    agent-uncertified: {severity: advice, summary: "The release does not list this backup agent, monitoring agent or proxy"}
    known-vulnerability: {severity: advice, summary: "The version has a published vulnerability"}
    default-assumed: {severity: advice, summary: "A version is not written, and is taken to be the default that the operator once wrote; `--fact` gives it"}
    one-way: {severity: advice, traits: [one_way, shown_in_ladder], summary: "The step cannot be undone"}
    deprecated: {severity: advice, summary: "The vendor has announced the end of something in use"}
    telemetry-on: {severity: advice, summary: "The operator reports to its vendor"}
    operator-duplicated: {severity: unknown, summary: "Two running operators of one kind watch the same datastore"}
    operator-removed: {severity: advice, summary: "The release drops an operator"}

- section: Availability and data
  rules:
    restart: {severity: disruptive, traits: [part_of_roll], summary: "Running pods of a datastore are replaced"}
    outage: {severity: disruptive, traits: [stops_serving, part_of_roll], summary: "The datastore cannot serve: it is paused, scaled to zero, restarts with no member left up, or a Service or NetworkPolicy cuts its clients off"}
    data-deleted: {severity: blocked, traits: [loses_data], summary: "A removal or a rename takes volumes or custom resources with it, or a new `...Restore` object overwrites a datastore"}
    data-stranded: {severity: [blocked, disruptive], summary: "The data stays where nothing reads it: pods move to another PVC or directory, or a new and empty datastore takes the place of one. Disruptive when they only give up one of several PVCs, or when backups stay behind"}
    claim-shared: {severity: blocked, summary: "Two servers keep their data on one PVC, or two workloads mount a `ReadWriteOncePod` PVC"}
    access-revoked: {severity: disruptive, summary: "A user, a grant, or a broker's exchange or binding is removed, so its clients lose access"}
    reference-missing: {severity: [blocked, unknown], summary: "A ConfigMap, Secret, key or ServiceAccount that a datastore's next pod needs is gone; unknown if only its operator reads it"}
    data-shared: {severity: blocked, summary: "Several servers would use one data directory"}
    object-kept: {severity: advice, summary: "An object leaves the release but stays in the cluster"}
    volume-shrink: {severity: blocked, summary: "A volume is asked to become smaller, or for less than its live PVCs already hold"}
    immutable-field: {severity: blocked, summary: "The API server, the operator or the storage class refuses to change this field in place"}
    secret-changed: {severity: [blocked, disruptive], summary: "Credentials change: blocked when the database keeps the old value and its only copy is lost, disruptive when the operator rotates them"}
    collation-changed: {severity: disruptive, summary: "A new image sorts text differently, so text indexes must be rebuilt"}

- section: Edits
  rules:
    spec-rejected: {severity: blocked, summary: "A schema, a webhook or the operator refuses the resource, and no other rule says why"}
    edit-ignored: {severity: advice, summary: "The edit is accepted and never acted on"}
    edit-deferred: {severity: [advice, unknown], summary: "The edit waits for a later restart or reconciliation. Unknown when a pause ends, since the sources do not show what has waited"}
    needs-apply: {severity: advice, traits: [shown_in_ladder], summary: "A rung does what Kubernetes does not by itself, so `belay apply` has to run it"}
    manual-step: {severity: [advice, disruptive, blocked], summary: "The vendor asks for a step by hand that the manifests cannot show to be done"}
    field-unclassified: {severity: unknown, summary: "The profile does not say what changing this field does"}
    fact-needed: {severity: unknown, summary: "The answer turns on something that manifests cannot show; give it with `--fact`"}
    profile-missing: {severity: unknown, summary: "A resource or an operator that holds data is edited, upgraded or removed, and belay has no profile for it"}
    object-duplicated: {severity: unknown, summary: "A datastore or operator is written twice in a source, differently"}
    not-judged: {severity: unknown, summary: "The change touches something that belay could not read or render, or that is linked to a datastore and has no rule; or a cluster refused a list that could change the verdict"}
    cannot-judge: {severity: unknown, summary: "A field has a type or a version that the profile cannot read, or the answer depends on an operator that is in neither source"}
    horizon-unreachable: {severity: advice, summary: "Members are exposed, but tell clients names that resolve only inside the cluster"}
    no-datastore: {severity: advice, summary: "The source has no datastore that a profile knows"}

- section: Images
  rules:
    image-unmirrored: {severity: blocked, summary: "An image, written or supplied by the operator, is pulled from outside `--allow-registry`"}
    image-unpinned: {severity: blocked, summary: "An image has no digest, and `--require-digest` is given"}
    image-withdrawn: {severity: blocked, summary: "A datastore's image has been taken off its registry"}
    image-invalid: {severity: blocked, summary: "A datastore's image, written or derived, is no reference that a runtime can pull"}
    digest-mismatch: {severity: blocked, traits: [about_versions], summary: "The tag moves and the digest stays, so what runs does not change"}

- section: CRDs
  intro: |
    [CRDs and removals](crds.md) says how these are decided.
  rules:
    crd-stored-version: {severity: [blocked, unknown], summary: "A CRD loses a version that `status.storedVersions` still lists; unknown when that list is not given"}
    crd-version-unserved: {severity: blocked, summary: "The CRD in force does not serve the resource's API version"}
    crd-outdated: {severity: blocked, summary: "The new operator writes what the CRD in force cannot hold"}
    field-pruned: {severity: blocked, summary: "The CRD in force lacks a field that the resource sets, so it is dropped, or refused under strict validation"}
    crd-left-behind: {severity: [advice, blocked], summary: "A CRD in a chart's `crds/` is new or changed, and Helm will not apply it; blocked when the release needs a new one"}
    crd-narrowed: {severity: advice, summary: "A CRD stops serving a version, or drops or retypes fields, and the sources hold no object to judge that by"}
    null-field: {severity: advice, summary: "A field is `null`, which counts as absent but which server-side apply may refuse"}
    check-skipped: {severity: advice, summary: "A check could not run: the Kubernetes version, a StorageClass, the operator or a CRD is missing, or one of its rules is outside [the CEL subset](conditions.md)"}

- section: Databases
  intro: |
    [`probe`](probe.md) reports these.
  rules:
    unreachable: {severity: unknown, summary: "A name does not resolve or a port is closed. Advice for one member of a set that still serves"}
    timed-out: {severity: unknown, summary: "The server does not answer in time"}
    connection-refused: {severity: unknown, summary: "The server turns the connection away. Blocked if the database does not exist"}
    wrong-password: {severity: blocked, summary: "The login fails: a wrong user, password or `authSource`"}
    not-authorised: {severity: blocked, summary: "The user may not do what the contract needs"}
    server-too-old: {severity: blocked, summary: "The version is below the contract's"}
    not-replica-set: {severity: blocked, summary: "The server is a standalone"}
    wrong-replica-set: {severity: blocked, summary: "The server is in another set than the URI names"}
    wrong-topology: {severity: blocked, summary: "The topology is not one that the contract allows"}
    no-primary: {severity: blocked, summary: "No writable primary is in reach"}
    read-only: {severity: blocked, summary: "The user's transactions are read-only"}
    change-streams-unsupported: {severity: blocked, summary: "The provider refuses a change stream"}
    fcv-too-low: {severity: blocked, summary: "The feature compatibility version is below the contract's"}
    fcv-unknown: {severity: unknown, summary: "It cannot be read, or is changing"}
    fcv-refused: {severity: blocked, summary: "It cannot be raised"}
    tls-required: {severity: blocked, summary: "The server wants TLS and the URI does not ask for it"}
    tls-unavailable: {severity: blocked, summary: "The URI asks for TLS and the server has none"}
    tls-off: {severity: advice, summary: "The connection is not encrypted. Blocked with `--require-tls`"}
    tls-unverified: {severity: advice, summary: "It does not verify the server. Blocked with `--require-tls`"}
    plaintext-accepted: {severity: advice, summary: "The server accepts connections without TLS. Blocked with `--tls-only`"}
    unknown-ca: {severity: blocked, summary: "The certificate is not from a trusted CA: a private CA is not given, or its copy is stale"}
    certificate-name-missing: {severity: blocked, summary: "The certificate lacks a name"}
    certificate-expired: {severity: blocked, summary: "The certificate or its CA is out of date"}
    certificate-expiring: {severity: advice, summary: "Under 21 days are left. Blocked below `--min-cert-days`"}
    setting-mismatch: {severity: blocked, summary: "A setting has another value"}
    table-missing: {severity: blocked, summary: "A table or sequence does not exist"}
    trigger-missing: {severity: blocked, summary: "A trigger is absent or disabled"}
    grant-missing: {severity: blocked, summary: "The user lacks a privilege"}
    query-failed: {severity: unknown, summary: "The server did not answer a question about the contract"}

- section: Running datastores
  intro: |
    [`doctor`](doctor.md#what-it-finds) reports these, and the three `certificate-` rules above. `check` reports the last two,
    and as advice a profile's `plaintext-accepted`, `tls-unverified` and `certificate-name-missing`.
  rules:
    ca-key-leaked: {severity: blocked, summary: "A CA's private key outlives its datastore"}
    ca-key-unowned: {severity: advice, summary: "It has no owner, so it will"}
    orphan-secret: {severity: advice, summary: "A Secret outlives its datastore"}
    orphan-claim: {severity: advice, summary: "Nothing will mount the PVC"}
    rotation-leftover: {severity: advice, summary: "A Secret outlives the rotation that made it"}
    volume-released: {severity: [advice, disruptive], summary: "A volume outlives its PVC; disruptive if a member still wants it"}
    finalizer-stuck: {severity: blocked, summary: "A deletion waits for an operator that is absent or does not finish it"}
    rollout-stuck: {severity: blocked, summary: "A pod that cannot become ready holds up a rollout. `diff` reports it of a rolling Deployment whose old pod holds the PVC, and of a memory limit under 1Mi"}
    member-down: {severity: disruptive, summary: "A pod cannot become ready, outside a rollout"}
    datastore-failed: {severity: blocked, summary: "The operator reports a failure"}
    datastore-not-ready: {severity: disruptive, summary: "A datastore does not become ready, though its operator reports no failure"}
    datastore-behind: {severity: disruptive, summary: "The operator has not acted on the newest spec. Unknown if an export does not show for how long"}
    restore-failed: {severity: blocked, summary: "The newest restore into a datastore ended in an error"}
    operator-down: {severity: disruptive, summary: "An operator cannot start, or keeps restarting. Advice for a single crash that holds nothing up"}
    backup-failing: {severity: disruptive, summary: "The operator reports that backups, or the archiving of logs, fail"}
    ca-copy-stale: {severity: disruptive, summary: "A published CA does not verify the datastore's certificate"}
    credentials-stale: {severity: advice, summary: "A container started before its credentials were last written"}
    backup-stale: {severity: disruptive, summary: "A scheduled backup is overdue. Advice for an export that has no backup records at all"}
    crd-unmigrated: {severity: advice, summary: "A CRD's objects may be stored in an older version"}
    credentials-empty: {severity: [disruptive, advice], summary: "A password or URI is empty; advice in a render"}
    backup-unpruned: {severity: advice, summary: "A backup task keeps every backup"}

- section: Releases
  intro: |
    Reported by [`belay release`](releases.md), which also uses `digest-mismatch`.
  rules:
    tag-malformed: {severity: blocked, summary: "A tag under a component's prefix is neither `vX.Y.Z` nor `vX.Y.Z-rc.N`"}
    tag-unreachable: {severity: blocked, summary: "No branch contains the tag"}
    tag-off-branch: {severity: [blocked, advice], summary: "The tag's release branch is missing or lacks it; advice if a commit there has the same files"}
    chart-version-mismatch: {severity: blocked, summary: "`version` in `Chart.yaml` is not the tag's"}
    pin-untagged: {severity: blocked, summary: "`appVersion`, or a version that the values pin, is no tagged release of that component"}
    app-version-mismatch: {severity: blocked, summary: "The application image's default tag is not `appVersion`"}
    digest-moved: {severity: advice, summary: "An image's digest changes under the same version tag"}
    image-latest: {severity: advice, summary: "The values name an image as `latest`"}
    feature-in-patch: {severity: advice, summary: "A patch release holds a `feat` commit"}
    break-without-major: {severity: blocked, summary: "A commit declares a break, and the release is not a major (before 1.0, not a minor)"}
    break-undeclared: {severity: [blocked, advice], summary: "The chart's render breaks and no commit says so; blocked in a patch"}
    render-unjudged: {severity: unknown, summary: "The chart did not render at one of two tags, or the change between them cannot be judged"}
    chart-unreadable: {severity: unknown, summary: "The tag has no readable `Chart.yaml` or `values.yaml`"}
    fix-not-on-main: {severity: advice, summary: "A fix on a release branch has no equivalent on the main branch"}
    changelog-stale: {severity: advice, summary: "`CHANGELOG.md` is not what `release changelog` generates"}
    notes-unpromoted: {severity: advice, summary: "A final was tagged with notes still under `## Unreleased`"}
    notes-missing: {severity: blocked, summary: "`notes --check`: the file lacks the callout that this release needs"}
    notes-stale: {severity: blocked, summary: "`notes --check`: the callout lacks something that is true of this release"}
    release-empty: {severity: advice, summary: "`release cut` is about to tag a release with no commit of its component"}

- section: Ladders
  rules:
    release-needed: {severity: unknown, summary: "The ladder stops at an operator release whose CRDs no source holds; give it with `--via`"}
    pin-missing: {severity: blocked, summary: "A rung needs a change that no value of the chart makes, or pins that the chart refuses"}
    no-ladder: {severity: unknown, summary: "The search gave up before it had tried every upgrade path"}
